import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fact } from '../../../core/game/outcome.ts';
import { range } from '../../../core/lists.ts';
import { formatCount } from '../../../core/text.ts';
import type { UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { ResultPictureProps } from '../../play/game-screens.ts';
import { CardRow, cardsPerRow } from '../cards/card-row.tsx';
import { cardSizesWithin } from '../cards/card-sizes.ts';

/** Renders the cards of a solved Uno Stack deal in the order of play, or those that were left in an unsolved one. */
export function StackResultPicture({
  snapshot: { log, view },
  width,
  height,
}: ResultPictureProps<UnoStackView>): ReactElement | null {
  const theme = useTheme();
  const isSolved = view.hand.length === 0;
  const cards = isSolved ? log.flat().flatMap((event) => (event.type === 'played' ? event.card : [])) : view.hand;
  const rowsOf = (size: BoxSize): number => Math.ceil(cards.length / cardsPerRow(size, width));
  const sizes = cardSizesWithin(height - 1);
  const size = sizes.find((one) => rowsOf(one) * one.height < height) ?? sizes.at(-1);
  if (size === undefined) return null;
  // The cards spread over further rows while there is room, so that they overlap no more than they must.
  const rows = Math.min(
    Math.ceil(cards.length / Math.floor(width / size.width)),
    Math.floor((height - 1) / size.height),
  );
  const perRow = Math.min(cardsPerRow(size, width), Math.ceil(cards.length / rows));
  const rowWidth = Math.min(width, Math.ceil(cards.length / rows) * size.width);
  return (
    <Box width={width} flexDirection="column" flexShrink={0} alignItems="center">
      {range(rows).map((row) => (
        <CardRow
          key={row}
          size={size}
          width={rowWidth}
          cards={cards.slice(row * perRow, row < rows - 1 ? (row + 1) * perRow : undefined)}
        />
      ))}
      <Row width={width}>
        <Cell {...theme.muted} width="fill" align="center">
          {isSolved ? 'Your cards, as you played them' : 'The cards left in your hand'}
        </Cell>
      </Row>
    </Box>
  );
}

/** Returns facts about a finished game of Uno Stack, such as the most cards that were played without a draw. */
export function stackResultFacts({ log, view: { played } }: MatchSnapshot<UnoStackView>): Fact[] {
  let [run, longestRun, held, mostHeld] = [0, 0, 0, 0];
  for (const event of log.flat()) {
    if (event.type === 'dealt') held = event.hand.length;
    if (event.type === 'drew') [run, held] = [0, held + 1];
    if (event.type === 'played') [run, held] = [run + 1, held - 1];
    [longestRun, mostHeld] = [Math.max(longestRun, run), Math.max(mostHeld, held)];
  }
  if (played === 0) return [];
  return [
    { label: 'Longest run', text: `${formatCount(longestRun, 'card')} without a draw` },
    { label: 'Largest hand', text: formatCount(mostHeld, 'card') },
    { label: 'Cards played', text: `${played}` },
  ];
}
