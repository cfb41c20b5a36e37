import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { phaseOf } from '../../games/monopoly/model/table.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Buttons } from '../components/controls/buttons.tsx';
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
import type { BoardProps } from './board-props.ts';
import { CenterCard } from './cards/center-card.tsx';
import { Aside } from './center/aside.tsx';
import { Center, layOutCenter } from './center/center.tsx';
import { decisionNotes, squareNotes } from './center/notes.ts';
import { TurnHeader } from './center/turn-header.tsx';
import { WorthChart } from './center/worth-chart.tsx';
import { useTableLayout } from './layout.ts';
import { Panel } from './panel/panel.tsx';
import { useRemark } from './panel/use-remark.ts';
import { AmountField } from './prompts/amount-field.tsx';
import { useAutoEnd } from './prompts/use-auto-end.ts';
import { useBuildMode } from './prompts/use-build-mode.ts';
import { usePrompt } from './prompts/use-prompt.ts';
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
  // The square that the player has selected in order to see its details. The selection is cleared when the player makes
  // a move or an auction starts. An opponent's ordinary move leaves the selection alone.
  const [inspected, inspect] = useResettingState<number | null>(
    props.isReplay ? moveNumber : `${auctioned} ${table.ending}`,
    null,
  );
  const building = useBuildMode(props, inspected);
  const isBuilding = building !== null;
  const picked = building?.deed.index ?? inspected;
  const resting = restingFocus(snapshot, picked);
  const focus = isMoving && picked === null ? movingFocus(frame, resting) : resting;
  const tiles = useTiles(table, {
    focus: focus.square,
    moving: frame?.piece,
    activeSquares: building?.squares,
    onClick: building?.pick ?? inspect,
  });

  const field = useTextField(`${seat} ${auctioned}`);
  const isEnding = useAutoEnd(props, !isActive || picked !== null, frame !== null);
  const offer = offerToShow(props);
  const stopInspecting = (): void => inspect(null);
  const submit = (move: string): void => props.player.submit(move, undefined, stopInspecting);
  const { groups, selected, keys, onChoose } = usePrompt(
    { ...props, player: { ...props.player, submit } },
    { building, field, inspected, offer, isEnding, isMoving, skipAnimation: finish, stopInspecting },
  );
  const step = (by: number) => (): void =>
    building === null ? inspect(wrapAround(resting.square + by, table.squares.length)) : building.step(by);

  const isLookingAway = !isBuilding && resting.square !== restingFocus(snapshot, null).square;
  const isDeciding = (isMyTurn || auctioned !== null) && seat !== null && !isBuilding && !isLookingAway;
  const isOnSuggestion = building !== null && building.plan.length > 0 && selected === groups[0]?.[0];
  const notes =
    (isMoving && picked === null) || field.question !== null
      ? []
      : [
          ...(isLookingAway ? [] : (selected?.notes ?? [])),
          ...(isDeciding && !(center.isNarrow && phase.kind === 'roll') ? decisionNotes(table, seat) : []),
          ...(isLookingAway ? squareNotes(table, resting.square) : []),
        ];
  const problem = fieldErrorOf(field) ?? props.messages.message;
  const remark = useRemark(props, !isMoving && isActive && problem === null);
  // If the board's centre is narrow, advice on the current decision is shown in the players' panel instead. Advice on a
  // dice roll is omitted there, because it would hide the list of recent events.
  const remarks = [
    center.isNarrow ? notes : [],
    building?.advice ?? remark ?? [],
    offer && !isBuilding ? describeWaitingOffer(view, offer, keys.trade !== undefined && !isBrowser) : [],
  ]
    .flat()
    .join(' · ');

  const actor = isMoving ? (frame.piece?.seat ?? table.turn) : snapshot.toAct;
  const isWon = snapshot.toAct === null && !isMoving && inspected === null;
  const banner =
    frame?.highlight && picked === null
      ? bannerOf(frame.highlight, table, theme)
      : isWon && winnerBanner(snapshot.winners, view, theme);
  const back = isBuilding ? pages.close : isLookingAway && stopInspecting;
  return (
    <Screen
      game={game}
      field={field}
      keys={{ ...keys, left: step(-1), right: step(1), ...props.controls.keys, ...(back && { back }) }}
      labels={{
        left: isBuilding ? 'deed' : 'inspect',
        ...props.controls.labels,
        ...(back && { back: isBuilding ? 'done' : 'back' }),
      }}
    >
      <ArrangedTable
        {...{ layout, tiles }}
        focus={focus.square}
        panel={(size) => (
          <Panel
            {...{ snapshot, actor, ...size }}
            pendingEvents={frame?.pendingEvents ?? 0}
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
                showsDecision={(picked === null && !isMoving) || isOnSuggestion}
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
            chart={
              table.round > 1 && (
                <Box flexShrink={0}>
                  <WorthChart snapshot={snapshot} width={center.width} height={center.spareRows} />
                </Box>
              )
            }
          />
        }
      />
    </Screen>
  );
}
