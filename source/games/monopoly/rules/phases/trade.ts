import type { AnswerAction, TradeAction } from '../../model/actions.ts';
import { type Effect, type Objection, type Offer, payment, type TradeSide } from '../../model/effects.ts';
import type { Table } from '../../model/table.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import { hagglingAfter, quotesWith, quotesWithout } from '../../trade/haggling.ts';
import {
  answeredOffer,
  checkTerms,
  deedsIn,
  isCounterOffer,
  isSameTrade,
  type OpenOffer,
  offersTo,
  reverseOffer,
  standingOffer,
  withPrice,
} from '../../trade/offers.ts';
import type { Banker } from '../banker.ts';

/** The most rejected offers to remember: far more than bots need, but few enough to keep a save small. */
const REFUSALS_KEPT = 100;

/**
 * Makes a trade offer. Two players can have only one open offer between them. If the sender already has an offer open
 * to the recipient, the new offer replaces it. If the recipient has an offer open to the sender, it is rejected.
 */
export function makeOffer(banker: Banker, seat: number, { type, to, give, get, objection }: TradeAction): void {
  const { table, events } = banker;
  const offer = { from: seat, to, give, get };
  const answered = offersTo(table, seat).filter((open) => open.offer.from === to);
  for (const theirs of answered) {
    close(banker, theirs);
    if (!theirs.isQuestion || objection?.stance !== undefined) reject(banker, theirs, objection);
    if (objection !== undefined) rememberAnswer(banker, theirs, objection, reverseOffer(offer));
  }
  const own = standingOffer(table, seat, to);
  if (own !== undefined) close(banker, own);
  events.push({ type: type === 'ask' ? 'asked' : 'offered', offer });
  const [isFromBot, isToBot] = [banker.player(seat).bot, banker.player(to).bot];
  if (!isFromBot || objection === undefined) table.haggling = hagglingAfter(table, offer);
  if (isFromBot && !isToBot && objection === undefined) {
    table.quotes = quotesWithout(table, reverseOffer(offer));
    table.quotes = quotesWith(table, reverseOffer(offer), null, true);
  }
  if (type === 'trade') banker.schedule([{ kind: 'trade', offer }]);
  else
    table.offers = [
      ...table.offers,
      { offer, isQuestion: type === 'ask', objection, round: table.round, turn: table.turn },
    ];
}

/** Applies an already validated action that accepts, rejects or withdraws a trade offer. */
export function answerOffer(banker: Banker, seat: number, action: AnswerAction): void {
  const open = answeredOffer(banker.table, seat, action);
  if (open === undefined) throw new Error('There is no such offer');
  const { table, events } = banker;
  const { offer } = open;
  const { objection } = action;
  close(banker, open);
  if (action.type === 'reject') {
    reject(banker, open, objection);
    const named = objection?.price === undefined ? null : withPrice(offer, objection.price);
    if (objection !== undefined) rememberAnswer(banker, open, objection, named);
    return;
  }
  table.quotes = quotesWithout(table, reverseOffer(offer));
  if (action.type === 'accept') {
    table.quotes = quotesWithout(table, offer);
    executeTrade(banker, offer);
  } else events.push({ type: 'retracted', offer, ...(objection && { objection }) });
}

/**
 * Removes the offers that have lapsed: those whose terms can no longer be met, whose deeds were mortgaged or
 * unmortgaged since the state `before`, or that are a round old. A bot's counter-offer also lapses when any deed in the
 * same sets changes owner. Returns whether the game had been waiting on one of the removed offers.
 */
export function lapseOffers(banker: Banker, before: Table): boolean {
  const { table } = banker;
  if (table.offers.length === 0 && table.agenda.length === 0) return false;
  const isVoid = (offer: Offer): boolean =>
    !checkTerms(table, offer).ok ||
    deedsIn(offer).some((index) => banker.deed(index).mortgaged !== deedAt(before.squares, index).mortgaged);
  const isStale = (standing: OpenOffer): boolean =>
    isCounterOffer(standing) &&
    deedsIn(standing.offer).some((index) =>
      banker.deed(index).set.some((other) => banker.deed(other).owner !== deedAt(before.squares, other).owner),
    );
  for (const standing of table.offers) {
    const turns = (table.round - standing.round) * table.players.length + table.turn - standing.turn;
    const isOld = turns >= table.players.length;
    if (!isOld && !isVoid(standing.offer) && !isStale(standing)) continue;
    close(banker, standing);
    banker.events.push({ type: 'lapsed', offer: standing.offer, cause: isOld ? 'age' : 'terms' });
    rememberRefusal(banker, standing);
  }
  const awaited = table.agenda.find((effect) => effect.kind === 'trade' && isVoid(effect.offer));
  if (awaited?.kind !== 'trade') return false;
  table.agenda = table.agenda.filter((effect) => effect !== awaited);
  banker.events.push({ type: 'lapsed', offer: awaited.offer, cause: 'terms' });
  return true;
}

/** Executes an accepted trade: exchanges both sides' assets, and schedules any mortgage interest. */
export function executeTrade(banker: Banker, offer: Offer): void {
  banker.events.push({ type: 'accepted', offer });
  banker.schedule([
    ...transferAssets(banker, offer.from, offer.to, offer.give, 'trade'),
    ...transferAssets(banker, offer.to, offer.from, offer.get, 'trade'),
  ]);
}

/** Transfers cash, deeds and jail cards between players. Returns the interest payments due on mortgaged deeds. */
export function transferAssets(
  banker: Banker,
  from: number,
  to: number,
  side: TradeSide,
  reason: 'trade' | 'bankruptcy',
): Effect[] {
  if (side.cash > 0) banker.pay(payment(from, to, side.cash, reason));
  if (side.cards > 0) {
    const { jailCards } = banker.player(from);
    const taken = [...banker.player(to).jailCards, ...jailCards.slice(0, side.cards)];
    banker.setPlayer(from, banker.player(from).withJailCards(jailCards.slice(side.cards)));
    banker.setPlayer(to, banker.player(to).withJailCards(taken));
  }
  // A mortgage received in a trade can be paid off without more interest until the end of the receiver's next turn. If
  // the trade happens during the receiver's turn, that turn does not count.
  const grace = banker.table.turn === to ? 2 : 1;
  const interest: Effect[] = [];
  for (const index of side.deeds) {
    const deed = banker.deed(index);
    banker.setDeed(deed.with({ owner: to, earned: 0, grace: deed.mortgaged ? grace : 0 }));
    if (deed.mortgaged) interest.push(payment(to, null, deed.interest, 'interest', index));
  }
  return interest;
}

function close(banker: Banker, open: OpenOffer): void {
  if (open.isAwaited) banker.popAgenda();
  else banker.table.offers = banker.table.offers.filter((standing) => standing !== open);
}

function reject(banker: Banker, open: OpenOffer, objection: Objection | undefined): void {
  banker.events.push({ type: 'rejected', offer: open.offer, objection });
  rememberRefusal(banker, open);
}

/**
 * Records a rejected trade offer, so that bots avoid making it again. Nothing is recorded for a bot's counter-offer, or
 * for an offer that only asked the other player to name a price.
 */
function rememberRefusal({ table }: Banker, open: OpenOffer): void {
  const { offer } = open;
  if (open.isQuestion || isCounterOffer(open)) return;
  table.refused = [...table.refused.filter((other) => !isSameTrade(offer, other)), offer].slice(-REFUSALS_KEPT);
}

/** Records the terms that a bot names in its answer to a person's offer, and forgets any price that it withdraws. */
function rememberAnswer(banker: Banker, open: OpenOffer, { stance }: Objection, named: Offer | null): void {
  const { table } = banker;
  if (stance === 'withdrawn') table.quotes = quotesWithout(table, open.offer);
  if (named !== null && !banker.player(named.from).bot)
    table.quotes = quotesWith(table, named, open.isQuestion ? null : open.offer, false);
}
