import { QUIPS } from '../../bots/quips.ts';
import type { Occasion, OccasionKind } from '../../core/game/occasions.ts';
import { isRival } from '../../core/game/rivals.ts';
import { at, sum } from '../../core/lists.ts';
import type { Match } from '../../match/match.ts';
import type { Quip } from '../protocol/snapshot.ts';

/** The fewest moves between two quips. Something that happens between a rival and a person needs only half as many. */
const QUIET_MOVES = 50;

/** The occasions that are too big to pass in silence, however recently a rival has spoken. */
const BIG_OCCASIONS: readonly OccasionKind[] = ['hello', 'won', 'lost'];

/** The occasions on which a rival always speaks to a person, and never to another bot. */
const FOR_PEOPLE: readonly OccasionKind[] = ['knockout', 'haggle'];

/**
 * Picks what the rivals say during a match. The choice follows from the public log alone, so a game that is resumed
 * comes to the same quips, and still repeats none.
 */
export class Banter {
  private list: readonly Quip[] = [];
  private readonly said = new Set<string>();
  /** The number of moves, including the deal, that have been given their chance of a quip. */
  private heard = 0;

  constructor(private readonly match: Match) {
    this.update();
  }

  /** Everything that the rivals have said, oldest first. */
  get quips(): readonly Quip[] {
    return this.list;
  }

  /** Catches up with the match. A quip that an undo takes back still counts as said. */
  update(): void {
    const { moves, config } = this.match;
    if (moves.length < this.heard) this.list = this.list.filter(({ moveNumber }) => moveNumber < moves.length);
    if (config.players.some(({ bot }) => isRival(bot)))
      for (let number = this.heard; number < moves.length; number++) this.remarkOn(number);
    this.heard = moves.length;
  }

  private remarkOn(moveNumber: number): void {
    const { moves, config } = this.match;
    // The length of the move's public sentences stands in for a die, so that games differ and no secret is used.
    const dice =
      moveNumber + sum(at(moves, moveNumber).events, ({ only, text }) => (only === undefined ? text.length : 0));
    for (const occasion of this.occasionsAt(moveNumber, dice)) {
      const { bot } = at(config.players, occasion.seat);
      if (!isRival(bot) || !this.isWelcome(occasion, moveNumber)) continue;
      const lines = QUIPS[bot][occasion.kind]?.filter((line) => !this.said.has(line)) ?? [];
      if (lines.length === 0) continue;
      const text = at(lines, dice % lines.length);
      this.said.add(text);
      this.list = [...this.list, { moveNumber, seat: occasion.seat, text }];
      return;
    }
  }

  private occasionsAt(moveNumber: number, dice: number): Occasion[] {
    const { game, moves, config, status } = this.match;
    const view = this.match.view(null);
    const seats = config.players.map((_player, place) => (place + dice) % config.players.length);
    if (moveNumber === 0) return seats.map((seat) => ({ kind: 'hello', seat }));
    if (moveNumber < this.match.moveNumber || status.toAct !== null)
      return game.text.occasionsIn?.(at(moves, moveNumber).events, view) ?? [];
    if (status.calledOff) return [];
    const losers = game.rules.standings(view).filter(({ seat }) => !status.winners.includes(seat));
    return [
      ...status.winners.map((seat): Occasion => ({ kind: 'won', seat })),
      ...losers.map(({ seat }): Occasion => ({ kind: 'lost', seat })),
    ];
  }

  private isWelcome({ kind, other }: Occasion, moveNumber: number): boolean {
    const isWithPerson = this.match.config.players[other ?? -1]?.bot === null;
    if (FOR_PEOPLE.includes(kind)) return isWithPerson;
    const quiet = moveNumber - (this.list.at(-1)?.moveNumber ?? 0);
    return BIG_OCCASIONS.includes(kind) || quiet >= QUIET_MOVES / (isWithPerson ? 2 : 1);
  }
}
