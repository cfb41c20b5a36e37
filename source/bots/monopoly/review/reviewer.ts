// The review of a classic game: the evaluator's chances after every play, the plays that moved them most, and the luck.

import { at, maxBy } from '../../../core/lists.ts';
import { Random, seedState } from '../../../core/random.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { Moment, Review, Reviewer } from '../../review.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { describePlay } from './describe.ts';
import { chancesWithPurchase, luckOfRoll } from './luck.ts';
import { alternativesTo, BUILD_FIRST } from './mistakes.ts';
import { isTalk, type Move, Play } from './plays.ts';

/** How many moments a review has, and how many places are kept for mistakes that moved the chances less than others. */
const MIN_MOMENTS = 3;
const MAX_MOMENTS = 5;
const PLACES_FOR_MISTAKES = 2;

/** A change of this much is more than the evaluator is off by on average, which docs/bots.md gives. */
const CLEAR_CHANGE = 0.06;

/** A change is told of those who made the play, unless it is much greater for somebody else. */
const BYSTANDER_WEIGHT = 0.6;

/** Less than this would be shown as no change at all. */
const LEAST_CHANGE = 0.005;

/** Reviews a game of classic Monopoly. */
export class MonopolyReviewer implements Reviewer<MonopolyView, MonopolyAction, MonopolyEvent> {
  private readonly chances: number[][];
  private luck: number[];
  private readonly random = new Random(seedState('review'));
  private play: Play | null = null;
  /** The greatest changes so far, and apart from them the worst mistakes. Each is in falling order. */
  private swings: Moment[] = [];
  private mistakes: Moment[] = [];
  /** The move with which each seat made its latest offer to each other. */
  private readonly offered = new Map<string, number>();

  constructor({ table }: MonopolyView) {
    this.chances = [chancesOf(table)];
    this.luck = table.players.map(() => 0);
  }

  /** Takes in the next move. */
  add(move: Move): void {
    const { number, action, events, before, after } = move;
    if (isTalk(move)) this.judge(new Play(move));
    else if (this.play?.goesOnWith(move)) this.play.moves.push(move);
    else {
      this.endPlay();
      // The room's own moves, such as the call of time, settle a game but do not turn it.
      this.play = action === null ? null : new Play(move);
    }
    if (action !== null && 'to' in action) this.offered.set(`${move.seat} ${action.to}`, number);
    if (events.some(({ type }) => type === 'round' || type === 'ended')) this.chances.push(chancesOf(after.table));
    if (action?.type !== 'roll') return;
    const luck = luckOfRoll(before.table, after.table, this.random);
    this.luck = this.luck.map((sum, seat) => sum + at(luck, seat));
  }

  /** The review of the moves so far. */
  finish(): Review {
    this.endPlay();
    const kept = this.mistakes.slice(0, PLACES_FOR_MISTAKES);
    const others = greatestOf([...this.mistakes.slice(kept.length), ...this.swings]);
    const moments = [...kept, ...others]
      .filter(({ change }, place) => place < MIN_MOMENTS || (place < MAX_MOMENTS && Math.abs(change) >= CLEAR_CHANGE))
      .sort((a, b) => a.number - b.number);
    return { chances: this.chances, moments, luck: this.luck };
  }

  private endPlay(): void {
    if (this.play !== null) this.judge(this.play);
    this.play = null;
  }

  private judge(play: Play): void {
    const [before, after] = [chancesWithPurchase(play.before), chancesWithPurchase(play.after)];
    const worst = maxBy(alternativesTo(play), ({ seat, chance }) => chance - at(after, seat));
    const cost = worst === undefined ? 0 : worst.chance - at(after, worst.seat);
    if (worst !== undefined && cost >= CLEAR_CHANGE) {
      const mistakes = greatestOf([...this.mistakes, this.momentOf(play, worst.seat, -cost, worst.describe())]);
      // Someone who does not build makes the same mistake turn after turn.
      const isRepeat = ({ better, seat }: Moment, place: number): boolean =>
        better === BUILD_FIRST &&
        mistakes.slice(0, place).some((worse) => worse.better === better && worse.seat === seat);
      this.mistakes = mistakes.filter((mistake, place) => !isRepeat(mistake, place));
      return;
    }
    const changeOf = (seat: number): number => at(after, seat) - at(before, seat);
    const sizeFor = (seat: number): number => Math.abs(changeOf(seat)) * (play.involves(seat) ? 1 : BYSTANDER_WEIGHT);
    const seat = maxBy([...before.keys()], sizeFor) ?? 0;
    if (Math.abs(changeOf(seat)) > Math.abs(this.swings[MAX_MOMENTS - 1]?.change ?? LEAST_CHANGE))
      this.swings = greatestOf([...this.swings, this.momentOf(play, seat, changeOf(seat), null)]);
  }

  private momentOf(play: Play, seat: number, change: number, better: string | null): Moment {
    const { first, last, before, kind } = play;
    const [event] = first.events;
    // A bot would accept a person's offer again at once, so that moment begins before the offer.
    const isAnswerOfBot = event?.type === 'accepted' && at(before.players, event.offer.to).bot;
    const began = isAnswerOfBot ? this.offered.get(`${event.offer.from} ${event.offer.to}`) : undefined;
    return {
      seat,
      change,
      better,
      chance: at(chancesWithPurchase(play.after), seat),
      number: kind === 'roll' ? first.number : last.number,
      from: (began ?? first.number) - 1,
      round: before.round,
      text: describePlay(play, seat, change),
    };
  }
}

function greatestOf(moments: readonly Moment[]): Moment[] {
  return moments.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, MAX_MOMENTS);
}
