import { at, range, shareOut } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { CARD_SIZES, cardSizesWithin } from '../cards/card-sizes.ts';

/** A card as it lies in the hand. In a crowded hand it stands for all that are identical to it. */
export interface Slot {
  /** Its place in the hand. Among identical cards that is the last, which is where a drawn one goes. */
  readonly index: number;
  readonly count: number;
}

/** A hand, fitted into an area. */
export interface HandLayout {
  readonly size: BoxSize;
  /** The columns that each card gets but one of each row, which is shown whole. */
  readonly step: number;
  /** Whether each row of cards has a spare row, to stand a card up in and to number it. */
  readonly hasLift: boolean;
  /** How many whole cards would fit side by side. */
  readonly places: number;
  readonly rows: readonly (readonly Slot[])[];
  /** If there are more rows than this, they scroll. */
  readonly visibleRows: number;
}

/** The least step at which a small card can be read, also with a count on it. */
const MIN_STEP = 6;

/** Lays a hand out in the largest cards that can still be read, overlapping them and adding rows as it grows. */
export function layOutHand(cards: readonly Card[], area: BoxSize, largest: BoxSize): HandLayout {
  const single = cards.map((_card, index) => ({ index, count: 1 }));
  const counted = countIdentical(cards);
  const fit = (slots: readonly Slot[], size: BoxSize, minStep: number, hasLift: boolean): HandLayout => {
    // A column is kept for the right edge of the last card.
    const room = area.width - size.width - 1;
    const perRow = 1 + Math.floor(room / minStep);
    const lengths = shareOut(slots.length, Math.max(1, Math.ceil(slots.length / perRow))).reverse();
    const rest = [...slots];
    const longest = at(lengths, 0);
    const step = longest * size.width <= area.width ? size.width : Math.floor(room / (longest - 1));
    const visibleRows = Math.floor(area.height / (size.height + Number(hasLift)));
    return {
      size,
      step,
      places: Math.floor(area.width / size.width),
      hasLift,
      visibleRows,
      rows: lengths.map((length) => rest.splice(0, length)),
    };
  };
  const fits = ({ rows, visibleRows }: HandLayout): boolean => rows.length <= visibleRows;

  const sizes = cardSizesWithin(Math.min(largest.height, area.height - 1));
  const withSymbols = sizes.filter(({ height }) => height >= CARD_SIZES.small.height);
  const tries: (() => HandLayout)[] = [
    ...withSymbols.map(
      (size) => () =>
        fit(single, size, size.height > CARD_SIZES.medium.height ? Math.ceil(0.42 * size.width) : MIN_STEP - 1, true),
    ),
    ...[single, counted].flatMap((slots) => sizes.slice(-3).map((size) => () => fit(slots, size, MIN_STEP, true))),
  ];
  for (const attempt of tries) {
    const layout = attempt();
    if (fits(layout)) return layout;
  }
  return fit(counted, CARD_SIZES.flat, MIN_STEP, false);
}

/**
 * The columns to centre for a row of some cards. Whole cards keep to the same places, with an empty one at the right if
 * need be, so that a card which comes or goes moves only those on one side of it.
 */
export function widthOfRow({ size, step, places }: HandLayout, cards: number): number {
  return step < size.width ? step * (cards - 1) + size.width + 1 : size.width * (cards + ((places - cards) % 2));
}

/** The place of the slot that shows the card at a place in the hand. */
export function slotFor({ rows }: HandLayout, index: number): number {
  return rows.flat().find((slot) => slot.index >= index)?.index ?? index;
}

function countIdentical(cards: readonly Card[]): Slot[] {
  const ends = range(cards.length).filter((index) => cards[index + 1]?.sortKey !== at(cards, index).sortKey);
  return ends.map((index, place) => ({ index, count: index - (ends[place - 1] ?? -1) }));
}
