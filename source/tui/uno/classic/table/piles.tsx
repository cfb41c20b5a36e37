import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Card, Color } from '../../../../games/uno/card.ts';
import { Clickable } from '../../../components/controls/clickable.tsx';
import { type Area, Placed } from '../../../components/layout/placed.tsx';
import { BigText } from '../../../components/text/big-text.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { bandStyle } from '../../../theme.ts';
import { CardBack } from '../../cards/card-back.tsx';
import { CardFace } from '../../cards/card-face.tsx';
import { CardFrame, innerSizeOf } from '../../cards/card-frame.tsx';
import type { TableLayout } from '../../table/layout.ts';

/** Returns the area of classic Uno's draw pile or discard pile. */
export function pileArea({ middle, pileCard }: TableLayout, pile: 'deck' | 'discards'): Area {
  const gap = Math.floor((middle.width - 2 - 2 * pileCard.width) / 5);
  const x = middle.x + Math.floor((middle.width - gap) / 2) + (pile === 'deck' ? -pileCard.width : gap);
  return { x, y: middle.y + Math.floor((middle.height - pileCard.height) / 2), ...pileCard };
}

interface Props {
  readonly layout: TableLayout;
  readonly top: Card;
  readonly color: Color | null;
  readonly deckSize: number;
  /** The number of penalty cards that the next player must draw, which is shown on the draw pile. */
  readonly penalty: number;
  readonly onDraw: (() => void) | undefined;
}

/** Renders classic Uno's draw pile and the top card of the discard pile. */
export const Piles = memo(function Piles({ layout, top, color, deckSize, penalty, onDraw }: Props): ReactElement {
  const theme = useTheme();
  const { pileCard } = layout;
  const { background, ink } = bandStyle(theme, theme.hues.orange);
  const inside = innerSizeOf(pileCard);
  return (
    <>
      <Placed area={pileArea(layout, 'deck')}>
        <Clickable onClick={onDraw}>
          {penalty === 0 ? (
            <CardBack {...pileCard} label={`${deckSize}`} />
          ) : (
            <CardFrame {...pileCard} look="selected" background={background} edge={{ color: theme.backgrounds.paper }}>
              <Box
                flexDirection="column"
                alignItems="center"
                paddingTop={Math.max(0, Math.floor((inside.height - 5) / 2))}
              >
                <BigText {...ink} width={inside.width} height={inside.height - 1}>{`+${penalty}`}</BigText>
                <Text {...ink}>to draw</Text>
              </Box>
            </CardFrame>
          )}
        </Clickable>
      </Placed>
      <Placed area={pileArea(layout, 'discards')}>
        <CardFace card={top} chosenColor={color} {...pileCard} />
      </Placed>
    </>
  );
});
