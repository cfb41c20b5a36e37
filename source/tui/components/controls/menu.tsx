import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { asSentence } from '../../../core/text.ts';
import type { AnyGame } from '../../../games/catalog.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { TARGET, useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import type { Handlers } from '../../keymap.ts';
import { keyed } from '../../react-keys.ts';
import { Page, pageWidth } from '../layout/page.tsx';
import { Screen } from '../layout/screen.tsx';
import { Paragraph } from '../text/paragraph.tsx';
import { TouchList } from '../touch/touch-list.tsx';
import type { MenuItem } from './menu-item.ts';
import { MenuList } from './menu-list.tsx';

/** Content that fills the space beside a menu's items, or below them in a narrow window. */
export interface MenuAside {
  /** The width that a menu's items need. The panel beside them gets the rest. */
  readonly listWidth: number;
  /** Whether a menu's side panel extends down beside the selected item's description, which narrows to make room. */
  readonly isTall?: boolean;
  /**
   * Renders the content beside a menu, such as a preview of Monopoly or Uno. `game` is the game that the selected menu
   * item names. If the item names no game, `game` is the menu's own `game` prop. `id` is the selected item's.
   */
  render(game: AnyGame, id: string | undefined): ReactNode;
}

interface Props {
  readonly title: string;
  /** Text shown at the right end of the menu's title bar. */
  readonly note?: string;
  readonly color?: string;
  /** The component that wraps the menu. The default is `Page`. */
  readonly frame?: typeof Page;
  /** Paragraphs shown above the menu's items, and above any `children`. */
  readonly intro?: readonly string[];
  readonly children?: ReactNode;
  readonly items: readonly MenuItem[];
  /** The rows that each of the menu's items takes. The default is one. */
  readonly itemHeight?: number;
  /** The id of the menu item that is selected at first. The default is the first item. */
  readonly firstId?: string;
  /** An error message, shown instead of the selected menu item's description. */
  readonly problem?: string;
  readonly keys?: Handlers;
  /** What going back is called, if not "back". */
  readonly backLabel?: string;
  readonly game?: AnyGame;
  readonly aside?: MenuAside;
  /** A text field for editing a menu item's value in place. The field's `question.id` identifies the menu item. */
  readonly field?: TextField;
  /** Called when the menu's selection moves, so that the caller can clear an error message. */
  onMove?(): void;
}

const MIN_ASIDE_WIDTH = 26;
const HANDLED_BY_LIST = (): void => undefined;

/** Renders a whole screen with a title and a list of items to choose from. */
export function Menu(props: Props): ReactElement {
  const { title, frame: Frame = Page, intro = [], children, items, problem, keys, aside, field, onMove } = props;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  // `SelectInput` has no prop to set its selection, so Home, End and clicks increment `jumps`, which remounts it.
  const [cursor, setCursor] = useState({ id: props.firstId ?? items[0]?.id, index: 0, jumps: 0 });
  const found = items.findIndex(({ id }) => id === cursor.id);
  const index = found < 0 ? Math.min(cursor.index, items.length - 1) : found;
  const selected = items[index];
  const moveTo = (place: number, jumps: number = cursor.jumps + 1): void => {
    setCursor({ id: items[place]?.id, index: place, jumps });
    onMove?.();
  };

  const isTouch = useIsTouch();
  const about = [selected?.about, isTouch ? undefined : selected?.keysNote].filter(Boolean).join(' ');
  const width = pageWidth(columns);
  const game = selected?.game ?? props.game;
  const listWidth = aside?.listWidth ?? width;
  const isAsideBeside = game !== undefined && width - listWidth >= MIN_ASIDE_WIDTH;
  const isAsideBelow = game !== undefined && aside !== undefined && !isAsideBeside && rows >= 28;
  const gap = rows < (isTouch ? 28 : 16) ? 0 : 1;
  const shownProblem = field?.problem ?? problem;
  const step = selected?.onStep;
  const isAsideTall = isAsideBeside && aside?.isTall === true;
  const description = (
    <Box flexShrink={0} minHeight={isAsideBelow && !isTouch ? 4 : 1 + gap + Number(isAsideTall)} marginTop={gap}>
      <Paragraph
        {...(shownProblem === undefined ? theme.muted : theme.warning)}
        width={isAsideTall ? listWidth : width}
      >
        {shownProblem === undefined ? about : asSentence(shownProblem)}
      </Paragraph>
    </Box>
  );
  return (
    <Screen
      game={game}
      field={field}
      selection={`${title} ${selected?.id}`}
      labels={{ left: 'change', confirm: 'select', back: props.backLabel }}
      keys={{
        ...keys,
        // `SelectInput` handles up and down itself. Empty handlers just list those keys in the footer and help page.
        up: HANDLED_BY_LIST,
        down: HANDLED_BY_LIST,
        // Enter is handled here because `SelectInput` also fires `onSelect` for digits, which must not choose an item.
        confirm: () => selected?.onSelect(),
        left: step && (() => step(-1)),
        right: step && (() => step(1)),
        remove: selected?.onRemove,
        first: () => moveTo(0),
        last: () => moveTo(items.length - 1),
      }}
    >
      <Frame title={title} note={props.note} color={props.color}>
        {intro.length > 0 && (
          <Box flexDirection="column" flexShrink={0} marginBottom={gap}>
            {keyed(intro).map(([key, text]) => (
              <Paragraph key={key} {...theme.text} width={width}>
                {text}
              </Paragraph>
            ))}
          </Box>
        )}
        {children}
        <Box
          flexGrow={isAsideBeside ? 1 : 0}
          minHeight={isTouch ? TARGET.height + 1 : Math.min(3, items.length)}
          gap={2}
        >
          <Box flexDirection="column" flexShrink={0}>
            {isTouch ? (
              <TouchList {...{ items, index, field }} width={isAsideBeside ? listWidth : width} onHighlight={moveTo} />
            ) : (
              <MenuList
                key={`${cursor.jumps} ${items.map(({ id }) => id)}`}
                {...{ items, index, field }}
                itemHeight={props.itemHeight ?? 1}
                width={isAsideBeside ? listWidth : width}
                onHighlight={(place) => moveTo(place, cursor.jumps)}
                onJump={moveTo}
                onClick={(place) => {
                  moveTo(place);
                  items[place]?.onSelect();
                }}
              />
            )}
            {isAsideTall && description}
          </Box>
          {isAsideBeside && aside?.render(game, selected?.id)}
        </Box>
        {!isAsideTall && description}
        {isAsideBelow && aside.render(game, selected?.id)}
      </Frame>
    </Screen>
  );
}
