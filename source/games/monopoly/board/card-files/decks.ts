import { ok, type Result, refuse } from '../../../../core/result.ts';
import { formatCount, formatList, plural, quote } from '../../../../core/text.ts';
import { Card, type CardOrder } from '../../model/card.ts';
import type { Deck } from '../../model/effects.ts';
import type { Rules } from '../../rules/rule-sets.ts';
import { type BoardFile, TITLE_ADVICE } from '../parsing/board-file.ts';
import type { Row } from '../parsing/rows.ts';
import { lookupKey } from '../parsing/synonyms.ts';
import { type CardContext, MAX_CARD_TEXT, parseCard } from './card-text.ts';

const DECKS: readonly Deck[] = ['chance', 'community'];
const MAX_CARD_LINE = 300;
const ORDERS = 'collect, pay, advance to, back, forward, repairs, go to jail and jail card';
// Skip only obvious headings in a file of Monopoly cards, because any other unrecognised line may be a mistyped card.
const HEADING = /^(?:chance|community(?: chest)?|names?|text|wording|title|effect|action)$|\b(?:cards|deck)\b|^card\b/i;
const MAX_HEADING_WORDS = 5;

/**
 * The most unrecognised lines in a Chance or Community Chest file that are reported one by one. With more than this,
 * the whole file is probably in the wrong format, so a single error is reported.
 */
const MAX_UNKNOWN_CARDS = 5;

/** A few built-in cards, such as "School Fees", do not say what they do. This maps their text to their effect. */
const NAMED_CARDS: ReadonlyMap<string, CardOrder> = new Map([
  ['you won the lottery', { kind: 'collect', amount: 1000 }],
  ['pfd', { kind: 'collect', amount: 350 }],
  ['doctors fees', { kind: 'pay', amount: 100 }],
  ['doctor fees', { kind: 'pay', amount: 100 }],
  ['school fees', { kind: 'pay', amount: 200 }],
]);

/** The details of a board that are needed to read its Chance and Community Chest decks. */
interface DeckContext extends CardContext {
  readonly rules: Rules;
  /** The factor by which the standard cards' amounts are multiplied on this board. */
  readonly scale: number;
  /** Advice on adding a jail to the board, for the error message about a card that needs one. */
  readonly jailAdvice: string;
}

/**
 * Reads a board's Chance and Community Chest decks. If a custom board has no file for a deck, it gets the standard
 * cards, minus any that refer to a square that the board lacks.
 *
 * The two rule sets, classic and quick, have separate deck files. If a classic game is played on a board that has only
 * the quick files, the standard classic decks are preferred, because they have more variety. But if any standard card
 * would have to be left out, the board's quick files are used.
 */
export function readDecks(open: (name: string) => BoardFile, board: DeckContext): Record<Deck, Card[]> {
  const { squares, rules } = board;
  const isDrawn = (deck: Deck): boolean => squares.some(({ role }) => role === deck);
  const fileOf = (deck: Deck): BoardFile => open(`${rules.cycledDecks ? 'classic-' : ''}${deck}.txt`);
  const files = { chance: fileOf('chance'), community: fileOf('community') };
  const isStandardWhole = (): boolean =>
    DECKS.every(
      (deck) => !files[deck].standard || !isDrawn(deck) || fitStandardCards(files[deck], board).leftOut.length === 0,
    );
  const readDeck = (deck: Deck): Card[] => {
    const file = files[deck];
    if (!file.standard) return readCards(file, board);
    if (!isDrawn(deck)) return [];
    const quick = rules.cycledDecks ? open(`${deck}.txt`) : file;
    if (!quick.standard && !isStandardWhole()) return readCards(quick, board);
    if (!quick.standard)
      quick.report(
        'warning',
        undefined,
        `this deck is not read under the classic rules; for that, copy it to ${file.name}`,
      );
    const { cards, leftOut } = fitStandardCards(file, board);
    if (leftOut.length > 0) {
      const count = `${formatCount(leftOut.length, 'card')} ${plural(leftOut.length, 'is', 'are')}`;
      file.report(
        'warning',
        undefined,
        `${count} left out, because the board lacks the destination: ${formatList(leftOut.map(quote))}`,
      );
    }
    return cards;
  };
  return { chance: readDeck('chance'), community: readDeck('community') };
}

/** Parses a board's own deck file, which has one card on each line, and reports the invalid cards. */
function readCards(file: BoardFile, board: DeckContext): Card[] {
  const rows = file.dataRows((row) => looksLikeHeading(row) && readCard(row, board) === null);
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

/**
 * Checks which of the standard Chance or Community Chest cards work on a custom board. Returns those as `cards`.
 * `leftOut` has the instruction on each card that does not work, for use in a warning.
 */
function fitStandardCards(file: BoardFile, board: DeckContext): { readonly cards: Card[]; readonly leftOut: string[] } {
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

/** Rejoins a Monopoly card's text that the CSV parser split at commas, including those in amounts such as 1,000. */
function lineOf({ cells }: Row): string {
  const words = cells.filter((cell) => cell !== '').join(', ');
  return words.replace(/(?<=\d), (?=(?:\d{3}|00?|\d\d, \d{3})\b(?! per| for each))/g, ',');
}

function readCard(row: Row, board: DeckContext): Result<Card> | null {
  const line = lineOf(row);
  if (line.length > MAX_CARD_LINE) return refuse(`expected a card of at most ${MAX_CARD_LINE} characters`);
  const named = NAMED_CARDS.get(lookupKey(line));
  const card = named === undefined ? parseCard(line, board) : ok(new Card(line, named));
  if (!card?.ok) return card;
  const { text, order } = card.value;
  if (text.length > MAX_CARD_TEXT) return refuse(`expected wording of at most ${MAX_CARD_TEXT} characters`);
  if (order.kind === 'jail-card' && !board.rules.jailBreaks) return refuse('a jail card needs the classic rules');
  if (card.value.fitsBoard(board.squares)) return card;
  const [target, advice] = order.kind === 'nearest' ? [order.target, ''] : ['Jail', `: ${board.jailAdvice}`];
  return refuse(`expected a ${target} on the board for this card to send players to${advice}`);
}
