import { at, sum } from '../../core/lists.ts';
import { scoreOf } from '../../games/monopoly/estate.ts';
import { SALARY } from '../../games/monopoly/rules.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../games/monopoly/squares/tax-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { type Forecast, forecastOf } from './forecast.ts';
import { turnsLeft } from './holdings.ts';
import { MEAN_ROLL } from './odds.ts';
import { cardsAt, perBoard } from './routes.ts';

/** Further turns than these change no decision. */
const MOST_TURNS = 60;

/** The scale of the logistic curve that stands in for a lead's bell curve, in standard deviations. */
const SCALE = 0.55;

/** Beyond this many scales a lead would look certain, and every move as good as any other. */
const LONGEST_LEAD = 4;

/** Spending some score now for a rent that rivals may pay later. */
export interface Wager {
  readonly cost: number;
  readonly rent: number;
  /** How often each seat is expected to pay it. */
  readonly visits: readonly number[];
}

/** The mean of what a square pays or takes, and the mean of its square. */
interface Luck {
  readonly mean: number;
  readonly square: number;
}

const luckOf = perBoard((table) => table.squares.map((square) => luckAt(table, square)));

/** A game to a last round that nobody can be put out of, as one seat sees its chances in it. */
export class Race {
  private readonly seat: number;
  private readonly forecasts: readonly Forecast[];
  /** Each seat's expected final score. */
  private readonly scores: number[];
  private readonly scale: number;

  constructor(table: Table, seat: number) {
    this.seat = seat;
    const turns = table.players.map((_player, other) => {
      const rolling = other === table.turn && table.mayRoll;
      return Math.min(MOST_TURNS, turnsLeft(table, other) + Number(rolling));
    });
    this.forecasts = turns.map((count, other) => forecastOf(table, other, count));
    this.scores = this.forecasts.map(({ laps }, other) => scoreOf(table, other) + SALARY * laps);
    const variance = sum(table.squares, (square) => this.count(table, square));
    const lead = Math.max(...this.scores) - Math.min(...this.scores);
    this.scale = Math.max(1, SCALE * Math.sqrt((2 * variance) / turns.length), lead / LONGEST_LEAD);
  }

  /** How often each rival will land on a square before the game ends. The seat's own count is 0. */
  visitsTo(square: number): number[] {
    return this.forecasts.map(({ landed }, other) => (other === this.seat ? 0 : at(landed, square)));
  }

  /** The seat's chance to win as things stand. */
  get chance(): number {
    return this.chanceAfter(0, this.seat, 0);
  }

  /** The seat's chance to win with a wager. Rent comes in rare lumps, so a wager suits whoever is behind. */
  chanceWith({ cost, rent, visits }: Wager): number {
    const total = sum(visits, (count) => count);
    const missed = this.chanceAfter(-cost, this.seat, 0);
    if (total <= 0) return missed;
    const hit = -Math.expm1(-total);
    const takings = (rent * total) / hit;
    const paid = sum(
      [...visits.keys()],
      (payer) => at(visits, payer) * this.chanceAfter(takings - cost, payer, takings),
    );
    return (1 - hit) * missed + (hit * paid) / total;
  }

  private chanceAfter(gain: number, payer: number, loss: number): number {
    const own = at(this.scores, this.seat) + gain;
    let weight = 1;
    this.scores.forEach((score, other) => {
      if (other !== this.seat) weight += Math.exp((score - (other === payer ? loss : 0) - own) / this.scale);
    });
    return 1 / weight;
  }

  /** Adds what a square will pay and take to the scores, and returns the variance that it adds to them. */
  private count(table: Table, square: Square): number {
    const owner = square instanceof BuyableSquare ? square.owner : null;
    const rent = square instanceof BuyableSquare && owner !== null ? square.rent(table, MEAN_ROLL) : 0;
    const luck = at(luckOf(table), square.index);
    let variance = 0;
    if (rent === 0 && luck.square === 0) return variance;
    this.forecasts.forEach(({ landed }, visitor) => {
      if (visitor === owner) return;
      const count = at(landed, square.index);
      this.scores[visitor] = at(this.scores, visitor) + count * (luck.mean - rent);
      if (owner !== null) this.scores[owner] = at(this.scores, owner) + count * rent;
      variance += count * (luck.square + 2 * rent * rent);
    });
    return variance;
  }
}

function luckAt(table: Table, square: Square): Luck {
  const amounts = cardsAt(table, square).map(({ order }) => {
    if (!('amount' in order)) return 0;
    return order.kind.startsWith('pay') ? -order.amount : order.amount;
  });
  if (square instanceof TaxSquare) amounts.push(-square.amount);
  if (square.role === 'parking') amounts.push(table.rules.freeParking);
  const mean = (figure: (amount: number) => number): number => sum(amounts, figure) / Math.max(1, amounts.length);
  return { mean: mean((amount) => amount), square: mean((amount) => amount * amount) };
}
