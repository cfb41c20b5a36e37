import { ok, type Result, refuse } from '../../../../core/result.ts';
import { quote } from '../../../../core/text.ts';
import { Card, type CardOrder } from '../../model/card.ts';
import type { Rules } from '../../rules/rules.ts';
import { type BoardFile, TITLE_ADVICE } from '../parsing/board-file.ts';
import type { Row } from '../parsing/rows.ts';
import { lookupKey } from '../parsing/synonyms.ts';
import { type CardContext, MAX_CARD_TEXT, parseCard } from './card-text.ts';

const MAX_CARD_LINE = 300;
const ORDERS = 'collect, pay, advance to, back, forward, repairs, go to jail and jail card';
// Only what is plainly a heading is skipped: any other line that is not understood may be a mistyped card.
const HEADING = /^(?:chance|community(?: chest)?|names?|text|wording|title|effect|action)$|\b(?:cards|deck)\b|^card\b/i;
const MAX_HEADING_WORDS = 5;

/** With more unknown cards than this, the deck is laid out in some other way, which is one cause. */
const MAX_UNKNOWN_CARDS = 5;

/** Cards of the standard quick decks, whose names do not say what they do. */
const NAMED_CARDS: ReadonlyMap<string, CardOrder> = new Map([
  ['you won the lottery', { kind: 'collect', amount: 1000 }],
  ['pfd', { kind: 'collect', amount: 350 }],
  ['doctors fees', { kind: 'pay', amount: 100 }],
  ['doctor fees', { kind: 'pay', amount: 100 }],
  ['school fees', { kind: 'pay', amount: 200 }],
]);

/** The board that cards are read for. */
export interface CardTargets extends CardContext {
  readonly rules: Rules;
  /** What the standard cards' amounts are multiplied by. */
  readonly scale: number;
  /** The edit that would give it a jail, for the message about a card that needs one. */
  readonly jailAdvice: string;
}

/** Reads a deck: one card a line. */
export function readCards(file: BoardFile, board: CardTargets): Card[] {
  const rows = file.body((row) => looksLikeHeading(row) && readCard(row, board) === null);
  if (rows.length === 0 && !file.hasProblems) file.problem(undefined, 'expected at least one card');
  const cards = rows.map((row) => readCard(row, board));
  const isOneCause = cards.filter((card) => card === null).length > MAX_UNKNOWN_CARDS;
  return rows.flatMap((row, place) => {
    const card = cards[place];
    if (card?.ok) return [card.value];
    const expected = `expected wording and then one order, as in "Tax refund, collect 50"; the orders are ${ORDERS}`;
    const advice = row === rows[0] ? `; ${TITLE_ADVICE}` : '';
    file.problem(
      row,
      card?.reason ?? `unknown card ${quote(lineOf(row))}: ${expected}${advice}`,
      card?.reason ?? (isOneCause ? 'unknown' : lineOf(row)),
    );
    return [];
  });
}

/** The cards of a standard deck that fit a board, and the orders of those that do not. */
export function fitCards(file: BoardFile, board: CardTargets): { readonly cards: Card[]; readonly leftOut: string[] } {
  file.isUsed = true;
  const readings = file.rows.map((row) => ({ row, card: readCard(row, board) }));
  return {
    cards: readings.flatMap(({ card }) => (card?.ok ? card.value.scaled(board.scale) : [])),
    leftOut: readings.flatMap(({ row, card }) => (card?.ok ? [] : (row.cells.at(-1) ?? ''))),
  };
}

function looksLikeHeading({ cells: [first = '', ...rest] }: Row): boolean {
  return (
    HEADING.test(first) &&
    first.split(' ').length <= MAX_HEADING_WORDS &&
    !/\d/.test(rest.join()) &&
    !/\p{Sc}/u.test(first)
  );
}

/** A card is prose, so its cells are the words between its commas, also those inside an amount such as 1,000 or 60,00. */
function lineOf({ cells }: Row): string {
  const words = cells.filter((cell) => cell !== '').join(', ');
  return words.replace(/(?<=\d), (?=(?:\d{3}|00?|\d\d, \d{3})\b(?! per| for each))/g, ',');
}

function readCard(row: Row, board: CardTargets): Result<Card> | null {
  const line = lineOf(row);
  if (line.length > MAX_CARD_LINE) return refuse(`expected a card of at most ${MAX_CARD_LINE} characters`);
  const named = NAMED_CARDS.get(lookupKey(line));
  const card = named === undefined ? parseCard(line, board) : ok(new Card(line, named));
  if (!card?.ok) return card;
  const { text, order } = card.value;
  if (text.length > MAX_CARD_TEXT) return refuse(`expected wording of at most ${MAX_CARD_TEXT} characters`);
  if (order.kind === 'jail-card' && !board.rules.jailBreaks) return refuse('a jail card needs the classic rules');
  if (card.value.fits(board.squares)) return card;
  const [target, advice] = order.kind === 'nearest' ? [order.target, ''] : ['Jail', `: ${board.jailAdvice}`];
  return refuse(`expected a ${target} on the board for this card to send players to${advice}`);
}
