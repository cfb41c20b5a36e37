import { ok, type Result, refuse } from '../../../../core/result.ts';
import { parseWholeNumber, quote, wordsOf } from '../../../../core/text.ts';
import { COLORS, type Color } from '../../card.ts';

const ONE_WORD_MOVES = ['draw', 'pass', 'challenge', 'accept', 'catch', 'uno', 'resign'] as const;

/** The action that plays the card at a zero-based index in the hand. `color` is the one named with a wild. */
export interface Play {
  readonly type: 'play';
  readonly index: number;
  readonly color: Color | null;
  readonly uno: boolean;
}

/** Any action that a player can take in Uno. */
export type UnoAction =
  | Play
  | { readonly type: (typeof ONE_WORD_MOVES)[number] }
  | { readonly type: 'color'; readonly color: Color }
  | { readonly type: 'swap'; readonly seat: number };

/** Parses a move such as `draw`, `play 3 red uno` or `swap 2` into an action. */
export function parseUnoAction(text: string): Result<UnoAction> {
  const [verb, ...rest] = wordsOf(text);
  const lone = ONE_WORD_MOVES.find((word) => word === verb);
  const number = parseWholeNumber(rest[0]);
  const color = COLORS.find((name) => rest.includes(name)) ?? null;
  const uno = rest.includes('uno');
  if (lone !== undefined && rest.length === 0) return ok({ type: lone });
  if (verb === 'color' && color !== null && rest.length === 1) return ok({ type: 'color', color });
  if (verb === 'swap' && number !== null && rest.length === 1) return ok({ type: 'swap', seat: number });
  if (verb === 'play' && number !== null && rest.length === 1 + Number(color !== null) + Number(uno)) {
    return ok({ type: 'play', index: number - 1, color, uno });
  }
  return refuse(
    `${quote(text)} is not a move: use play N [COLOR] [uno], color COLOR, swap SEAT, ${ONE_WORD_MOVES.join(', ')}`,
  );
}

/** Formats an Uno action as a move, such as `play 3 red uno`. */
export function formatUnoAction(action: UnoAction): string {
  switch (action.type) {
    case 'play':
      return `play ${action.index + 1}${action.color === null ? '' : ` ${action.color}`}${action.uno ? ' uno' : ''}`;
    case 'color':
      return `color ${action.color}`;
    case 'swap':
      return `swap ${action.seat}`;
    default:
      return action.type;
  }
}
