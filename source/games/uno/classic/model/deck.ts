import { Card, NUMBERS, SIDE_COLORS, type Side, type Value } from '../../card.ts';

/** The names of the decks that the reducer can play with. */
export const DECK_NAMES = ['classic', 'flip', 'no-mercy'] as const;

/** The name of a deck. */
export type DeckName = (typeof DECK_NAMES)[number];

/** The faces of a deck's cards, by side. Changing their order would change the deal that every seed gives. */
interface Deck extends Readonly<Record<Side, readonly Card[]>> {
  /** The points of the faces that are not worth the usual 20 for an action card or 50 for a wild. */
  readonly points: Partial<Record<Value, number>>;
}

const ONE_TO_NINE = NUMBERS.slice(1);

/** Every deck, by name. A one-sided deck has no dark faces. */
export const DECKS: Readonly<Record<DeckName, Deck>> = {
  classic: {
    light: facesOf('light', ['0', ...copies(2, [...ONE_TO_NINE, 'skip', 'reverse', 'draw2'])], ['wild', 'wild4']),
    dark: [],
    points: {},
  },
  flip: {
    light: facesOf('light', copies(2, [...ONE_TO_NINE, 'draw1', 'reverse', 'skip', 'flip']), ['wild', 'wild2']),
    dark: facesOf('dark', copies(2, [...ONE_TO_NINE, 'draw5', 'reverse', 'skip-all', 'flip']), ['wild', 'wild-color']),
    points: { draw1: 10, 'skip-all': 30, wild: 40, 'wild-color': 60 },
  },
  'no-mercy': {
    light: facesOf(
      'light',
      [...copies(2, [...NUMBERS, 'draw4', 'skip-all']), ...copies(3, ['skip', 'reverse', 'draw2', 'discard-all'])],
      [...copies(2, ['wild-reverse4', 'roulette']), 'wild6', 'wild10'],
    ),
    dark: [],
    points: {},
  },
};

/** Returns the points that the winner scores for a card left in an opponent's hand. */
export function pointsOf(card: Card, deck: DeckName): number {
  return DECKS[deck].points[card.value] ?? (isNumber(card) ? Number(card.value) : card.isWild ? 50 : 20);
}

/** Returns whether a card is a number card, rather than an action card or a wild. */
export function isNumber({ value }: Card): boolean {
  return value.length === 1;
}

/** Returns the faces of one side of a deck, given the values that it has for each of its four colours. */
function facesOf(side: Side, colored: readonly Value[], wilds: readonly Value[]): Card[] {
  return SIDE_COLORS[side].flatMap((color) => [
    ...colored.map((value) => new Card(color, value)),
    ...wilds.map((value) => new Card(null, value)),
  ]);
}

function copies(count: number, values: readonly Value[]): Value[] {
  return Array<readonly Value[]>(count).fill(values).flat();
}
