// Backward induction (dynamic programming) for quick Monopoly, in which nobody can go bankrupt.
//
// A bot models the game as one number: its lead over its best rival. Each future turn changes the lead by a random
// amount, assumed independent of earlier turns. Starting from the end of the game, each step backwards takes the
// expected win probability over one turn's outcomes, and the better choice wherever the bot could build or buy.
//
// A normal approximation would be too crude: rents and the best cards are rare, large payments, so a small lead is
// safer than a normal distribution suggests, and a risky investment favours the player who is behind.

import { at, sum } from '../../../core/lists.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type GameModel, type LandingPayment, outcomesIn, type TurnSpan } from './game-model.ts';
import { scoreCostOf } from './opportunity-cost.ts';
import { terminalValue } from './terminal-value.ts';
import { meanOf, type Outcome, type ValueFunction } from './value-function.ts';

/** The probability that a player who puts off building can still build before a rival lands, given the risk of jail. */
const CHANCE_TO_BUILD_IN_TIME = 0.96;

/** A purchase of a deed or houses, which lowers the buyer's score at once in return for future rents. */
export interface Investment {
  readonly cost: number;
  readonly payments: readonly LandingPayment[];
}

/** A purchase that a bot is weighing, and optionally a version with more houses that it may switch to later. */
export interface Plan extends Investment {
  readonly upgrade: Investment | null;
}

/** An average unsold street, modelled as fully built, which the bot may land on and buy in a later turn. */
interface FuturePurchase {
  readonly chance: number;
  readonly cost: number;
  readonly rent: number;
}

/** Computes the current player's win probability in quick Monopoly for a given plan of buying and building. */
export class BackwardInduction {
  private readonly rivals: readonly number[];
  /** How much a dollar of rent changes a player's lead over rivals: more than 1, as a rival pays or receives it. */
  private readonly rentWeight: number;
  private readonly futurePurchase: FuturePurchase;
  /** The payments that the bot may make or receive in each of the game's next turns. */
  private readonly outcomes: readonly (readonly Outcome[])[];
  private readonly terminal: ValueFunction;

  /** `largestPlan` is the costliest purchase to be evaluated, and sets the range of score leads that is modelled. */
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

  /** Returns the current player's win probability if they buy and build as `plan` says. */
  chanceWith(plan: Plan): number {
    return this.solve(plan).value.at(this.model.lead - plan.cost);
  }

  /** Whether building a plan's optional houses at once gives a higher win probability than postponing them. */
  prefersUpgradeNow(plan: Plan): boolean {
    const { lead } = this.model;
    const { value, upgraded } = this.solve(plan);
    return (
      upgraded !== null && plan.upgrade !== null && upgraded.at(lead - plan.upgrade.cost) > value.at(lead - plan.cost)
    );
  }

  /** Returns win probability as a function of the lead in score, with a plan's optional houses postponed and built. */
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

  /** Returns win probability by lead once the next few rounds are over. Later rent counts at its expected value. */
  private afterTurns({ payments }: Investment): ValueFunction {
    return this.terminal.stepBack([], -meanOf(this.ownOutcomes(this.model.laterTurns, payments)));
  }

  private beforeTurn(number: number, after: ValueFunction, { payments }: Investment): ValueFunction {
    const turn = at(this.model.turns, number);
    const value = turn.seatToMove === this.table.turn ? this.withFuturePurchase(after, turn.turnsAfter) : after;
    return value.stepBack([...at(this.outcomes, number), ...this.ownOutcomes([turn], payments)]);
  }

  /** Adjusts win probabilities for the option of buying another street later, which lets a trailing player catch up. */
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
