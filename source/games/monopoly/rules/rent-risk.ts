import { at, sum } from '../../../core/lists.ts';
import { distancesOf, probabilityOf, type Roll, rollsOf } from '../model/dice.ts';
import type { Table } from '../model/table.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import { MAX_DOUBLES } from './rule-sets.ts';
import { advanceTarget } from './speed-die.ts';

/** The probability that a roll costs rent, and the most that it can cost. */
export interface RentRisk {
  readonly chance: number;
  readonly highest: number;
}

/**
 * Returns the rent that the current player's next roll risks, ignoring moves caused by cards. A choice of squares costs
 * what the cheapest does, and an Advance what both its squares do. A jailed player's roll is not counted.
 */
export function rentRisk(table: Table): RentRisk {
  const { squares, turn: seat } = table;
  const { position, jailed, rollsSpeedDie } = at(table.players, seat);
  const rentOf = (roll: Roll, steps: number): number => {
    const first = at(squares, (position + steps) % squares.length);
    const goesOn = roll.speed === 'advance' && first.role !== 'go-to-jail';
    return sum([first, goesOn ? advanceTarget(table, seat, first.index, true) : undefined], (square) =>
      square instanceof BuyableSquare && square.chargesRentTo(seat, table) ? square.rent(table, roll.total) : 0,
    );
  };
  const charged = rollsOf(rollsSpeedDie)
    .filter(({ isDouble }) => !jailed && !(isDouble && table.doubles === MAX_DOUBLES - 1))
    .map((roll) => ({
      ...roll,
      rent: Math.min(...distancesOf(roll, squares.length).map((steps) => rentOf(roll, steps))),
    }))
    .filter(({ rent }) => rent > 0);
  return { chance: probabilityOf(charged), highest: Math.max(0, ...charged.map(({ rent }) => rent)) };
}
