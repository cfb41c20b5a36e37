// Backward induction (dynamic programming) for quick Monopoly, where nobody can be put out.
//
// The state is one number: the lead of the seat that decides over its best rival. Each coming turn changes that lead by
// a random outcome, which does not depend on earlier turns. Starting from the terminal value, each step back takes the
// expected chance to win over a turn's outcomes, and the better choice wherever the seat could build or buy.
//
// A normal approximation would not do: rent and the best cards come in rare lumps, so a small lead is safer than it would
// say, and a risky investment suits whoever is behind.

import { at, sum } from '../../../core/lists.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type GameModel, type LandingPayment, outcomesIn, type TurnSpan } from './game-model.ts';
import { scoreCostOf } from './opportunity-cost.ts';
import { terminalValue } from './terminal-value.ts';
import { meanOf, type Outcome, type ValueFunction } from './value-function.ts';

/** The chance that houses put off can be built when they are wanted: their owner may lose that turn in jail. */
const CHANCE_TO_BUILD_IN_TIME = 0.96;

/** Spending some score now, for rents from now on. */
export interface Investment {
  readonly cost: number;
  readonly payments: readonly LandingPayment[];
}

/** An investment, and the one that may replace it at the start of any later turn. */
export interface Plan extends Investment {
  readonly upgrade: Investment | null;
}

/** A street that the seat may come upon in a later turn, with its houses: an average of those for sale. */
interface FuturePurchase {
  readonly chance: number;
  readonly cost: number;
  readonly rent: number;
}

/** The chance to win of the seat whose turn it is, for any plan. */
export class BackwardInduction {
  private readonly rivals: readonly number[];
  /** What a dollar of rent is worth in the lead: it also comes from, or goes to, one of the rivals. */
  private readonly rentWeight: number;
  private readonly futurePurchase: FuturePurchase;
  /** For each of the model's turns, what the seat may pay and be paid in it. */
  private readonly outcomes: readonly (readonly Outcome[])[];
  private readonly terminal: ValueFunction;

  /** The largest plan that will be asked about sets how far the value functions must reach. */
  constructor(
    private readonly table: Table,
    private readonly model: GameModel,
    largestPlan: Plan,
  ) {
    this.rivals = rivalsOf(table, table.turn);
    this.rentWeight = 1 + 1 / this.rivals.length;
    this.futurePurchase = futurePurchaseAt(table);
    this.outcomes = model.turns.map((turn) => this.ownOutcomes([turn], model.payments));
    this.terminal = terminalValue(table, model, (largestPlan.upgrade ?? largestPlan).payments, largestPlan.cost);
  }

  /** The seat's chance to win with a plan. */
  chanceWith(plan: Plan): number {
    return this.solve(plan).value.at(this.model.lead - plan.cost);
  }

  /** Whether making a plan's upgrade now gives a better chance to win than keeping to the plan. */
  prefersUpgradeNow(plan: Plan): boolean {
    const { lead } = this.model;
    const { value, upgraded } = this.solve(plan);
    return (
      upgraded !== null && plan.upgrade !== null && upgraded.at(lead - plan.upgrade.cost) > value.at(lead - plan.cost)
    );
  }

  /** The value functions of this moment: with a plan, and with its upgrade already made. */
  private solve(plan: Plan): { readonly value: ValueFunction; readonly upgraded: ValueFunction | null } {
    const { turns } = this.model;
    const { upgrade } = plan;
    let value = this.afterTurns(plan);
    let upgraded = upgrade && this.afterTurns(upgrade);
    for (let number = turns.length - 1; number >= 0; number--) {
      value = this.beforeTurn(number, value, plan);
      if (upgraded === null || upgrade === null) continue;
      upgraded = this.beforeTurn(number, upgraded, upgrade);
      if (number > 0 && at(turns, number).seatToMove === this.table.turn) {
        value = value.withOption(upgraded.stepBack([], upgrade.cost), CHANCE_TO_BUILD_IN_TIME);
      }
    }
    return { value, upgraded };
  }

  /** Beyond the turns that are worked through, an investment counts for the rent that it brings on average. */
  private afterTurns({ payments }: Investment): ValueFunction {
    return this.terminal.stepBack([], -meanOf(this.ownOutcomes(this.model.laterTurns, payments)));
  }

  private beforeTurn(number: number, after: ValueFunction, { payments }: Investment): ValueFunction {
    const turn = at(this.model.turns, number);
    const value = turn.seatToMove === this.table.turn ? this.withFuturePurchase(after, turn.turnsAfter) : after;
    return value.stepBack([...at(this.outcomes, number), ...this.ownOutcomes([turn], payments)]);
  }

  /** Adds the chance to buy a further street, which makes falling behind less final. */
  private withFuturePurchase(value: ValueFunction, turnsAfter: number): ValueFunction {
    const { turn: seat, squares } = this.table;
    const visits = sum(this.rivals, (rival) => Math.max(0, turnsAfter - Number(rival < seat))) / squares.length;
    if (visits === 0) return value;
    const visit = {
      amount: this.futurePurchase.rent * this.rentWeight * Math.max(1, visits),
      chance: Math.min(1, visits),
    };
    return value.withOption(value.stepBack([visit], this.futurePurchase.cost), this.futurePurchase.chance);
  }

  private ownOutcomes(spans: readonly TurnSpan[], payments: readonly LandingPayment[]): Outcome[] {
    const seat = this.table.turn;
    return outcomesIn(spans, payments, (payer, owner) =>
      owner === null ? -Number(payer === seat) : this.rentWeight * (Number(owner === seat) - Number(payer === seat)),
    );
  }
}

function futurePurchaseAt(table: Table): FuturePurchase {
  const streets = deedsOf(table, null).filter((deed) => deed instanceof PropertySquare);
  const mean = (valueFor: (street: PropertySquare) => number): number =>
    sum(streets, valueFor) / Math.max(1, streets.length);
  const outlay = mean(({ price, maxHouses, houseCost }) => price + maxHouses * houseCost);
  return {
    chance: streets.length / table.squares.length,
    cost: scoreCostOf(table, table.turn, outlay),
    rent: mean(({ rents, maxHouses }) => at(rents, maxHouses)),
  };
}
