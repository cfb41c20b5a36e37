import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp } from '../../../core/lists.ts';
import { firstThatFits } from '../../../core/width.ts';
import { Clickable } from '../../components/controls/clickable.tsx';
import { BigText } from '../../components/text/big-text.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { shortName } from '../board/short-names.ts';
import { squareColor, squareEmblem } from '../board/square-style.ts';
import { Pieces, sizeOfPieces } from './pieces.tsx';
import type { TileProps } from './tile-content.ts';
import { CornerOutline } from './tile-outline.tsx';
import { TileTag } from './tile-tag.tsx';

const EMBLEM = { width: 15, height: 3 };
const MARK_WIDTH = 9;

interface Props extends TileProps {
  readonly isTop: boolean;
  readonly isLeft: boolean;
}

/** Renders a corner tile, such as GO. Jailed pieces go at the top, behind bars, and other pieces at the bottom. */
export const CornerTile = memo(function CornerTile(props: Props): ReactElement {
  const { tile, width, height, isTop, isLeft } = props;
  const { square, letter, figure, pieces = [], isFocused = false, onClick } = tile;
  const theme = useTheme();
  const { backgrounds, onPaper, isPainted } = theme;
  const wall = Number(!isPainted);
  const body = { width: width - wall * (isLeft ? 1 : 2), height };
  const inmates = pieces.filter(({ isJailed }) => isJailed);
  const others = pieces.filter(({ isJailed }) => !isJailed);
  const floor = { ...body, height: 3 };
  const cell = { ...body, height: inmates[0]?.picture === undefined ? Math.ceil(inmates.length / body.width) : 3 };
  const barRows = square.role === 'jail' ? (inmates[0]?.picture === undefined ? 1 : cell.height) : 0;
  const above = Math.max(wall, barRows);
  // A letter can stand on the corner's border line, but a picture would break it up.
  const lift = tile.hasPictures && inmates.length === 0 ? wall : 0;
  const below = Math.max(wall, lift + sizeOfPieces(others, floor).height);
  const rows = Math.max(0, height - above - below - Number(tile.mark !== undefined));

  const salary = tile.salary === undefined ? '' : `← ${tile.salary}`;
  const note = firstThatFits([`${letter} ${figure}${salary}`.trim(), tile.salary ?? figure, figure], body.width);
  const notes = note === '' || tile.mark !== undefined ? [] : [note];
  const emblem = squareEmblem(square);
  const hasEmblem =
    isPainted && emblem !== undefined && body.width >= 4 * Math.max(2, emblem.length) + 3 && rows > EMBLEM.height;
  const name = shortName(tile.label, body.width, hasEmblem ? 1 : clamp(rows - notes.length, 1, 2));
  const lines = [...(hasEmblem && name[0] === emblem ? [] : name), ...notes];
  // If the Free Parking square has too few rows for both, it shows its jackpot rather than its name.
  const textRows = rows - (hasEmblem ? EMBLEM.height : 0);
  const shown =
    square.role === 'parking' ? lines.slice(Math.max(0, lines.length - textRows)) : lines.slice(0, textRows);
  const background = isFocused ? backgrounds.focus : tile.isFaded ? backgrounds.fadedTile : backgrounds.corner;
  return (
    <Clickable {...{ width, height }} backgroundColor={background} onClick={() => onClick?.(square.index)}>
      <CornerOutline {...{ isTop, isLeft }} />
      <Box {...body} flexDirection="column" marginLeft={wall}>
        {barRows > 0 && (
          <Box position="absolute" backgroundColor={isPainted ? theme.hues.orange : undefined}>
            <Text {...onPaper.text}>{Array(barRows).fill('╫'.repeat(body.width)).join('\n')}</Text>
          </Box>
        )}
        <Box flexDirection="column" alignItems="center" marginTop={above + Math.floor((textRows - shown.length) / 2)}>
          {hasEmblem && (
            <BigText color={squareColor(theme, square)} {...EMBLEM}>
              {emblem}
            </BigText>
          )}
          {keyed(shown).map(([key, row]) => (
            <Text
              key={key}
              {...(square.role === 'go' ? onPaper.warning : onPaper.text)}
              bold
              inverse={isFocused && !isPainted}
            >
              {row}
            </Text>
          ))}
          {tile.mark !== undefined && <TileTag tile={tile} width={Math.min(body.width, MARK_WIDTH)} height={1} />}
        </Box>
        {inmates.length > 0 && <Pieces pieces={inmates} {...cell} align="center" />}
        {others.length > 0 && (
          <Box position="absolute" marginTop={height - floor.height - lift}>
            <Pieces pieces={others} {...floor} align="center" />
          </Box>
        )}
      </Box>
    </Clickable>
  );
});
