import { type Effect, payment, type Surcharge } from '../model/effects.ts';
import type { Player } from '../model/player.ts';
import type { Rules } from '../rules/rules.ts';

/** What a plain square does. One that is `quiet` does nothing. */
export const ROLES = ['quiet', 'go', 'jail', 'parking', 'go-to-jail', 'chance', 'community'] as const;

/** What a plain square does. */
export type Role = (typeof ROLES)[number];

/** The part of a game that squares and cards can see. */
export interface BoardState {
  readonly rules: Rules;
  readonly squares: readonly Square[];
  readonly players: readonly Player[];
  /** The jackpot on Free Parking. */
  readonly pot: number;
}

/** A player's arrival on a square. */
export interface Landing {
  readonly seat: number;
  /** The total of the dice that a utility would charge by. */
  readonly roll: number;
  readonly surcharge: Surcharge;
}

/** A square of the board. By itself it serves the four corners, Chance and Community Chest. */
export class Square {
  constructor(
    /** Its number on the board, from 0 at GO. */
    readonly index: number,
    readonly name: string,
    readonly role: Role = 'quiet',
  ) {}

  /** What follows when a player lands here. GO's salary is paid for passing, so it is not among these. */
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

  /** The square as saves hold it. */
  toJSON(): object {
    return { kind: 'plain', name: this.name, role: this.role };
  }
}
