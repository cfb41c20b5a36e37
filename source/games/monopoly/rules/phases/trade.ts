import type { AnswerAction, TradeAction } from '../../model/actions.ts';
import { type Effect, type Objection, type Offer, payment, type TradeSide } from '../../model/effects.ts';
import type { Table } from '../../model/table.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import {
  answeredOffer,
  checkTerms,
  deedsIn,
  hagglingOf,
  isCounter,
  type OpenOffer,
  offersTo,
  standingOffer,
} from '../../trade/offers.ts';
import type { Banker } from '../banker.ts';

/** Far more than bots ever have outstanding, yet a save stays small whatever people offer. */
const REFUSALS_KEPT = 100;

/** Haggling is counted up to this, so that even the worst is forgotten within as many rounds. */
const MAX_HAGGLING = 20;

/** Whether two offers are between the same seats, the same way round, for the same deeds. */
export function isSameTrade(a: Offer, b: Offer): boolean {
  const same = (x: TradeSide, y: TradeSide): boolean =>
    x.deeds.length === y.deeds.length && x.deeds.every((index) => y.deeds.includes(index));
  return a.from === b.from && a.to === b.to && same(a.give, b.give) && same(a.get, b.get);
}

/** Puts an offer to the other seat. It takes the place of any that is open between the two, and so turns down theirs. */
export function propose(banker: Banker, seat: number, { type, to, give, get, objection }: TradeAction): void {
  const { table, events } = banker;
  const offer = { from: seat, to, give, get };
  const answered = offersTo(table, seat).filter((open) => open.offer.from === to);
  for (const theirs of answered) {
    close(banker, theirs);
    if (!theirs.isQuestion) reject(banker, theirs, objection);
  }
  const own = standingOffer(table, seat, to);
  if (own !== undefined) close(banker, own);
  events.push({ type: type === 'ask' ? 'asked' : 'offered', offer });
  // To name a price in answer is not to haggle.
  if (objection === undefined || answered.length === 0) rememberHaggling(banker, offer);
  if (type === 'trade') banker.schedule([{ kind: 'trade', offer }]);
  else
    table.offers = [
      ...table.offers,
      { offer, isQuestion: type === 'ask', objection, round: table.round, turn: table.turn },
    ];
}

/** Accepts, rejects or withdraws an offer, once the move has been checked. */
export function answerOffer(banker: Banker, seat: number, action: AnswerAction): void {
  const open = answeredOffer(banker.table, seat, action);
  if (open === undefined) throw new Error('There is no such offer');
  close(banker, open);
  if (action.type === 'accept') accept(banker, open.offer);
  else if (action.type === 'reject') reject(banker, open, action.objection);
  else banker.events.push({ type: 'retracted', offer: open.offer });
}

/**
 * Drops the offers whose terms can no longer be met, whose deeds were mortgaged or lifted since the table `before`, or
 * that are a round old. A price that a bot has named also goes when a deed of the same sets changes hands. Says whether the game had been waiting on one of them.
 */
export function lapseOffers(banker: Banker, before: Table): boolean {
  const { table } = banker;
  const isVoid = (offer: Offer): boolean =>
    !checkTerms(table, offer).ok ||
    deedsIn(offer).some((index) => banker.deed(index).mortgaged !== deedAt(before.squares, index).mortgaged);
  const isStale = (standing: OpenOffer): boolean =>
    isCounter(standing) &&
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

/** Carries out an offer. */
export function accept(banker: Banker, offer: Offer): void {
  banker.events.push({ type: 'accepted', offer });
  banker.schedule([
    ...transfer(banker, offer.from, offer.to, offer.give, 'trade'),
    ...transfer(banker, offer.to, offer.from, offer.get, 'trade'),
  ]);
}

/** Passes cash, deeds and jail cards to another player, and returns the interest that falls due on the mortgages. */
export function transfer(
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
  // The grace lasts until the end of the receiver's next turn, which is not the one that they may be in now.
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

/** Bots count their refusals, and back off. A price that one only named when asked is no refusal. */
function rememberRefusal({ table }: Banker, open: OpenOffer): void {
  const { offer } = open;
  if (open.isQuestion || isCounter(open)) return;
  table.refused = [...table.refused.filter((other) => !isSameTrade(offer, other)), offer].slice(-REFUSALS_KEPT);
}

function rememberHaggling({ table }: Banker, { from, to }: Offer): void {
  const count = Math.min(MAX_HAGGLING, hagglingOf(table, from, to) + 1);
  const others = table.haggling.filter((talks) => talks.from !== from || talks.to !== to);
  table.haggling = [...others, { from, to, count, round: table.round }];
}
