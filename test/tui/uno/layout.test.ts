import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { DECKS } from '../../../source/games/uno/classic/model/deck.ts';
import { layOutHand } from '../../../source/tui/uno/hand/hand-layout.ts';
import { headerRowsFor } from '../../../source/tui/uno/table/card-table.tsx';
import { layOutTable } from '../../../source/tui/uno/table/layout.ts';

const SIZES = [
  '44x30',
  '45x35',
  '55x40',
  '60x20',
  '80x24',
  '84x14',
  '90x14',
  '110x27',
  '120x30',
  '160x48',
  '220x60',
  '200x20',
  '70x60',
];
const ALL_RULES = 'stacking, seven-zero, draw-to-match, no-challenge, jump-in';

const overlap = (a, b) =>
  a.x < b.x + b.width &&
  b.x < a.x + a.width &&
  a.y < b.y + b.height &&
  b.y < a.y + a.height &&
  a.height > 0 &&
  b.height > 0;

/** Every table at a size, alone and with the row of a shared room. */
function layoutsAt(size) {
  const [width, rows] = size.split('x').map(Number);
  return [1, 2].flatMap((reserved) =>
    range(10).flatMap((count) =>
      ['', ALL_RULES].map((rules) => {
        const needs = {
          headerRows: headerRowsFor('Hand 12 · to 500 · Bartholomew 480, you 320', rules, {
            width,
            height: rows - reserved,
          }),
          seats: count + 1,
          hasHand: count < 9,
          isSpread: false,
        };
        return layOutTable({ width, height: rows - reserved }, needs);
      }),
    ),
  );
}

test.each(SIZES)('at %s, the parts of every table are on the screen and apart', (size) => {
  for (const { width, height, header, seats, middle, feed, hand, bar } of layoutsAt(size)) {
    const areas = [header, ...seats, middle, feed, hand, bar];
    expect(
      areas.filter((area) => area.x < 0 || area.y < 0 || area.x + area.width > width || area.y + area.height > height),
    ).toEqual([]);
    expect(areas.filter((area) => areas.some((other) => other !== area && overlap(area, other)))).toEqual([]);
    expect(Math.min(...seats.map((seat) => seat.height))).toBeGreaterThanOrEqual(2);
    expect(feed.height).toBeGreaterThanOrEqual(4);
  }
});

test.each(SIZES)('at %s, hands of 1 to 100 cards fit, with every card in a slot', (size) => {
  const { hand: area, handCard } = layoutsAt(size)[6];
  for (const count of range(100)) {
    const cards = DECKS.classic.light.slice(0, count + 1).sort((a, b) => a.sortKey - b.sortKey);
    const { size: card, step, rows, visibleRows } = layOutHand(cards, area, handCard);
    expect(rows.flat().reduce((total, slot) => total + slot.count, 0)).toBe(count + 1);
    expect(Math.max(...rows.map((row) => step * (row.length - 1) + card.width))).toBeLessThanOrEqual(area.width);
    expect([step >= 5, visibleRows >= 1]).toEqual([true, true]);
  }
});
