import type { ReactElement } from 'react';
import { type Card, indexInHand } from '../../../games/uno/card.ts';
import { Backdrop } from '../../components/layout/backdrop.tsx';
import { type Area, Placed } from '../../components/layout/placed.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { CardBack } from '../cards/card-back.tsx';
import { CardFace } from '../cards/card-face.tsx';
import { CARD_SIZES, cardSizesWithin } from '../cards/card-sizes.ts';
import { areaBetween, type FlyingCard } from './flight.ts';
import type { TableLayout } from './layout.ts';

interface Props<Place> {
  readonly flying: readonly FlyingCard<Place>[];
  readonly layout: TableLayout;
  areaOf(place: Place): Area;
}

/** Renders the cards that are moving across the table. Face-down cards are smaller, since several move at once. */
export function FlyingCards<Place>({ flying, layout, areaOf }: Props<Place>): ReactElement {
  const { isPainted } = useTheme();
  const { pileCard } = layout;
  const backSize = cardSizesWithin(pileCard.height - 2)[0] ?? CARD_SIZES.flat;
  return (
    <>
      {keyed(flying).map(([key, { card, from, to, progress }]) => {
        const size = card === null ? backSize : pileCard;
        return (
          <Placed key={key} area={areaBetween(areaOf(from), areaOf(to), progress, size, layout)}>
            {!isPainted && <Backdrop {...size} />}
            {card === null ? <CardBack {...size} /> : <CardFace card={card} {...size} />}
          </Placed>
        );
      })}
    </>
  );
}

/** Returns the approximate area of a card in the viewer's hand, as the start or end point of an animation. */
export function areaInHand({ hand, handCard }: TableLayout, cards: readonly Card[], card: Card | null): Area {
  const index = card === null ? -1 : indexInHand(cards, card);
  const used = Math.min(hand.width, cards.length * handCard.width);
  const offset = index < 0 ? 0 : Math.round(used * ((index + 0.5) / cards.length - 0.5));
  return { ...hand, x: hand.x + offset };
}
