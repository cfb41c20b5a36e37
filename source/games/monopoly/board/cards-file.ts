import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { Card } from '../card.ts';
import type { Rules } from '../rules.ts';
import type { Square } from '../squares/square.ts';
import { type BoardFile, type Row, TITLE_ADVICE } from './board-file.ts';
import { namedOrder, readOrder } from './orders.ts';

const MAX_CARD_LENGTH = 120;
// Only what is plainly a heading is skipped: any other line that is not understood may be a mistyped card.
const HEADING = /^(?:chance|community(?: chest)?|names?|text|wording|title|effect|action)$|\b(?:cards|deck)\b|^card\b/i;

/** Reads a deck: one card a line. */
export function readCards(boardFile: BoardFile, fileName: string, squares: readonly Square[], rules: Rules): Card[] {
  const rows = boardFile.body((row) => looksLikeHeading(row) && parseCard(row, squares) === null);
  if (rows.length === 0) boardFile.problem(undefined, 'expected at least one card');
  return rows.flatMap((row) => {
    const card = readCard(row, squares, rules);
    if (card.ok) return [card.value];
    const mayBeTitle = row === rows[0] && parseCard(row, squares) === null;
    const advice = boardFile.standard
      ? `; add a ${fileName} of your own to the folder`
      : mayBeTitle
        ? `; ${TITLE_ADVICE}`
        : '';
    boardFile.problem(row, `${card.reason}${advice}`);
    return [];
  });
}

function looksLikeHeading({ cells: [first = '', ...rest] }: Row): boolean {
  return HEADING.test(first) && !rest.some((cell) => /\d/.test(cell));
}

/** Cells as the words that they were before their commas parted them. */
function rejoin(cells: readonly string[]): string {
  return cells.join(', ').replace(/(?<=\d), (?=\d{3}\b)/g, ',');
}

function readCard(row: Row, squares: readonly Square[], rules: Rules): Result<Card> {
  const line = rejoin(row.cells);
  if (line.length > MAX_CARD_LENGTH) return refuse(`expected a card of at most ${MAX_CARD_LENGTH} characters`);
  const card = parseCard(row, squares);
  if (card === null) {
    return refuse(
      `unknown card ${quote(line)}: expected an order such as "Advance to GO", or wording and an order such as "Tax refund, collect 50"`,
    );
  }
  if (!card.ok) return card;
  const { order } = card.value;
  if (order.kind === 'jail-card' && !rules.jailBreaks) return refuse('a jail card needs the classic rules');
  if (card.value.fits(squares)) return card;
  return refuse(
    `expected a ${order.kind === 'nearest' ? order.target : 'Jail'} on the board for this card to send players to`,
  );
}

/** A line is an order, or wording and then an order. Either may hold commas, so each place to part them is tried. */
function parseCard(row: Row, squares: readonly Square[]): Result<Card> | null {
  const cells = row.cells.filter((cell) => cell !== '');
  const whole = rejoin(cells);
  if (whole.length > MAX_CARD_LENGTH) return null;
  const named = namedOrder(whole);
  if (named !== undefined) return ok(new Card(whole, named));
  let faulty: Result<Card> | null = null;
  for (const first of cells.keys()) {
    const wording = rejoin(cells.slice(0, first));
    const order = readOrder(cells.slice(first).join(','), squares);
    if (order === null) continue;
    if (!order.ok) {
      faulty = order;
      continue;
    }
    const other = readOrder(wording, squares);
    if (other?.ok && other.value.kind !== order.value.kind)
      return refuse(`expected one order on a card, but ${quote(whole)} gives two`);
    return ok(new Card(wording === '' ? whole : wording, order.value));
  }
  return faulty;
}
