import { at, clamp, shareOut } from '../../core/lists.ts';
import type { Area } from '../components/layout/placed.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { CARD_SIZES } from './cards/card-sizes.ts';
import { layOutSeats, type SeatArrangement } from './seat-layout.ts';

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

/** What follows from a screen's shape alone. */
interface Shape extends BoxSize {
  /** Whether the feed goes below the piles. */
  readonly isNarrow: boolean;
  /** Whether the feed runs down the right, which leaves room for seats beside the piles. */
  readonly isWide: boolean;
  readonly barRows: number;
  /** The columns to the left of the feed, and those for the seats above the piles. */
  readonly feltWidth: number;
  readonly topWidth: number;
}

/** A table with cards of certain sizes, and the rows that it would leave over. */
interface Plan extends SeatArrangement {
  readonly handCard: BoxSize;
  readonly pileCard: BoxSize;
  readonly middleWidth: number;
  readonly spareRows: number;
  readonly fits: boolean;
}

/** Shares out a screen: the largest cards that fit come first, and the rows that are left go to the other parts. */
export function layOutTable(screen: BoxSize, needs: TableNeeds): TableLayout {
  const shape = shapeOf(screen, needs);
  const { width, height, isNarrow, isWide, barRows, feltWidth } = shape;
  const plans = PAIRS.map((pair) => planFor(pair, shape, needs));
  const plan = plans.find(({ fits }) => fits) ?? at(plans, plans.length - 1);
  const { handCard, pileCard, middleWidth, lines } = plan;

  let spare = Math.max(0, plan.spareRows);
  const take = (wanted: number, times: number = 1): number => {
    const rows = times === 0 ? wanted : clamp(Math.floor(spare / times), 0, wanted);
    spare -= rows * times;
    return rows;
  };
  const seatRows = MIN_SEAT_ROWS + take(isWide ? Math.ceil(pileCard.height / 4) : 1, lines);
  // Two rows of small cards show a narrow hand better than one of large ones.
  const handRows = needs.hasHand ? handCard.height + 1 + take(isNarrow ? 4 : 0) : 0;
  const feedRows = isNarrow ? FEED_ROWS + take(2) : 0;
  const middleRows = pileCard.height + 2 + 2 * take(Number(pileCard.height >= large.height), 2);
  const [aboveSeats = 0, aboveMiddle = 0, belowMiddle = 0] = shareOut(spare, 3);

  const top = { x: 0, y: needs.headerRows + aboveSeats, width: shape.topWidth, height: lines * seatRows };
  const middleY = top.y + top.height + aboveMiddle;
  const middle = { x: Math.floor((feltWidth - middleWidth) / 2), y: middleY, width: middleWidth, height: middleRows };
  const tableEnd = middleY + middleRows + belowMiddle;
  const feedY = isWide || lines === 0 ? needs.headerRows : top.y + top.height;
  return {
    width,
    height,
    header: { x: 0, y: 0, width, height: needs.headerRows },
    seats: layOutSeats(plan, { top, middle, seat: { width: 16 + handCard.width, height: seatRows } }),
    middle,
    pileCard,
    feed: isNarrow
      ? { x: 0, y: tableEnd, width, height: feedRows }
      : { x: feltWidth, y: feedY, width: width - feltWidth, height: tableEnd - feedY },
    hand: { x: 1, y: tableEnd + feedRows, width: width - 2, height: handRows },
    handCard,
    bar: { x: 0, y: height - barRows, width, height: barRows },
  };
}

function shapeOf({ width, height }: BoxSize, { isSpread }: TableNeeds): Shape {
  const isNarrow = width < 56;
  const isWide = width >= 110 && height >= 26;
  const feedWidth = isWide ? clamp(Math.round(0.27 * width), 32, 56) : Math.round(width * (isSpread ? 0.36 : 0.52));
  const feltWidth = isNarrow ? width : width - feedWidth;
  const barRows = isNarrow ? 3 : height >= 40 ? 4 : 2;
  return { width, height, isNarrow, isWide, barRows, feltWidth, topWidth: isWide ? feltWidth : width };
}

function planFor([handCard, pileCard]: (typeof PAIRS)[number], shape: Shape, needs: TableNeeds): Plan {
  const { width, height, isNarrow, isWide, feltWidth } = shape;
  const ringWidth = 2 * pileCard.width + (isWide ? Math.floor(pileCard.width / 2) : 6);
  const hasSides = isWide && !needs.isSpread && (feltWidth - ringWidth) / 2 >= MIN_SIDE_WIDTH;
  const perSide = hasSides ? Math.floor((needs.seats + 1) / 3) : 0;
  const onTop = needs.seats - 2 * perSide;
  const minSeatWidth = height < 17 ? 8 : width < 70 ? 11 : 15;
  const lines = Math.ceil(onTop / Math.floor(shape.topWidth / minSeatWidth));
  const tableRows = lines * MIN_SEAT_ROWS + pileCard.height + 2 + (isNarrow ? FEED_ROWS : 0);
  const spareRows = height - needs.headerRows - tableRows - (needs.hasHand ? handCard.height + 1 : 0) - shape.barRows;
  // A hand as it is dealt should hardly overlap, where the screen has the width for that at all.
  const holdsHand = isNarrow ? handCard.width <= medium.width : 6.5 * handCard.width <= width;
  const fits = spareRows >= 0 && ringWidth <= feltWidth && holdsHand;
  return {
    handCard,
    pileCard,
    perSide,
    onTop,
    lines,
    spareRows,
    fits,
    middleWidth: hasSides ? ringWidth : feltWidth - 2,
  };
}
