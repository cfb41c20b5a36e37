import { Box } from 'ink';
import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import { asSentence } from '../../../core/text.ts';
import type { AnyGame } from '../../../games/catalog.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../keyed.ts';
import type { Handlers } from '../../keymap.ts';
import { Page, pageWidth } from '../layout/page.tsx';
import { Screen } from '../layout/screen.tsx';
import { Paragraph } from '../text/paragraph.tsx';
import { type MenuItem, MenuList } from './menu-list.tsx';

interface Props {
  readonly title: string;
  /** For the page's title band. */
  readonly note?: string;
  readonly color?: string;
  /** What holds the menu, if not an ordinary page. */
  readonly frame?: typeof Page;
  /** Paragraphs above the items, and then anything else. */
  readonly intro?: readonly string[];
  readonly children?: ReactNode;
  readonly items: readonly MenuItem[];
  /** The item that the cursor starts on, if not the first. */
  readonly firstId?: string;
  /** Shown in place of the selected item's description. */
  readonly problem?: string;
  readonly keys?: Handlers;
  readonly game?: AnyGame;
  /** How wide the items must be. With this, any room beside them shows a picture of the game. */
  readonly listWidth?: number;
  readonly Preview?: ComponentType<{ readonly game: AnyGame }>;
  /** Stands where that picture would. */
  readonly aside?: ReactNode;
  /** Whether that also takes the rows of the description, which then keeps to the items' width. */
  readonly isAsideTall?: boolean;
  /** Drawn in place of the value of the item that has its question's id. */
  readonly field?: TextField;
  /** Called when the selection moves, by which time a problem has been read. */
  onMove?(): void;
}

const MIN_PREVIEW_WIDTH = 26;
const LEFT_TO_THE_LIST = (): void => undefined;

/** A screen that is a list to choose from. */
export function Menu(props: Props): ReactElement {
  const { title, frame: Frame = Page, intro = [], children, items, problem, keys, field, onMove } = props;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  // `jumps` remounts the list, which has no other way to be told of a selection that it did not make.
  const [cursor, setCursor] = useState({ id: props.firstId ?? items[0]?.id, index: 0, jumps: 0 });
  const found = items.findIndex(({ id }) => id === cursor.id);
  const index = found < 0 ? Math.min(cursor.index, items.length - 1) : found;
  const selected = items[index];
  const moveTo = (place: number, jumps: number = cursor.jumps + 1): void => {
    setCursor({ id: items[place]?.id, index: place, jumps });
    onMove?.();
  };

  const width = pageWidth(columns);
  const game = selected?.game ?? props.game;
  const { listWidth = width, Preview } = props;
  const hasPreview = game !== undefined && width - listWidth >= MIN_PREVIEW_WIDTH;
  const hasPreviewBelow = game !== undefined && props.listWidth !== undefined && !hasPreview && rows >= 28;
  const gap = rows < 16 ? 0 : 1;
  const shownProblem = field?.problem ?? problem;
  const step = selected?.onStep;
  const isAsideTall = hasPreview && props.isAsideTall === true;
  const description = (
    <Box flexShrink={0} minHeight={hasPreviewBelow ? 4 : 1 + gap + Number(isAsideTall)} marginTop={gap}>
      <Paragraph
        {...(shownProblem === undefined ? theme.muted : theme.warning)}
        width={isAsideTall ? listWidth : width}
      >
        {shownProblem === undefined ? (selected?.about ?? '') : asSentence(shownProblem)}
      </Paragraph>
    </Box>
  );
  return (
    <Screen
      game={game}
      field={field}
      labels={{ left: 'change', confirm: 'select' }}
      keys={{
        ...keys,
        // These three are here for the footer and the help.
        up: LEFT_TO_THE_LIST,
        down: LEFT_TO_THE_LIST,
        confirm: LEFT_TO_THE_LIST,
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
        <Box flexGrow={hasPreview ? 1 : 0} minHeight={Math.min(3, items.length)} gap={2}>
          <Box flexDirection="column" flexShrink={0}>
            <MenuList
              key={`${cursor.jumps} ${items.map(({ id }) => id)}`}
              {...{ items, index, field }}
              width={hasPreview ? listWidth : width}
              onHighlight={(place) => moveTo(place, cursor.jumps)}
              onJump={moveTo}
              onClick={(place) => {
                moveTo(place);
                items[place]?.onSelect();
              }}
            />
            {isAsideTall && description}
          </Box>
          {hasPreview && (props.aside ?? (Preview && <Preview game={game} />))}
        </Box>
        {!isAsideTall && description}
        {hasPreviewBelow && (props.aside ?? (Preview && <Preview game={game} />))}
      </Frame>
    </Screen>
  );
}
