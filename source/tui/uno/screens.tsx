import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Card } from '../../games/uno/card.ts';
import { teamOf } from '../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../games/uno/classic/model/view.ts';
import type { UnoStackView } from '../../games/uno/stack/rules.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import type { GameScreens } from '../play/game-screens.ts';
import { keyed } from '../react-keys.ts';
import { CardFace } from './cards/card-face.tsx';
import { CARD_SIZES, cardSizesWithin } from './cards/card-sizes.ts';
import { questionOf } from './classic/controls/prompts.ts';
import { UnoClassicPlayArea } from './classic/play-area.tsx';
import { unoResultFacts } from './classic/scores/result-facts.ts';
import { UnoResultPicture } from './classic/scores/result-picture.tsx';
import { UnoStackPlayArea } from './stack/play-area.tsx';
import { StackResultPicture, stackResultFacts } from './stack/results.tsx';

const STACK = [new Card('blue', '2'), new Card('yellow', '2'), new Card('yellow', '5'), new Card('red', '5')];

/** The UI components and texts that are specific to classic Uno. */
export const classicUnoScreens: GameScreens<UnoView> = screensWith([
  new Card('blue', '7'),
  new Card('green', 'reverse'),
  new Card('yellow', '9'),
  new Card(null, 'wild'),
]);

/** The UI components and texts that are specific to Uno Flip. */
export const unoFlipScreens: GameScreens<UnoView> = screensWith([
  new Card('blue', '7'),
  new Card('yellow', 'flip'),
  new Card('teal', '3'),
  new Card('pink', 'draw5'),
]);

/** The UI components and texts that are specific to Uno No Mercy. */
export const unoNoMercyScreens: GameScreens<UnoView> = screensWith([
  new Card('green', 'discard-all'),
  new Card('red', 'draw4'),
  new Card(null, 'wild6'),
  new Card(null, 'wild10'),
]);

/** The UI components and texts that are specific to Uno Stack, the one-player game. */
export const unoStackScreens: GameScreens<UnoStackView> = {
  PlayArea: UnoStackPlayArea,
  questionOf: ({ played, drawn }) => `${played} ${drawn}`,
  unpromptedMoves: ['draw'],
  Preview: (props) => <CardsPreview {...props} cards={STACK} isStack />,
  ResultPicture: StackResultPicture,
  resultFacts: stackResultFacts,
  describeResigning: () => 'The game ends unsolved, and you can watch the best line.',
};

/** Returns the screens of a game of Uno with opponents, whose preview in menus shows four of its cards. */
function screensWith(preview: readonly Card[]): GameScreens<UnoView> {
  return {
    PlayArea: UnoClassicPlayArea,
    questionOf,
    unpromptedMoves: ['uno', 'catch'],
    Preview: (props) => <CardsPreview {...props} cards={preview} />,
    ResultPicture: UnoResultPicture,
    resultFacts: unoResultFacts,
    describeResigning: ({ table, seat }) =>
      `You are out, and your cards go back into the deck.${teamOf(table, seat ?? 0).length > 1 ? ' Your partner plays on alone.' : ''}`,
  };
}

/** Renders the menu preview of an Uno game: a fanned-out hand, or a stack of cards for Uno Stack. */
function CardsPreview({
  width,
  height,
  cards,
  isStack,
}: BoxSize & { readonly cards: readonly Card[]; readonly isStack?: boolean }): ReactElement {
  const size = cardSizesWithin(height - 1).find((one) => 2.3 * one.width <= width) ?? CARD_SIZES.flat;
  const step = Math.min(Math.floor((width - size.width) / 3), isStack ? Math.ceil(size.width / 3) : size.width - 1);
  const down = Math.min(isStack ? 3 : 1, height - size.height);
  return (
    <Box flexShrink={0} height={height}>
      {keyed(cards).map(([place, card]) => (
        <Box
          key={place}
          flexShrink={0}
          marginTop={isStack ? Math.floor((place * down) / 3) : Number(place % 3 === 0) * down}
        >
          <CardFace card={card} width={place < 3 ? step : size.width} height={size.height} isCovered={place < 3} />
        </Box>
      ))}
    </Box>
  );
}
