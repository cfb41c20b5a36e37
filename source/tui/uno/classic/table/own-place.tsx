import type { ReactElement, ReactNode } from 'react';
import type { Card } from '../../../../games/uno/card.ts';
import { isOutOfGame } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { Placed } from '../../../components/layout/placed.tsx';
import { Banner } from '../../../components/text/banner.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { Hand } from '../../hand/hand.tsx';
import { layOutHand } from '../../hand/hand-layout.ts';
import type { TableLayout } from '../../table/layout.ts';
import { isInDanger } from './card-gauge.tsx';

/** Renders a hand that cannot be played from, as while an animation still shows it as it was. */
export function IdleHand({
  layout,
  cards,
}: {
  readonly layout: TableLayout;
  readonly cards: readonly Card[];
}): ReactElement {
  return (
    <Hand
      cards={cards}
      layout={layOutHand(cards, layout.hand, layout.handCard, layout.isTouch)}
      selected={null}
      drawn={null}
      fadesUnplayable={false}
      isPlayable={() => false}
      onClick={() => undefined}
    />
  );
}

/** Renders what lies under the viewer's hand: red felt as it nears the limit, or a banner once it has reached it. */
export function HandWarning({ layout, view }: { readonly layout: TableLayout; readonly view: UnoView }): ReactNode {
  const theme = useTheme();
  const { table, hand, seat } = view;
  const area = layout.hand;
  if (isInDanger(hand.length, table.rules.knockoutAt))
    return <Placed area={{ ...area, x: 0, width: layout.width }} backgroundColor={theme.backgrounds.danger} />;
  if (seat === null || !table.knockedOut.includes(seat)) return null;
  return (
    <Placed area={area} justifyContent="center" alignItems="center">
      <Banner
        width={Math.min(area.width, 48)}
        height={Math.min(area.height, 6)}
        color={theme.cards.red}
        title="Out"
        text={
          isOutOfGame(table, seat) ? `You reached ${table.rules.knockoutAt} cards` : 'You are back for the next hand'
        }
        tick={0}
      />
    </Placed>
  );
}
