// Backward induction (dynamic programming) for quick Monopoly, in which nobody can go bankrupt.
//
// A bot models the game as one number: its lead over its best opponent. Each future turn changes the lead by a random
// amount, assumed independent of earlier turns. Starting from the end of the game, each step backwards takes the
// expected win probability over one turn's outcomes, and the better choice wherever the bot could build or buy.
//
// A normal approximation would be too crude: rents and the best cards are rare, large payments, so a small lead is
// safer than a normal distribution suggests, and a risky investment favours the player who is behind.

import { at, sum } from '../../../core/lists.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type GameModel, type LandingPayment, outcomesIn, type TurnSpan } from './game-model.ts';
import { scoreCostOf } from './opportunity-cost.ts';
import { terminalValue } from './terminal-value.ts';
import { meanOf, type Outcome, type ValueFunction } from './value-function.ts';

/**
 * A player who postpones buying houses can normally buy them at the start of a later turn, but misses that turn if sent
 * to jail. This is the assumed probability that the player does get the chance to build.
 */
const CHANCE_TO_BUILD_IN_TIME = 0.96;

/**
 * A purchase of a deed or houses. `cost` is how much spending the cash lowers the buyer's final score, which is their
 * cash or net worth when the game ends. `payments` are the rents that the purchase lets the buyer charge.
 */
export interface Investment {
  readonly cost: number;
  readonly payments: readonly LandingPayment[];
}

/**
 * A purchase that a bot is considering. `upgrade` gives the extra cost and the resulting rent if the bot later adds
 * houses to the street, or is null if adding houses is not an option.
 */
export interface Plan extends Investment {
  readonly upgrade: Investment | null;
}

/**
 * A purchase that a bot may get to make in a later turn: landing on an unsold street, buying it and filling it with
 * houses. The cost and the rent are averages over all the unsold streets.
 */
interface FuturePurchase {
  readonly chance: number;
  readonly cost: number;
  readonly rent: number;
}

/** Computes the current player's win probability in quick Monopoly for a given plan of buying and building. */
export class BackwardInduction {
  private readonly opponents: readonly number[];
  /**
   * How far one dollar of rent moves a player's lead over the average opponent. A player who collects rent gains a
   * dollar, and one opponent also loses a dollar. So the lead moves by $2 when there is one opponent, and by $1.50 when
   * there are two.
   */
  private readonly rentWeight: number;
  private readonly futurePurchase: FuturePurchase;
  /** The payments that the bot may make or receive in each of the game's next turns. */
  private readonly outcomes: readonly (readonly Outcome[])[];
  private readonly terminal: ValueFunction;

  /**
   * Win probabilities are precomputed for a limited range of leads (the bot's score minus its best opponent's). Pass
   * the most expensive purchase that will be evaluated as `largestPlan`, so that the range is wide enough for that
   * purchase.
   */
  constructor(
    private readonly table: Table,
    private readonly model: GameModel,
    largestPlan: Plan,
  ) {
    this.opponents = opponentsOf(table, table.turn);
    this.rentWeight = 1 + 1 / this.opponents.length;
    this.futurePurchase = futurePurchaseAt(table);
    this.outcomes = model.turns.map((turn) => this.ownOutcomes([turn], model.payments));
    this.terminal = terminalValue(table, model, (largestPlan.upgrade ?? largestPlan).payments, largestPlan.cost);
  }

  /** Returns the current player's win probability if they buy and build as `plan` says. */
  chanceWith(plan: Plan): number {
    return this.solve(plan).value.at(this.model.lead - plan.cost);
  }

  /**
   * Whether the bot is likelier to win if it builds the houses in `plan.upgrade` now than if it waits and decides
   * later.
   */
  prefersUpgradeNow(plan: Plan): boolean {
    const { lead } = this.model;
    const { value, upgraded } = this.solve(plan);
    return (
      upgraded !== null && plan.upgrade !== null && upgraded.at(lead - plan.upgrade.cost) > value.at(lead - plan.cost)
    );
  }

  /**
   * Returns two functions that map the bot's current lead in score to its win probability. `value` assumes that the bot
   * has not yet built the houses in `plan.upgrade`, but may build them later. `upgraded` assumes that it has built
   * them.
   */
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

  /**
   * A bot simulates only the next few rounds turn by turn. Returns a function that maps the bot's lead in score after
   * those rounds to its win probability. The average rent that the purchase earns in later rounds is added to the lead.
   */
  private afterTurns({ payments }: Investment): ValueFunction {
    return this.terminal.stepBack([], -meanOf(this.ownOutcomes(this.model.laterTurns, payments)));
  }

  private beforeTurn(number: number, after: ValueFunction, { payments }: Investment): ValueFunction {
    const turn = at(this.model.turns, number);
    const value = turn.seatToMove === this.table.turn ? this.withFuturePurchase(after, turn.turnsAfter) : after;
    return value.stepBack([...at(this.outcomes, number), ...this.ownOutcomes([turn], payments)]);
  }

  /**
   * On a future turn, the bot may land on an unsold street and can then gamble on buying it. Returns `value` with the
   * win probabilities raised wherever that gamble would help, which is mostly when the bot is behind.
   */
  private withFuturePurchase(value: ValueFunction, turnsAfter: number): ValueFunction {
    const { turn: seat, squares } = this.table;
    const visits =
      sum(this.opponents, (opponent) => Math.max(0, turnsAfter - Number(opponent < seat))) / squares.length;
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
