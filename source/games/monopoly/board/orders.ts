import { ok, type Result, refuse } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import type { CardOrder } from '../card.ts';
import type { Square } from '../squares/square.ts';
import { type Amounts, amountExpected } from './amounts.ts';
import { lookupKey, meaningsOf } from './synonyms.ts';

/** Cards of the standard quick decks, whose names do not say what they do. */
const NAMED_CARDS: ReadonlyMap<string, CardOrder> = new Map([
  ['you won the lottery', { kind: 'collect', amount: 1000 }],
  ['pfd', { kind: 'collect', amount: 350 }],
  ['doctors fees', { kind: 'pay', amount: 100 }],
  ['doctor fees', { kind: 'pay', amount: 100 }],
  ['school fees', { kind: 'pay', amount: 200 }],
]);

/** Anything that could be meant for an amount, with a sign of up to four characters on either side. */
const AMOUNT = "((?:[^\\d\\s,]{1,4} ?)?\\d(?:[\\d,.'’]| \\d{3})*(?: ?[^\\d\\s,]{1,4})?)";
const PAYMENTS = [
  { kind: 'collect-each', pattern: new RegExp(`^collect ${AMOUNT} from (?:each|every) player$`, 'i') },
  { kind: 'pay-each', pattern: new RegExp(`^pay (?:each|every) player ${AMOUNT}$`, 'i') },
  { kind: 'collect', pattern: new RegExp(`^collect,? ?${AMOUNT}$`, 'i') },
  { kind: 'pay', pattern: new RegExp(`^pay,? ?${AMOUNT}$`, 'i') },
] as const;
const REPAIRS = new RegExp(`^repairs ${AMOUNT} ${AMOUNT}$`, 'i');
const NEAREST = /^advance to (?:the )?nearest (.+?)( at double rent| at ten times a roll)?$/i;

/** The order of a card that is known by its name alone. */
export function namedOrder(text: string): CardOrder | undefined {
  return NAMED_CARDS.get(lookupKey(text));
}

/** Reads an order such as `pay 50`. Null if the words are no order at all; a refusal if they are a faulty one. */
export function readOrder(words: string, squares: readonly Square[], amounts: Amounts): Result<CardOrder> | null {
  const text = words.replace(/[.!]$/, '');
  if (/^go (?:directly )?to jail$/i.test(text)) return ok({ kind: 'jail' });
  if (/^(?:jail card|get out of jail free)$/i.test(text)) return ok({ kind: 'jail-card' });

  const [, steps] = /^(?:go )?back (\d{1,2})(?: spaces?| squares?)?$/i.exec(text) ?? [];
  if (steps !== undefined) {
    return Number(steps) > 0 && Number(steps) < squares.length
      ? ok({ kind: 'back', steps: Number(steps) })
      : refuse(`expected from 1 to ${squares.length - 1} squares to go back, not ${steps}`);
  }
  for (const { kind, pattern } of PAYMENTS) {
    const [, figure] = pattern.exec(text) ?? [];
    if (figure === undefined) continue;
    const amount = amounts.read(figure);
    return amount === null ? refuse(`expected ${amountExpected(figure)}`) : ok({ kind, amount });
  }
  const [, perHouse, perHotel] = REPAIRS.exec(text) ?? [];
  if (perHouse !== undefined && perHotel !== undefined) {
    const [house, hotel] = [amounts.read(perHouse), amounts.read(perHotel)];
    return house === null || hotel === null
      ? refuse(`expected each cost as ${amountExpected(house === null ? perHouse : perHotel)}`)
      : ok({ kind: 'repairs', house, hotel });
  }
  const [, nearest = '', rent] = NEAREST.exec(text) ?? [];
  const [target] = meaningsOf('kind', nearest);
  if (target === 'railroad' || target === 'station' || target === 'utility') {
    const surcharge = rent === undefined ? null : /double/i.test(rent) ? 'double' : 'tenfold';
    return ok({ kind: 'nearest', target: target === 'utility' ? target : 'railroad', surcharge });
  }
  const [, name] = /^(?:advance to|take a walk on) (.+)$/i.exec(text) ?? [];
  return name === undefined ? null : advanceTo(name, squares);
}

function advanceTo(name: string, squares: readonly Square[]): Result<CardOrder> {
  const key = lookupKey(name);
  const named = squares.filter((candidate) => lookupKey(candidate.name) === key);
  // GO, the jail and the like can have any name, so a card may also call them by their kind.
  const [kind] = meaningsOf('kind', key);
  const [square, another] = named.length > 0 ? named : squares.filter(({ role }) => role === kind && role !== 'quiet');
  if (square === undefined) return refuse(`expected a square of this board, but ${quote(name)} is not on it`);
  if (another !== undefined) return refuse(`expected one square to advance to, but several are called ${quote(name)}`);
  return ok({ kind: 'advance', square: square.index });
}
