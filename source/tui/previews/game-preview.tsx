import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { AnyGame } from '../../games/catalog.ts';
import { useBoxSize } from '../hooks/use-box-size.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { BoardPreview } from './board-preview.tsx';
import { CardsPreview } from './cards-preview.tsx';

const MIN_ROWS = 7;

/** A picture of a game, as large as the room that flexbox leaves it. */
export function GamePreview({ game }: { readonly game: AnyGame }): ReactElement {
  // A change of the window must bring a new measurement.
  useViewport();
  const [ref, size] = useBoxSize();
  return (
    <Box ref={ref} flexGrow={1} flexBasis={0}>
      <Box position="absolute" {...size} justifyContent="center" alignItems="flex-start">
        {size.height >= MIN_ROWS && <Preview game={game} {...size} />}
      </Box>
    </Box>
  );
}

const Preview = memo(function Preview({
  game,
  ...size
}: {
  game: AnyGame;
  width: number;
  height: number;
}): ReactElement {
  const isClassic = game.rules === 'classic';
  return game.command === 'monopoly' ? (
    <BoardPreview {...size} isClassic={isClassic} />
  ) : (
    <CardsPreview {...size} isStack={!isClassic} />
  );
});
