import { memo, type ReactElement } from 'react';
import type { AnyGame } from '../../games/catalog.ts';
import type { BoardSnapshot } from '../../lobby/protocol/snapshot.ts';
import { LeftoverSpace } from '../components/layout/leftover-space.tsx';
import { BoardPreview, type BoardPreviewProps } from '../monopoly/preview.tsx';
import { CardsPreview } from '../uno/preview.tsx';

const MIN_ROWS = 7;

interface Props {
  readonly game: AnyGame;
  /** The board that has been picked in place of the standard one. */
  readonly board?: BoardSnapshot | null;
}

/** A picture of a game, as large as the room that flexbox leaves it. */
export function GamePreview({ game, board }: Props): ReactElement {
  const { title, colors } = board?.colors.length ? board : { title: undefined, colors: undefined };
  return (
    <LeftoverSpace>
      {(size) => size.height >= MIN_ROWS && <Preview {...{ game, title, colors }} {...size} />}
    </LeftoverSpace>
  );
}

const Preview = memo(function Preview({
  game,
  width,
  height,
  ...board
}: Omit<BoardPreviewProps, 'isClassic'> & { readonly game: AnyGame }): ReactElement {
  const isClassic = game.variant === 'classic';
  return game.subcommand === 'monopoly' ? (
    <BoardPreview {...{ width, height, isClassic }} {...board} />
  ) : (
    <CardsPreview {...{ width, height }} isStack={!isClassic} />
  );
});
