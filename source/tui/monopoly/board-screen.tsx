import { type ReactElement, useContext, useMemo } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { phaseOf } from '../../games/monopoly/model/table.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Buttons } from '../components/controls/buttons.tsx';
import { Screen } from '../components/layout/screen.tsx';
import { Banner } from '../components/text/banner.tsx';
import { fieldErrorOf } from '../components/text/message.tsx';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { useMoveAnimation } from '../play/use-move-animation.ts';
import { bannerFrames, moveFrames } from './animation/animation.ts';
import { movingFocus, restingFocus } from './animation/focus.ts';
import { bannerOf, winnerBanner } from './animation/highlight-texts.ts';
import { ArrangedTable } from './arranged-table.tsx';
import { useBoardCursor } from './board/use-board-cursor.ts';
import type { BoardProps } from './board-props.ts';
import { CenterCard } from './cards/center-card.tsx';
import { Aside } from './center/aside.tsx';
import { Center, layOutCenter } from './center/center.tsx';
import { decisionNotes, destinationNotes, squareNotes } from './center/notes.ts';
import { TurnHeader } from './center/turn-header.tsx';
import { useTableLayout } from './layout.ts';
import { unseenEvents } from './panel/cash-change.tsx';
import { Panel } from './panel/panel.tsx';
import { useRemark } from './panel/use-remark.ts';
import { AmountField } from './prompts/amount-field.tsx';
import { useBuildMode } from './prompts/use-build-mode.ts';
import { usePrompt } from './prompts/use-prompt.ts';
import { useRoutineMove } from './prompts/use-routine-move.ts';
import { useSquareChoice } from './prompts/use-square-choice.ts';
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
  const buttonSpace = layout.kind === 'touch' ? layout.buttons : { ...center.buttons, width: center.width };

  const { frame, finish } = useMoveAnimation(snapshot, props.isAnimated, (before) => {
    const events = at(snapshot.log, moveNumber);
    return [...(before === null ? [] : moveFrames(events, before.table)), ...bannerFrames(events, table)];
  });
  const isMoving = frame !== null && (frame.pendingEvents > 0 || frame.card !== undefined);
  const phase = phaseOf(table);
  const auctioned = phase.kind === 'auction' ? phase.square : null;
  const building = useBuildMode(props);
  const isBuilding = building !== null;
  const squareChoice = useSquareChoice(props, frame !== null);
  const { inspected, picked, resting, stopInspecting, onClick, moveOnBoard } = useBoardCursor(
    props,
    layout,
    building,
    squareChoice,
  );
  const focus = isMoving && picked === null ? movingFocus(frame, resting) : resting;
  const tiles = useTiles(table, layout, {
    focus: focus.square,
    moving: frame?.piece,
    activeSquares: (building ?? squareChoice)?.squares,
    marks: squareChoice?.marks,
    onClick,
  });

  const field = useTextField(`${seat} ${auctioned}`);
  const isRoutine = useRoutineMove(props, !isActive || picked !== null, frame !== null);
  const offer = offerToShow(props);
  const { groups, selected, keys, advice, confirmLabel, onChoose } = usePrompt(props, {
    ...{ building, center, field, inspected, offer, isRoutine, isMoving, squareChoice, stopInspecting, moveOnBoard },
    buttonSpace,
    skipAnimation: finish,
    stepOnBoard: (by) => onClick(wrapAround(resting.square + by, table.squares.length)),
  });

  const destination = squareChoice?.picked ?? null;
  const isLookingAway =
    inspected !== null && inspected !== (destination?.square.index ?? restingFocus(snapshot, null).square);
  const isDeciding = (isMyTurn || auctioned !== null) && seat !== null && !isBuilding && !isLookingAway;
  const notes =
    (isMoving && picked === null) || field.question !== null
      ? []
      : [
          ...(selected?.notes ?? []),
          ...(destination !== null && !isLookingAway ? destinationNotes(table, destination) : []),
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
  const buttons =
    field.question === null ? (
      <Buttons {...{ groups, selected }} {...buttonSpace} onChoose={onChoose} />
    ) : (
      <AmountField currency={table.rules.currency} label={field.question.id} field={field} />
    );
  const back = inspected === null ? isBuilding && pages.close : stopInspecting;
  return (
    <Screen
      game={game}
      field={field}
      tools={props.controls.tools}
      keys={{ ...keys, ...props.controls.keys, ...(back && { back }) }}
      labels={{
        confirm: confirmLabel,
        ...props.controls.labels,
        ...(back && { back: inspected === null ? 'done' : 'back' }),
      }}
    >
      <ArrangedTable
        {...{ layout, tiles, buttons }}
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
            buttons={layout.kind !== 'touch' && buttons}
            chart={hasChart && <RaceChart race={race} width={center.width} height={center.spareRows} />}
          />
        }
      />
    </Screen>
  );
}
