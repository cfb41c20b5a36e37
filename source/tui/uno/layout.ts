import { at, clamp, range, shareOut } from '../../core/lists.ts';
import type { Area } from '../components/placed.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { CARD_SIZES } from './cards/card-sizes.ts';

/** What a table must find room for. */
export interface TableNeeds {
  readonly headerRows: number;
  /** How many seats are drawn: all but the viewer's. */
  readonly seats: number;
  /** Whether the viewer holds cards. A spectator does not. */
  readonly hasHand: boolean;
  /** Whether the middle holds a stack that is spread out, and so takes all the width that it can get. */
  readonly isSpread: boolean;
}

/** Where everything lies on a card table. */
export interface TableLayout extends BoxSize {
  readonly header: Area;
  /** Clockwise, from the viewer's left. */
  readonly seats: readonly Area[];
  /** The piles, with at least a row above and below them. */
  readonly middle: Area;
  readonly pileCard: BoxSize;
  readonly feed: Area;
  readonly hand: Area;
  readonly handCard: BoxSize;
  readonly bar: Area;
}

const { giant, huge, large, medium, small, tiny, flat } = CARD_SIZES;

/** The sizes of the cards in the hand and on the piles, in the order in which they are tried. */
const PAIRS: readonly (readonly [hand: BoxSize, pile: BoxSize])[] = [
  [giant, giant],
  [huge, huge],
  [large, large],
  [large, medium],
  [medium, medium],
  [medium, small],
  [small, small],
  [small, tiny],
  [tiny, tiny],
  [tiny, flat],
  [flat, flat],
];

const MIN_SEAT_ROWS = 2;
const MIN_SIDE_WIDTH = 19;
/** The rows of a feed that has no room beside the piles. */
const FEED_ROWS = 4;

/**
 * Shares out a screen. The seats run along the top, and the feed is beside the piles. A narrow screen has the feed below
 * the piles. A wide one has it down the right, and seats on both sides of the piles.
 */
export function layOutTable(
  { width, height }: BoxSize,
  { headerRows, seats, hasHand, isSpread }: TableNeeds,
): TableLayout {
  const isNarrow = width < 56;
  const isWide = width >= 110 && height >= 26;
  const barRows = isNarrow ? 3 : height >= 40 ? 4 : 2;
  const feedWidth = isNarrow
    ? 0
    : isWide
      ? clamp(Math.round(0.27 * width), 32, 56)
      : Math.round(width * (isSpread ? 0.36 : 0.52));
  const feltWidth = width - feedWidth;
  const topWidth = isWide ? feltWidth : width;

  const plan = ([handCard, pileCard]: (typeof PAIRS)[number]) => {
    const ringWidth = 2 * pileCard.width + (isWide ? Math.floor(pileCard.width / 2) : 6);
    const hasSides = isWide && (feltWidth - ringWidth) / 2 >= MIN_SIDE_WIDTH;
    const perSide = hasSides ? Math.floor((seats + 1) / 3) : 0;
    const onTop = seats - 2 * perSide;
    const lines = Math.ceil(onTop / Math.floor(topWidth / (height < 17 ? 8 : width < 70 ? 11 : 15)));
    const used =
      headerRows + lines * MIN_SEAT_ROWS + pileCard.height + 2 + (hasHand ? handCard.height + 1 : 0) + barRows;
    const spare = height - used - (isNarrow ? FEED_ROWS : 0);
    const fits =
      spare >= 0 &&
      ringWidth <= feltWidth &&
      (isNarrow ? handCard.width <= medium.width : 6.5 * handCard.width <= width);
    return { handCard, pileCard, ringWidth, hasSides, perSide, onTop, lines, spare, fits };
  };
  const chosen = PAIRS.map(plan).find(({ fits }) => fits) ?? plan([flat, flat]);
  const { handCard, pileCard, perSide, lines } = chosen;

  const maxSeatWidth = 16 + handCard.width;
  let spare = Math.max(0, chosen.spare);
  const take = (wanted: number, times: number = 1): number => {
    const rows = times === 0 ? wanted : clamp(Math.floor(spare / times), 0, wanted);
    spare -= rows * times;
    return rows;
  };
  const seatRows = MIN_SEAT_ROWS + take(isWide ? Math.ceil(pileCard.height / 4) : 1, lines);
  // Two rows of small cards show a narrow hand better than one of large ones.
  const handRows = hasHand ? handCard.height + 1 + take(isNarrow ? 4 : 0) : 0;
  const feedRows = isNarrow ? FEED_ROWS + take(2) : 0;
  const padding = take(pileCard.height >= large.height ? 1 : 0, 2);
  const middleRows = pileCard.height + 2 + 2 * padding;
  const [aboveSeats = 0, aboveMiddle = 0, belowMiddle = 0] = shareOut(spare, 3);

  const top = headerRows + aboveSeats;
  const middleY = top + lines * seatRows + aboveMiddle;
  const tableEnd = middleY + middleRows + belowMiddle;
  const middleWidth = chosen.hasSides && !isSpread ? chosen.ringWidth : feltWidth - 2;
  const middle = { x: Math.floor((feltWidth - middleWidth) / 2), y: middleY, width: middleWidth, height: middleRows };
  const feedY = isWide ? headerRows : top + lines * seatRows;
  const feed = isNarrow
    ? { x: 0, y: tableEnd, width, height: feedRows }
    : { x: feltWidth, y: feedY, width: feedWidth, height: tableEnd - feedY };

  const sideWidth = Math.min(middle.x - 1, maxSeatWidth);
  const side = (x: number): Area[] => {
    const rows = Math.min(seatRows, Math.floor(middleRows / perSide) - Number(perSide > 1));
    const y = (place: number): number => middleY + Math.floor(((place + 0.5) * middleRows) / perSide - rows / 2);
    return range(perSide).map((place) => ({ x, y: y(place), width: sideWidth, height: rows }));
  };
  const margin = Math.floor((middle.x - sideWidth) / 2);
  const counts = shareOut(chosen.onTop, lines).reverse();
  const topSeats = counts.flatMap((count, line) => {
    const pitch = Math.floor(topWidth / at(counts, 0));
    const seatWidth = Math.min(pitch, maxSeatWidth);
    const left = Math.floor((topWidth - count * pitch + pitch - seatWidth) / 2);
    return range(count).map((place) => ({
      x: left + place * pitch,
      y: top + line * seatRows,
      width: seatWidth,
      height: seatRows,
    }));
  });

  return {
    width,
    height,
    header: { x: 0, y: 0, width, height: headerRows },
    seats: [...side(margin).reverse(), ...topSeats, ...side(feltWidth - margin - sideWidth)],
    middle,
    pileCard,
    feed,
    hand: { x: 1, y: tableEnd + feedRows, width: width - 2, height: handRows },
    handCard,
    bar: { x: 0, y: height - barRows, width, height: barRows },
  };
}
