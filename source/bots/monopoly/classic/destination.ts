import { raisableCash } from '../../../games/monopoly/model/holdings.ts';

// The choice of a square after the speed die's Bus or three of a kind. The hard bot searches one move ahead, averaging
// over the cards, and values each result in money.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { Effect, EffectOf } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import { pendingDebts, type Table } from '../../../games/monopoly/model/table.ts';
import { type Destination, destinationsOf } from '../../../games/monopoly/rules/destinations.ts';
import { maxJailRolls } from '../../../games/monopoly/rules/rule-sets.ts';
import { afterGoing } from '../../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { expectedRent, nextLandings, usualLandings } from '../shared/forecast.ts';
import { advise, describeNextRent, formatEstimate, nameInHint } from '../shared/hints.ts';
import { steadyRoll } from '../shared/landing-odds.ts';
import { cardsAt } from '../shared/markov-chain.ts';
import { budgetFor, cashOf, completesAnySet } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { maxPriceFor } from './buying.ts';

/** By rule of thumb, the chance to buy a deed is worth these multiples of its price. */
const DEED_GAIN = { lone: 0.5, perSibling: 0.25, lastOfSet: 2 };

/** Valuing a deed with the evaluator is slow, so the hard bot values only this many of the most promising. */
const DEEDS_VALUED = 4;

/** What the hard bot takes bankruptcy to cost, which is more than any board can charge. */
const RUIN = 1e12;

/** Returns the square that is best by rule of thumb: a useful deed for sale, or else the most cash in hand. */
export function obviousDestination(table: Table, choice: EffectOf<'destination'>): number {
  return at(rankByRuleOfThumb(table, choice), 0).square.index;
}

/** Returns the hard bot's choice of square, which also weighs cards, jail and the rent that the next roll risks. */
export function decideDestination(table: Table, choice: EffectOf<'destination'>): MonopolyAdvice {
  const { seat } = choice;
  const ranked = rankByRuleOfThumb(table, choice);
  const skipped = ranked.filter(({ effect }) => effect?.kind === 'purchase').slice(DEEDS_VALUED);
  const candidates = ranked
    .filter((destination) => !skipped.includes(destination))
    .map((destination) => {
      const { square, effect } = destination;
      const after = afterGoing(table, square.index);
      const deed = effect?.kind === 'purchase' ? deedAt(table.squares, square.index) : null;
      const gain = deed === null ? 0 : Math.max(0, maxPriceFor(after, seat, deed) - deed.price);
      const cards = cardsAt(table, square);
      const drawn = sum(cards, (card) => {
        const result = afterGoing(table, square.index, { chance: [card], community: [card] });
        return (valueOfPosition(result, seat) + purchaseGain(result, seat, result.agenda[0])) / cards.length;
      });
      return { ...destination, after, gain, value: cards.length > 0 ? drawn : valueOfPosition(after, seat) + gain };
    });
  const best = maxBy(candidates, ({ value }) => value) ?? at(candidates, 0);
  const hasNamesake = ranked.some(({ square }) => square !== best.square && square.name === best.square.name);
  const name = `${nameInHint(best.square)}${hasNamesake ? `, ${best.steps} ahead` : ''}`;
  return advise({ type: 'go', destination: best.square.index }, () =>
    reasonsFor(best.after, seat, best, best.gain).map((reason) => `Go to ${name}: ${reason}.`),
  );
}

function rankByRuleOfThumb(table: Table, choice: EffectOf<'destination'>): Destination[] {
  const gainOf = ({ change, effect }: Destination): number =>
    change + purchaseGain(table, choice.seat, effect) - (effect?.kind === 'jail' ? table.rules.jailFine : 0);
  return destinationsOf(table, choice)
    .map((destination) => ({ destination, gain: gainOf(destination) }))
    .sort((a, b) => b.gain - a.gain || b.destination.steps - a.destination.steps)
    .map(({ destination }) => destination);
}

/** Returns what the chance to buy a deed is worth by rule of thumb, or 0 if the effect is no affordable purchase. */
function purchaseGain(table: Table, seat: number, effect: Effect | undefined): number {
  if (effect?.kind !== 'purchase') return 0;
  const deed = deedAt(table.squares, effect.square);
  if (deed.price > budgetFor(table, seat, deed)) return 0;
  const { lone, perSibling, lastOfSet } = DEED_GAIN;
  return (
    deed.price * (completesAnySet(table, deed) ? lastOfSet : lone + perSibling * deed.ownedInSet(table.squares, seat))
  );
}

/** Values where a seat has come to rest: its lead in cash, its progress towards GO, and what its next roll risks. */
function valueOfPosition(after: Table, seat: number): number {
  const { players, rules, squares } = after;
  const { position, jailed } = at(players, seat);
  const cashOnceSettled = (one: number): number =>
    cashOf(after, one) +
    sum(pendingDebts(after), ({ from, to, amount }) => amount * (Number(to === one) - Number(from === one)));
  if (cashOnceSettled(seat) + raisableCash(after, seat) < 0) return -RUIN;
  const opponents = opponentsOf(after, seat);
  const lead = cashOnceSettled(seat) - sum(opponents, cashOnceSettled) / opponents.length;
  const risk = expectedRent(after, seat, nextLandings(after, seat)) * (1 + 1 / opponents.length);
  return lead + (rules.salary * position) / squares.length - risk + (jailed ? valueOfJail(after, seat) : 0);
}

/** Jail costs its fine, but spares a player the rolls that would lose more in rent than they earn in salary. */
function valueOfJail(table: Table, seat: number): number {
  const { rules } = table;
  const loss = expectedRent(table, seat, usualLandings(table, seat)) - rules.salary * steadyRoll(table).laps;
  return Math.max(0, loss) * (maxJailRolls(rules) - 1) - rules.jailFine;
}

/** Returns wordings of the reason to choose a square, longest first. `gain` is a deed's value beyond its price. */
function reasonsFor(after: Table, seat: number, { square, effect, change }: Destination, gain: number): string[] {
  if (gain > 0) {
    const { price } = deedAt(after.squares, square.index);
    const worth = formatEstimate(after, price + gain);
    return [`it costs ${money(after, price)}, and is worth ${worth} to you`, `it is worth ${worth} to you`];
  }
  if (effect?.kind === 'jail') return ['jail spares you the rent that lies ahead', 'jail spares you rent'];
  if (effect?.kind === 'draw')
    return ['on average, a card does better than the other squares', 'a card does best on average'];
  const amount = money(after, Math.abs(change));
  const result = change === 0 ? 'you owe nothing' : `you ${change > 0 ? 'gain' : 'pay'} ${amount}`;
  const risk = describeNextRent(after, seat);
  return [`${result}, and your next roll risks ${risk}`, `${result}, then risk ${risk}`, result];
}
