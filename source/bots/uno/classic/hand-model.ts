// Bayesian inference about an Uno opponent's hand. The prior is the unseen cards, and each public move is evidence with
// a fixed likelihood. Assumes that the cards in a hand are independent.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { Card, Color, Value } from '../../../games/uno/card.ts';
import type { PublicMove, UnoView } from '../../../games/uno/classic/model/view.ts';
import { type Census, unseenCards } from './unseen-cards.ts';

/**
 * When an opponent draws instead of playing, the likelihood that they hold each playable card is multiplied by this.
 */
const DREW_INSTEAD_FACTOR = 0.02;
/** When an opponent plays a wild, the likelihood that they hold each playable coloured card is multiplied by this. */
const WILD_INSTEAD_FACTOR = 0.2;
/** After a Discard All, no card of its colour is left. The factor is above 0 so that likelihoods can be scaled. */
const SHED_COLOR_FACTOR = 1e-6;
/**
 * When an opponent names a colour for a wild, the likelihood that they hold cards of that colour is multiplied by this.
 */
const NAMED_COLOR_FACTOR = 2;

/** What a player had to match. */
interface ToMatch {
  readonly color: Color | null;
  readonly value: Value;
}

/** Cards that entered an opponent's hand together, so that the same evidence applies to all of them. */
interface Batch {
  size: number;
  /**
   * One number for each distinct Uno card: the probability that the opponent would have played as they did while
   * holding that card. The numbers are scaled to add up to 1.
   */
  likelihoods: readonly number[];
}

/** A probabilistic model of one opponent's Uno hand, based on public moves and on a hand that the bot gave them. */
export class HandModel {
  private readonly unseen: Census;
  private readonly batches: Batch[] = [];

  /**
   * Estimates the hand of the opponent in `seat` from `sightings`, the moves that all players have seen. A bot that is
   * deciding whether to challenge a drawing wild passes only the earlier moves, because that card may have been
   * played as a bluff.
   */
  constructor(view: UnoView, seat: number, sightings: readonly PublicMove[] = view.table.sightings) {
    this.unseen = unseenCards(view);
    const movedAt = sightings.findLastIndex(({ kind }) => kind === 'moved-hands');
    const since = sightings.slice(movedAt + 1);
    if (movedAt >= 0 && view.given?.to === seat) for (const card of view.given.cards) this.addKnown(card);
    else this.add(at(view.handSizes, seat) - sum(since, (move) => (move.seat === seat ? cardsGained(move) : 0)));
    let toMatch: ToMatch | null = null;
    since.forEach((move, index) => {
      if (move.seat === seat) this.learn(move, toMatch, since[index + 1]);
      if (move.kind === 'played') toMatch = { color: move.color, value: move.card.value };
      if (move.kind === 'named' && toMatch !== null) toMatch = { ...toMatch, color: move.color };
    });
  }

  /** Returns the probability that the opponent holds no card that satisfies the predicate. */
  chanceOfHoldingNone(isOfSort: (card: Card) => boolean): number {
    const { kinds, copies } = this.unseen;
    const ofSort = kinds.map(isOfSort);
    let chance = 1;
    for (const { size, likelihoods } of this.batches) {
      let all = 0;
      let others = 0;
      for (let kind = 0; kind < kinds.length; kind++) {
        const weight = (likelihoods[kind] ?? 0) * (copies[kind] ?? 0);
        all += weight;
        if (!ofSort[kind]) others += weight;
      }
      if (all > 0) chance *= (others / all) ** size;
    }
    return chance;
  }

  private learn(move: PublicMove, toMatch: ToMatch | null, next: PublicMove | undefined): void {
    if (move.kind === 'penalised') this.add(move.count);
    if (move.kind === 'drew') {
      const playedAtOnce = Number(move.count > 0 && next?.kind === 'played' && next.seat === move.seat);
      this.add(move.count - playedAtOnce);
      this.updateLikelihoods(DREW_INSTEAD_FACTOR, (card) => card.matches(move.color, move.top.value));
      this.add(playedAtOnce);
    }
    if (move.kind === 'shed') {
      const kinds = this.unseen.kinds.filter(({ color }) => color === move.color).map(this.unseen.kindOf);
      for (let count = 0; count < move.count; count++) this.remove(kinds);
      this.updateLikelihoods(SHED_COLOR_FACTOR, ({ color }) => color === move.color);
    }
    if (move.kind === 'played') {
      this.remove([this.unseen.kindOf(move.card)]);
      if (!move.card.isWild) return;
      if (toMatch !== null)
        this.updateLikelihoods(
          WILD_INSTEAD_FACTOR,
          (card) => !card.isWild && card.matches(toMatch.color, toMatch.value),
        );
      this.updateLikelihoods(NAMED_COLOR_FACTOR, ({ color }) => color !== null && color === move.color);
    }
  }

  private add(size: number): void {
    const { kinds } = this.unseen;
    if (size > 0) this.batches.push({ size, likelihoods: kinds.map(() => 1 / kinds.length) });
  }

  private addKnown({ sortKey }: Card): void {
    this.batches.push({ size: 1, likelihoods: this.unseen.kinds.map((kind) => Number(kind.sortKey === sortKey)) });
  }

  private updateLikelihoods(factor: number, applies: (card: Card) => boolean): void {
    const factors = this.unseen.kinds.map((card) => (applies(card) ? factor : 1));
    for (const batch of this.batches) {
      const weighed = batch.likelihoods.map((likelihood, kind) => likelihood * (factors[kind] ?? 1));
      const total = sum(weighed, (likelihood) => likelihood);
      batch.likelihoods = weighed.map((likelihood) => likelihood / total);
    }
  }

  /** Removes a card from the batch that is likeliest to have held one of the given kinds. */
  private remove(kinds: readonly number[]): void {
    const source = maxBy(this.batches, ({ size, likelihoods }) => size * sum(kinds, (kind) => at(likelihoods, kind)));
    if (source === undefined) return;
    source.size--;
    if (source.size === 0) this.batches.splice(this.batches.indexOf(source), 1);
  }
}

function cardsGained(move: PublicMove): number {
  if (move.kind === 'played') return -1;
  if (move.kind === 'shed') return -move.count;
  return 'count' in move ? move.count : 0;
}
