import { ok, type Result, refuse } from '../../../../core/result.ts';
import { quote } from '../../../../core/text.ts';
import type { CardOrder } from '../../model/card.ts';
import type { Square } from '../../squares/square.ts';
import type { AmountParser } from '../parsing/amounts.ts';
import { lookupKey, meaningsOf } from '../parsing/synonyms.ts';

/** A loose pattern for an amount on a card, with an optional currency sign of up to four characters on either side. */
const AMOUNT =
  "((?:[^\\d\\s,]{1,4} ?)??\\d(?:[,.'’]?\\d| \\d{3})*(?: ?[^\\d\\s,()]{1,4})??)(?: dollars| pounds| euros)?";

/**
 * A card may give a reason for a payment, as in "Pay $50 for repairs", and the reason has no effect on play. These
 * words suggest an extra rule, as in "Pay $50 for each railroad", so a reason that contains one is not accepted.
 */
const RULE_WORDS = new RegExp(
  '\\b(?:if|unless|when|until|or|and|then|not|each|every\\w*|any\\w*|some\\w+|all|per|times|twice|double|half|up|max\\w*|min\\w*|' +
    'players?|person|owners?|own\\w*|whoever|opponents?|rivals?|neighbou?rs?|others?|left|right|leader|richest|poorest|youngest|oldest|next|rest|both|friends|houses?|hotels?|' +
    'propert(?:y|ies)|deeds?|turns?|roll\\w*|dice|move|advance|go|jail|cards?|pot|jackpot|free|middle|pay|collect|receive|take|get|buy|skip|stay|no)\\b',
  'i',
);
const WORD = "[a-zà-ÿ'’-]+";
const FEE =
  '(?:fees?|fine|tax(?:es)?|bill|premium|dividend|toll|dues|costs?|charges?|refund|prize|bonus|reward|salary)';

/**
 * The placeholders that can be used in regular expressions for Monopoly card text:
 * - `#` matches an amount of money.
 * - `<` matches a reason before the amount, such as "school fees of" in "Pay school fees of $50".
 * - `>` matches a reason after the amount, such as "for repairs" in "Pay $50 for repairs".
 * - `@` matches a phrase such as "each player".
 */
const PLACEHOLDERS: Readonly<Record<string, string>> = {
  '#': AMOUNT,
  '<': `(?<before> (?:${WORD} ){0,5}(?:of|an?|${FEE}|bank|hospital|doctor|services|on \\d+% ${WORD}(?: ${WORD})?))?[:,]? ?`,
  '>': `(?<after> (?:${WORD} ){0,3}${FEE}| (?:for|in|as|to|from)(?: ${WORD}){1,5})?`,
  '@': '(?:(?:each|every)(?: other)? player|all(?: other)? players|everyone|everybody)',
};

/** Compiles a case-insensitive regex for Monopoly card text, expanding placeholders such as `#` (an amount). */
export function cardPattern(source: string): RegExp {
  return new RegExp(
    source.replace(/\(\?<\w+>|[#<>@]/g, (part) => PLACEHOLDERS[part] ?? part),
    'i',
  );
}

const PAYMENTS = [
  ['collect-each', cardPattern('^(?:collect|receive)<# from @>$')],
  ['collect-each', cardPattern('^@ (?:pays|gives) you #>$')],
  ['pay-each', cardPattern('^(?:pay|give) @ #>$')],
  ['pay-each', cardPattern('^(?:pay|give) # to @>$')],
  ['collect', cardPattern('^(?:collect|receive|(?:the )?bank pays you)<#>$')],
  [
    'collect',
    cardPattern(
      `^(?<before>from (?:${WORD} ){1,4})?you (?:get|inherit|win|(?:have )?won) #(?<after> (?:for|in|at|from)(?: ${WORD}){1,5})?$`,
    ),
  ],
  ['collect', cardPattern(`^(?<before>(?:${WORD} ){0,2})refund of #$`)],
  ['pay', cardPattern('^(?:pay|(?:you are )?fined)<#>$')],
  ['pay', cardPattern(`^(?!.*\\b(?:you|your|refund))(?<before>(?:"?${WORD}"? ){1,5})fine(?: of|:)? #$`)],
] as const;
const REPAIRS = [
  cardPattern('^repairs (?=\\S+ \\D{1,4} \\d\\S* \\D{1,4}$)(\\d\\S* \\S+) (.+)$'),
  cardPattern('^repairs # #$'),
  cardPattern(
    '^(?:pay )?# (?:per|for each|a) house(?: you own)?\\W+(?:and )?(?:pay )?# (?:per|for each|a) hotel(?: you own)?$',
  ),
  cardPattern(
    '^(?:pay )?for (?:each|every) house(?: you own)?,? (?:pay )?#\\W+?(?:and )?for (?:each|every) hotel(?: you own)?,? (?:pay )?#$',
  ),
];
const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const GO = '(?:advance|go|move|proceed|return|travel)(?: (?:your )?(?:token|piece))?(?: directly| straight)?';
const STEPS = new RegExp(
  `^(?:${GO} )?(back(?:wards?)? |forwards? |ahead |(?<= ))(\\d{1,2}|${COUNTS.join('|')})(?: spaces?| squares?| steps?| places?)?( back(?:wards?)?| forwards?| ahead)?$`,
  'i',
);
const DESTINATION = new RegExp(
  `^(?:${GO}( back)?(?: forward)? to|take a (?:walk|ride|trip|stroll) (?:on|to|along|down)) (.+)$`,
  'i',
);

/** Parses a card's instruction, such as `pay 50`. Returns null for other text, or an error for an invalid one. */
export function readOrder(words: string, squares: readonly Square[], amounts: AmountParser): Result<CardOrder> | null {
  const text = words.replace(/^(?:you (?:must )?|please )(?=pay|collect|receive|go|move|advance)/i, '');
  if (/^(?:jail card|get out of jail,? free(?: card)?)$/i.test(text)) return ok({ kind: 'jail-card' });
  const [, before, count, after] = STEPS.exec(text) ?? [];
  if (count !== undefined) {
    const steps = Number(count) || COUNTS.indexOf(count.toLowerCase()) + 1;
    if (steps === 0 || steps >= squares.length)
      return refuse(`expected from 1 to ${squares.length - 1} squares to move, not ${count}`);
    return ok({ kind: /back/i.test(`${before} ${after}`) ? 'back' : 'forward', steps });
  }
  const [, back, name] = DESTINATION.exec(text) ?? [];
  if (name !== undefined) return moveTo(name, squares, back !== undefined, /^(?:go|move)/i.test(text));

  const [, house, hotel] = REPAIRS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  if (house !== undefined && hotel !== undefined) {
    const [perHouse, perHotel] = [amounts.read(house), amounts.read(hotel)];
    if (perHouse.ok && perHotel.ok) return ok({ kind: 'repairs', house: perHouse.value, hotel: perHotel.value });
    return refuse(`expected each cost as ${perHouse.reason ?? perHotel.reason}`);
  }
  for (const [kind, pattern] of PAYMENTS) {
    const match = pattern.exec(text);
    const reasons: readonly (string | undefined)[] = Object.values(match?.groups ?? {});
    const figure = match?.slice(1).find((part) => !reasons.includes(part));
    const amount = figure === undefined || RULE_WORDS.test(reasons.join()) ? null : amounts.read(figure);
    if (amount !== null) return amount.ok ? ok({ kind, amount: amount.value }) : refuse(`expected ${amount.reason}`);
  }
  return null;
}

/** Returns the squares that a card names. Words such as "GO" and "jail" find their square even if it is renamed. */
export function squaresNamed(name: string, squares: readonly Square[]): Square[] {
  const key = lookupKey(name.replace(/[“”‘]/g, ''));
  const joined = squares.filter((square) => lookupKey(square.name).replaceAll(' ', '') === key.replaceAll(' ', ''));
  const named = (...keys: string[]): Square[] => squares.filter((square) => keys.includes(lookupKey(square.name)));
  const [kind] = meaningsOf('kind', key);
  const byKind = squares.filter(({ role }) => role === kind && role !== 'quiet');
  return (
    [named(key), byKind, joined, named(`${key} railroad`, `${key} station`)].find(({ length }) => length > 0) ?? []
  );
}

/** Parses where a card sends a player. "Go to jail" imprisons the player, but "advance to jail" is only a visit. */
function moveTo(name: string, squares: readonly Square[], isBackward: boolean, mayJail: boolean): Result<CardOrder> {
  if (mayJail && /^(?:jail|prison|gaol)$/i.test(name)) return ok({ kind: 'jail' });
  const [target] = meaningsOf('kind', /^(?:the )?(?:nearest|next) (.+)$/i.exec(name)?.[1] ?? '');
  if (!isBackward && (target === 'railroad' || target === 'station' || target === 'utility'))
    return ok({ kind: 'nearest', target: target === 'utility' ? target : 'railroad', surcharge: null });
  const [square, another] = squaresNamed(name, squares);
  const [, known = '', rest = ''] = /^(.{4,}?)[.!] (.+)$/.exec(name) ?? [];
  if (square === undefined && known !== '' && moveTo(known, squares, isBackward, mayJail).ok)
    return refuse(`expected only reminders after a card's order, but ${quote(rest)} is not understood`);
  if (square === undefined) return refuse(`expected a square of this board, but ${quote(name)} is not on it`);
  if (another !== undefined) return refuse(`expected one square to advance to, but several are called ${quote(name)}`);
  return ok({ kind: isBackward ? 'back-to' : 'advance', square: square.index });
}
