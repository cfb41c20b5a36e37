import { ok, type Result, refuse } from '../../../../core/result.ts';
import { quote } from '../../../../core/text.ts';
import { Card, type CardOrder } from '../../model/card.ts';
import type { Square } from '../../squares/square.ts';
import type { AmountParser } from '../parsing/amounts.ts';
import { cardPattern, readOrder, squaresNamed } from './supported-wording.ts';
import { addsToOrder } from './unsupported-wording.ts';

/** The details of a board that are needed to parse the text of a Chance or Community Chest card. */
export interface CardContext {
  readonly squares: readonly Square[];
  readonly salary: number;
  readonly amounts: AmountParser;
}

/**
 * The maximum length of the text shown on a Chance or Community Chest card. If a card's text is longer, closing
 * reminders such as "If you pass Go, collect $200" are dropped. A card that is still too long is an error.
 */
export const MAX_CARD_TEXT = 120;

/** Matches the start of each clause in a card: after punctuation, a dash, an opening bracket, "and" or "then". */
const CLAUSE_START = /^|(?<=[,.!?:;)] |\| ?| - |[–—] ?|-- ?|\(| and | then )(?![ (-])/gi;
const TRAILING_SEPARATOR = /(?:[\s,:;(|–—-]| and| then)+$/i;

const SALARY = '(?:#(?: salary)?|(?:your|a|the) salary)';
const IF_OWNED = 'if (?:it is |(?:the )?\\w+ is )?';

/**
 * Patterns for the reminders that end printed Chance and Community Chest cards, such as "If you pass Go, collect $200".
 * A square named in a reminder must be GO, and an amount must be the board's salary for passing GO.
 */
const REMINDERS = Object.entries({
  salary: `(?:(?:if|should|when|as) you pass|on passing) (.{1,42}?),? (?:you )?(?:collect|receive) ${SALARY}`,
  salaryFirst: `(?:collect|receive) ${SALARY} (?:(?:if|when|as) you pass|on passing)(?: (.{1,42}?))?`,
  noSalary: `do(?: not|n['’]t) (?:pass [^,.]{1,42}|collect ${SALARY})`,
  onGo: 'collect your salary',
  keep: '(?:this card may be|keep this card)(?: kept)?(?: until (?:(?:it is )?needed|you need it))?(?:\\W+(?:or )?(?:traded|sold))*',
  buy: `${IF_OWNED}unowned,? you may buy it(?: from the bank)?`,
  double: `at double rent|(?:${IF_OWNED}owned,? )?pay (?:(?:the )?\\w+ )?(?:twice|double) (?:the )?(?:usual |normal )?rent(?:al)?(?: to which .{2,12} otherwise entitled)?`,
  tenfold: `at ten times a roll|(?:${IF_OWNED}owned,? )?(?:throw|roll) (?:the )?dice and pay (?:the )?owner (?:a total (?:of )?)?(?:10|ten|10 \\(ten\\)) times (?:(?:the )?amount (?:thrown|rolled)|(?:the|your) roll)`,
}).map(([name, source]) => ({ name, pattern: cardPattern(`\\b(?:${source})[\\s.!)]*$`) }));

/**
 * Parses a Monopoly card: optional flavour text, one instruction (such as "pay 50"), and reminders (such as "Do not
 * pass Go") that must agree with it. Returns null if there is no instruction. Every clause is tried as the start of the
 * instruction, because both the flavour text and a square's name may contain punctuation.
 */
export function parseCard(line: string, context: CardContext): Result<Card> | null {
  const { text, reminders } = splitReminders(line, context);
  let faulty: Result<Card> | null = null;
  for (const { index } of text.matchAll(CLAUSE_START)) {
    const read = readOrder(text.slice(index).replace(/[\s.!]+$|\)[.!]?$/, ''), context.squares, context.amounts);
    if (read?.ok) {
      const whole = new Card(line.length > MAX_CARD_TEXT ? text : line, read.value);
      const card = applyWording(text.slice(0, index).replace(TRAILING_SEPARATOR, ''), whole, context);
      return card.ok ? applyReminders(card.value, reminders, context) : card;
    }
    faulty = read ?? faulty;
  }
  return faulty;
}

interface Reminder {
  readonly name: string;
  readonly words: string;
  readonly figure: string | undefined;
}

function splitReminders(text: string, context: CardContext): { text: string; reminders: Reminder[] } {
  const isGo = (name: string): boolean => squaresNamed(name, context.squares)[0]?.role === 'go';
  for (const { name, pattern } of REMINDERS) {
    const found = pattern.exec(text);
    if (found === null) continue;
    const [figure, place] = name === 'salary' ? [found[2], found[1]] : [found[1], found[2]];
    if (place !== undefined && !isGo(place)) continue;
    const rest = splitReminders(text.slice(0, found.index).replace(TRAILING_SEPARATOR, ''), context);
    return { ...rest, reminders: [...rest.reminders, { name, words: found[0].replace(/[\s.!)]+$/, ''), figure }] };
  }
  return { text, reminders: [] };
}

/** Validates a card's flavour text, which may restate the card's instruction but not add a condition or an effect. */
function applyWording(wording: string, { text, order }: Card, context: CardContext): Result<Card> {
  if (wording === '') return ok(new Card(text, order));
  const other = parseCard(wording, context);
  if (other?.ok) {
    const first = other.value.order;
    if (orderKey(first) === orderKey(order)) return ok(new Card(wording, order));
    if (isToGo(order) && first.kind === 'collect' && first.amount === context.salary) return ok(new Card(text, order));
    if (!isToGo(first) || order.kind !== 'collect')
      return refuse(`expected one order on a card, but ${quote(text)} gives two`);
    return order.amount === context.salary ? other : wrongSalary(order.amount, context);
  }
  const { text: bare, reminders } = splitReminders(wording, context);
  const extra = [...bare.matchAll(CLAUSE_START)]
    .map(({ index }) => bare.slice(index).split(/[,.!?:;](?: |$)/)[0] ?? '')
    .find((clause) => addsToOrder(order, clause, context.squares));
  if (extra === undefined) return applyReminders(new Card(wording, order), reminders, context);
  return refuse(
    `expected one order on a card, with no condition, but ${quote(extra)} is not understood; reword or remove it`,
  );
}

/**
 * Returns a key for comparing the effects of two cards: the keys are equal if the cards do the same thing. Any two
 * cards that name the same destination square get the same key.
 */
function orderKey(order: CardOrder): unknown {
  if ('square' in order) return order.square;
  return order.kind === 'nearest' ? order.target : JSON.stringify(order);
}

function applyReminders(card: Card, reminders: readonly Reminder[], context: CardContext): Result<Card> {
  let { order } = card;
  for (const { name, words, figure } of reminders) {
    const isJail = order.kind === 'advance' && context.squares[order.square]?.role === 'jail';
    if (name === 'noSalary' && isJail) order = { kind: 'jail' };
    if ((name === 'double' || name === 'tenfold') && order.kind === 'nearest') order = { ...order, surcharge: name };
    if (!isTrueOf(name, order))
      return refuse(`expected ${quote(words)} to be true of the card's order; remove it, or change the order`);
    const amount = figure === undefined || name === 'noSalary' ? ok(context.salary) : context.amounts.read(figure);
    if (!amount.ok) return refuse(`expected ${amount.reason}`);
    if (amount.value !== context.salary) return wrongSalary(amount.value, context);
  }
  return ok(new Card(card.text, order));
}

function isTrueOf(reminder: string, order: CardOrder): boolean {
  if (reminder.startsWith('salary')) return ['advance', 'nearest', 'forward'].includes(order.kind);
  if (reminder === 'noSalary') return ['jail', 'back', 'back-to'].includes(order.kind) && !isToGo(order);
  if (reminder === 'onGo') return isToGo(order);
  return order.kind === (reminder === 'keep' ? 'jail-card' : 'nearest');
}

function isToGo(order: CardOrder): boolean {
  return 'square' in order && order.square === 0;
}

function wrongSalary(amount: number, { salary }: CardContext): Result<never> {
  return refuse(`expected the board's salary of ${salary} for GO, not ${amount}; change the card, or set the salary`);
}
