import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { Card, type CardOrder } from '../card.ts';
import type { Rules } from '../rules.ts';
import type { Square } from '../squares/square.ts';
import type { Amounts } from './amounts.ts';
import { type BoardFile, type Row, TITLE_ADVICE } from './board-file.ts';
import { namedOrder, readOrder } from './orders.ts';

const MAX_CARD_LENGTH = 120;
const ORDERS = 'collect, pay, advance to, back, repairs, go to jail and jail card';
// Only what is plainly a heading is skipped: any other line that is not understood may be a mistyped card.
const HEADING = /^(?:chance|community(?: chest)?|names?|text|wording|title|effect|action)$|\b(?:cards|deck)\b|^card\b/i;

type OrderReader = (words: string) => Result<CardOrder> | null;

/** One way to part a line. */
type Parting = readonly [wording: string, order: string];

/** The board that cards are read for. */
export interface CardTargets {
  readonly squares: readonly Square[];
  readonly rules: Rules;
  /** What the standard cards' amounts are multiplied by. */
  readonly scale: number;
  /** The edit that would give it a jail, for the message about a card that needs one. */
  readonly jailAdvice: string;
}

/** Reads a deck: one card a line. */
export function readCards(file: BoardFile, board: CardTargets): Card[] {
  const isUnknown = (row: Row): boolean => parseCard(row, board.squares, file.amounts) === null;
  const rows = file.body((row) => looksLikeHeading(row) && isUnknown(row));
  if (rows.length === 0) file.problem(undefined, 'expected at least one card');
  return rows.flatMap((row) => {
    const card = readCard(row, board, file.amounts);
    if (card.ok) return [card.value];
    file.problem(row, `${card.reason}${row === rows[0] && isUnknown(row) ? `; ${TITLE_ADVICE}` : ''}`);
    return [];
  });
}

/** The cards of a standard deck that fit a board, and the orders of those that do not. */
export function fitCards(file: BoardFile, board: CardTargets): { readonly cards: Card[]; readonly leftOut: string[] } {
  const readings = file.rows.map((row) => ({ row, card: readCard(row, board, file.amounts) }));
  return {
    cards: readings.flatMap(({ card }) => (card.ok ? card.value.scaled(board.scale) : [])),
    leftOut: readings.flatMap(({ row, card }) => (card.ok ? [] : (row.cells.at(-1) ?? ''))),
  };
}

function looksLikeHeading({ cells: [first = '', ...rest] }: Row): boolean {
  return HEADING.test(first) && !rest.some((cell) => /\d/.test(cell));
}

/** Cells as the words that they were before their commas parted them. */
function rejoin(cells: readonly string[]): string {
  return cells.join(', ').replace(/(?<=\d), (?=\d{3}\b)/g, ',');
}

function readCard(row: Row, { squares, rules, jailAdvice }: CardTargets, amounts: Amounts): Result<Card> {
  const line = rejoin(row.cells);
  if (line.length > MAX_CARD_LENGTH) return refuse(`expected a card of at most ${MAX_CARD_LENGTH} characters`);
  const card = parseCard(row, squares, amounts);
  if (card === null) {
    return refuse(
      `unknown card ${quote(line)}: expected an order, or wording and an order, as in "Tax refund, collect 50"; the orders are ${ORDERS}`,
    );
  }
  if (!card.ok) return card;
  const { order } = card.value;
  if (order.kind === 'jail-card' && !rules.jailBreaks) return refuse('a jail card needs the classic rules');
  if (card.value.fits(squares)) return card;
  const [target, advice] = order.kind === 'nearest' ? [order.target, ''] : ['Jail', `: ${jailAdvice}`];
  return refuse(`expected a ${target} on the board for this card to send players to${advice}`);
}

/** A line is an order, or wording and then an order. They are parted by a comma, or else as printed cards part them. */
function parseCard(row: Row, squares: readonly Square[], amounts: Amounts): Result<Card> | null {
  const cells = row.cells.filter((cell) => cell !== '');
  const whole = rejoin(cells);
  if (whole.length > MAX_CARD_LENGTH) return null;
  const named = namedOrder(whole);
  if (named !== undefined) return ok(new Card(whole, named));
  const read: OrderReader = (words) => readOrder(words, squares, amounts);
  const atCommas = cells.map((_cell, first): Parting => [rejoin(cells.slice(0, first)), cells.slice(first).join(',')]);
  // "Go to" is an order only here, or it would take over wordings such as "Go to Mill Lane, collect 50".
  const readPrinted: OrderReader = (words) => read(words) ?? read(words.replace(/^(?:go|move) to /i, 'advance to '));
  const atSentences = [...whole.matchAll(/^|(?<=[,.!?:] )/g)].map(
    ({ index }): Parting => [whole.slice(0, index).replace(/[,:]? $/, ''), whole.slice(index).replaceAll(', ', ',')],
  );
  return firstCard(whole, atCommas, read) ?? firstCard(whole, atSentences, readPrinted);
}

/** Either part of a line may hold what parts them, so each place is tried. */
function firstCard(whole: string, partings: readonly Parting[], read: OrderReader): Result<Card> | null {
  let faulty: Result<Card> | null = null;
  for (const [wording, words] of partings) {
    const order = read(words);
    if (order === null) continue;
    if (!order.ok) {
      faulty = order;
      continue;
    }
    const other = read(wording);
    if (other?.ok && other.value.kind !== order.value.kind)
      return refuse(`expected one order on a card, but ${quote(whole)} gives two`);
    return ok(new Card(wording === '' ? whole : wording, order.value));
  }
  return faulty;
}
