import { at, range } from '../../core/lists.ts';
import { capitalize } from '../../core/text.ts';
import type { UnoView } from '../../games/uno/classic/view.ts';
import { BORDERS, beside, boxed, toHeight } from '../text/block.ts';
import { bold, columnsOf, dim, fit, type Line, line, styled, truncate } from '../text/line.ts';
import { filled, seatColor, WARNING } from '../text/styles.ts';
import { type CardSize, cardBack, cardColor, cardFace } from './card-face.ts';

/** The table from above: the piles in the middle, and the other players around it, clockwise from the viewer's left. */
export function drawSeating(view: UnoView, width: number, size: CardSize, onDraw: (() => void) | undefined): Line[] {
  const { table, seat } = view;
  const count = table.names.length;
  const others = seat === null ? range(count) : range(count - 1).map((step) => (seat + 1 + step) % count);
  const perSide = Math.floor((others.length + 1) / 3);
  const top = others.slice(perSide, others.length - perSide);

  const deck = cardBack(size, String(view.drawPileSize)).map((row) => styled({ onClick: onDraw }, row));
  const piles = beside([deck, cardFace(table.discards.peek(), size, undefined, table.color)], ' ');
  const inner = columnsOf(at(piles, 0)) + (width < 70 ? 2 : 12);
  const [up, down] = table.direction === 1 ? ['↑', '↓'] : ['↓', '↑'];
  const rows = piles.map((row, place) => {
    const isMiddle = place === Math.floor(piles.length / 2);
    return line(bold(isMiddle ? up : ' '), fit(row, inner - 2, 'center'), bold(isMiddle ? down : ' '));
  });
  const centre = boxed(rows, BORDERS.round, { color: cardColor(table.color) }, callout(view));
  centre[0] = styled(
    { color: cardColor(table.color) },
    '╭',
    fit(table.direction === 1 ? ' clockwise → ' : ' ← anticlockwise ', inner, 'center', { text: '─' }),
    '╮',
  );

  const sideWidth = Math.floor((width - inner - 4) / 2);
  const side = (seats: readonly number[], align: 'left' | 'right'): Line[] => {
    const lines = toHeight([], centre.length);
    for (const [place, other] of seats.entries())
      lines[Math.floor(((place + 0.5) * centre.length) / seats.length)] = seatLabel(view, other, sideWidth);
    return lines.map((row) => fit(row, sideWidth, align));
  };
  const topWidth = Math.min(28, Math.floor(width / top.length));
  return [
    fit(line(...top.map((other) => fit(seatLabel(view, other, topWidth - 1), topWidth, 'center'))), width, 'center'),
    ...beside(
      [side(others.slice(0, perSide).reverse(), 'right'), centre, side(others.slice(others.length - perSide), 'left')],
      ' ',
    ),
  ];
}

/** The colour in play and any penalty that is waiting. */
function callout({ table }: UnoView): Line {
  const { color, phase } = table;
  return line(
    styled({ ...filled(cardColor(color)), bold: true }, ` ${color === null ? 'No colour yet' : capitalize(color)} `),
    phase.kind === 'penalty' && styled(WARNING, ` +${phase.cards} pending `),
  );
}

/** A player's name and cards. A single card looks like any other count, whether or not Uno was called. */
function seatLabel({ table, handSizes }: UnoView, seat: number, width: number): Line {
  const isTurn = table.turn === seat && table.phase.kind !== 'over';
  const cards = at(handSizes, seat);
  const name = truncate(at(table.names, seat), width - 3 - String(cards).length);
  const cardMarks = Math.min(cards, 10, width - 4 - columnsOf(name) - String(cards).length);
  return line(
    bold(isTurn ? '❯ ' : '  '),
    styled({ color: seatColor(seat), inverse: isTurn, bold: isTurn }, name),
    ' ',
    bold(String(cards)),
    cardMarks === Math.min(cards, 10) && dim(` ${'▌'.repeat(cardMarks)}`),
  );
}
