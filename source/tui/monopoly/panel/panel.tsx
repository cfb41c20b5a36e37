import { Box } from 'ink';
import { memo, type ReactElement, useContext, useMemo } from 'react';
import { at, clamp, range } from '../../../core/lists.ts';
import { wrap } from '../../../core/width.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { MessageBox } from '../../components/text/message.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useScroll } from '../../hooks/use-scroll.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import type { PlaySnapshot } from '../../play/play-area-props.ts';
import { QuipBox, QuipContext, quipRows } from '../../rivals/quip.tsx';
import { lettersOf } from '../player-chip.tsx';
import type { Race } from '../race/race.ts';
import { RaceLine, raceRows } from '../race/race-line.tsx';
import { lastChange, netChange, unseenEvents } from './cash-change.tsx';
import { ChanceBar } from './chance-bar.tsx';
import { Feed } from './feed.tsx';
import { feedLines, recentMoves } from './feed-lines.ts';
import { PlayerEntry } from './player-entry.tsx';
import { tableFacts } from './table-facts.ts';

/** The widths at which an entry in the list of players shows every detail, and at which it shows only name and cash. */
const FULL_ENTRY_WIDTH = 39;
const MIN_ENTRY_WIDTH = 15;

/** The rows, besides one for each player, that a touch screen's panel needs in order to have standings and facts. */
const BRIEF_BELOW_ROWS = 9;

interface Props extends BoxSize {
  readonly snapshot: PlaySnapshot<MonopolyView>;
  /** The number of game events in the latest move that are still to be animated, and so must not be listed yet. */
  readonly pendingEvents: number;
  readonly actor: number | null;
  /** Who is winning, or null if the board's centre shows that. */
  readonly race: Race | null;
  /** A message at the bottom of the players' panel. To make space, the list of recent events shrinks first. */
  readonly message: string | undefined;
  readonly isWarning: boolean;
}

/** Renders the panel of players, game facts, event feed and message. The mouse wheel and page keys scroll the feed. */
export const Panel = memo(function Panel(props: Props): ReactElement {
  const { snapshot, pendingEvents, actor, race, message, isWarning, width, height } = props;
  const { log, moveNumber, view, chances } = snapshot;
  const { table } = view;
  const theme = useTheme();
  // A phone's small panel goes to the recent events, since they are the only account of what just happened.
  const isTouch = useIsTouch();
  const isBrief = isTouch && height < table.players.length + BRIEF_BELOW_ROWS;
  const standings = race === null || isBrief ? [] : raceRows(race, { width: width - 2, height });
  const barRows = Number(chances !== null);
  const grid = gridFor(table.players.length, width, height - barRows - (isTouch ? 4 : 0), isTouch ? 2 : 4);
  const spareRows = height - barRows - grid.height - standings.length;
  const facts = isBrief ? [] : tableFacts(table, width - 2, spareRows);
  const gap = Number(spareRows - facts.length > 7);
  const messageRows = message === undefined ? 0 : Math.min(height, wrap(message, width - 1).length);
  const said = useContext(QuipContext);
  // A quip waits until the move that prompted it has been animated.
  const quip = pendingEvents > 0 && said?.moveNumber === moveNumber ? null : said;
  const quipSpace = { width, height: spareRows - facts.length - 2 * gap - messageRows };
  const bottomRows = messageRows + quipRows(quip, quipSpace);
  const feedRows = Math.max(0, spareRows - facts.length - 2 * gap - bottomRows);

  const [back, setBack] = useResettingState(moveNumber, 0);
  const rolls = Math.max(height + back + 1, 3 * table.players.length);
  const { moves, lines } = useMemo(() => {
    const recent = recentMoves(snapshot.log, rolls, pendingEvents);
    return { moves: recent, lines: feedLines(recent.flat(), snapshot.view.table) };
  }, [snapshot, rolls, pendingEvents]);
  // The feed scrolls by lines, each of which may take two rows.
  const page = Math.ceil(feedRows / 2);
  useScroll({ notch: 1, page }, (by) => setBack(clamp(back - by, 0, lines.length - page)));
  const unseen = unseenEvents(log, pendingEvents);

  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} backgroundColor={theme.backgrounds.panel}>
      <Box flexDirection="column" height={height - bottomRows} flexShrink={0} gap={gap} overflowY="hidden">
        <Box flexWrap="wrap" flexShrink={0} rowGap={grid.gap} columnGap={1}>
          {table.players.map((player, seat) => (
            <PlayerEntry
              key={at(lettersOf(table), seat)}
              {...{ player, seat }}
              letter={at(lettersOf(table), seat)}
              squares={table.squares}
              currency={table.rules.currency}
              cash={player.cash - netChange(seat, unseen)}
              change={lastChange(seat, moves)}
              isActing={seat === actor}
              isBot={snapshot.botSeats.includes(seat)}
              width={Math.floor((width + 1) / grid.columns) - 1}
              rows={grid.rows}
            />
          ))}
        </Box>
        <Box flexDirection="column" flexShrink={0} paddingX={1}>
          {chances !== null && (
            <ChanceBar {...{ chances }} letters={lettersOf(table)} isFrozen={pendingEvents > 0} width={width - 2} />
          )}
          <RaceLine rows={standings} />
          {facts.map((row) => (
            <Row key={row}>
              <Cell {...theme.muted} width="fill">
                {row}
              </Cell>
            </Row>
          ))}
        </Box>
        <Box flexDirection="column" flexShrink={0} paddingX={1}>
          <Feed table={table} lines={lines.slice(0, lines.length - back)} width={width - 2} height={feedRows} />
        </Box>
      </Box>
      <QuipBox quip={quip} {...quipSpace} />
      {message !== undefined && <MessageBox message={{ text: message, isWarning }} width={width} maxRows={height} />}
    </Box>
  );
});

/** The grid in which the Monopoly screen lists the players: its columns, rows per player, row gap and total height. */
interface Grid {
  readonly columns: number;
  readonly rows: 1 | 2;
  readonly gap: number;
  readonly height: number;
}

/**
 * Chooses how to arrange the list of players. It picks the most spacious grid that still leaves enough height for the
 * recent events below the list. If no grid leaves enough, it picks the most compact one.
 */
function gridFor(players: number, width: number, height: number, maxColumns: number): Grid {
  const grid = (columns: number, rows: 1 | 2, gap = 0): Grid => {
    const count = Math.ceil(players / columns);
    return { columns, rows, gap, height: count * (rows + gap) - gap };
  };
  const abreast = clamp(Math.floor(width / FULL_ENTRY_WIDTH), 1, players);
  const tighter = range(maxColumns + 1).filter((columns) => columns > abreast && width >= MIN_ENTRY_WIDTH * columns);
  // The ways to arrange the list of players, most spacious first. `leaves` is the number of screen rows that must
  // remain below the list, for the standings and recent events, if that arrangement is to be used.
  const options = [
    { ...grid(abreast, 2, 1), leaves: 14 },
    { ...grid(abreast, 2), leaves: 6 },
    ...[abreast, ...tighter].map((columns) => ({ ...grid(columns, 1), leaves: 2 })),
  ];
  return options.find((option) => option.height + option.leaves <= height) ?? at(options, options.length - 1);
}
