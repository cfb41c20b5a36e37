import { ok, type Result, refuse } from '../../../core/result.ts';
import { parseWholeNumber, quote, wordsOf } from '../../../core/text.ts';
import { OBJECTIONS, type Objection, STANCES, type TradeSide } from './effects.ts';

const ONE_WORD_MOVES = ['roll', 'buy', 'pass', 'end', 'pay', 'card', 'bankrupt', 'resign'] as const;
const TRADE_VERBS = ['trade', 'offer', 'ask'] as const;
const ANSWER_VERBS = ['accept', 'reject', 'withdraw'] as const;

/** The types of action that a player can take on a deed that they own. */
export const DEED_VERBS = ['build', 'sell', 'mortgage', 'unmortgage'] as const;

/** An action that builds on a square, sells a building from it, mortgages it or pays off its mortgage. */
export interface DeedAction {
  readonly type: (typeof DEED_VERBS)[number];
  readonly square: number;
}

/**
 * An action that proposes a trade to another seat. A `trade` blocks the game until it is answered. An `offer`, or an
 * `ask` (a request for a price), stays open while play goes on.
 */
export interface TradeAction {
  readonly type: (typeof TRADE_VERBS)[number];
  readonly to: number;
  readonly give: TradeSide;
  readonly get: TradeSide;
  readonly objection?: Objection;
}

/**
 * An action that accepts, rejects or withdraws the open trade offer between the acting seat and the seat `other`.
 * Without `other`, the action answers the offer for which the game has paused.
 */
export interface AnswerAction {
  readonly type: (typeof ANSWER_VERBS)[number];
  readonly other?: number;
  readonly objection?: Objection;
}

/** Any action that a Monopoly player can take. */
export type MonopolyAction =
  | { readonly type: (typeof ONE_WORD_MOVES)[number] }
  | { readonly type: 'bid'; readonly amount: number }
  | { readonly type: 'go'; readonly destination: number }
  | DeedAction
  | TradeAction
  | AnswerAction;

/** An empty side of a trade: no cash, deeds or jail cards. */
export const EMPTY_SIDE: TradeSide = { cash: 0, deeds: [], cards: 0 };

/** Returns whether one side of a trade has no cash, deeds or jail cards. */
export function isEmptySide({ cash, deeds, cards }: TradeSide): boolean {
  return cash + deeds.length + cards === 0;
}

/** Returns whether both sides of a trade offer are empty. */
export function isEmptyOffer({ give, get }: Pick<TradeAction, 'give' | 'get'>): boolean {
  return isEmptySide(give) && isEmptySide(get);
}

/** Returns whether an action accepts, rejects or withdraws a trade offer. */
export function isAnswer(action: MonopolyAction): action is AnswerAction {
  return action.type === 'accept' || action.type === 'reject' || action.type === 'withdraw';
}

/** Parses a move such as `roll`, `build 39` or `trade 1 give 3 $100 get 6 card` into an action. */
export function parseMonopolyAction(text: string): Result<MonopolyAction> {
  const [verb, ...rest] = wordsOf(text);
  const trade = TRADE_VERBS.find((word) => word === verb);
  if (trade !== undefined) return parseTrade(trade, rest.join(' '));
  const answer = ANSWER_VERBS.find((word) => word === verb);
  if (answer !== undefined) return parseAnswer(answer, rest.join(' '));
  const lone = ONE_WORD_MOVES.find((word) => word === verb);
  if (lone !== undefined && rest.length === 0) return ok({ type: lone });
  const number = rest.length === 1 ? parseWholeNumber(rest[0]?.replace(/^\$/, '')) : null;
  if (verb === 'bid')
    return number === null ? refuse('give an amount, as in bid 120') : ok({ type: verb, amount: number });
  if (verb === 'go')
    return number === null ? refuse("give a square's number, as in go 39") : ok({ type: verb, destination: number });
  const type = DEED_VERBS.find((word) => word === verb);
  if (type === undefined) return refuse(`${quote(text)} is not a move`);
  return number === null ? refuse(`give a square's number, as in ${type} 39`) : ok({ type, square: number });
}

/** Formats a Monopoly action as a move, such as `build 39`. */
export function formatMonopolyAction(action: MonopolyAction): string {
  if ('to' in action) {
    const { type, to, give, get, objection } = action;
    const terms = [...formatTradeSide('give', give), ...formatTradeSide('get', get)];
    return [type, to, ...terms, ...formatObjection(objection)].join(' ');
  }
  if (isAnswer(action)) return [action.type, action.other ?? [], formatObjection(action.objection)].flat().join(' ');
  if (action.type === 'bid') return `bid ${action.amount}`;
  if (action.type === 'go') return `go ${action.destination}`;
  return 'square' in action ? `${action.type} ${action.square}` : action.type;
}

function parseTrade(type: TradeAction['type'], text: string): Result<TradeAction> {
  const { rest, objection } = splitObjection(text);
  const [, seat, giving, getting] = /^(\d+)(?: give\b([^g]*))?(?: get\b([^g]*))?$/.exec(rest) ?? [];
  const to = parseWholeNumber(seat);
  const give = parseTradeSide(giving ?? '');
  const get = parseTradeSide(getting ?? '');
  return to === null || give === null || get === null
    ? refuse(`write a trade as: ${type} SEAT give ITEMS get ITEMS, where an item is a square number, $AMOUNT or card`)
    : ok({ type, to, give, get, objection });
}

function parseAnswer(type: AnswerAction['type'], text: string): Result<AnswerAction> {
  const { rest, objection } = splitObjection(text);
  const other = parseWholeNumber(rest) ?? undefined;
  return other === undefined && (rest !== '' || type === 'withdraw')
    ? refuse(`give the other player's seat, as in ${type} 1`)
    : ok({ type, other, objection });
}

/** Splits a move's text from the objection that a bot may append to it, as in `because rival-set $620 lower`. */
function splitObjection(text: string): { readonly rest: string; readonly objection?: Objection } {
  const match = /(?:^| )because (\S+)(?: \$(\d+))?(?: ([a-z]+))?$/.exec(text);
  const reason = OBJECTIONS.find((name) => name === match?.[1]);
  const stance = STANCES.find((name) => name === match?.[3]);
  if (match === null || reason === undefined || stance !== match[3]) return { rest: text };
  const price = parseWholeNumber(match[2]) ?? undefined;
  return { rest: text.slice(0, match.index), objection: { reason, price, stance } };
}

function formatObjection(objection: Objection | undefined): string[] {
  if (objection === undefined) return [];
  const { reason, price, stance } = objection;
  return ['because', reason, price === undefined ? [] : `$${price}`, stance ?? []].flat();
}

function parseTradeSide(text: string): TradeSide | null {
  const deeds = new Set<number>();
  let cash = 0;
  let cards = 0;
  // In a typed trade, a comma before exactly three digits separates thousands, as no square's number is that long.
  for (const item of text.replace(/,(?=\d{3}\b)/g, '').match(/[^ ,]+/g) ?? []) {
    const number = parseWholeNumber(item.replace(/^\$/, ''));
    if (item === 'card') cards++;
    else if (number === null) return null;
    else if (item.startsWith('$')) cash += number;
    else deeds.add(number);
  }
  return { cash, deeds: [...deeds].sort((a, b) => a - b), cards };
}

function formatTradeSide(verb: string, { cash, deeds, cards }: TradeSide): string[] {
  const items = [...deeds.map(String), ...(cash > 0 ? [`$${cash}`] : []), ...Array<string>(cards).fill('card')];
  return items.length === 0 ? [] : [verb, ...items];
}
