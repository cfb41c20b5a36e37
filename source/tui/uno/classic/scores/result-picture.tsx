import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.ts';
import { firstThatFits } from '../../../../core/width.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import type { ResultPictureProps } from '../../../play/game-screens.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { CardBacks } from '../../cards/card-row.tsx';
import { CARD_SIZES, cardSizesWithin } from '../../cards/card-sizes.ts';
import { layOutRevealedHands, RevealedHand } from '../../cards/revealed-hand.tsx';
import { Lanes, laneLabelWidth } from './lanes.tsx';
import { lastHandOf } from './last-hand.ts';
import { ScoreBars } from './score-bars.tsx';

const WIDTH_FOR_WINNING_CARD = 72;

/** Renders how a game of Uno ended: the race for points, or else the cards that each player had left. */
export function UnoResultPicture(props: ResultPictureProps<UnoView>): ReactElement | null {
  const { snapshot, seats, width, height } = props;
  const { table, handSizes } = snapshot.view;
  const theme = useTheme();
  if (height < seats.length) return null;
  if (table.rules.points !== null && table.sheet.length > 0) return <ScoreBars {...props} />;

  const lanes = { players: snapshot.players, seats, width, height, caption: 'Cards left in hand' };
  const spaceWithin = (columns: number): BoxSize => ({
    width: columns - laneLabelWidth(snapshot.players, columns),
    height: height - 1,
  });
  const last = lastHandOf(snapshot);
  if (last === null || last.card === null) {
    const countOf = (seat: number): number =>
      (table.knockedOut.includes(seat) && table.rules.knockoutAt) || at(handSizes, seat);
    const lane = Math.floor(height / seats.length);
    const size = cardSizesWithin(Math.min(lane - 1, CARD_SIZES.medium.height))[0] ?? { width: 3, height: 1 };
    return (
      <Lanes {...lanes} gap={Number(lane > 1)}>
        {(seat) => (
          <>
            <Cell {...theme.text} bold width={2} align="right">
              {countOf(seat)}
            </Cell>
            <CardBacks count={countOf(seat)} size={size} width={spaceWithin(width).width - 3} />
          </>
        )}
      </Lanes>
    );
  }
  const { card } = last;
  const winning = width < WIDTH_FOR_WINNING_CARD ? undefined : cardSizesWithin(height - 1)[0];
  const taken = winning === undefined ? 0 : winning.width + 2;
  const layout = layOutRevealedHands(last.hands, spaceWithin(width - taken));
  return (
    <Box width={width} flexShrink={0} gap={2}>
      <Lanes {...lanes} width={width - taken} gap={layout.gap}>
        {(seat) => {
          const [cards, fate] = [at(last.hands, seat), at(last.fates, seat)];
          return cards.length > 0 ? (
            <RevealedHand {...{ cards, layout }} faceUp={cards.length} />
          ) : (
            <Cell {...theme.accent} width="fill">
              {fate === 'went out' ? firstThatFits([`${fate} with ${card.name}`, fate], layout.width) : fate}
            </Cell>
          );
        }}
      </Lanes>
      {winning && (
        <Box flexDirection="column" flexShrink={0}>
          <CardFace card={card} {...winning} />
          <Cell {...theme.muted} width={winning.width} align="center">
            Last card
          </Cell>
        </Box>
      )}
    </Box>
  );
}
