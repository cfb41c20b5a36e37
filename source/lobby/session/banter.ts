import { QUIPS } from '../../bots/quips.ts';
import type { Occasion, OccasionKind } from '../../core/game/occasions.ts';
import { isRival } from '../../core/game/rivals.ts';
import { at, range, sum } from '../../core/lists.ts';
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
    // A rival's words must not be put in the mouth of a person who has taken over its seat.
    const stands = ({ moveNumber, seat }: Quip): boolean =>
      moveNumber < moves.length && isRival(at(config.players, seat).bot);
    if (!this.list.every(stands)) this.list = this.list.filter(stands);
    if (config.players.some(({ bot }) => isRival(bot)))
      for (let number = this.heard; number < moves.length; number++) this.remarkOn(number);
    this.heard = moves.length;
  }

  private remarkOn(moveNumber: number): void {
    const { game, moves, config, status } = this.match;
    const { events } = at(moves, moveNumber);
    const view = this.match.view(null);
    // A hash of the move's public sentences picks among the lines, so that games differ and no secret is used.
    const hash = moveNumber + sum(events, ({ only, text }) => (only === undefined ? text.length : 0));
    const say = (occasions: readonly Occasion[]): void => this.sayFirst(occasions, moveNumber, hash);
    const occasions = game.text.occasionsIn?.(events, view) ?? [];
    const { length } = config.players;
    if (moveNumber === 0) say(range(length).map((place) => ({ kind: 'hello', seat: (place + hash) % length })));
    else if (moveNumber < this.match.moveNumber || status.toAct !== null) say(occasions);
    else if (!status.calledOff) {
      const isWinner = (seat: number): boolean => status.winners.includes(seat);
      say(occasions.filter(({ kind, seat }) => kind === 'knockout' && !isWinner(seat)));
      say(game.rules.standings(view).map(({ seat }) => ({ kind: isWinner(seat) ? 'won' : 'lost', seat })));
    }
  }

  /** Adds a quip for the first occasion on which a rival may speak and still has a line. */
  private sayFirst(occasions: readonly Occasion[], moveNumber: number, hash: number): void {
    for (const occasion of occasions) {
      const { kind, seat } = occasion;
      const { bot } = at(this.match.config.players, seat);
      if (!isRival(bot) || !this.isWelcome(occasion, moveNumber)) continue;
      const lines = QUIPS[bot][kind]?.filter((line) => !this.said.has(line)) ?? [];
      if (lines.length === 0) continue;
      const text = at(lines, hash % lines.length);
      this.said.add(text);
      this.list = [...this.list, { moveNumber, seat, text, isKnockout: kind === 'knockout' }];
      return;
    }
  }

  private isWelcome({ kind, other }: Occasion, moveNumber: number): boolean {
    const isWithPerson = this.match.config.players[other ?? -1]?.bot === null;
    if (FOR_PEOPLE.includes(kind)) return isWithPerson;
    const quiet = moveNumber - (this.list.at(-1)?.moveNumber ?? 0);
    return BIG_OCCASIONS.includes(kind) || quiet >= QUIET_MOVES / (isWithPerson ? 2 : 1);
  }
}
