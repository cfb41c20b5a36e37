import { type Effect, payment, type Surcharge } from '../model/effects.ts';
import type { Player } from '../model/player.ts';
import type { Rules } from '../rules/rule-sets.ts';

/** The roles of squares that are neither deeds nor taxes. A `quiet` square does nothing. */
export const ROLES = ['quiet', 'go', 'jail', 'parking', 'go-to-jail', 'chance', 'community'] as const;

/** The role of a square that is neither a deed nor a tax, such as GO, Jail or Chance. */
export type Role = (typeof ROLES)[number];

/** The part of the game state that squares and cards can read. */
export interface BoardState {
  readonly rules: Rules;
  readonly squares: readonly Square[];
  readonly players: readonly Player[];
  /** The jackpot on Free Parking. */
  readonly pot: number;
}

/** The details of a player landing on a square. */
export interface Landing {
  readonly seat: number;
  /** The dice total, from which a utility's rent is calculated. */
  readonly roll: number;
  readonly surcharge: Surcharge;
}

/** The base class of all squares, which is used directly for the four corners, Chance and Community Chest. */
export class Square {
  constructor(
    /** The square's index on the board, where GO is 0. */
    readonly index: number,
    readonly name: string,
    readonly role: Role = 'quiet',
  ) {}

  /** Returns the effects of landing on this square. GO's salary is not included, because it is paid for passing. */
  land({ seat }: Landing, { rules, pot }: BoardState): Effect[] {
    switch (this.role) {
      case 'go-to-jail':
        return [{ kind: 'jail', seat }];
      case 'chance':
      case 'community':
        return [{ kind: 'draw', seat, deck: this.role }];
      case 'parking':
        return [payment(null, seat, rules.freeParking + pot, 'parking', this.index)];
      default:
        return [];
    }
  }

  /** Serialises the square for a saved game. */
  toJSON(): object {
    return { kind: 'plain', name: this.name, role: this.role };
  }
}
