import type { PlayerConfig } from '../core/game/config.ts';
import type { Status } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { formatList, plural } from '../core/text.ts';
import type { AnyView, EventOf } from '../games/catalog.ts';
import type { HelpUsed } from './help-used.ts';
import type { Log, LogEntry, MatchSetup } from './history.ts';
import { humanSeats } from './players.ts';
import { teamsOf } from './teams.ts';

/** Everything that the players at one keyboard, or a spectator, may know about a match after a particular move. */
export interface MatchSnapshot<View = AnyView, Event = EventOf<View>> extends Status {
  readonly gameId: string;
  readonly players: readonly PlayerConfig[];
  /** The seats that bots are playing now, including seats in which a bot stands in for a person. */
  readonly botSeats: readonly number[];
  readonly goal: string;
  /** Whether the players are in teams, so that partners win together. */
  readonly hasTeams: boolean;
  /** The number of moves that have been made in the match. */
  readonly moveNumber: number;
  readonly view: View;
  /** Whether the game is waiting for the player for whom this snapshot was made. */
  readonly isMyTurn: boolean;
  /** Every game event that this player may see, grouped by move. */
  readonly log: Log<Event>;
  /**
   * Events that only the previous player may see, such as which card they just drew. When people share a keyboard and
   * the view switches to the next player, this holds those events from the previous player's last move.
   */
  readonly handOverEvents: readonly LogEntry<Event>[];
  /** The game's seed, or null while it would reveal cards or dice that players must not know. */
  readonly seed: string | null;
  readonly daily: string | null;
  readonly helpUsed: HelpUsed;
  readonly notice: string | null;
}

/** Returns the seats of the people for whom a bot is currently standing in. */
export function standInSeats({ players, botSeats }: MatchSnapshot): number[] {
  return humanSeats(players).filter((seat) => botSeats.includes(seat));
}

/** Returns the fields of a match's snapshot that stay the same from move to move, such as the players. */
export function constantFieldsOf({
  game,
  config,
}: MatchSetup): Pick<MatchSnapshot, 'gameId' | 'players' | 'botSeats' | 'goal' | 'hasTeams'> {
  const { players, options } = config;
  const botSeats = players.flatMap(({ bot }, seat) => (bot === null ? [] : [seat]));
  return {
    gameId: game.id,
    players,
    botSeats,
    goal: game.text.goal(options),
    hasTeams: teamsOf({ game, options }) !== null,
  };
}

/** Formats the outcome of a game as one sentence, such as "Amy wins!". */
export function describeOutcome({
  winners,
  players,
  calledOff,
  hasTeams,
}: Pick<MatchSnapshot, 'winners' | 'players' | 'calledOff' | 'hasTeams'>): string {
  const names = formatList(winners.map((seat) => at(players, seat).name));
  if (calledOff) return `Called off${winners.length === 0 ? '' : `, with ${names} ahead`}.`;
  if (players.length === 1) return winners.length === 0 ? 'You gave up.' : 'You win!';
  const isOneTeam = hasTeams && winners.length < players.length;
  return `${names} ${plural(winners.length, 'wins', isOneTeam ? 'win' : 'share the win')}!`;
}
