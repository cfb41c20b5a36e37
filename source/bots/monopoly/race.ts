import { at, sum } from '../../core/lists.ts';
import { deedsOf } from '../../games/monopoly/estate.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { rivalsOf, type Table } from '../../games/monopoly/table.ts';
import { finishOf } from './finish.ts';
import { type LeadCurve, meanOf, type Swing } from './lead-curve.ts';
import { type Leg, type Outlook, swingsIn, type Toll } from './outlook.ts';
import { costOf } from './spending.ts';

/** The chance that houses put off can be built when they are wanted: their owner may lose that turn in jail. */
const ON_TIME = 0.96;

/** Spending some score now, for rents from now on. */
export interface Wager {
  readonly cost: number;
  readonly tolls: readonly Toll[];
}

/** A wager, and the one that may replace it at the start of any later turn. */
export interface Plan extends Wager {
  readonly later: Wager | null;
}

/** A street that the seat may come upon in a later turn, with its houses: an average of those for sale. */
interface Find {
  readonly chance: number;
  readonly cost: number;
  readonly rent: number;
}

/**
 * The chances of the seat whose turn it is, worked back from the last turn. Rent and the best cards come in rare lumps,
 * so a small lead is safer than a bell curve would have it, and a wager suits whoever is behind.
 */
export class Race {
  private readonly table: Table;
  private readonly outlook: Outlook;
  private readonly rivals: readonly number[];
  /** What a dollar of rent is worth in the lead: it also comes from, or goes to, one of the rivals. */
  private readonly rentWeight: number;
  private readonly find: Find;
  /** For each of the outlook's turns, what the seat may pay and be paid in it. */
  private readonly swings: readonly (readonly Swing[])[];
  private readonly finish: LeadCurve;

  /** The boldest plan that will be asked about sets how far the curves must reach. */
  constructor(table: Table, outlook: Outlook, boldest: Plan) {
    this.table = table;
    this.outlook = outlook;
    this.rivals = rivalsOf(table, table.turn);
    this.rentWeight = 1 + 1 / this.rivals.length;
    this.find = findAt(table);
    this.swings = outlook.turns.map((turn) => this.ownSwings([turn], outlook.tolls));
    this.finish = finishOf(table, outlook, (boldest.later ?? boldest).tolls, boldest.cost);
  }

  /** The seat's chance to win with a plan. */
  chanceWith(plan: Plan): number {
    return this.workBack(plan).curve.at(this.outlook.lead - plan.cost);
  }

  /** Whether making a plan's later wager now gives a better chance to win than keeping to the plan. */
  favoursHaste(plan: Plan): boolean {
    const { lead } = this.outlook;
    const { curve, built } = this.workBack(plan);
    return built !== null && plan.later !== null && built.at(lead - plan.later.cost) > curve.at(lead - plan.cost);
  }

  /** The curves of this moment: with a plan, and with its later wager already made. */
  private workBack(plan: Plan): { readonly curve: LeadCurve; readonly built: LeadCurve | null } {
    const { turns } = this.outlook;
    const { later } = plan;
    let curve = this.afterTurns(plan);
    let built = later && this.afterTurns(later);
    for (let number = turns.length - 1; number >= 0; number--) {
      curve = this.beforeTurn(number, curve, plan);
      if (built === null || later === null) continue;
      built = this.beforeTurn(number, built, later);
      if (number > 0 && at(turns, number).mover === this.table.turn) {
        curve = curve.orElse(built.before([], later.cost), ON_TIME);
      }
    }
    return { curve, built };
  }

  /** Beyond the turns that are worked through, a wager counts for the rent that it brings on average. */
  private afterTurns({ tolls }: Wager): LeadCurve {
    return this.finish.before([], -meanOf(this.ownSwings(this.outlook.beyond, tolls)));
  }

  private beforeTurn(number: number, after: LeadCurve, { tolls }: Wager): LeadCurve {
    const turn = at(this.outlook.turns, number);
    const curve = turn.mover === this.table.turn ? this.withFind(after, turn.turnsAfter) : after;
    return curve.before([...at(this.swings, number), ...this.ownSwings([turn], tolls)]);
  }

  /** Adds the chance to gamble on a further street, which makes falling behind less final. */
  private withFind(curve: LeadCurve, turnsAfter: number): LeadCurve {
    const { turn: seat, squares } = this.table;
    const visits = sum(this.rivals, (rival) => Math.max(0, turnsAfter - Number(rival < seat))) / squares.length;
    if (visits === 0) return curve;
    const visit = { amount: this.find.rent * this.rentWeight * Math.max(1, visits), chance: Math.min(1, visits) };
    return curve.orElse(curve.before([visit], this.find.cost), this.find.chance);
  }

  private ownSwings(legs: readonly Leg[], tolls: readonly Toll[]): Swing[] {
    const seat = this.table.turn;
    return swingsIn(legs, tolls, (payer, owner) =>
      owner === null ? -Number(payer === seat) : this.rentWeight * (Number(owner === seat) - Number(payer === seat)),
    );
  }
}

function findAt(table: Table): Find {
  const streets = deedsOf(table, null).filter((deed) => deed instanceof PropertySquare);
  const mean = (figure: (street: PropertySquare) => number): number =>
    sum(streets, figure) / Math.max(1, streets.length);
  const outlay = mean(({ price, mostHouses, houseCost }) => price + mostHouses * houseCost);
  return {
    chance: streets.length / table.squares.length,
    cost: costOf(table, table.turn, outlay),
    rent: mean(({ rents, mostHouses }) => at(rents, mostHouses)),
  };
}
