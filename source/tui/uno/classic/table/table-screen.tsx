import { type ReactElement, useMemo } from 'react';
import { at, range } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { houseRulesOf, pendingPenalty, scoreOf, type UnoView } from '../../../../games/uno/classic/model/view.ts';
import { isPlayable } from '../../../../games/uno/classic/rules/checks.ts';
import { choose } from '../../../components/controls/choices.ts';
import { type Area, Placed } from '../../../components/layout/placed.tsx';
import { Screen } from '../../../components/layout/screen.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import { seatLetters } from '../../../components/players/seat-letters.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { useMoveAnimation } from '../../../play/use-move-animation.ts';
import { CARD_SIZES } from '../../cards/card-sizes.ts';
import { Hand } from '../../hand/hand.tsx';
import { layOutHand } from '../../hand/hand-layout.ts';
import { CardTable, headerRowsFor, TableHeader } from '../../table/card-table.tsx';
import { areaInHand, FlyingCards } from '../../table/flying-cards.tsx';
import { layOutTable } from '../../table/layout.ts';
import { PromptBar } from '../../table/prompt-bar.tsx';
import { type TableProps, useControls } from '../controls/use-controls.ts';
import { type TablePlace, unoFrames } from './animation.ts';
import { DirectionRing } from './direction-ring.tsx';
import { HighlightBanner } from './highlight-banner.tsx';
import { Piles, pileArea } from './piles.tsx';
import { Seat } from './seat.tsx';
import { describeActivity, type SeatStatus, seatStatuses } from './seat-status.ts';

/** Renders classic Uno's table: the opponents, the piles, the log and the viewer's own hand. */
export function TableScreen(props: TableProps): ReactElement {
  const { game, snapshot, isReplay } = props;
  const { view, isMyTurn, log, moveNumber, players } = snapshot;
  const { table, hand, seat } = view;
  const { columns, rows } = useViewport();
  const count = table.names.length;
  const others = seat === null ? range(count) : range(count - 1).map((step) => (seat + 1 + step) % count);
  const { points } = table.rules;
  const title = points === null ? game.title : `Hand ${table.sheet.length + 1} · to ${points}`;
  const rules = houseRulesOf(table.rules).join(', ') || 'no house rules';
  const headerRows = headerRowsFor(title, rules, columns);
  const hasHand = seat !== null;
  const layout = useMemo(
    () =>
      layOutTable({ width: columns, height: rows - 1 }, { headerRows, seats: others.length, hasHand, isSpread: false }),
    [columns, rows, headerRows, others.length, hasHand],
  );
  const handLayout = useMemo(() => layOutHand(hand, layout.hand, layout.handCard), [hand, layout]);
  const statuses = useMemo(() => seatStatuses(log, view), [log, view]);
  const letters = useMemo(() => seatLetters(players), [players]);

  const { frame, before } = useMoveAnimation(snapshot, props.isAnimated, (last) =>
    unoFrames(at(log, moveNumber), last, view),
  );
  const mover = frame?.before && at(log, moveNumber).find((event) => event.type === 'played')?.seat;
  const isLanding = mover !== undefined && mover !== seat;
  const { cursor, buttons, keys, prompt, wild, draw } = useControls(props, { handLayout, before, isLanding });

  const open = frame?.before ?? view;
  const penalty = pendingPenalty(open.table);
  const isAsked = isMyTurn && !isLanding;
  const areaOf = (place: TablePlace): Area => {
    if (typeof place === 'string') return pileArea(layout, place);
    return layout.seats[others.indexOf(place.seat)] ?? areaInHand(layout, place.hand ?? [], place.card ?? null);
  };
  const { middle } = layout;
  const inRing = { x: middle.x + 1, y: middle.y + 1, width: middle.width - 2, height: middle.height - 2 };
  return (
    <Screen
      game={game}
      keys={isReplay ? props.controls.keys : keys}
      labels={{
        ...(!isReplay && { up: '', confirm: cursor.card === null ? 'confirm' : 'play' }),
        ...(!isMyTurn && { draw: '' }),
        ...props.controls.labels,
        ...(wild !== null && { back: 'cancel' }),
      }}
    >
      <CardTable layout={layout} snapshot={snapshot} message={props.messages.message}>
        <TableHeader area={layout.header} title={title} note={rules} />
        {others.map((other, place) => (
          <Seat
            key={other}
            {...at(statuses, other)}
            area={at(layout.seats, place)}
            seat={other}
            letter={at(letters, other)}
            name={at(table.names, other)}
            cards={at(view.handSizes, other)}
            points={points === null ? null : scoreOf(table, other)}
            isToAct={other === (mover ?? table.turn)}
            isBot={snapshot.botSeats.includes(other) && !table.resigned.includes(other)}
          />
        ))}
        <DirectionRing
          area={middle}
          isTight={layout.pileCard.height < CARD_SIZES.medium.height}
          color={open.table.color}
          direction={open.table.direction}
          penalty={penalty}
        />
        {frame?.highlight === undefined ? (
          <Piles
            {...{ layout, penalty }}
            top={open.table.discards.peek()}
            color={open.table.color}
            deckSize={open.drawPileSize}
            onDraw={draw}
          />
        ) : (
          <Placed area={inRing}>
            <HighlightBanner
              highlight={frame.highlight}
              table={table}
              tick={frame.tick ?? 0}
              width={inRing.width}
              height={inRing.height}
            />
          </Placed>
        )}
        <Placed area={layout.hand}>
          <Hand
            cards={hand}
            layout={handLayout}
            selected={wild ?? cursor.card}
            drawn={view.drawnIndex}
            fadesUnplayable={isAsked && table.phase.kind !== 'color' && table.phase.kind !== 'swap' && wild === null}
            isPlayable={(index) => !isLanding && isPlayable(view, index)}
            onClick={cursor.onClick}
          />
        </Placed>
        <PromptBar
          area={layout.bar}
          chip={seat !== null && <SeatChip seat={seat} letter={at(letters, seat)} />}
          lead={isAsked ? 'Your turn.' : `${at(table.names, isLanding ? mover : table.turn)} is playing.`}
          isUrgent={isAsked}
          text={prompt}
          buttons={buttons}
          selected={cursor.button}
          notes={seat === null ? ['Watching'] : ownNotes(view, seat, at(statuses, seat))}
          onChoose={(choice) => choose(choice, props.messages.show)}
        />
        <FlyingCards flying={frame?.flying ?? []} layout={layout} areaOf={areaOf} />
      </CardTable>
    </Screen>
  );
}

/** Returns alternative summaries of the viewer's last activity, card count and score, longest first. */
function ownNotes({ table, hand }: UnoView, seat: number, { activity, hasCalled }: SeatStatus): string[] {
  const cards = hasCalled ? 'UNO!' : formatCount(hand.length, 'card');
  const held = table.rules.points === null ? cards : `${cards} · ${scoreOf(table, seat)} pts`;
  const told = activity === null ? held : `${describeActivity(activity)} · ${held}`;
  return [`${at(table.names, seat)}: ${told}`, told, held, cards];
}
