import type { ReactElement } from 'react';
import { gameById } from '../../games/catalog.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { switchItem } from '../components/controls/menu-item.ts';
import { useIsTouch } from '../hooks/use-touch.ts';
import { previewAside } from '../screens/game-preview.tsx';
import { preferenceItems } from '../screens/preference-items.ts';
import { type Finish, type FinishingProps, finishingItems } from './finishing.tsx';

const CHANCES_ITEM = {
  id: 'chances',
  label: 'Chances to win',
  about: "A live bar of everyone's chance. It counts as a hint.",
};

interface Props extends ClientProps {
  readonly finishing: FinishingProps;
  /** Whether the keyboard is passing to another person. The log is then withheld, since it names secret cards. */
  readonly mustHideHands: boolean;
  /** The items that the room adds at the end of the in-game menu, such as the one for leaving. */
  readonly moreItems: readonly MenuItem[];
  /** The callbacks for hints, win probabilities, undo and redo. An undefined callback leaves its menu item out. */
  readonly hint: (() => void) | undefined;
  readonly toggleChances: (() => void) | undefined;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  onOpen(page: 'log' | 'rules' | Finish): void;
  onClose(): void;
}

/** Renders the menu that Esc opens during a game: hints, undo, the log, the rules, resigning and preferences. */
export function GameMenu({ snapshot, send, finishing, onOpen, onClose, ...props }: Props): ReactElement {
  const { mustHideHands, moreItems, hint, toggleChances, undo, redo } = props;
  const { gameId, goal, chances, tour } = finishing.gameSnapshot;
  const game = gameById(gameId);
  const isTouch = useIsTouch();
  const cost = tour === null ? 'The game will not be rated.' : 'The table will give one star at most.';
  const undoAbout = `The dice and the deck stay as they were. ${cost}`;
  const items: MenuItem[] = [
    { id: 'resume', label: 'Back to the game', onSelect: onClose },
    ...(hint ? [{ id: 'hint', label: 'Hint', about: cost, onSelect: hint }] : []),
    ...(toggleChances ? [switchItem(CHANCES_ITEM, chances !== null, toggleChances)] : []),
    ...(undo ? [{ id: 'undo', label: 'Undo', about: undoAbout, onSelect: undo }] : []),
    ...(redo ? [{ id: 'redo', label: 'Redo', onSelect: redo }] : []),
    ...(mustHideHands ? [] : [{ id: 'log', label: 'Log', onSelect: () => onOpen('log') }]),
    { id: 'rules', label: 'Rules', onSelect: () => onOpen('rules') },
    ...finishingItems(finishing, onOpen, isTouch),
    ...preferenceItems({ snapshot, send }),
    ...(screensOf(game).preferenceItems?.({ snapshot, send }) ?? []),
    ...moreItems,
  ];
  return (
    <Menu
      game={game}
      title={tour?.title ?? game.title}
      intro={tour === null ? [goal] : [`${tour.lesson} ${tour.objectives.map(({ text }) => text).join('. ')}.`]}
      aside={previewAside(39)}
      items={items}
      keys={{ back: onClose }}
    />
  );
}
