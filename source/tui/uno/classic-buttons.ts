import { capitalize } from '../../core/text.ts';
import { COLORS, type Color } from '../../games/uno/card.ts';
import type { UnoView } from '../../games/uno/classic/view.ts';
import type { Choice } from '../components/choices.ts';
import type { Button } from './button-line.ts';
import { cardColor } from './card-face.ts';

/** The move that takes cards or gives up the turn: drawing, passing after a draw, or taking a penalty. */
export function drawOrPassMove({ table: { phase } }: UnoView): { readonly label: string; readonly move: string } {
  if (phase.kind === 'penalty') return { label: `Draw ${phase.cards}`, move: 'accept' };
  return phase.kind === 'drawn' ? { label: 'Pass', move: 'pass' } : { label: 'Draw', move: 'draw' };
}

/** The colour picker's buttons. */
export function colorButtons(onPick: (color: Color) => void): Button[] {
  return COLORS.map((color) => ({
    label: ` ${capitalize(color)} `,
    color: cardColor(color),
    run: () => onPick(color),
  }));
}

/** A button for each player whose hand could be taken. */
export function swapButtons({ table, seat, handSizes }: UnoView, onPick: (seat: number) => void): Choice[] {
  return table.names.flatMap((name, other) =>
    other === seat ? [] : [{ label: `${name} (${handSizes[other]})`, run: () => onPick(other) }],
  );
}
