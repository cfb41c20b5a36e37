import { at, range, sum } from '../../core/lists.ts';
import { scoreOf } from '../../games/monopoly/estate.ts';
import { perGame } from '../../games/monopoly/per-game.ts';
import { SALARY } from '../../games/monopoly/rules.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../games/monopoly/squares/tax-square.ts';
import { rivalsOf, seatsFrom, type Table } from '../../games/monopoly/table.ts';
import { forecastOf } from './forecast.ts';
import { turnsLeft } from './holdings.ts';
import type { Swing } from './lead-curve.ts';
import { MEAN_ROLL } from './odds.ts';
import { cardsAt } from './routes.ts';
import { costOf, wasteAhead } from './spending.ts';

/** This many rounds are looked at turn by turn. */
const NEAR_ROUNDS = 10;

/** Further rounds than these change no decision. */
const MOST_ROUNDS = 60;

/** Houses still to be built are counted in once the rent ahead is this share of their cost: someone may gamble. */
const TEMPTING = 0.25;

/** Those houses may never be needed, so they count at this share of their cost. */
const PUT_OFF = 0.6;

/** One or more turns of a seat. */
export interface Leg {
  readonly mover: number;
  /** How often it lands on each square in them. */
  readonly landed: readonly number[];
  /** How many turns it has after them. */
  readonly turnsAfter: number;
}

/** What a square may take from a visitor. A payout is a toll below zero. */
export interface Toll {
  readonly square: number;
  readonly amount: number;
  /** The share of visits that bring it about. */
  readonly share: number;
  /** Who gets it. Null is the bank. */
  readonly owner: number | null;
}

/** The rest of a game in which nobody can be put out, with one deed left open. */
export interface Outlook {
  /** The next turns, in the order of play. */
  readonly turns: readonly Leg[];
  /** For each seat that has any, the turns after those. */
  readonly beyond: readonly Leg[];
  /** For each seat, all of its turns. */
  readonly whole: readonly Leg[];
  readonly tolls: readonly Toll[];
  /** Each seat's final score, if no toll were paid. */
  readonly scores: readonly number[];
  /** By those scores, how far the seat whose turn it is leads the best of its rivals. */
  readonly lead: number;
  /** How often each seat will pass GO. */
  readonly laps: readonly number[];
}

/** What each dollar that goes from a payer to an owner does to a lead. */
export type Stake = (payer: number, owner: number | null) => number;

const bankTollsOf = perGame((table) => table.squares.flatMap((square) => bankTollsAt(table, square)));

/** What lies ahead at a table, counting no rent for the deed that is being decided on. */
export function outlookOf(table: Table, open: BuyableSquare): Outlook {
  const counts = table.players.map((_player, seat) =>
    Math.min(MOST_ROUNDS, turnsLeft(table, seat) + Number(seat === table.turn && table.mayRoll)),
  );
  const leg = (mover: number, from: number, to: number): Leg => {
    const { landed } = forecastOf(table, mover, from);
    return {
      mover,
      landed: forecastOf(table, mover, to).landed.map((visits, square) => visits - (landed[square] ?? 0)),
      turnsAfter: at(counts, mover) - to,
    };
  };
  const order = seatsFrom(table, table.turn + Number(!table.mayRoll));
  const whole = counts.map((count, seat) => leg(seat, 0, count));
  const laps = counts.map((count, seat) => forecastOf(table, seat, count).laps);
  const scores = laps.map((count, seat) => {
    const waste = seat === table.turn ? 0 : wasteAhead(table, seat);
    return scoreOf(table, seat) + SALARY * count - waste;
  });
  const tolls = [...bankTollsOf(table)];
  for (const deed of table.squares) {
    if (!(deed instanceof BuyableSquare) || deed.owner === null || deed.index === open.index) continue;
    const { index: square, owner } = deed;
    let amount = deed.rent(table, MEAN_ROLL);
    if (deed instanceof PropertySquare) {
      const cost = costOf(table, owner, (deed.mostHouses - deed.houses) * deed.houseCost);
      const built = at(deed.rents, deed.mostHouses);
      if ((built - amount) * visitsTo(whole, square, owner) > TEMPTING * cost) {
        scores[owner] = at(scores, owner) - PUT_OFF * cost;
        amount = built;
      }
    }
    tolls.push({ square, amount, share: 1, owner });
  }
  return {
    turns: range(NEAR_ROUNDS).flatMap((round) =>
      order.filter((seat) => round < at(counts, seat)).map((seat) => leg(seat, round, round + 1)),
    ),
    beyond: counts.flatMap((count, seat) => (count > NEAR_ROUNDS ? [leg(seat, NEAR_ROUNDS, count)] : [])),
    whole,
    tolls,
    scores,
    lead: at(scores, table.turn) - Math.max(...rivalsOf(table, table.turn).map((rival) => at(scores, rival))),
    laps,
  };
}

/** How often anyone but a seat lands on a square in some turns. */
export function visitsTo(legs: readonly Leg[], square: number, seat: number): number {
  return sum(legs, ({ mover, landed }) => (mover === seat ? 0 : at(landed, square)));
}

/** What some tolls may do to a lead in some turns. */
export function swingsIn(legs: readonly Leg[], tolls: readonly Toll[], stake: Stake): Swing[] {
  const swings: Swing[] = [];
  for (const { mover, landed } of legs) {
    for (const { square, amount, share, owner } of tolls) {
      const chance = share * (landed[square] ?? 0);
      const change = chance > 0 ? stake(mover, owner) * amount : 0;
      if (change !== 0) swings.push({ amount: change, chance });
    }
  }
  return swings;
}

function bankTollsAt(table: Table, square: Square): Toll[] {
  const toll = (amount: number, share: number): Toll => ({ square: square.index, amount, share, owner: null });
  if (square instanceof TaxSquare) return [toll(square.amount, 1)];
  if (square.role === 'parking') return [toll(-table.rules.freeParking, 1)];
  const cards = cardsAt(table, square);
  return cards.flatMap(({ order }) => {
    if (!('amount' in order)) return [];
    // Paying each rival sets a player back against any one of them by a payment for each seat.
    const amount = order.amount * (order.kind.endsWith('-each') ? table.players.length : 1);
    return [toll(order.kind.startsWith('pay') ? amount : -amount, 1 / cards.length)];
  });
}
