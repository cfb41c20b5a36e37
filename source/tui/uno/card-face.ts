import { capitalize } from '../../core/text.ts';
import { wrap } from '../../core/width.ts';
import type { Card, Color } from '../../games/uno/card.ts';
import { BORDERS, boxed, toHeight } from '../text/block.ts';
import { dim, fit, type Line, type Style, styled } from '../text/line.ts';
import { filled, PALETTE } from '../text/styles.ts';

/** The inside of a drawn card. */
export interface CardSize {
  readonly width: number;
  readonly height: number;
}

/** How a card in a hand is drawn. */
export interface CardState {
  readonly isPlayable: boolean;
  readonly isSelected: boolean;
  readonly label: string;
}

const SHORT_VALUES: ReadonlyMap<string, string> = new Map([
  ['reverse', 'Rev.'],
  ['draw2', '+2'],
  ['wild4', '+4'],
]);

/** The colour that a card, or the colour named for it, is drawn in. */
export function cardColor(color: Color | null): number {
  return PALETTE[color ?? 'purple'];
}

/** A card's name in its colour. */
export function cardName(card: Card): Line {
  return styled({ color: cardColor(card.color) }, card.name);
}

/** A card, face up. One that cannot be played is hollow and dashed, so it looks different without colour too. */
export function cardFace(
  card: Card,
  { width, height }: CardSize,
  state?: CardState,
  color: Color | null = card.color,
): Line[] {
  const faceColor = cardColor(color);
  const isPlayable = state?.isPlayable ?? true;
  const value = card.color === null ? card.valueName.replace(/^Wild ?/, '') : card.valueName;
  const wrapped = wrap(value, width);
  const fitting =
    wrapped.length < height && wrapped.join(' ') === value ? wrapped : [SHORT_VALUES.get(card.value) ?? value];
  const words = [
    card.color === null ? 'Wild' : capitalize(card.color),
    ...(height > 4 && fitting.length === 1 ? [''] : []),
    ...fitting,
  ];
  const style: Style = isPlayable ? { ...filled(faceColor), bold: true } : { color: faceColor };
  const rows = toHeight(
    [...toHeight([], Math.floor((height - words.length) / 2)), ...words.map((text) => [{ text }])],
    height,
  );
  const border = state?.isSelected ? BORDERS.heavy : isPlayable ? BORDERS.thin : BORDERS.dashed;
  const edge: Style = state?.isSelected ? { bold: true } : isPlayable ? { color: faceColor } : { dim: true };
  return boxed(
    rows.map((row) => styled(style, fit(row, width, 'center'))),
    border,
    edge,
    state?.label ?? false,
  );
}

/** A card, face down, with a label. */
export function cardBack({ width, height }: CardSize, label: string): Line[] {
  const shade = { text: '░', dim: true };
  const rows = toHeight([], height).map((_row, place) =>
    fit(place === Math.floor(height / 2) && ` ${label} `, width, 'center', shade),
  );
  return boxed(rows, BORDERS.thin, { dim: true });
}

/** A block with a caption centred above it. */
export function captioned(caption: string, block: readonly Line[], { width }: CardSize): Line[] {
  return [dim(fit(caption, width + 2, 'center')), ...block];
}
