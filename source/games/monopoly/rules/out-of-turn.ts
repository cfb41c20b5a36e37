import { dequal } from 'dequal';
import type { InstructedMove } from '../../../core/game/capabilities.ts';
import { at } from '../../../core/lists.ts';
import { formatMonopolyAction, isAnswer, type MonopolyAction } from '../model/actions.ts';
import { type MonopolyView, phaseOf, seatToAct, type Table } from '../model/table.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { answeredOffer, isMadeByBot, standingOffer } from '../trade/offers.ts';
import { checkTiming } from './checks.ts';

/**
 * The size of each raise when the game bids automatically for a player. Take the higher of the deed's price and the
 * current bid. The raise is the fraction `share` of that amount, rounded to a multiple of `min`, and at least `min`.
 */
const RAISE = { min: 10, share: 0.05 };

/** Returns the seats that can answer an open trade offer, and the bots that may want to withdraw one. */
export function seatsWithOffers(table: Table): number[] {
  if (table.offers.length === 0) return [];
  const makers = table.offers.filter((open) => isMadeByBot(table, open)).map(({ offer }) => offer.from);
  return [...new Set([...makers, ...table.offers.map(({ offer }) => offer.to)])];
}

/** Returns, as move text, the trade offer that an action accepts or rejects. Null unless a human made the offer. */
export function answeredTerms(action: MonopolyAction, { table, seat }: MonopolyView): string | null {
  const { offer } = (seat !== null && isAnswer(action) && answeredOffer(table, seat, action)) || {};
  if (offer === undefined || offer.to !== seat || at(table.players, offer.from).bot) return null;
  return formatMonopolyAction({ ...offer, type: 'offer' });
}

/**
 * Another player may move between the moment that a player chooses an action and the moment that the action arrives.
 * Returns the action if it still applies, or else null. An action about a trade applies only if the open offer between
 * the two traders is unchanged. An action such as rolling applies only in the same phase of the same turn.
 */
export function rebaseMonopolyAction(
  action: MonopolyAction,
  before: MonopolyView,
  now: MonopolyView,
): MonopolyAction | null {
  const [old, table] = [before.table, now.table];
  const { seat } = now;
  if (seat === null || action.type === 'resign' || 'square' in action) return action;
  const other = 'to' in action ? action.to : isAnswer(action) ? action.other : undefined;
  if (other !== undefined && !dequal(standingOffer(old, seat, other), standingOffer(table, seat, other))) return null;
  if (other !== undefined && action.type !== 'trade') return action;
  return dequal(phaseOf(old), phaseOf(table)) && old.turn === table.turn && old.round === table.round ? action : null;
}

/**
 * Returns the next automatic move for a player who has queued an instruction. Returns 'wait' if it is too early to
 * move, or null if the instruction has expired.
 *
 * A queued `bid` means "bid up to this amount, then pass". A queued `bid` or `pass` expires when the auction ends. A
 * queued action on a deed, such as building a house, waits until the player is allowed to take it.
 */
export function nextInstructedMove(
  instruction: MonopolyAction,
  given: MonopolyView,
  { table, seat }: MonopolyView,
): InstructedMove<MonopolyAction> | 'wait' | null {
  if (seat === null || table.ending !== null) return null;
  if ('square' in instruction) {
    if (at(table.players, seat).bankrupt || (!table.rules.dealing && instruction.type !== 'build')) return null;
    return checkTiming(table, seat, instruction.type).ok ? { action: instruction, isLast: true } : 'wait';
  }
  const [then, auction] = [phaseOf(given.table), phaseOf(table)];
  if (instruction.type !== 'bid' && instruction.type !== 'pass') return null;
  if (then.kind !== 'auction' || auction.kind !== 'auction' || then.square !== auction.square) return null;
  if (!auction.bidders.includes(seat)) return null;
  if (seat !== seatToAct(table)) return 'wait';

  const limit = instruction.type === 'bid' ? Math.min(instruction.amount, at(table.players, seat).cash) : 0;
  if (limit <= auction.bid) return { action: { type: 'pass' }, isLast: true };
  const scale = Math.max(auction.bid, deedAt(table.squares, auction.square).price);
  const raise = RAISE.min * Math.max(1, Math.round((RAISE.share * scale) / RAISE.min));
  return { action: { type: 'bid', amount: Math.min(limit, auction.bid + raise) }, isLast: false };
}
