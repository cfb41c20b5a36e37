import { type ReactElement, useContext, useMemo } from 'react';
import { at } from '../../core/lists.ts';
import { phaseOf } from '../../games/monopoly/model/table.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { Direction } from '../components/controls/arrows.ts';
import { Buttons } from '../components/controls/buttons.tsx';
import type { Area } from '../components/layout/placed.tsx';
import { Screen } from '../components/layout/screen.tsx';
import { Banner } from '../components/text/banner.tsx';
import { fieldErrorOf } from '../components/text/message.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { useMoveAnimation } from '../play/use-move-animation.ts';
import { bannerFrames, moveFrames } from './animation/animation.ts';
import { movingFocus, restingFocus } from './animation/focus.ts';
import { bannerOf, winnerBanner } from './animation/highlight-texts.ts';
import { ArrangedTable } from './arranged-table.tsx';
import { squareBeyond, stepOnBoard } from './board/board-cursor.ts';
import type { BoardProps } from './board-props.ts';
import { CenterCard } from './cards/center-card.tsx';
import { Aside } from './center/aside.tsx';
import { Center, layOutCenter } from './center/center.tsx';
import { decisionNotes, squareNotes } from './center/notes.ts';
import { TurnHeader } from './center/turn-header.tsx';
import { useTableLayout } from './layout.ts';
import { unseenEvents } from './panel/cash-change.tsx';
import { Panel } from './panel/panel.tsx';
import { useRemark } from './panel/use-remark.ts';
import { AmountField } from './prompts/amount-field.tsx';
import { useBuildMode } from './prompts/use-build-mode.ts';
import { usePrompt } from './prompts/use-prompt.ts';
import { useRoutineMove } from './prompts/use-routine-move.ts';
import { raceOf } from './race/race.ts';
import { fitsRaceChart, RaceChart } from './race/race-chart.tsx';
import { useTiles } from './tiles/use-tiles.ts';
import { describeWaitingOffer, offerToShow } from './trade/waiting-offer.ts';

/** Renders the main Monopoly screen: the board, the current decision, the players and the feed of recent events. */
export function BoardScreen(props: BoardProps): ReactElement {
  const { game, snapshot, pages } = props;
  const { view, moveNumber, isMyTurn } = snapshot;
  const { table, seat } = view;
  const theme = useTheme();
  const { isActive } = useViewport();
  const { isBrowser } = useContext(TerminalContext).capabilities;
  const layout = useTableLayout(table);
  const center = layOutCenter(layout);

  const { frame, finish } = useMoveAnimation(snapshot, props.isAnimated, (before) => {
    const events = at(snapshot.log, moveNumber);
    return [...(before === null ? [] : moveFrames(events, before.table)), ...bannerFrames(events, table)];
  });
  const isMoving = frame !== null && (frame.pendingEvents > 0 || frame.card !== undefined);
  const phase = phaseOf(table);
  const auctioned = phase.kind === 'auction' ? phase.square : null;
  // The square that the cursor is on, or null while it is on the buttons. An opponent's ordinary move leaves the cursor
  // alone, but the start of an auction brings it back.
  const [inspected, inspect] = useResettingState<number | null>(
    props.isReplay ? moveNumber : `${auctioned} ${table.ending}`,
    null,
  );
  const stopInspecting = (): void => inspect(null);
  const building = useBuildMode(props);
  const isBuilding = building !== null;
  const picked = inspected ?? building?.deed.index ?? null;
  const resting = restingFocus(snapshot, picked);
  const focus = isMoving && picked === null ? movingFocus(frame, resting) : resting;
  const onClick = (square: number): void => {
    building?.pick(square);
    inspect(isBuilding ? null : square);
  };
  const tiles = useTiles(table, layout, {
    focus: focus.square,
    moving: frame?.piece,
    activeSquares: building?.squares,
    onClick,
  });
  const moveOnBoard = (direction: Direction, from?: Area): void => {
    const square =
      from === undefined
        ? stepOnBoard(layout, table.squares.length, resting.square, direction)
        : squareBeyond(layout, from, direction, resting.square);
    if (square !== null) building?.pick(square);
    inspect(square);
  };

  const field = useTextField(`${seat} ${auctioned}`);
  const isRoutine = useRoutineMove(props, !isActive || picked !== null, frame !== null);
  const offer = offerToShow(props);
  const { groups, selected, keys, advice, confirmLabel, onChoose } = usePrompt(props, {
    ...{ building, center, field, inspected, offer, isRoutine, isMoving, stopInspecting, moveOnBoard },
    skipAnimation: finish,
  });

  const isLookingAway = inspected !== null && inspected !== restingFocus(snapshot, null).square;
  const isDeciding = (isMyTurn || auctioned !== null) && seat !== null && !isBuilding && !isLookingAway;
  const notes =
    (isMoving && picked === null) || field.question !== null
      ? []
      : [
          ...(selected?.notes ?? []),
          ...(isDeciding && !(center.isNarrow && phase.kind === 'roll') ? decisionNotes(table, seat) : []),
          ...(isLookingAway ? squareNotes(table, resting.square) : []),
        ];
  const problem = fieldErrorOf(field) ?? props.messages.message;
  const remark = useRemark(props, !isMoving && isActive && problem === null);
  // If the board's centre is narrow, advice on the current decision is shown in the players' panel instead. Advice on a
  // dice roll is omitted there, because it would hide the list of recent events.
  const remarks = [
    center.isNarrow ? notes : [],
    advice ?? remark ?? [],
    offer && !isBuilding ? describeWaitingOffer(view, offer, keys.trade !== undefined && !isBrowser) : [],
  ]
    .flat()
    .join(' · ');

  const pendingEvents = frame?.pendingEvents ?? 0;
  const race = useMemo(
    () => raceOf(snapshot.view.table, unseenEvents(snapshot.log, pendingEvents), snapshot.minutesLeft),
    [snapshot, pendingEvents],
  );
  const hasChart = fitsRaceChart(table.players.length, center.spareRows);
  const actor = isMoving ? (frame.piece?.seat ?? table.turn) : snapshot.toAct;
  const isWon = snapshot.toAct === null && !isMoving && inspected === null;
  const banner =
    frame?.highlight && picked === null
      ? bannerOf(frame.highlight, table, theme)
      : isWon && winnerBanner(snapshot.winners, view, theme);
  const back = inspected === null ? isBuilding && pages.close : stopInspecting;
  return (
    <Screen
      game={game}
      field={field}
      keys={{ ...keys, ...props.controls.keys, ...(back && { back }) }}
      labels={{
        confirm: confirmLabel,
        ...props.controls.labels,
        ...(back && { back: inspected === null ? 'done' : 'back' }),
      }}
    >
      <ArrangedTable
        {...{ layout, tiles }}
        focus={focus.square}
        panel={(size) => (
          <Panel
            {...{ snapshot, actor, ...size }}
            pendingEvents={pendingEvents}
            race={hasChart ? null : race}
            message={problem?.text ?? (remarks || undefined)}
            isWarning={problem?.isWarning ?? false}
          />
        )}
        center={
          <Center
            layout={center}
            header={
              <TurnHeader
                {...{ table, actor }}
                minutesLeft={snapshot.minutesLeft}
                isMine={isMyTurn && actor === seat}
                width={center.width}
              />
            }
            banner={
              banner && <Banner {...banner} width={center.width} height={center.card.height} tick={frame?.tick ?? 0} />
            }
            card={
              <CenterCard
                table={table}
                square={focus.card}
                drawn={focus.drawn}
                showsDecision={picked === null && !isMoving}
                {...center.card}
              />
            }
            aside={<Aside {...{ table, frame, notes }} layout={center} hasDice={!isBuilding} />}
            buttons={
              field.question === null ? (
                <Buttons {...{ groups, selected }} {...center.buttons} width={center.width} onChoose={onChoose} />
              ) : (
                <AmountField currency={table.rules.currency} label={field.question.id} field={field} />
              )
            }
            chart={hasChart && <RaceChart race={race} width={center.width} height={center.spareRows} />}
          />
        }
      />
    </Screen>
  );
}
