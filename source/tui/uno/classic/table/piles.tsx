import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { firstThatFits } from '../../../../core/width.ts';
import {
  facesDrawColor,
  pendingPenalty,
  type UnoView,
  wouldKnockOut,
} from '../../../../games/uno/classic/model/view.ts';
import { Clickable } from '../../../components/controls/clickable.tsx';
import { type Area, Placed } from '../../../components/layout/placed.tsx';
import { BigText } from '../../../components/text/big-text.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { bandStyle } from '../../../theme.ts';
import { CardBack } from '../../cards/card-back.tsx';
import { CardFace } from '../../cards/card-face.tsx';
import { CardFrame, innerSizeOf } from '../../cards/card-frame.tsx';
import type { TableLayout } from '../../table/layout.ts';
import { isDeckTarget } from '../../table/layout.ts';

/** Returns the area of Uno's draw pile or discard pile. */
export function pileArea({ middle, pileCard }: TableLayout, pile: 'deck' | 'discards'): Area {
  const gap = Math.floor((middle.width - 2 - 2 * pileCard.width) / 5);
  const x = middle.x + Math.floor((middle.width - gap) / 2) + (pile === 'deck' ? -pileCard.width : gap);
  return { x, y: middle.y + Math.floor((middle.height - pileCard.height) / 2), ...pileCard };
}

/** The penalty from which the draw pile and the banner that announces it turn red. */
export const HEAVY_PENALTY = 10;

interface Props {
  readonly layout: TableLayout;
  readonly view: UnoView;
  readonly onDraw: (() => void) | undefined;
}

/** Renders Uno's draw pile, or the penalty that is waiting in its place, and the top discard. */
export const Piles = memo(function Piles({ layout, view, onDraw }: Props): ReactElement {
  const { pileCard } = layout;
  const { table } = view;
  return (
    <>
      <Placed area={pileArea(layout, 'deck')}>
        <Clickable onClick={isDeckTarget(layout) ? onDraw : undefined}>
          {table.phase.kind === 'penalty' ? (
            <Penalty view={view} size={pileCard} />
          ) : (
            <CardBack {...pileCard} label={`${view.drawPileSize}`} otherFace={view.drawPileBack} />
          )}
        </Clickable>
      </Placed>
      <Placed area={pileArea(layout, 'discards')}>
        <CardFace card={table.discards.peek()} chosenColor={table.color} {...pileCard} />
      </Placed>
    </>
  );
});

function Penalty({ view, size }: { readonly view: UnoView; readonly size: BoxSize }): ReactElement {
  const theme = useTheme();
  const { table } = view;
  const cards = pendingPenalty(table);
  const isFatal = wouldKnockOut(view, table.turn, cards);
  const { background, ink } = bandStyle(theme, isFatal || cards >= HEAVY_PENALTY ? theme.hues.red : theme.hues.orange);
  const inside = innerSizeOf(size);
  const captions = facesDrawColor(table)
    ? [`until ${table.color}`, `to ${table.color}`, `${table.color}`]
    : isFatal
      ? ['knocks out', 'and out']
      : ['to draw'];
  return (
    <CardFrame {...size} look="selected" background={background} edge={{ color: theme.backgrounds.paper }}>
      <Box flexDirection="column" alignItems="center" paddingTop={Math.max(0, Math.floor((inside.height - 5) / 2))}>
        <BigText {...ink} width={inside.width} height={inside.height - 1}>{`+${cards || '?'}`}</BigText>
        <Text {...ink}>{firstThatFits(captions, inside.width)}</Text>
      </Box>
    </CardFrame>
  );
}
