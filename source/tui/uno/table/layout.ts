import { at, clamp, splitEvenly } from '../../../core/lists.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { TARGET } from '../../hooks/use-touch.ts';
import { CARD_SIZES } from '../cards/card-sizes.ts';
import { layOutSeats, type SeatArrangement } from './seat-layout.ts';

/** The contents that a card table's layout must fit on screen. */
export interface TableRequirements {
  readonly headerRows: number;
  /** The number of opponents' seats to draw. The viewer's own seat is shown as a hand of cards instead. */
  readonly seats: number;
  /** Whether the seats show the backs of Uno Flip's cards, for which they take room from the other cards. */
  readonly hasBacks?: boolean;
  /** Whether the viewer has a hand of cards to show. A spectator has none. */
  readonly hasHand: boolean;
  /** Whether the centre of the table shows Uno Stack's fanned-out stack, which takes all the available width. */
  readonly isSpread: boolean;
  /** Whether the table is on a touch screen, where its buttons are taller. */
  readonly isTouch?: boolean;
}

/** The position and size of every part of a card table. */
export interface TableLayout extends BoxSize {
  readonly header: Area;
  /** The areas of the opponents' seats, clockwise from the viewer's left. */
  readonly seats: readonly Area[];
  /** The area for the draw and discard piles, including at least one spare row above and below them. */
  readonly middle: Area;
  readonly pileCard: BoxSize;
  readonly feed: Area;
  readonly hand: Area;
  readonly handCard: BoxSize;
  readonly bar: Area;
  /** The rows of the bar that the prompt takes, which are directly above the buttons. */
  readonly prompt: Area;
  readonly isTouch: boolean;
}

const { giant, huge, large, medium, small, tiny, flat } = CARD_SIZES;

/** The pairs of card sizes for the hand and the piles, in the order in which the layout tries them. */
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
/** The heights of a seat that shows the backs of its cards, best first: two rows of backs, or one. */
const SEAT_ROWS_WITH_BACKS = [4, 3];
const MAX_WIDTH_WITH_BACKS = 58;
const MIN_SIDE_WIDTH = 19;
/** The minimum height of the log panel on a narrow screen, where the panel goes below the piles. */
const FEED_ROWS = 4;

/** The Uno screen's layout decisions that depend on the window's size, but not on the size of the cards. */
interface ScreenShape extends BoxSize {
  /** Whether the screen is so narrow that the log panel goes below the piles. */
  readonly isNarrow: boolean;
  /** Whether the log panel runs down the right edge of the screen, leaving space for seats beside the piles. */
  readonly isWide: boolean;
  readonly barRows: number;
  /** The width of Uno's playing area, left of the game log. `topWidth` is the width for opponents above the piles. */
  readonly feltWidth: number;
  readonly topWidth: number;
}

/** A candidate Uno screen layout for one size of hand card and of pile card, with the rows that it leaves unused. */
interface Plan extends SeatArrangement {
  readonly handCard: BoxSize;
  readonly pileCard: BoxSize;
  readonly seatRows: number;
  readonly middleWidth: number;
  readonly spareRows: number;
  readonly fits: boolean;
}

/** Lays out a card table with the largest cards that fit, and gives the leftover rows to the seats, hand and log. */
export function layOutTable(screen: BoxSize, needs: TableRequirements): TableLayout {
  const shape = shapeOf(screen, needs);
  const { width, height, isNarrow, isWide, barRows, feltWidth } = shape;
  const legible = PAIRS.filter(([hand]) => hand.height >= small.height);
  const plans = [
    ...(needs.hasBacks ? SEAT_ROWS_WITH_BACKS : []).flatMap((rows) =>
      legible.map((pair) => planFor(pair, rows, shape, needs)),
    ),
    ...PAIRS.map((pair) => planFor(pair, MIN_SEAT_ROWS, shape, needs)),
  ];
  const plan = plans.find(({ fits }) => fits) ?? at(plans, plans.length - 1);
  const { handCard, pileCard, middleWidth, lines } = plan;

  let spare = Math.max(0, plan.spareRows);
  const take = (wanted: number, times: number = 1): number => {
    const rows = times === 0 ? wanted : clamp(Math.floor(spare / times), 0, wanted);
    spare -= rows * times;
    return rows;
  };
  const wantedSeatRows = MIN_SEAT_ROWS + (needs.hasBacks ? small.height : isWide ? Math.ceil(pileCard.height / 4) : 1);
  const seatRows = plan.seatRows + take(Math.max(0, wantedSeatRows - plan.seatRows), lines);
  // On a narrow screen the hand gets extra height, since two rows of small cards read better than one of large cards.
  const handRows = needs.hasHand ? handCard.height + 1 + take(isNarrow ? 4 : 0) : 0;
  const feedRows = isNarrow ? FEED_ROWS + take(2) : 0;
  const moreHandRows = take(needs.hasHand && isNarrow && needs.isTouch ? 2 * (handCard.height + 1) - handRows : 0);
  const middleRows = pileCard.height + 2 + 2 * take(Number(pileCard.height >= large.height), 2);
  const [aboveSeats = 0, aboveMiddle = 0, belowMiddle = 0] = splitEvenly(spare, 3);

  const top = { x: 0, y: needs.headerRows + aboveSeats, width: shape.topWidth, height: lines * seatRows };
  const middleY = top.y + top.height + aboveMiddle;
  const middle = { x: Math.floor((feltWidth - middleWidth) / 2), y: middleY, width: middleWidth, height: middleRows };
  const tableEnd = middleY + middleRows + belowMiddle;
  const feedY = isWide || lines === 0 ? needs.headerRows : top.y + top.height;
  const isTouch = needs.isTouch === true;
  const barMargin = isNarrow || isTouch ? 0 : (barRows - 2) / 2;
  return {
    width,
    height,
    header: { x: 0, y: 0, width, height: needs.headerRows },
    seats: layOutSeats(plan, {
      top,
      middle,
      sideRows: needs.hasBacks ? middleRows : seatRows,
      seat: { width: needs.hasBacks ? MAX_WIDTH_WITH_BACKS : 16 + handCard.width, height: seatRows },
    }),
    middle,
    pileCard,
    feed: isNarrow
      ? { x: 0, y: tableEnd, width, height: feedRows }
      : { x: feltWidth, y: feedY, width: width - feltWidth, height: tableEnd - feedY },
    hand: { x: 1, y: tableEnd + feedRows, width: width - 2, height: handRows + moreHandRows },
    handCard,
    isTouch,
    bar: { x: 0, y: height - barRows, width, height: barRows },
    prompt: { x: 1, y: height - barRows + barMargin, width: width - 2, height: isNarrow ? 2 : 1 },
  };
}

/** Returns whether a click on the deck draws a card. A deck that is shorter than a touch target cannot be tapped. */
export function isDeckTarget({ isTouch, pileCard }: TableLayout): boolean {
  return !isTouch || pileCard.height >= TARGET.height;
}

function shapeOf({ width, height }: BoxSize, { isSpread, isTouch }: TableRequirements): ScreenShape {
  const isNarrow = width < 60;
  const isWide = width >= 110 && height >= 26;
  const feedWidth = isWide ? clamp(Math.round(0.27 * width), 32, 56) : Math.round(width * (isSpread ? 0.36 : 0.52));
  const feltWidth = isNarrow ? width : width - feedWidth;
  // A narrow bar has two rows each for its prompt and its buttons, and a tall window's bar has a margin.
  const barRows = isTouch ? 1 + Number(isNarrow) + TARGET.height : isNarrow || height >= 40 ? 4 : 2;
  return { width, height, isNarrow, isWide, barRows, feltWidth, topWidth: isWide ? feltWidth : width };
}

function planFor(
  [handCard, pileCard]: (typeof PAIRS)[number],
  seatRows: number,
  shape: ScreenShape,
  needs: TableRequirements,
): Plan {
  const { width, height, isNarrow, isWide, feltWidth } = shape;
  const ringWidth = 2 * pileCard.width + (isWide ? Math.floor(pileCard.width / 2) : 6);
  const sideWidth = needs.hasBacks ? MIN_SIDE_WIDTH + 8 : MIN_SIDE_WIDTH;
  const hasSides = isWide && !needs.isSpread && (feltWidth - ringWidth) / 2 >= sideWidth;
  const perSide = hasSides ? Math.floor((needs.seats + 1) / 3) : 0;
  const onTop = needs.seats - 2 * perSide;
  const minSeatWidth = height < 17 ? 8 : width < 70 ? 11 : 15;
  const lines = Math.ceil(onTop / Math.floor(shape.topWidth / minSeatWidth));
  const tableRows = lines * seatRows + pileCard.height + 2 + (isNarrow ? FEED_ROWS : 0);
  const spareRows = height - needs.headerRows - tableRows - (needs.hasHand ? handCard.height + 1 : 0) - shape.barRows;
  // Uno cards must be small enough that a hand of seven overlaps only slightly, unless the screen is too narrow.
  const holdsHand = isNarrow ? handCard.width <= medium.width : 6.5 * handCard.width <= width;
  const fits = spareRows >= 0 && ringWidth <= feltWidth && holdsHand;
  return {
    handCard,
    pileCard,
    perSide,
    onTop,
    lines,
    seatRows,
    spareRows,
    fits,
    middleWidth: hasSides ? ringWidth : feltWidth - 2,
  };
}
