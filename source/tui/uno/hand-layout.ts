import { at, range } from '../../core/lists.ts';
import type { Card } from '../../games/uno/card.ts';
import { beside, windowed } from '../text/block.ts';
import { fit, type Line, line, styled } from '../text/line.ts';
import { filled } from '../text/styles.ts';
import { type CardSize, cardColor, cardFace } from './card-face.ts';

const SIZES: readonly CardSize[] = [
  { width: 10, height: 5 },
  { width: 7, height: 3 },
  { width: 7, height: 2 },
  { width: 6, height: 2 },
];

/** A hand to be laid out. */
export interface Hand {
  readonly cards: readonly Card[];
  isPlayable(index: number): boolean;
}

/** A hand, fitted into an area. */
export interface HandLayout {
  /** The places in the hand that can be selected, row by row. */
  readonly rows: readonly (readonly number[])[];
  draw(selected: number, onClick: (index: number) => void): Line[];
}

/** Lays a hand out as the largest cards that fit. If none do, it is a list in which identical cards are counted. */
export function layOutHand(hand: Hand, width: number, height: number): HandLayout {
  for (const size of SIZES) {
    const perRow = Math.floor(width / (size.width + 2));
    if (Math.ceil(hand.cards.length / perRow) * (size.height + 3) > height) continue;
    const rows = chunks(range(hand.cards.length), perRow);
    return { rows, draw: (selected, onClick) => rows.flatMap((row) => cardRow(hand, row, size, selected, onClick)) };
  }
  return layOutList(hand, width, height);
}

function cardRow(
  { cards, isPlayable }: Hand,
  row: readonly number[],
  size: CardSize,
  selected: number,
  onClick: (index: number) => void,
): Line[] {
  return beside(
    row.map((index) => {
      const isSelected = index === selected;
      const face = cardFace(at(cards, index), size, {
        isPlayable: isPlayable(index),
        isSelected,
        label: ` ${index + 1} `,
      });
      // The selected card stands a row higher than the rest.
      return (isSelected ? [...face, []] : [[], ...face]).map((part) =>
        styled({ onClick: () => onClick(index) }, part),
      );
    }),
  );
}

function layOutList({ cards, isPlayable }: Hand, width: number, height: number): HandLayout {
  const labels = new Map<number, string>();
  // The last of each run stands for it, because that is where a card that was just drawn goes.
  let first = 0;
  for (const [index, card] of cards.entries()) {
    if (cards[index + 1]?.sortKey === card.sortKey) continue;
    labels.set(index, index > first ? `${card.name} x${index - first + 1}` : card.name);
    first = index + 1;
  }
  const cell = Math.max(0, ...[...labels.values()].map((label) => label.length)) + 3;
  const rows = chunks([...labels.keys()], Math.floor(width / cell));
  const draw: HandLayout['draw'] = (selected, onClick) => {
    const lines = rows.map((row) =>
      line(
        ...row.map((index) => {
          const faceColor = cardColor(at(cards, index).color);
          const label = labels.get(index) ?? '';
          const chip = isPlayable(index)
            ? styled({ ...filled(faceColor), bold: true }, `[${label}]`)
            : styled({ color: faceColor }, ` ${label} `);
          return styled(
            { onClick: () => onClick(index), underline: index === selected },
            { text: index === selected ? '❯' : ' ', bold: true },
            chip,
            { text: ' '.repeat(cell - 3 - label.length), underline: false },
          );
        }),
      ),
    );
    return windowed(
      lines.map((row) => fit(row, width)),
      height,
      Math.max(
        0,
        rows.findIndex((row) => row.includes(selected)),
      ),
    );
  };
  return { rows, draw };
}

function chunks(items: readonly number[], size: number): number[][] {
  return range(Math.ceil(items.length / size)).map((row) => items.slice(row * size, (row + 1) * size));
}
