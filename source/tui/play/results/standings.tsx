import { Box } from 'ink';
import type { ReactElement } from 'react';
import { rankOf } from '../../../core/game/outcome.ts';
import { at, range } from '../../../core/lists.ts';
import { gameById } from '../../../games/catalog.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { PlayerName, playerNameWidth } from '../../components/players/player-name.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import { seatLetters } from '../../components/players/seat-letters.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor } from '../../theme.ts';
import { SeatCards } from './seat-cards.tsx';

/** Renders every player's rank and score, in several columns if there are more players than `maxRows`. */
export function Standings({
  snapshot,
  maxRows,
}: {
  readonly snapshot: MatchSnapshot;
  readonly maxRows: number;
}): ReactElement {
  const { gameId, view, players, botSeats, winners } = snapshot;
  const theme = useTheme();
  const standings = gameById(gameId).rules.standings(view);
  const letters = seatLetters(players);
  const columns = Math.ceil(standings.length / maxRows);
  const rows = Math.ceil(standings.length / columns);
  const nameWidth = Math.min(
    columns > 1 ? 10 : 16,
    Math.max(...players.map(({ name }, seat) => playerNameWidth(name, botSeats.includes(seat)))),
  );
  const scoreWidth = Math.max(...standings.map(({ text }) => text.length));
  const entry = (score: (typeof standings)[number]): ReactElement => {
    const { seat, text } = score;
    const isWinner = winners.includes(seat);
    return (
      <Row key={seat} gap={1}>
        <SeatChip seat={seat} letter={at(letters, seat)} isNarrow={columns > 1} />
        <Cell {...(isWinner ? theme.accent : theme.muted)} width={players.length > 9 ? 3 : 2} align="right">
          {`${rankOf(score, standings)}.`}
        </Cell>
        <Box flexShrink={0} width={nameWidth}>
          <PlayerName
            name={at(players, seat).name}
            isBot={botSeats.includes(seat)}
            color={seatColor(theme, seat)}
            bold={isWinner}
          />
        </Box>
        <Cell {...(isWinner ? theme.accent : theme.text)} width={scoreWidth + 1} align="right">
          {text}
        </Cell>
      </Row>
    );
  };
  return (
    <Box flexShrink={0} gap={2}>
      {range(columns).map((column) => (
        <Box key={column} flexDirection="column" flexShrink={0}>
          {standings.slice(column * rows, (column + 1) * rows).map(entry)}
        </Box>
      ))}
    </Box>
  );
}

/** Renders every player's rank and score as a row of cards, the winner's first. */
export function Podium({ snapshot, ...size }: BoxSize & { readonly snapshot: MatchSnapshot }): ReactElement {
  const { gameId, view, players, botSeats, winners } = snapshot;
  const standings = gameById(gameId).rules.standings(view);
  const cards = standings.map((score) => ({
    seat: score.seat,
    name: `${at(players, score.seat).name}${botSeats.includes(score.seat) ? ' (bot)' : ''}`,
    mark: `${rankOf(score, standings)}`,
    lines: [score.text],
    isRaised: winners.includes(score.seat),
  }));
  return <SeatCards cards={cards} {...size} />;
}
