import type { InstructedMove } from '../../../core/game/capabilities.ts';
import { at } from '../../../core/lists.ts';
import { formatMonopolyAction, isAnswer, type MonopolyAction } from '../model/actions.ts';
import { type MonopolyView, phaseOf, seatToAct, type Table } from '../model/table.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { answeredOffer, standingOffer } from '../trade/offers.ts';
import { checkTiming } from './checks.ts';

/** The least that the room raises a bid by, and the share of the price or the bid that it raises by if that is more. */
const RAISE = { min: 10, share: 0.05 };

/** The seats that have a standing offer to answer. */
export function seatsWithOffers({ offers }: Table): number[] {
  return offers.length === 0 ? [] : [...new Set(offers.map(({ offer }) => offer.to))];
}

/** Another person's offer that an action would accept or reject, spelt as a move, or null if there is none. */
export function answeredTerms(action: MonopolyAction, { table, seat }: MonopolyView): string | null {
  const { offer } = (seat !== null && isAnswer(action) && answeredOffer(table, seat, action)) || {};
  if (offer === undefined || offer.to !== seat || at(table.players, offer.from).bot) return null;
  return formatMonopolyAction({ ...offer, type: 'offer' });
}

/**
 * An action from an earlier view, or null if what it answered has changed. An offer or an answer goes by the offer that
 * stood between the two seats, and a move of the turn by the question that was being asked.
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
  if (other !== undefined && standingOffer(old, seat, other) !== standingOffer(table, seat, other)) return null;
  if (other !== undefined && action.type !== 'trade') return action;
  return phaseOf(old) === phaseOf(table) && old.turn === table.turn && old.round === table.round ? action : null;
}

/**
 * The next move of an instruction. A `bid` means "bid up to this, and then pass", and it and a `pass` last for one auction.
 * A move on a deed waits for the seat's next chance to make it.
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
