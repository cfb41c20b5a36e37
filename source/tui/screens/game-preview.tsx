import { memo, type ReactElement } from 'react';
import type { AnyGame } from '../../games/catalog.ts';
import type { BoardSnapshot } from '../../lobby/protocol/snapshot.ts';
import { screensOf } from '../catalog.ts';
import type { MenuAside } from '../components/controls/menu.tsx';
import { LeftoverSpace } from '../components/layout/leftover-space.tsx';
import type { PreviewProps } from '../play/game-screens.ts';

const MIN_ROWS = 7;

interface Props {
  readonly game: AnyGame;
  /** The Monopoly board that was picked in the set-up, if it is not the standard board. */
  readonly board?: BoardSnapshot | null;
}

/** Renders a game's preview picture, as large as the space that the layout has left over. */
export function GamePreview({ game, board }: Props): ReactElement {
  const { title, colors } = board?.colors.length ? board : { title: undefined, colors: undefined };
  return (
    <LeftoverSpace>
      {(size) => size.height >= MIN_ROWS && <Preview {...{ game, title, colors }} {...size} />}
    </LeftoverSpace>
  );
}

/** Returns side content that previews the selected game, for a menu whose items need `listWidth` columns. */
export function previewAside(listWidth: number): MenuAside {
  return { listWidth, render: (game) => <GamePreview game={game} /> };
}

const Preview = memo(function Preview({ game, ...props }: PreviewProps & { readonly game: AnyGame }): ReactElement {
  const screens = screensOf(game);
  return <screens.Preview {...props} />;
});
