import { ok, type Result, refuse } from '../../core/result.ts';
import { formatCount, formatList, wordsOf } from '../../core/text.ts';
import { type Card, COLORS, indexInHand } from './card.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

/** Returns the error message for a zero-based index that is outside a hand. */
export function noSuchCardMessage(hand: readonly Card[], index: number): string {
  return `there is no card ${index + 1}: the hand holds ${formatCount(hand.length, 'card')}`;
}

/** Lists a hand for plain-text mode, one card a line, numbered from 1 and with the playable cards marked. */
export function listHand(hand: readonly Card[], isPlayable: (index: number) => boolean): string[] {
  return hand.map((card, index) => `  ${index + 1}) ${card.name}${isPlayable(index) ? ' (playable)' : ''}`);
}

/** Describes the cards in a hand in one sentence. */
export function describeHand(hand: readonly Card[]): string {
  return `You hold ${formatCount(hand.length, 'card')}: ${formatList(hand.map(({ name }) => name))}.`;
}

/**
 * Expands an answer typed in plain-text mode into a move. `0` draws a card, and any other number plays the card with
 * that number. A card can also be played by name, as in `red 7` or `wild blue uno`.
 */
export function expandAnswer(answer: string, hand: readonly Card[], deck: readonly Card[]): Result<string> {
  if (answer === '0') return ok('draw');
  if (/^\d/.test(answer)) return ok(`play ${answer}`);
  const words = wordsOf(answer.replace(/^play +(?!\d)/, ''));
  const color = COLORS.find((name) => words.includes(name));
  const typed = normalize(words.filter((word) => word !== color && word !== 'uno' && word !== 'as').join(''));
  const card = deck.find((one) => (one.color === null || one.color === color) && spellingsOf(one).includes(typed));
  if (card === undefined) return ok(answer);
  const index = indexInHand(hand, card);
  if (index < 0) return refuse(`you hold no ${card.name}`);
  const extras = words.filter((word) => word === 'uno' || (word === color && card.color === null));
  return ok(['play', index + 1, ...extras].join(' '));
}

/** Returns the ways to type a card's value, normalised. The name of a wild may leave out "Wild". */
function spellingsOf({ color, value, valueName }: Card): string[] {
  const shortName = color === null ? valueName.replace(/^Wild /, '') : valueName;
  return [value, valueName, shortName].map(normalize);
}

/** Reduces the spellings of a card's value to one, so that `Draw Two`, `draw 2` and `+2` are the same. */
function normalize(name: string): string {
  const joined = name.toLowerCase().replace(/[ -]/g, '').replace('+', 'draw').replace('colour', 'color');
  return NUMBER_WORDS.reduce((text, word, number) => text.replace(word, `${number}`), joined);
}
