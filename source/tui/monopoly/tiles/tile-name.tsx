import { Text } from 'ink';
import type { ReactElement } from 'react';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { shortName } from '../board/short-names.ts';
import type { TileProps } from './tile-content.ts';

/** Renders a square's name, abbreviated to fit. Themes without backgrounds highlight it with inverse video. */
export function TileName({ tile, width, height }: TileProps): ReactElement {
  const { square, label, isFocused = false, isFaded = false } = tile;
  const { onPaper, isPainted } = useTheme();
  const rows = width < 3 || height < 1 ? [] : shortName(label, width, height);
  const isOwned = square instanceof BuyableSquare && square.owner !== null && !square.mortgaged;
  return (
    <>
      {keyed(rows).map(([key, row]) => (
        <Text
          key={key}
          {...(isFaded ? onPaper.muted : onPaper.text)}
          bold={isOwned && !isFaded}
          inverse={isFocused && !isPainted}
        >
          {row}
        </Text>
      ))}
    </>
  );
}
