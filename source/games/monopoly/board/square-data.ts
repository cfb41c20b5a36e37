import * as v from 'valibot';
import { StoredCount, StoredText } from '../../../core/stored.ts';
import { HOTEL, SHORT_GAME } from '../rules/rule-sets.ts';
import { UNOWNED } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare } from '../squares/railroad-square.ts';
import { ROLES, Square } from '../squares/square.ts';
import { TaxSquare } from '../squares/tax-square.ts';
import { UtilitySquare } from '../squares/utility-square.ts';
import { createSetStyler } from './set-styles.ts';

const deed = {
  name: StoredText,
  price: StoredCount,
  holding: v.optional(
    v.object({
      owner: v.nullable(StoredCount),
      houses: v.pipe(StoredCount, v.maxValue(HOTEL)),
      mortgaged: v.boolean(),
      grace: StoredCount,
      earned: StoredCount,
    }),
  ),
};

/** The schema of a square in a saved game or a stored board. */
export const StoredSquare = v.variant('kind', [
  v.object({ kind: v.literal('plain'), name: StoredText, role: v.picklist(ROLES) }),
  v.object({ kind: v.literal('tax'), name: StoredText, amount: StoredCount }),
  v.object({
    kind: v.literal('street'),
    ...deed,
    color: StoredText,
    rents: v.pipe(v.array(StoredCount), v.minLength(HOTEL), v.maxLength(HOTEL + 1)),
    houseCost: StoredCount,
    housesPerHotel: v.optional(v.literal(SHORT_GAME.housesPerHotel)),
  }),
  v.object({
    kind: v.literal('railroad'),
    ...deed,
    baseRent: StoredCount,
    laterRents: v.optional(v.array(StoredCount)),
    isStation: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal('utility'), ...deed, multiplier: StoredCount }),
]);

/** A square as plain data, parsed from a board file or a saved game. */
export type SquareData = v.InferOutput<typeof StoredSquare>;

/** Builds a board's `Square` objects from plain data, giving each its index and each deed its set. */
export function buildSquares(squareData: readonly SquareData[]): Square[] {
  const sets = squareData.map((data) => (data.kind === 'street' ? `street ${data.color}` : data.kind));
  const styleOf = createSetStyler(squareData.flatMap((data) => (data.kind === 'street' ? data.color : [])));
  const isStation = squareData.some((data) => data.kind === 'railroad' && data.isStation);
  return squareData.map((data, index) => {
    const set = [...sets.keys()].filter((other) => sets[other] === sets[index]);
    switch (data.kind) {
      case 'tax':
        return new TaxSquare(index, data.name, data.amount);
      case 'street':
        return new PropertySquare({ ...data, index, set, style: styleOf(data.color) }, data.holding ?? UNOWNED);
      case 'railroad':
        return new RailroadSquare({ ...data, index, set, isStation }, data.holding ?? UNOWNED);
      case 'utility':
        return new UtilitySquare({ ...data, index, set }, data.holding ?? UNOWNED);
      default:
        return new Square(index, data.name, data.role);
    }
  });
}
