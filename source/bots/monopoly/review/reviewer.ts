// The post-game review of classic Monopoly. It evaluates win probabilities after each group of related moves, picks the
// largest swings and the worst mistakes as turning points, and totals each seat's luck.

import { at, maxBy } from '../../../core/lists.ts';
import { Random, seedState } from '../../../core/random.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { Moment, Review, Reviewer } from '../../review.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { describeMoveGroup } from './describe.ts';
import { chancesOnceSettled, luckOfGoing, luckOfRoll } from './luck.ts';
import { alternativesTo, BUILD_FIRST } from './mistakes.ts';
import { isNegotiation, MoveGroup, type ReviewedMonopolyMove } from './move-group.ts';

/** The post-game review lists the moves that mattered most. These are the minimum and maximum length of that list. */
const MIN_MOMENTS = 3;
const MAX_MOMENTS = 5;
/**
 * The post-game review lists the moves that changed win probabilities most. This many places in the list are reserved
 * for the players' worst mistakes, even if other moves, such as lucky rolls, had a bigger effect.
 */
const PLACES_FOR_MISTAKES = 2;

/**
 * The post-game review calls a move a mistake, or lengthens its list of key moves, only for a change in win probability
 * of at least this much. A smaller change could just be an error in the estimated probability (see
 * docs/performance.md).
 */
const CLEAR_CHANGE = 0.06;

/**
 * The post-game review reports each key move from the viewpoint of the player whose win probability changed most. In
 * that comparison, the change is multiplied by this weight for a player who took no part in the move. So a bystander is
 * chosen only if the move affected the bystander much more.
 */
const BYSTANDER_WEIGHT = 0.6;

/** The post-game review ignores a change in win probability below this, which would be shown as 0 percentage points. */
const LEAST_CHANGE = 0.005;

/** Builds the post-game review of a game of classic Monopoly. */
export class MonopolyReviewer implements Reviewer<MonopolyView, MonopolyAction, MonopolyEvent> {
  private readonly chances: number[][];
  private luck: number[];
  private readonly random = new Random(seedState('review'));
  private group: MoveGroup | null = null;
  /**
   * The moves that changed a win probability most so far and, separately, the worst mistakes. Both are largest first.
   */
  private swings: Moment[] = [];
  private mistakes: Moment[] = [];
  /** The move number of the latest trade offer for each pair of seats, keyed by "proposer recipient". */
  private readonly offered = new Map<string, number>();

  constructor({ table }: MonopolyView) {
    this.chances = [chancesOf(table)];
    this.luck = table.players.map(() => 0);
  }

  /** Analyses the game's next move for the post-game review. Call this once for each move, in order. */
  add(move: ReviewedMonopolyMove): void {
    const { number, action, events, before, after } = move;
    if (isNegotiation(move)) this.judge(new MoveGroup(move));
    else if (this.group?.continuesWith(move)) this.group.moves.push(move);
    else {
      this.endGroup();
      // A move with no action was made by the program rather than a player, such as announcing that time is up. Such a
      // move can end the game, but the post-game review never lists it as one of the key moves.
      this.group = action === null ? null : new MoveGroup(move);
    }
    if (action !== null && 'to' in action) this.offered.set(`${move.seat} ${action.to}`, number);
    if (events.some(({ type }) => type === 'round' || type === 'ended')) this.chances.push(chancesOf(after.table));
    if (action?.type !== 'roll' && action?.type !== 'go') return;
    const luck =
      action.type === 'go'
        ? luckOfGoing(before.table, after.table, action.destination)
        : luckOfRoll(before.table, after.table, this.random);
    this.luck = this.luck.map((sum, seat) => sum + at(luck, seat));
  }

  /** Returns the post-game review, which covers all the moves that have been passed to `add`. */
  finish(): Review {
    this.endGroup();
    const kept = this.mistakes.slice(0, PLACES_FOR_MISTAKES);
    const others = greatestOf([...this.mistakes.slice(kept.length), ...this.swings]);
    const moments = [...kept, ...others]
      .filter(({ change }, place) => place < MIN_MOMENTS || (place < MAX_MOMENTS && Math.abs(change) >= CLEAR_CHANGE))
      .sort((a, b) => a.number - b.number);
    return { chances: this.chances, moments, luck: this.luck };
  }

  private endGroup(): void {
    if (this.group !== null) this.judge(this.group);
    this.group = null;
  }

  private judge(group: MoveGroup): void {
    const [before, after] = [chancesOnceSettled(group.before), chancesOnceSettled(group.after)];
    const worst = maxBy(alternativesTo(group), ({ seat, chance }) => chance - at(after, seat));
    const cost = worst === undefined ? 0 : worst.chance - at(after, worst.seat);
    if (worst !== undefined && cost >= CLEAR_CHANGE) {
      const mistakes = greatestOf([...this.mistakes, this.momentOf(group, worst.seat, -cost, worst.describe())]);
      // A player who neglects to build houses usually does so turn after turn. The post-game review lists only the turn
      // on which that cost the player most, so that one repeated mistake does not fill the list.
      const isRepeat = ({ better, seat }: Moment, place: number): boolean =>
        better === BUILD_FIRST &&
        mistakes.slice(0, place).some((worse) => worse.better === better && worse.seat === seat);
      this.mistakes = mistakes.filter((mistake, place) => !isRepeat(mistake, place));
      return;
    }
    const changeOf = (seat: number): number => at(after, seat) - at(before, seat);
    const sizeFor = (seat: number): number => Math.abs(changeOf(seat)) * (group.involves(seat) ? 1 : BYSTANDER_WEIGHT);
    const seat = maxBy([...before.keys()], sizeFor) ?? 0;
    if (Math.abs(changeOf(seat)) > Math.abs(this.swings[MAX_MOMENTS - 1]?.change ?? LEAST_CHANGE))
      this.swings = greatestOf([...this.swings, this.momentOf(group, seat, changeOf(seat), null)]);
  }

  private momentOf(group: MoveGroup, seat: number, change: number, better: string | null): Moment {
    const { first, last, before, kind } = group;
    const [event] = first.events;
    // From the post-game review, a player can go back to just before a key move and play on from there. If the move was
    // a bot accepting a trade, go back to before the offer was made. Otherwise the bot would immediately accept again.
    const isAnswerOfBot = event?.type === 'accepted' && at(before.players, event.offer.to).bot;
    const began = isAnswerOfBot ? this.offered.get(`${event.offer.from} ${event.offer.to}`) : undefined;
    return {
      seat,
      change,
      better,
      chance: at(chancesOnceSettled(group.after), seat),
      number: kind === 'roll' || kind === 'go' ? first.number : last.number,
      from: (began ?? first.number) - 1,
      round: before.round,
      text: describeMoveGroup(group, seat, change),
    };
  }
}

function greatestOf(moments: readonly Moment[]): Moment[] {
  return moments.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, MAX_MOMENTS);
}
