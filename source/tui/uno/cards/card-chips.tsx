import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, packRows, sum } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { bandStyle } from '../../theme.ts';
import { colorNames, valueNames } from './card-names.ts';

const MAX_CARD_WIDTH = 7;
const ELLIPSIS = '…';

/** A piece of text in the colours of a card, or of a wild if `color` is null. */
interface Chip {
  readonly color: Color | null;
  readonly text: string;
}

/** The cards of one colour, or the wilds. */
interface Suit {
  readonly color: Color | null;
  readonly cards: readonly Card[];
}

/**
 * Renders sorted cards in little space, with each colour named once. If there is room, they are small cards with their
 * colour above their value. Otherwise they run on as text, which ends in an ellipsis if some do not fit.
 */
export function CardChips({ cards, width, height }: BoxSize & { readonly cards: readonly Card[] }): ReactElement {
  const theme = useTheme();
  const rows = asSmallCards(suitsOf(cards), { width, height }) ?? asText(cards, width, 'short');
  const isCut = rows.length > height;
  const shown = isCut ? asText(cards, width - ELLIPSIS.length, 'short').slice(0, height) : rows;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {keyed(shown).map(([place, chips]) => (
        <Row key={place}>
          <Chips chips={chips} />
          {isCut && place === height - 1 && <Text {...theme.text}>{ELLIPSIS}</Text>}
        </Row>
      ))}
    </Box>
  );
}

/** Returns rows that list all of some sorted cards by their full names, with each colour named once. */
export function chipRows(cards: readonly Card[], width: number): ReactElement[] {
  return keyed(asText(cards, width, 'full')).map(([key, chips]) => <Chips key={key} chips={chips} />);
}

function Chips({ chips }: { readonly chips: readonly Chip[] }): ReactElement {
  const theme = useTheme();
  return (
    <>
      {keyed(chips).map(([key, { color, text }]) => {
        const { background, ink } = bandStyle(theme, theme.cards[color ?? 'wild']);
        return (
          <Cell key={key} {...ink} backgroundColor={background}>
            {text}
          </Cell>
        );
      })}
    </>
  );
}

function suitsOf(cards: readonly Card[]): Suit[] {
  return [...new Set(cards.map(({ color }) => color))].map((color) => ({
    color,
    cards: cards.filter((card) => card.color === color),
  }));
}

/** Lays out suits as bands of two rows, with the widest cards that fit. Returns null if even the narrowest do not. */
function asSmallCards(suits: readonly Suit[], { width, height }: BoxSize): Chip[][] | null {
  for (let cardWidth = MAX_CARD_WIDTH; cardWidth > 1; cardWidth--) {
    const blocks = suits.map(({ color, cards }) => {
      const values = cards.map((card) => `│${labelFor(valueNames(card), cardWidth - 1)}`.padEnd(cardWidth));
      const name = `│${labelFor(colorNames(color), values.join('').length - 1)}`;
      const length = Math.max(name.length, values.join('').length);
      return { color, top: name.padEnd(length), bottom: values.join('').padEnd(length) };
    });
    const fits = (band: Readonly<typeof blocks>): boolean => sum(band, ({ top }) => top.length) <= width;
    const bands = packRows(blocks, fits);
    if (2 * bands.length <= height && bands.every(fits))
      return bands.flatMap((band) => [
        band.map(({ color, top }) => ({ color, text: top })),
        band.map(({ color, bottom }) => ({ color, text: bottom })),
      ]);
  }
  return null;
}

/** Lays out cards as running text. A suit that goes on in the next row names its colour again. */
function asText(all: readonly Card[], width: number, names: 'full' | 'short'): Chip[][] {
  const pick = (labels: readonly string[]): string => at(labels, names === 'full' ? 0 : labels.length - 1);
  const textOf = (cards: readonly Card[]): Chip[] =>
    suitsOf(cards).map(({ color, cards: own }) => {
      const values = own.map((card) => pick(valueNames(card)));
      const text =
        names === 'full'
          ? ` ${pick(colorNames(color))}: ${values.join(', ')} `
          : `│${pick(colorNames(color))} ${values.join(' ')}`;
      return { color, text };
    });
  return packRows(all, (row) => sum(textOf(row), ({ text }) => text.length) <= width).map(textOf);
}

/** Returns the longest label that fits, or else the shortest. A label that was cut short could name another card. */
function labelFor(labels: readonly string[], width: number): string {
  return labels.find(({ length }) => length <= width) ?? at(labels, labels.length - 1);
}
