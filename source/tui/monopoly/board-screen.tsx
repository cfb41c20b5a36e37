import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { phaseOf } from '../../games/monopoly/model/table.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { Buttons } from '../components/controls/buttons.tsx';
import { Screen } from '../components/layout/screen.tsx';
import { Banner } from '../components/text/banner.tsx';
import { problemOf } from '../components/text/message.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { useMoveAnimation } from '../play/use-move-animation.ts';
import { bannerFrames, moveFrames } from './animation/animation.ts';
import { movingFocus, restingFocus } from './animation/focus.ts';
import { bannerOf, winnerBanner } from './animation/moment-texts.ts';
import { useTiles } from './board/use-tiles.ts';
import type { BoardProps } from './board-props.ts';
import { CentreCard } from './cards/centre-card.tsx';
import { Aside } from './centre/aside.tsx';
import { Centre, layOutCentre } from './centre/centre.tsx';
import { decisionNotes, squareNotes } from './centre/notes.ts';
import { useRemark } from './centre/use-remark.ts';
import { Panel } from './panel/panel.tsx';
import { TurnHeader } from './panel/turn-header.tsx';
import { WorthChart } from './panel/worth-chart.tsx';
import { AmountField } from './prompts/amount-field.tsx';
import { useAutoEnd } from './prompts/use-auto-end.ts';
import { useBuilding } from './prompts/use-building.ts';
import { usePrompt } from './prompts/use-prompt.ts';
import { TableView } from './table-view.tsx';
import { describeWaitingOffer, offerToShow } from './trade/waiting-offer.ts';
import { useTableLayout } from './use-table-layout.ts';

/** The Monopoly table: the board, what is being decided, the players and the feed. */
export function BoardScreen(props: BoardProps): ReactElement {
  const { game, snapshot, pages } = props;
  const { view, moveNumber, isMyTurn } = snapshot;
  const { table, seat } = view;
  const theme = useTheme();
  const { isActive } = useViewport();
  const { isBrowser } = useContext(TerminalContext).capabilities;
  const layout = useTableLayout(table);
  const centre = layOutCentre(layout);

  const { frame, finish } = useMoveAnimation(snapshot, props.isAnimated, (before) => {
    const events = at(snapshot.log, moveNumber);
    return [...(before === null ? [] : moveFrames(events, before.table)), ...bannerFrames(events, table)];
  });
  const isMoving = frame !== null && (frame.pending > 0 || frame.card !== undefined);
  const phase = phaseOf(table);
  const auctioned = phase.kind === 'auction' ? phase.square : null;
  // What others do leaves the player looking where they were. Their own move, or a new auction, brings them back.
  const [inspected, inspect] = useResettingState<number | null>(
    props.isReplay ? moveNumber : `${auctioned} ${table.ending}`,
    null,
  );
  const building = useBuilding(props, inspected);
  const isBuilding = building !== null;
  const picked = building?.deed.index ?? inspected;
  const resting = restingFocus(snapshot, picked);
  const focus = isMoving && picked === null ? movingFocus(frame, resting) : resting;
  const tiles = useTiles(table, {
    focus: focus.square,
    moving: frame?.piece,
    lit: building?.squares,
    onClick: building?.pick ?? inspect,
  });

  const field = useTextField(`${seat} ${auctioned}`);
  const isEnding = useAutoEnd(props, !isActive || picked !== null, frame !== null);
  const offer = offerToShow(props);
  const lookBack = (): void => inspect(null);
  const submit = (move: string): boolean => {
    lookBack();
    return props.player.submit(move);
  };
  const { groups, selected, keys, onChoose } = usePrompt(
    { ...props, player: { ...props.player, submit } },
    { building, field, inspected, offer, isEnding, isMoving, finish, lookBack },
  );
  const step = (by: number) => (): void =>
    building === null ? inspect(wrapAround(resting.square + by, table.squares.length)) : building.step(by);

  const isLookingAway = building === null && resting.square !== restingFocus(snapshot, null).square;
  const isDeciding = (isMyTurn || auctioned !== null) && seat !== null && building === null && !isLookingAway;
  const isOnSuggestion = building !== null && building.plan.length > 0 && selected === groups[0]?.[0];
  const notes =
    (isMoving && picked === null) || field.question !== null
      ? []
      : [
          ...(isLookingAway ? [] : (selected?.notes ?? [])),
          ...(isDeciding && !(centre.isNarrow && phase.kind === 'roll') ? decisionNotes(table, seat) : []),
          ...(isLookingAway ? squareNotes(table, resting.square) : []),
        ];
  const problem = problemOf(field) ?? props.messages.message;
  const remark = useRemark(props, !isMoving && isActive && problem === null);
  // A narrow centre has no room for the notes, so they go with the message. Those on a roll would hide the feed.
  const remarks = [
    centre.isNarrow ? notes : [],
    building?.advice ?? remark ?? [],
    offer && !isBuilding ? describeWaitingOffer(view, offer, keys.trade !== undefined && !isBrowser) : [],
  ]
    .flat()
    .join(' · ');

  const actor = isMoving ? (frame.piece?.seat ?? table.turn) : snapshot.toAct;
  const isWon = snapshot.toAct === null && !isMoving && inspected === null;
  const banner =
    frame?.moment && picked === null
      ? bannerOf(frame.moment, table, theme)
      : isWon && winnerBanner(snapshot.winners, view, theme);
  const back = isBuilding ? pages.close : isLookingAway && lookBack;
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
      <TableView
        {...{ layout, tiles }}
        focus={focus.square}
        panel={(size) => (
          <Panel
            {...{ snapshot, actor, ...size }}
            chances={snapshot.chances}
            pending={frame?.pending ?? 0}
            message={problem?.text ?? (remarks || undefined)}
            isWarning={problem?.isWarning ?? false}
          />
        )}
        centre={
          <Centre
            layout={centre}
            header={
              <TurnHeader
                {...{ table, actor }}
                minutesLeft={snapshot.minutesLeft}
                isMine={isMyTurn && actor === seat}
                width={centre.width}
              />
            }
            banner={
              banner && <Banner {...banner} width={centre.width} height={centre.card.height} tick={frame?.tick ?? 0} />
            }
            card={
              <CentreCard
                table={table}
                square={focus.card}
                drawn={focus.drawn}
                showsDecision={(picked === null && !isMoving) || isOnSuggestion}
                {...centre.card}
              />
            }
            aside={<Aside {...{ table, frame, notes }} layout={centre} hasDice={building === null} />}
            buttons={
              field.question === null ? (
                <Buttons {...{ groups, selected }} {...centre.buttons} width={centre.width} onChoose={onChoose} />
              ) : (
                <AmountField currency={table.rules.currency} label={field.question.id} field={field} />
              )
            }
            chart={
              table.round > 1 && (
                <Box flexShrink={0}>
                  <WorthChart snapshot={snapshot} width={centre.width} height={centre.spareRows} />
                </Box>
              )
            }
          />
        }
      />
    </Screen>
  );
}
