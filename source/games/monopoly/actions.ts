import { ok, type Result, refuse } from '../../core/result.ts';
import { parseWholeNumber, quote, wordsOf } from '../../core/text.ts';
import type { TradeSide } from './effects.ts';

const ONE_WORD_MOVES = ['roll', 'buy', 'pass', 'end', 'pay', 'card', 'accept', 'reject', 'bankrupt'] as const;

/** The verbs that act on one of a player's own deeds. */
export const DEED_VERBS = ['build', 'sell', 'mortgage', 'unmortgage'] as const;

/** Builds on, sells from, mortgages or lifts the mortgage of a square. */
export interface DeedAction {
  readonly type: (typeof DEED_VERBS)[number];
  readonly square: number;
}

/** Offers another seat a trade. */
export interface TradeAction {
  readonly type: 'trade';
  readonly to: number;
  readonly give: TradeSide;
  readonly get: TradeSide;
}

/** A move of Monopoly. */
export type MonopolyAction =
  | { readonly type: (typeof ONE_WORD_MOVES)[number] }
  | { readonly type: 'bid'; readonly amount: number }
  | DeedAction
  | TradeAction;

/** One side of a trade with nothing in it. */
export const NOTHING: TradeSide = { cash: 0, deeds: [], cards: 0 };

/** Reads a move such as `roll`, `build 39` or `trade 1 give 3 $100 get 6 card`. */
export function parseMonopolyAction(text: string): Result<MonopolyAction> {
  const [verb, ...rest] = wordsOf(text);
  if (verb === 'trade') return parseTrade(rest.join(' '));
  const lone = ONE_WORD_MOVES.find((word) => word === verb);
  if (lone !== undefined && rest.length === 0) return ok({ type: lone });
  const number = rest.length === 1 ? parseWholeNumber(rest[0]?.replace(/^\$/, '')) : null;
  if (verb === 'bid')
    return number === null ? refuse('give an amount, as in bid 120') : ok({ type: verb, amount: number });
  const type = DEED_VERBS.find((word) => word === verb);
  if (type === undefined) return refuse(`${quote(text)} is not a move`);
  return number === null ? refuse(`give a square's number, as in ${type} 39`) : ok({ type, square: number });
}

/** Writes a move as its short string. */
export function formatMonopolyAction(action: MonopolyAction): string {
  if (action.type === 'trade') {
    return ['trade', action.to, ...formatTradeSide('give', action.give), ...formatTradeSide('get', action.get)].join(
      ' ',
    );
  }
  if (action.type === 'bid') return `bid ${action.amount}`;
  return 'square' in action ? `${action.type} ${action.square}` : action.type;
}

function parseTrade(text: string): Result<TradeAction> {
  const [, seat, giving, getting] = /^(\d+)(?: give\b([^g]*))?(?: get\b([^g]*))?$/.exec(text) ?? [];
  const to = parseWholeNumber(seat);
  const give = parseTradeSide(giving ?? '');
  const get = parseTradeSide(getting ?? '');
  return to === null || give === null || get === null
    ? refuse('write a trade as: trade SEAT give ITEMS get ITEMS, where an item is a square number, $AMOUNT or card')
    : ok({ type: 'trade', to, give, get });
}

function parseTradeSide(text: string): TradeSide | null {
  const deeds = new Set<number>();
  let cash = 0;
  let cards = 0;
  // A comma before exactly three digits is a thousands mark: no square has such a number.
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
