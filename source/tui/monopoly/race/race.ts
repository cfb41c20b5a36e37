import { rankOf, type Score } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount, formatList } from '../../../core/text.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import { scoreOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { seatsFrom } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { netChange } from '../panel/cash-change.tsx';
import { lettersOf } from '../player-chip.tsx';

/** One player's place in a game that is still being played. */
export interface Standing extends Score {
  readonly rank: number;
  readonly letter: string;
  readonly name: string;
}

/** Who is winning: the figure that decides, the players who are still in, leader first, and how long is left. */
export interface Race {
  readonly figure: string;
  readonly standings: readonly Standing[];
  readonly remaining: string;
}

/** Returns who is winning, as it stood before the events that are still to be animated. */
export function raceOf(table: Table, unseen: readonly MonopolyEvent[], minutesLeft: number | null): Race {
  const scores = seatsFrom(table, 0)
    .map((seat) => {
      const points = scoreOf(table, seat) - netChange(seat, unseen);
      return { seat, points, text: money(table, points) };
    })
    .sort((a, b) => b.points - a.points);
  const standings = scores.map((score) => ({
    ...score,
    rank: rankOf(score, scores),
    letter: at(lettersOf(table), score.seat),
    name: partyName(table, score.seat),
  }));
  return { figure: capitalize(table.rules.score), standings, remaining: describeRemaining(table, minutesLeft) };
}

function describeRemaining({ round, rules, ending }: Table, minutesLeft: number | null): string {
  if (ending !== null) return '';
  if (round === rules.rounds) return 'last round';
  const rounds = rules.rounds === null ? [] : [formatCount(rules.rounds - round + 1, 'round')];
  const limits = [...rounds, ...(minutesLeft === null ? [] : [`${minutesLeft} min`])];
  return limits.length === 0 ? '' : `${formatList(limits, 'or')} left`;
}
