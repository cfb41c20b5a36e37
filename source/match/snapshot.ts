import type { PlayerConfig } from '../core/game/config.ts';
import type { Status } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { formatList, plural } from '../core/text.ts';
import type { AnyView, EventOf } from '../games/catalog.ts';
import type { HelpUsed } from './help-used.ts';
import type { Log, LogEntry, MatchSetup } from './history.ts';
import { humanSeats } from './players.ts';

/** All that some seats, or a spectator, may know of a match at one moment. */
export interface MatchSnapshot<View = AnyView, Event = EventOf<View>> extends Status {
  readonly gameId: string;
  readonly players: readonly PlayerConfig[];
  /** The seats that bots play now: their own, and any in which they stand in for a person. */
  readonly botSeats: readonly number[];
  readonly goal: string;
  /** How many moves have been made. */
  readonly moveNumber: number;
  readonly view: View;
  /** Whether the view's seat is the one to act. */
  readonly isMyTurn: boolean;
  /** Everything that the view's seat has been told. It grows in place, so read it before the next snapshot. */
  readonly log: Log<Event>;
  /** When the view has just passed to another seat: what the one before learnt in private from its own last move. */
  readonly handOverEvents: readonly LogEntry<Event>[];
  /** Null while it would give away cards or dice that others must not know. */
  readonly seed: string | null;
  readonly daily: string | null;
  readonly helpUsed: HelpUsed;
  readonly notice: string | null;
}

/** The people's seats that bots play now. */
export function standInSeats({ players, botSeats }: MatchSnapshot): number[] {
  return humanSeats(players).filter((seat) => botSeats.includes(seat));
}

/** The part of a snapshot that no move changes. */
export function fixedPartOf({
  game,
  config,
}: MatchSetup): Pick<MatchSnapshot, 'gameId' | 'players' | 'botSeats' | 'goal'> {
  const { players, options } = config;
  const botSeats = players.flatMap(({ bot }, seat) => (bot === null ? [] : [seat]));
  return { gameId: game.id, players, botSeats, goal: game.text.goal(options) };
}

/** How a game ended, in a sentence. */
export function headline({
  winners,
  players,
  calledOff,
}: Pick<MatchSnapshot, 'winners' | 'players' | 'calledOff'>): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (calledOff) return `Called off${winners.length === 0 ? '' : `, with ${names} ahead`}.`;
  if (players.length === 1) return winners.length === 0 ? 'You gave up.' : 'You win!';
  return `${names} ${plural(winners.length, 'wins', 'share the win')}!`;
}
