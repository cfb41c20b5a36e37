import { at, range, splitEvenly } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import { CARD_SIZES, cardSizesWithin } from '../cards/card-sizes.ts';

/** One card as displayed in the player's Uno hand. In a very large hand, it stands for all the copies of that card. */
export interface Slot {
  /**
   * The card's index in the Uno hand. If several identical cards are shown as one, this is the index of the last of
   * them, because a newly drawn copy is added in that position.
   */
  readonly index: number;
  readonly count: number;
}

/** The card size, overlap and rows with which a hand of cards fits an area. */
export interface HandLayout {
  readonly area: Area;
  readonly size: BoxSize;
  /** The visible width of each overlapped card in a hand. One card in each row is shown at full width. */
  readonly step: number;
  /**
   * Whether there is a spare line of height for each row of Uno cards. If so, playable cards are drawn one line higher
   * than the others, and the number key that plays each one is shown beneath it.
   */
  readonly hasLift: boolean;
  /** The number of cards that would fit side by side in a row of the hand without overlapping. */
  readonly wholeCardsPerRow: number;
  readonly rows: readonly (readonly Slot[])[];
  /** The number of rows of cards that fit on screen. A hand with more rows scrolls. */
  readonly visibleRows: number;
}

/** The narrowest visible strip of a small overlapped Uno card, in columns, that fits a label and a count of copies. */
const MIN_STEP = 6;

/** Lays out a hand with the largest cards that stay legible, overlapping cards and adding rows as the hand grows. */
export function layOutHand(cards: readonly Card[], area: Area, largest: BoxSize, isTouch: boolean = false): HandLayout {
  const single = cards.map((_card, index) => ({ index, count: 1 }));
  const counted = countIdentical(cards);
  const fit = (slots: readonly Slot[], size: BoxSize, minStep: number, hasLift: boolean): HandLayout => {
    // Reserve one column for the right border of the last card in each row of the Uno hand.
    const space = area.width - size.width - 1;
    const perRow = 1 + Math.floor(space / minStep);
    const lengths = splitEvenly(slots.length, Math.max(1, Math.ceil(slots.length / perRow))).reverse();
    const rest = [...slots];
    const longest = at(lengths, 0);
    const step = longest * size.width <= area.width ? size.width : Math.floor(space / (longest - 1));
    const visibleRows = Math.floor(area.height / (size.height + Number(hasLift)));
    return {
      area,
      size,
      step,
      wholeCardsPerRow: Math.floor(area.width / size.width),
      hasLift,
      visibleRows,
      rows: lengths.map((length) => rest.splice(0, length)),
    };
  };

  const sizes = cardSizesWithin(Math.min(largest.height, area.height - 1));
  const withSymbols = sizes.filter(({ height }) => height >= CARD_SIZES.small.height);
  const candidates = [
    // Cards that do not overlap stay where they are when a finger selects one.
    ...(isTouch ? withSymbols : []).map((size) => ({ slots: single, size, minStep: size.width })),
    ...withSymbols.map((size) => ({
      slots: single,
      size,
      minStep:
        size.height > CARD_SIZES.medium.height ? Math.ceil(0.42 * size.width) : isTouch ? TARGET.width : MIN_STEP - 1,
    })),
    ...[single, counted].flatMap((slots) => sizes.slice(-3).map((size) => ({ slots, size, minStep: MIN_STEP }))),
  ];
  for (const { slots, size, minStep } of candidates) {
    const layout = fit(slots, size, minStep, true);
    if (layout.rows.length <= layout.visibleRows) return layout;
  }
  return fit(counted, CARD_SIZES.flat, MIN_STEP, isTouch);
}

/**
 * Returns the width to use when centring a row of Uno cards. With exact centring, adding or removing a card would shift
 * every other card by half a card's width. To avoid that, a row whose cards do not overlap is padded when necessary
 * with one empty card's width on the right. The cards on one side of the change then stay where they are.
 */
function widthOfRow({ size, step, wholeCardsPerRow }: HandLayout, cards: number): number {
  return step < size.width
    ? step * (cards - 1) + size.width + 1
    : size.width * (cards + ((wholeCardsPerRow - cards) % 2));
}

/** A card of the hand, and where it is drawn. */
export interface PlacedSlot extends Slot, Area {
  /** Whether the next card overlaps this one. */
  readonly isCovered: boolean;
}

/**
 * Returns where each row's cards are drawn, with the last row at the bottom of the hand's area. Where cards overlap,
 * the selected card is shown whole, or else the last card of the row.
 */
export function placeSlots(layout: HandLayout, selected: number | null): PlacedSlot[][] {
  const { area, size, step, rows } = layout;
  const height = size.height + Number(layout.hasLift);
  return rows.map((row, place) => {
    const whole = row.find(({ index }) => index === selected) ?? row.at(-1);
    const y = area.y + area.height - (rows.length - place) * height;
    let x = area.x + Math.round((area.width - widthOfRow(layout, row.length)) / 2);
    return row.map((slot) => {
      const isLast = slot === row.at(-1);
      const isWhole = slot === whole || step === size.width;
      const width = isWhole ? size.width : step + Number(isLast);
      x += width;
      return { ...slot, x: x - width, y, width, height, isCovered: !isWhole && !isLast };
    });
  });
}

/** Maps a card's index in an Uno hand to the index of the card displayed for it, as copies may be shown as one. */
export function slotIndexFor({ rows }: HandLayout, index: number): number {
  return rows.flat().find((slot) => slot.index >= index)?.index ?? index;
}

function countIdentical(cards: readonly Card[]): Slot[] {
  const ends = range(cards.length).filter((index) => cards[index + 1]?.sortKey !== at(cards, index).sortKey);
  return ends.map((index, place) => ({ index, count: index - (ends[place - 1] ?? -1) }));
}
