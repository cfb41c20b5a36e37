import type { UnoView } from '../../games/uno/classic/model/view.ts';
import type { UnoStackView } from '../../games/uno/stack/rules.ts';
import type { GameScreens } from '../play/game-screens.ts';
import { UnoClassicPlayArea } from './classic/play-area.tsx';
import { ScoreSheet } from './classic/score-sheet.tsx';
import { CardsPreview } from './preview.tsx';
import { UnoStackPlayArea } from './stack/play-area.tsx';

/** The screens of classic Uno. */
export const classicUnoScreens: GameScreens<UnoView> = {
  PlayArea: UnoClassicPlayArea,
  Preview: (props) => <CardsPreview {...props} isStack={false} />,
  ResultPicture: ({ snapshot: { view }, seats, width, height }) =>
    view.table.sheet.length > 1 && height > seats.length && <ScoreSheet table={view.table} {...{ width, height }} />,
  resultFacts: () => [],
  describeResigning: () => 'You are out, and your cards go back into the deck.',
};

/** The screens of Uno Stack. */
export const unoStackScreens: GameScreens<UnoStackView> = {
  PlayArea: UnoStackPlayArea,
  Preview: (props) => <CardsPreview {...props} isStack />,
  ResultPicture: () => null,
  resultFacts: () => [],
  describeResigning: () => 'The game ends unsolved, and you can watch the best line.',
};
