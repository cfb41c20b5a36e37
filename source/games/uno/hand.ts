import { ok, type Result, refuse } from '../../core/result.ts';
import { formatCount, formatList, wordsOf } from '../../core/text.ts';
import { type Card, COLORS, indexInHand } from './card.ts';

/** The aliases that players may type for a card's value, such as `seven` or `+2`. */
const VALUE_ALIASES: ReadonlyMap<string, string> = new Map([
  ...'zero one two three four five six seven eight nine'
    .split(' ')
    .map((word, digit): [string, string] => [word, `${digit}`]),
  ['+2', 'draw2'],
  ...['+4', 'draw4', 'drawfour', 'wild+4', 'wilddraw4'].map((name): [string, string] => [name, 'wild4']),
]);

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
  const typed = words.filter((word) => word !== color && word !== 'uno').join('');
  const value = VALUE_ALIASES.get(typed) ?? typed;
  const card = deck.find(
    (one) =>
      (one.color === null || one.color === color) &&
      [one.value, one.valueName].some((name) => name.replaceAll(' ', '').toLowerCase() === value),
  );
  if (card === undefined) return ok(answer);
  const index = indexInHand(hand, card);
  if (index < 0) return refuse(`you hold no ${card.name}`);
  const extras = words.filter((word) => word === 'uno' || (word === color && card.color === null));
  return ok(['play', index + 1, ...extras].join(' '));
}
