import { memo, type ReactElement } from 'react';
import type { AnyGame } from '../../games/catalog.ts';
import { LeftoverSpace } from '../components/leftover-space.tsx';
import { BoardPreview } from './board-preview.tsx';
import { CardsPreview } from './cards-preview.tsx';

const MIN_ROWS = 7;

/** A picture of a game, as large as the room that flexbox leaves it. */
export function GamePreview({ game }: { readonly game: AnyGame }): ReactElement {
  return <LeftoverSpace>{(size) => size.height >= MIN_ROWS && <Preview game={game} {...size} />}</LeftoverSpace>;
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
