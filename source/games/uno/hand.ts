import { ok, type Result, refuse } from '../../core/result.ts';
import { formatCount, formatList, wordsOf } from '../../core/text.ts';
import { type Card, COLORS, placeInHand } from './card.ts';

/** What people type for a value, apart from its name and its spelling in JSON. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ...'zero one two three four five six seven eight nine'
    .split(' ')
    .map((word, digit): [string, string] => [word, `${digit}`]),
  ['+2', 'draw2'],
  ...['+4', 'draw4', 'drawfour', 'wild+4', 'wilddraw4'].map((name): [string, string] => [name, 'wild4']),
]);

/** The refusal for a place in the hand, counted from 0, that holds no card. */
export function noSuchCard(hand: readonly Card[], index: number): string {
  return `there is no card ${index + 1}: the hand holds ${formatCount(hand.length, 'card')}`;
}

/** A hand for plain lines, numbered from 1. */
export function listHand(hand: readonly Card[], isPlayable: (index: number) => boolean): string[] {
  return hand.map((card, index) => `  ${index + 1}) ${card.name}${isPlayable(index) ? ' (playable)' : ''}`);
}

/** A hand in one sentence. */
export function describeHand(hand: readonly Card[]): string {
  return `You hold ${formatCount(hand.length, 'card')}: ${formatList(hand.map(({ name }) => name))}.`;
}

/**
 * The move that a plain answer stands for. `0` draws, and any other number plays the card in that place. A card of the
 * deck can also be named, as in `red 7` or `wild blue uno`.
 */
export function expandAnswer(answer: string, hand: readonly Card[], deck: readonly Card[]): Result<string> {
  if (answer === '0') return ok('draw');
  if (/^\d/.test(answer)) return ok(`play ${answer}`);
  const words = wordsOf(answer.replace(/^play +(?!\d)/, ''));
  const color = COLORS.find((name) => words.includes(name));
  const typed = words.filter((word) => word !== color && word !== 'uno').join('');
  const value = OTHER_NAMES.get(typed) ?? typed;
  const card = deck.find(
    (one) =>
      (one.color === null || one.color === color) &&
      [one.value, one.valueName].some((name) => name.replaceAll(' ', '').toLowerCase() === value),
  );
  if (card === undefined) return ok(answer);
  const index = placeInHand(hand, card);
  if (index < 0) return refuse(`you hold no ${card.name}`);
  const extras = words.filter((word) => word === 'uno' || (word === color && card.color === null));
  return ok(['play', index + 1, ...extras].join(' '));
}
