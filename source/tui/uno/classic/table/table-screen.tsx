import { type ReactElement, useMemo } from 'react';
import { at } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { isInHand, scoreOf } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { isPlayable } from '../../../../games/uno/classic/rules/checks.ts';
import { choose } from '../../../components/controls/choices.ts';
import type { Area } from '../../../components/layout/placed.tsx';
import { Screen } from '../../../components/layout/screen.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import { useMoveAnimation } from '../../../play/use-move-animation.ts';
import { Hand } from '../../hand/hand.tsx';
import { layOutHand } from '../../hand/hand-layout.ts';
import { areaInHand, FlyingCards } from '../../table/flying-cards.tsx';
import { PromptBar } from '../../table/prompt-bar.tsx';
import { type TableProps, useControls } from '../controls/use-controls.ts';
import { asBeforeLastMove, type TablePlace, unoFrames } from './animation.ts';
import { useArrangement } from './arrangement.ts';
import { isInDanger } from './card-gauge.tsx';
import { HandWarning, IdleHand } from './own-place.tsx';
import { pileArea } from './piles.tsx';
import { PublicTable } from './public-table.tsx';
import { describeActivity, type SeatStatus } from './seat-status.ts';

/** Renders Uno's table: the opponents, the piles, the log and the viewer's own hand. */
export function TableScreen(props: TableProps): ReactElement {
  const { game, snapshot, isReplay } = props;
  const { view, isMyTurn, log, moveNumber } = snapshot;
  const { table, hand, seat } = view;
  const { frame, before } = useMoveAnimation(snapshot, props.isAnimated, (last) =>
    unoFrames(at(log, moveNumber), last, view),
  );
  const shown = frame?.shown;
  const onShow = useMemo(() => (shown ? asBeforeLastMove(snapshot, shown) : snapshot), [snapshot, shown]);
  const arrangement = useArrangement(onShow, seat);
  const { layout, others, letters, statuses } = arrangement;
  const handLayout = useMemo(() => layOutHand(hand, layout.hand, layout.handCard, layout.isTouch), [hand, layout]);

  const playedBy = frame?.before && at(log, moveNumber).find((event) => event.type === 'played')?.seat;
  const mover = playedBy ?? shown?.table.turn;
  const isLanding = mover !== undefined && (mover !== seat || shown !== undefined);
  const { cursor, buttons, keys, prompt, wild, isCalling, draw } = useControls(props, {
    layout,
    handLayout,
    before,
    isLanding,
  });

  const isAsked = isMyTurn && !isLanding;
  const areaOf = (place: TablePlace): Area => {
    if (typeof place === 'string') return pileArea(layout, place);
    return layout.seats[others.indexOf(place.seat)] ?? areaInHand(layout, place.hand ?? [], place.card ?? null);
  };
  const waiting = snapshot.isPaused
    ? 'Paused by the host.'
    : mover === seat && isLanding
      ? ''
      : `${at(table.names, isLanding ? mover : table.turn)} is playing.`;
  return (
    <Screen
      game={game}
      keys={isReplay ? props.controls.keys : keys}
      tools={props.controls.tools}
      labels={{
        ...(!isReplay && { up: '', confirm: cursor.card === null ? 'confirm' : 'play' }),
        ...(!isMyTurn && { draw: '' }),
        ...props.controls.labels,
        ...(wild !== null && { back: 'cancel' }),
      }}
    >
      <PublicTable
        {...{ arrangement, frame }}
        snapshot={onShow}
        message={props.messages.message}
        activeSeat={mover ?? table.turn}
        onDraw={draw}
      >
        <HandWarning layout={layout} view={onShow.view} />
        {shown ? (
          <IdleHand layout={layout} cards={shown.hand} />
        ) : (
          <Hand
            cards={hand}
            layout={handLayout}
            selected={wild ?? cursor.card}
            drawn={view.drawnIndex}
            fadesUnplayable={isAsked && buttons.picker === undefined}
            isPlayable={(index) => !isLanding && isPlayable(view, index)}
            onClick={cursor.onClick}
          />
        )}
        <PromptBar
          layout={layout}
          chip={seat !== null && <SeatChip seat={seat} letter={at(letters, seat)} />}
          lead={isAsked ? (isCalling ? 'Uno is ready.' : 'Your turn.') : waiting}
          isUrgent={isAsked}
          text={prompt}
          buttons={buttons}
          selected={cursor.button}
          notes={seat === null ? ['Watching'] : ownNotes(onShow.view, seat, at(statuses, seat))}
          isAlarmed={isInDanger(onShow.view.hand.length, table.rules.knockoutAt)}
          onChoose={(choice) => choose(choice, props.messages.show)}
        />
        <FlyingCards flying={frame?.flying ?? []} layout={layout} areaOf={areaOf} />
      </PublicTable>
    </Screen>
  );
}

/** Returns alternative summaries of the viewer's last activity, card count and score, longest first. */
function ownNotes({ table, hand }: UnoView, seat: number, { activity, hasCalled }: SeatStatus): string[] {
  const { knockoutAt } = table.rules;
  if (!isInHand(table, seat)) return [];
  if (knockoutAt !== null && isInDanger(hand.length, knockoutAt))
    return [
      ` ${hand.length} cards: ${knockoutAt - hand.length} more and you are out `,
      ` ${hand.length} of ${knockoutAt} cards `,
      `${hand.length}/${knockoutAt}`,
    ];
  const cards = hasCalled ? 'UNO!' : formatCount(hand.length, 'card');
  const held = table.rules.points === null ? cards : `${cards} · ${scoreOf(table, seat)} pts`;
  const told = activity === null ? held : `${describeActivity(activity)} · ${held}`;
  return [`${at(table.names, seat)}: ${told}`, told, held, cards];
}
