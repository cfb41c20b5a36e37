import { at } from '../../../core/lists.ts';
import type { BoardState } from '../squares/square.ts';
import type { Card } from './card.ts';
import type { Dice, SpeedFace } from './dice.ts';
import type { Deck, Effect, EffectOf, Haggling, Offer, Quote, StandingOffer } from './effects.ts';

/** The public part of a Monopoly game's state, which is the same for every seat. */
export interface Table extends BoardState {
  /** The board's title, or null if the board has none. */
  readonly title: string | null;
  /** The Chance and Community Chest cards, unshuffled. Their shuffled order is secret, and is stored elsewhere. */
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly round: number;
  /** The seat whose turn it is. A different seat may have to act first, such as in an auction. */
  readonly turn: number;
  /** Whether the current player still has a roll to make in this turn. */
  readonly mayRoll: boolean;
  /** How many doubles the current player has rolled in this turn. */
  readonly doubles: number;
  /** The most recent roll of the dice, or null before the first roll. */
  readonly dice: Dice | null;
  /** The speed die's face in the most recent roll, or null if it was not thrown. */
  readonly speed: SpeedFace | null;
  /** The queue of pending effects, such as payments. Between actions, the first is waiting for a player's decision. */
  readonly agenda: readonly Effect[];
  /** The most recently rejected trade offers, at most one for each pair of seats and combination of deeds. */
  readonly refused: readonly Offer[];
  /** Counts of recent trade offers between seats. No rule depends on them, but they use up a bot's patience. */
  readonly haggling: readonly Haggling[];
  /** The prices that bots have named and not withdrawn, oldest first. No rule depends on them, but bots keep to them. */
  readonly quotes: readonly Quote[];
  /** The trade offers that stay open while play goes on, oldest first, at most one for each pair of seats. */
  readonly offers: readonly StandingOffer[];
  /** The players who are out of the game, in the order in which they were eliminated. */
  readonly eliminations: readonly { readonly seat: number; readonly hasResigned: boolean }[];
  /**
   * Why the game ended, or null while it is in progress. `called-off` means that only bots were left at round 1,000,
   * `stopped` that the players ended the game early, and `bankruptcy` that a short game ended with several still in.
   */
  readonly ending: 'rounds' | 'last-left' | 'bankruptcy' | 'called-off' | 'move-limit' | 'stopped' | null;
}

/** The part of a Monopoly game that a seat, or a spectator, may know. */
export interface MonopolyView {
  readonly seat: number | null;
  readonly table: Table;
}

/** The decision that the game is waiting for. The `pay` phase is a debt that the payer cannot cover yet. */
export type Phase =
  { readonly kind: 'roll' | 'end' | 'over' } | EffectOf<'destination' | 'purchase' | 'auction' | 'pay' | 'trade'>;

const ROLL: Phase = { kind: 'roll' };
const END: Phase = { kind: 'end' };
const OVER: Phase = { kind: 'over' };

/**
 * Returns the decision that the game is waiting for. The phase is derived from the queue of pending effects, so a phase
 * that was interrupted resumes automatically.
 */
export function phaseOf(table: Table): Phase {
  if (table.ending !== null) return OVER;
  const next = table.agenda[0];
  switch (next?.kind) {
    case 'destination':
    case 'purchase':
    case 'auction':
    case 'pay':
    case 'trade':
      return next;
    default:
      return table.mayRoll ? ROLL : END;
  }
}

/**
 * Returns the debt that must be settled before play can continue, or null. `agenda` is the queue of steps that the game
 * has yet to resolve. A debtor may trade to raise cash, so trade offers at the front of the queue are skipped.
 */
export function openDebt({ agenda }: Table): EffectOf<'pay'> | null {
  const next = agenda.find(({ kind }) => kind !== 'trade');
  return next?.kind === 'pay' ? next : null;
}

/**
 * Returns all the payments that have yet to be made, in order. They may be owed by different players. For example, if a
 * debtor raises cash by selling a mortgaged deed, the buyer owes the bank interest, which is paid before the debt.
 */
export function pendingDebts({ agenda }: Table): EffectOf<'pay'>[] {
  return agenda.filter((effect) => effect.kind === 'pay');
}

/** Returns who gets a seat's assets if it resigns: the first player that it owes money, or null for the bank. */
export function creditorOf(table: Table, seat: number): number | null {
  return pendingDebts(table).find(({ from, to }) => from === seat && to !== null)?.to ?? null;
}

/** Returns the seat that the game is waiting for, or null once the game is over. */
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

/** Returns whether a game was cut off as endless: it had too many moves, or too many rounds with only bots left. */
export function isCalledOff({ ending }: Table): boolean {
  return ending === 'called-off' || ending === 'move-limit';
}

/**
 * Memoises a function whose result depends only on a game's board and rules. The cache key is the state's `decks`
 * object, which stays the same throughout a game.
 */
export function cachePerGame<Value extends object>(compute: (table: Table) => Value): (table: Table) => Value {
  const known = new WeakMap<Table['decks'], Value>();
  return (table) => {
    let value = known.get(table.decks);
    if (value === undefined) {
      value = compute(table);
      known.set(table.decks, value);
    }
    return value;
  };
}
