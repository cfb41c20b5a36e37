import { at } from '../../../core/lists.ts';
import type { BoardState } from '../squares/square.ts';
import type { Card } from './card.ts';
import type { Dice } from './dice.ts';
import type { Deck, Effect, EffectOf, Haggling, Offer, StandingOffer } from './effects.ts';

/** Everything about a game that lies open on the table. All seats see the same one. */
export interface Table extends BoardState {
  /** That of the board, if it has one. */
  readonly title: string | null;
  /** The cards of each deck as printed, not in the order in which they will come. */
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly round: number;
  /** Whose turn it is. Someone else may be the one to act. */
  readonly turn: number;
  /** Whether that player still has a roll to make. */
  readonly mayRoll: boolean;
  /** How many doubles they have rolled in this turn. */
  readonly doubles: number;
  /** The latest throw. */
  readonly dice: Dice | null;
  /** What has yet to happen, first to last. Between actions, the first waits for someone's decision. */
  readonly agenda: readonly Effect[];
  /** The latest offers that were turned down, one for each pair of seats and choice of deeds. */
  readonly refused: readonly Offer[];
  /** Who has been putting offers to whom. The rules only count them, and bots raise their prices by that. */
  readonly haggling: readonly Haggling[];
  /** The offers that stand while play goes on: one at most for each pair of seats, the oldest first. */
  readonly offers: readonly StandingOffer[];
  /** The players who are out of the game, in the order in which they were eliminated. */
  readonly eliminations: readonly { readonly seat: number; readonly hasResigned: boolean }[];
  /** A game is `called-off` when only bots are left at round 1,000, and `stopped` by its players. */
  readonly ending: 'rounds' | 'last-left' | 'called-off' | 'move-limit' | 'stopped' | null;
}

/** What a seat, or a spectator, may know. */
export interface MonopolyView {
  readonly kind: 'monopoly';
  readonly seat: number | null;
  readonly table: Table;
}

/** The decision that the game is waiting for. A `pay` is a debt that its payer cannot cover yet. */
export type Phase = { readonly kind: 'roll' | 'end' | 'over' } | EffectOf<'purchase' | 'auction' | 'pay' | 'trade'>;

const ROLL: Phase = { kind: 'roll' };
const END: Phase = { kind: 'end' };
const OVER: Phase = { kind: 'over' };

/** The decision that the game is waiting for. It follows from the agenda, so an interrupted one resumes by itself. */
export function phaseOf(table: Table): Phase {
  if (table.ending !== null) return OVER;
  const next = table.agenda[0];
  switch (next?.kind) {
    case 'purchase':
    case 'auction':
    case 'pay':
    case 'trade':
      return next;
    default:
      return table.mayRoll ? ROLL : END;
  }
}

/** The debt that is waiting to be paid, if there is one. Only offers can be ahead of it. */
export function openDebt({ agenda }: Table): EffectOf<'pay'> | null {
  const next = agenda.find(({ kind }) => kind !== 'trade');
  return next?.kind === 'pay' ? next : null;
}

/** All that is still to be paid, in order. Interest on a trade can put one player's debt ahead of another's. */
export function pendingDebts({ agenda }: Table): EffectOf<'pay'>[] {
  return agenda.filter((effect) => effect.kind === 'pay');
}

/** Who gets all that a seat has if it resigns: the first player to whom it owes something, or with null the bank. */
export function creditorOf(table: Table, seat: number): number | null {
  return pendingDebts(table).find(({ from, to }) => from === seat && to !== null)?.to ?? null;
}

/** The seat that must act, or null once the game is over. */
export function seatToAct(table: Table): number | null {
  const phase = phaseOf(table);
  switch (phase.kind) {
    case 'over':
      return null;
    case 'auction':
      return at(phase.bidders, 0);
    case 'pay':
      return phase.from;
    case 'trade':
      return phase.offer.to;
    default:
      return table.turn;
  }
}

/** Whether a game was ended because it might have gone on for ever. */
export function isCalledOff({ ending }: Table): boolean {
  return ending === 'called-off' || ending === 'move-limit';
}

/** Works something out once for a game's board and players. Its decks are the one object that a table keeps while those stay. */
export function cachePerGame<Value extends object>(workOut: (table: Table) => Value): (table: Table) => Value {
  const known = new WeakMap<Table['decks'], Value>();
  return (table) => {
    let value = known.get(table.decks);
    if (value === undefined) {
      value = workOut(table);
      known.set(table.decks, value);
    }
    return value;
  };
}
