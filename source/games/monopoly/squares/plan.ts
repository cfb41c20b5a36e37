import * as v from 'valibot';
import { Count, StoredText } from '../../../core/stored.ts';
import { HOTEL } from '../rules.ts';
import { UNOWNED } from './buyable-square.ts';
import { PropertySquare } from './property-square.ts';
import { RailroadSquare } from './railroad-square.ts';
import { ROLES, Square } from './square.ts';
import { TaxSquare } from './tax-square.ts';
import { UtilitySquare } from './utility-square.ts';

const deed = {
  name: StoredText,
  price: Count,
  holding: v.optional(
    v.object({
      owner: v.nullable(Count),
      houses: v.pipe(Count, v.maxValue(HOTEL)),
      mortgaged: v.boolean(),
      grace: Count,
      earned: Count,
    }),
  ),
};

/** Validates a stored square. */
export const StoredSquare = v.variant('kind', [
  v.object({ kind: v.literal('plain'), name: StoredText, role: v.picklist(ROLES) }),
  v.object({ kind: v.literal('tax'), name: StoredText, amount: Count }),
  v.object({
    kind: v.literal('street'),
    ...deed,
    color: StoredText,
    rents: v.pipe(v.array(Count), v.minLength(HOTEL), v.maxLength(HOTEL + 1)),
    houseCost: Count,
  }),
  v.object({ kind: v.literal('railroad'), ...deed, baseRent: Count }),
  v.object({ kind: v.literal('utility'), ...deed, multiplier: Count }),
]);

/** A square as plain data, as a board file or a save gives it. */
export type SquarePlan = v.InferOutput<typeof StoredSquare>;

/** Builds the squares of a board, each knowing its number and its set. */
export function buildSquares(plans: readonly SquarePlan[]): Square[] {
  const sets = plans.map((plan) => (plan.kind === 'street' ? `street ${plan.color}` : plan.kind));
  return plans.map((plan, index) => {
    const set = [...sets.keys()].filter((other) => sets[other] === sets[index]);
    switch (plan.kind) {
      case 'tax':
        return new TaxSquare(index, plan.name, plan.amount);
      case 'street':
        return new PropertySquare({ ...plan, index, set }, plan.holding ?? UNOWNED);
      case 'railroad':
        return new RailroadSquare({ ...plan, index, set }, plan.holding ?? UNOWNED);
      case 'utility':
        return new UtilitySquare({ ...plan, index, set }, plan.holding ?? UNOWNED);
      default:
        return new Square(index, plan.name, plan.role);
    }
  });
}
