import { ok, type Result, refuse } from '../../core/result.ts';
import { quote, wholeNumber, wordsOf } from '../../core/text.ts';
import type { Bundle } from './effects.ts';

const LONE_WORDS = ['roll', 'buy', 'pass', 'end', 'pay', 'card', 'accept', 'reject', 'bankrupt'] as const;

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
  readonly give: Bundle;
  readonly get: Bundle;
}

/** A move of Monopoly. */
export type MonopolyAction =
  | { readonly type: (typeof LONE_WORDS)[number] }
  | { readonly type: 'bid'; readonly amount: number }
  | DeedAction
  | TradeAction;

/** One side of a trade with nothing in it. */
export const NOTHING: Bundle = { cash: 0, deeds: [], cards: 0 };

/** Reads a move such as `roll`, `build 39` or `trade 1 give 3 $100 get 6 card`. */
export function parseMonopolyAction(text: string): Result<MonopolyAction> {
  const [verb, ...rest] = wordsOf(text);
  if (verb === 'trade') return parseTrade(rest.join(' '));
  const lone = LONE_WORDS.find((word) => word === verb);
  if (lone !== undefined && rest.length === 0) return ok({ type: lone });
  const number = rest.length === 1 ? wholeNumber(rest[0]?.replace(/^\$/, '')) : null;
  if (verb === 'bid')
    return number === null ? refuse('give an amount, as in bid 120') : ok({ type: verb, amount: number });
  const type = DEED_VERBS.find((word) => word === verb);
  if (type === undefined) return refuse(`${quote(text)} is not a move`);
  return number === null ? refuse(`give a square's number, as in ${type} 39`) : ok({ type, square: number });
}

/** Writes a move as its short string. */
export function formatMonopolyAction(action: MonopolyAction): string {
  if (action.type === 'trade') {
    return ['trade', action.to, ...formatBundle('give', action.give), ...formatBundle('get', action.get)].join(' ');
  }
  if (action.type === 'bid') return `bid ${action.amount}`;
  return 'square' in action ? `${action.type} ${action.square}` : action.type;
}

function parseTrade(text: string): Result<TradeAction> {
  const [, seat, giving, getting] = /^(\d+)(?: give\b([^g]*))?(?: get\b([^g]*))?$/.exec(text) ?? [];
  const to = wholeNumber(seat);
  const give = parseBundle(giving ?? '');
  const get = parseBundle(getting ?? '');
  return to === null || give === null || get === null
    ? refuse('write a trade as: trade SEAT give ITEMS get ITEMS, where an item is a square number, $AMOUNT or card')
    : ok({ type: 'trade', to, give, get });
}

function parseBundle(text: string): Bundle | null {
  const deeds = new Set<number>();
  let cash = 0;
  let cards = 0;
  // A comma before exactly three digits is a thousands mark: no square has such a number.
  for (const item of text.replace(/,(?=\d{3}\b)/g, '').match(/[^ ,]+/g) ?? []) {
    const number = wholeNumber(item.replace(/^\$/, ''));
    if (item === 'card') cards++;
    else if (number === null) return null;
    else if (item.startsWith('$')) cash += number;
    else deeds.add(number);
  }
  return { cash, deeds: [...deeds].sort((a, b) => a - b), cards };
}

function formatBundle(verb: string, { cash, deeds, cards }: Bundle): string[] {
  const items = [...deeds.map(String), ...(cash > 0 ? [`$${cash}`] : []), ...Array<string>(cards).fill('card')];
  return items.length === 0 ? [] : [verb, ...items];
}
