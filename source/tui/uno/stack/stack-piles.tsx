import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import { Clickable } from '../../components/controls/clickable.tsx';
import { type Area, Placed } from '../../components/layout/placed.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Style } from '../../theme.ts';
import { CardBack } from '../cards/card-back.tsx';
import { CardFace } from '../cards/card-face.tsx';
import type { TableLayout } from '../table/layout.ts';
import { isDeckTarget } from '../table/layout.ts';
import { deckArea, GAP_WIDTH, spreadStack } from './stack-layout.ts';

interface Props {
  readonly layout: TableLayout;
  readonly stack: Stack<Card>;
  readonly drawn: number;
  /** In Uno Stack, how many cards a selected Remove or Bottom card would take off the pile. Null for other cards. */
  readonly takenOff: number | null;
  onDraw(): void;
}

/**
 * Renders Uno Stack's deck and its pile of played cards. Some special cards take other cards off the pile.
 * While the player has such a card selected, the cards that would be taken off are dimmed.
 */
export const StackPiles = memo(function StackPiles({ layout, stack, drawn, takenOff, onDraw }: Props): ReactElement {
  const theme = useTheme();
  const deck = deckArea(layout);
  const cards = spreadStack(stack, layout, takenOff ?? 0);
  const bottom = at(cards, 0);
  const whole = cards.find(({ depth }) => depth === (takenOff ?? 0)) ?? bottom;
  const hidden = stack.getSize() - cards.length;
  const [above, below] = [deck.y - 1, deck.y + deck.height];
  const caption = (text: string, area: Area, y: number, style: Style, isCentered: boolean = true): ReactElement => (
    <Placed area={{ ...area, y, height: 1 }} justifyContent={isCentered ? 'center' : 'flex-start'}>
      <Text {...style} wrap="truncate">
        {text}
      </Text>
    </Placed>
  );
  return (
    <>
      {caption('Deck', deck, above, theme.muted)}
      <Placed area={deck}>
        <Clickable onClick={isDeckTarget(layout) ? onDraw : undefined}>
          <CardBack {...layout.pileCard} label="Draw" />
        </Clickable>
      </Placed>
      {caption(`Drawn ${drawn}`, deck, below, theme.accent)}
      {caption(` Stack of ${stack.getSize()}`, { ...bottom.area, width: 16 }, above, theme.muted, false)}
      {cards.map(({ card, depth, area }) => (
        <Placed key={stack.getSize() - depth} area={area}>
          <CardFace
            card={card}
            width={area.width}
            height={area.height}
            isCovered={depth !== whole.depth && depth > 0}
            look={depth < whole.depth ? 'faded' : depth === takenOff ? 'selected' : 'plain'}
          />
        </Placed>
      ))}
      {hidden > 0 &&
        caption(
          hidden < 100 ? `+${hidden}` : '…',
          { ...bottom.area, x: bottom.area.x + bottom.area.width, width: GAP_WIDTH },
          deck.y + Math.floor(deck.height / 2),
          theme.text,
        )}
      {whole.area.x > bottom.area.x + 6 && caption(' bottom', { ...bottom.area, width: 7 }, below, theme.muted, false)}
      {caption(
        takenOff === null ? 'top' : 'new top',
        whole.area,
        below,
        takenOff === null ? theme.muted : theme.accent,
      )}
    </>
  );
});
