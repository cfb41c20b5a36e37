import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { asSentence } from '../../core/text.ts';
import { phaseOf } from '../../games/monopoly/table.ts';
import { Banner } from '../components/banner.tsx';
import { Buttons } from '../components/buttons.tsx';
import { choose } from '../components/choices.ts';
import { Screen } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { useMoveAnimation } from '../play/use-move-animation.ts';
import { bannerFrames, moveFrames } from './animation.ts';
import { Aside } from './aside.tsx';
import { BidField } from './bid-field.tsx';
import { useTiles } from './board/use-tiles.ts';
import { CentreCard } from './cards/centre-card.tsx';
import { Centre, layOutCentre } from './centre.tsx';
import { movingFocus, restingFocus } from './focus.ts';
import { layOutTable } from './layout.ts';
import { bannerOf, winnerBanner } from './moment-texts.ts';
import { decisionNotes, squareNotes } from './notes.ts';
import { Panel } from './panel/panel.tsx';
import { TableView } from './table-view.tsx';
import { TurnHeader } from './turn-header.tsx';
import { useBuilding } from './use-building.ts';
import { type BoardProps, usePrompt } from './use-prompt.ts';
import { useRemark } from './use-remark.ts';
import { WorthChart } from './worth-chart.tsx';

/** The Monopoly table: the board, what is being decided, the players and the feed. */
export function BoardScreen(props: BoardProps): ReactElement {
  const { game, snapshot, isBuilding, showMessage, open } = props;
  const { view, moveNumber, isMyTurn } = snapshot;
  const { table, seat } = view;
  const theme = useTheme();
  const { columns, rows, isActive } = useViewport();
  const squares = table.squares.length;
  const players = table.players.length;
  const layout = useMemo(
    () => layOutTable(squares, players, { width: columns, height: rows - 1 }),
    [squares, players, columns, rows],
  );
  const centre = layOutCentre(layout.centre);

  const { frame, finish } = useMoveAnimation(snapshot, props.isAnimated, (before) => {
    const events = at(snapshot.log, moveNumber);
    return [...(before === null ? [] : moveFrames(events, before.table)), ...bannerFrames(events, table)];
  });
  const isMoving = frame !== null && (frame.pending > 0 || frame.card !== undefined);
  const [inspected, inspect] = useResettingState<number | null>(moveNumber, null);
  const building = useBuilding(table, isBuilding ? seat : null, inspected);
  const picked = building?.deed.index ?? inspected;
  const resting = restingFocus(snapshot, picked);
  const focus = isMoving ? movingFocus(frame, resting) : resting;
  const tiles = useTiles(table, {
    focus: focus.square,
    moving: frame?.piece,
    lit: building?.squares,
    onClick: building?.pick ?? inspect,
  });

  const field = useTextField(moveNumber);
  const { groups, selected, keys } = usePrompt(props, { building, field, focus: resting.square, isMoving, finish });
  const step = (by: number) => (): void =>
    building === null ? inspect(wrapAround(resting.square + by, squares)) : building.step(by);

  const isLookingAway = building === null && resting.square !== restingFocus(snapshot, null).square;
  const isDeciding = isMyTurn && seat !== null && building === null && !isLookingAway;
  const isOnSuggestion = building !== null && building.plan.length > 0 && selected === groups[0]?.[0];
  const notes =
    isMoving || field.question !== null
      ? []
      : [
          ...(isLookingAway ? [] : (selected?.notes ?? [])),
          ...(isDeciding && !(centre.isNarrow && phaseOf(table).kind === 'roll') ? decisionNotes(table, seat) : []),
          ...(isLookingAway ? squareNotes(table, resting.square) : []),
        ];
  const problem = field.problem === undefined ? props.message : { text: asSentence(field.problem), isWarning: true };
  const remark = useRemark(props, !isMoving && isActive && problem === null);
  // A narrow centre has no room for the notes, so they go with the message. Those on a roll would hide the feed.
  const remarks = [centre.isNarrow ? notes : [], building?.advice ?? remark ?? []].flat().join(' · ');

  const actor = isMoving ? (frame.piece?.seat ?? table.turn) : snapshot.toAct;
  const isWon = snapshot.toAct === null && !isMoving && inspected === null;
  const banner = frame?.moment
    ? bannerOf(frame.moment, table, theme)
    : isWon && winnerBanner(snapshot.winners, table, theme);
  const back = isBuilding ? () => open(null) : isLookingAway && (() => inspect(null));
  return (
    <Screen
      game={game}
      field={field}
      keys={{ ...keys, left: step(-1), right: step(1), ...props.keys, ...(back && { back }) }}
      labels={{
        left: isBuilding ? 'deed' : 'inspect',
        ...props.labels,
        ...(back && { back: isBuilding ? 'done' : 'back' }),
      }}
    >
      <TableView
        {...{ layout, tiles }}
        focus={focus.square}
        panel={(size) => (
          <Panel
            {...{ snapshot, actor, ...size }}
            pending={frame?.pending ?? 0}
            message={problem?.text ?? (remarks || undefined)}
            isWarning={problem?.isWarning ?? false}
          />
        )}
        centre={
          <Centre
            layout={centre}
            header={<TurnHeader {...{ table, actor }} isMine={isMyTurn && actor === seat} width={centre.width} />}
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
                <Buttons
                  {...{ groups, selected }}
                  {...centre.buttons}
                  width={centre.width}
                  onChoose={(choice) => choose(choice, showMessage)}
                />
              ) : (
                <BidField field={field} />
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
