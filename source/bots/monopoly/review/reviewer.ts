// The post-game review of classic Monopoly. It evaluates win probabilities after each group of related moves, judges
// each person's decisions, picks the largest swings and the worst mistakes as turning points, and totals each seat's luck.

import { at, maxBy } from '../../../core/lists.ts';
import { Random, seedState } from '../../../core/random.ts';
import type { MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { Moment, Review, Reviewer } from '../../review.ts';
import { CLEAR_CHANGE, LEAST_CHANGE, leadingDecisions } from '../../review.ts';
import type { Task } from '../../task.ts';
import { chancesOf } from '../evaluator/evaluator.ts';
import { describeMoveGroup } from './describe.ts';
import { chancesAfterAdvance, chancesOnceSettled, luckOfGoing, luckOfRoll } from './luck.ts';
import { type Alternative, alternativesTo } from './mistakes.ts';
import { isNegotiation, MoveGroup, type ReviewedMonopolyMove } from './move-group.ts';

/** The post-game review lists the moves that mattered most. These are the minimum and maximum length of that list. */
const MIN_MOMENTS = 3;
const MAX_MOMENTS = 5;
/**
 * The post-game review lists the moves that changed win probabilities most. This many places in the list are reserved
 * for the players' worst mistakes, even if other moves, such as lucky rolls, had a bigger effect.
 */
const PLACES_FOR_MISTAKES = 2;

/** A decision is listed as a poor one only if the hint's choice was better by this much. */
const LEAST_LOSS = 0.015;

/**
 * The post-game review reports each key move from the viewpoint of the player whose win probability changed most. In
 * that comparison, the change is multiplied by this weight for a player who took no part in the move. So a bystander is
 * chosen only if the move affected the bystander much more.
 */
const BYSTANDER_WEIGHT = 0.6;

/** Builds the post-game review of a game of classic Monopoly. */
export class MonopolyReviewer implements Reviewer<MonopolyView, MonopolyAction, MonopolyEvent> {
  readonly finishingShare = 0;
  private readonly chances: number[][];
  private luck: number[];
  private readonly random = new Random(seedState('review'));
  private group: MoveGroup | null = null;
  /** The moves that changed a win probability most so far, the largest first. */
  private swings: Moment[] = [];
  private readonly decisions: Moment[] = [];
  /** For each seat, the turn on which not building cost it most. A player who neglects that does so turn after turn. */
  private readonly neglect = new Map<number, Moment>();
  private readonly firstRound: number;
  /** The move number of the latest trade offer for each pair of seats, keyed by "proposer recipient". */
  private readonly offered = new Map<string, number>();

  constructor({ table }: MonopolyView) {
    this.chances = [chancesOf(table)];
    this.luck = table.players.map(() => 0);
    this.firstRound = table.round;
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
  *finish(): Task<Review> {
    this.endGroup();
    yield;
    const decisions = [...this.decisions, ...this.neglect.values()];
    const mistakes = greatestOf(decisions.filter(({ change }) => -change >= CLEAR_CHANGE));
    const kept = mistakes.slice(0, PLACES_FOR_MISTAKES);
    const others = greatestOf([...mistakes.slice(kept.length), ...this.swings]);
    const moments = [...kept, ...others]
      .filter(({ change }, place) => place < MIN_MOMENTS || (place < MAX_MOMENTS && Math.abs(change) >= CLEAR_CHANGE))
      .sort((a, b) => a.number - b.number);
    const { chances, luck, firstRound: first } = this;
    const scale = { prize: 'game', unit: 'round', first } as const;
    return { chances, scale, decisions: leadingDecisions(decisions), moments, luck, facts: [] };
  }

  private endGroup(): void {
    if (this.group !== null) this.judge(this.group);
    this.group = null;
  }

  private judge(group: MoveGroup): void {
    const [before, after] = [chancesOnceSettled(group.before), chancesOnceSettled(group.after)];
    const alternatives = alternativesTo(group);
    const losses = [...before.keys()]
      .filter((seat) => !at(group.before.players, seat).bot && group.involves(seat))
      .map((seat) => this.judgeDecision(group, seat, alternatives, at(after, seat)));
    // A mistake is a turning point as it is, and so must not be listed again as a swing.
    if (losses.some((loss) => loss >= CLEAR_CHANGE)) return;
    const changeOf = (seat: number): number => at(after, seat) - at(before, seat);
    const sizeFor = (seat: number): number => Math.abs(changeOf(seat)) * (group.involves(seat) ? 1 : BYSTANDER_WEIGHT);
    const seat = maxBy([...before.keys()], sizeFor) ?? 0;
    if (Math.abs(changeOf(seat)) > Math.abs(this.swings[MAX_MOMENTS - 1]?.change ?? LEAST_CHANGE))
      this.swings = greatestOf([...this.swings, this.momentOf(group, seat, changeOf(seat), null)]);
  }

  /** Notes a person's part in some moves as a poor or a good decision, if it was either. Returns what it lost. */
  private judgeDecision(group: MoveGroup, seat: number, alternatives: readonly Alternative[], chance: number): number {
    const own = alternatives.filter((one) => one.seat === seat);
    const best = maxBy(own, (one) => one.chance);
    const loss = (best?.chance ?? 0) - chance;
    if (best !== undefined && loss >= LEAST_LOSS) {
      const moment = this.momentOf(group, seat, -loss, best.describe());
      if (group.first.action?.type !== 'end') this.decisions.push(moment);
      else if (-loss < (this.neglect.get(seat)?.change ?? 0)) this.neglect.set(seat, moment);
      return loss;
    }
    const gain = hasGained(group, seat) ? chance - at(chancesAfterAdvance(group.before), seat) : 0;
    if (gain >= LEAST_CHANGE) this.decisions.push(this.momentOf(group, seat, gain, null));
    return 0;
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
      when: `Round ${before.round}`,
      text: describeMoveGroup(group, seat, change),
    };
  }
}

function greatestOf(moments: readonly Moment[]): Moment[] {
  return moments.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, MAX_MOMENTS);
}

/** Returns whether a seat has traded, bought a deed or built in some moves, which is what a good decision can be. */
function hasGained({ events, kind }: MoveGroup, seat: number): boolean {
  return events.some(
    (event) =>
      (event.type === 'accepted' && kind === 'other') ||
      (event.type === 'paid' && event.from === seat && ['purchase', 'house', 'hotel'].includes(event.reason)),
  );
}
