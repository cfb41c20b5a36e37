import type { ReactNode } from 'react';
import type { Fact } from '../../core/game/outcome.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Capabilities } from '../../terminal/capabilities.ts';
import type { ClientProps } from '../client-props.ts';
import type { MenuItem } from '../components/controls/menu-item.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import type { PlayAreaProps } from './play-area-props.ts';

/** Everything on screen that is particular to one game. Shared screens get it from the catalog in `tui/catalog.ts`. */
export interface GameScreens<View> {
  /** Renders the game's board or cards, and handles the keys that play it. */
  PlayArea(props: PlayAreaProps<View>): ReactNode;
  /** Returns a value that identifies what the game is asking. It stays the same while a player builds. */
  questionOf(view: View): string;
  /** The moves that answer no question, such as calling Uno, and so count however early their key is pressed. */
  readonly unpromptedMoves?: readonly string[];
  /** Renders the small picture of the game that menus show. */
  Preview(props: PreviewProps): ReactNode;
  /** Renders a picture to go beside the final standings, such as a net worth chart or a score sheet, or nothing. */
  ResultPicture(props: ResultPictureProps<View>): ReactNode;
  /** Returns facts about a finished game for its result screen, the most interesting first. */
  resultFacts(snapshot: MatchSnapshot<View>): Fact[];
  /** Returns the sentence that tells the view's seat what will happen if it resigns. */
  describeResigning(view: View): string;
  /** Returns the menu items for the preferences that only this game has. */
  preferenceItems?(props: ClientProps): MenuItem[];
  /** Returns the lines of a heat map of the board, given each square's share of the landings in a simulation. */
  heatMapLines?(view: View, shares: readonly number[], capabilities: Capabilities, isStyled: boolean): string[];
}

/** The props of a game's preview. Without a title and colours, a board game shows its standard board. */
export interface PreviewProps extends BoxSize {
  readonly title?: string;
  readonly colors?: readonly (string | null)[];
}

/** The props of the picture on a game's result screen. */
export interface ResultPictureProps<View> extends BoxSize {
  readonly snapshot: MatchSnapshot<View>;
  /** The seats in the order of the standings. */
  readonly seats: readonly number[];
}
