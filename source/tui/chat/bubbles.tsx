import { Box, type DOMElement, Text } from 'ink';
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useCallback,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { clamp } from '../../core/lists.ts';
import { pad, shorten, widthOf, wrapToFit } from '../../core/width.ts';
import type { ChatMessage } from '../../lobby/protocol/snapshot.ts';
import { positionOf } from '../../terminal/output/layout.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { filledStyle, seatColor } from '../theme.ts';

/** How long a speech bubble stays on screen: a fixed time to notice it, plus reading time per character. */
const SHOWN_MS = { least: 3000, perCharacter: 50 };
const WIDTH = { min: 20, max: 44 };
const MAX_ROWS = 2;

/** The element at which a player's speech bubble is drawn, and the arrow that points at the player's name. */
interface Anchor {
  readonly element: DOMElement;
  readonly arrow: '◄' | '▲';
  /** The width of the one row that the bubble must stay within. Without it, the bubble grows with its text. */
  readonly width?: number;
}

/**
 * Provides a function that records where on screen a player's speech bubble should appear. Passing null to the function
 * forgets the position. In a room without chat, the context's value is null.
 */
const AnchorContext = createContext<((name: string, anchor: Anchor | null) => void) | null>(null);

interface Props {
  readonly messages: readonly ChatMessage[];
  readonly names: readonly string[];
  /** Whether to show chat messages as speech bubbles. They are off when the chat history is shown beside the game. */
  readonly isEnabled: boolean;
  /** The game screen, which renders a `BubbleAnchor` for each seat that can show a speech bubble. */
  readonly children: ReactNode;
}

/** Renders each player's latest chat message as a speech bubble over their seat, for a few seconds. */
export function Bubbles({ messages, names, isEnabled, children }: Props): ReactElement {
  const [anchors, setAnchors] = useState<ReadonlyMap<string, Anchor | null>>(new Map());
  const [firstId] = useState((messages.at(-1)?.id ?? 0) + 1);
  const setAnchor = useCallback(
    (name: string, anchor: Anchor | null) => setAnchors((old) => new Map(old).set(name, anchor)),
    [],
  );
  const lastOf = new Map(messages.map((message) => [message.speaker, message]));
  const latest = messages.filter(
    (message) =>
      message.id >= firstId && names.includes(message.speaker ?? '') && message === lastOf.get(message.speaker),
  );
  return (
    <>
      <AnchorContext value={setAnchor}>{children}</AnchorContext>
      {latest.map(({ id, speaker, text }) => (
        <Bubble
          key={id}
          text={text}
          seat={names.indexOf(speaker ?? '')}
          anchor={isEnabled ? (anchors.get(speaker ?? '') ?? null) : null}
        />
      ))}
    </>
  );
}

function Bubble({ text, seat, anchor }: { text: string; seat: number; anchor: Anchor | null }): ReactElement | null {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const [isOver, setOver] = useState(false);
  const [{ x, y }, setPosition] = useState({ x: 0, y: 0 });
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS.least + SHOWN_MS.perCharacter * text.length);
    return () => clearTimeout(timer);
  }, [text]);
  useLayoutEffect(() => {
    const now = anchor === null || isOver ? { x, y } : positionOf(anchor.element);
    if (now.x !== x || now.y !== y) setPosition(now);
  });
  if (anchor === null || isOver) return null;

  const lines =
    anchor.width === undefined
      ? wrapToFit(text, clamp(columns - x, WIDTH.min, WIDTH.max) - 3, clamp(rows - 1 - y, 1, MAX_ROWS))
      : [shorten(text, anchor.width - 3)];
  const width = Math.max(...lines.map(widthOf));
  const padded = lines.map((line, row) => `${row === 0 ? anchor.arrow : ' '} ${pad(line, width)} `);
  return (
    <Box position="absolute" marginLeft={clamp(x, 0, columns - width - 3)} marginTop={y}>
      <Text {...filledStyle(theme, seatColor(theme, seat))}>{padded.join('\n')}</Text>
    </Box>
  );
}

interface AnchorProps extends Omit<Anchor, 'element'> {
  readonly name: string;
  /** The speech bubble's column and row, relative to the anchor's parent box. */
  readonly x: number;
  readonly y: number;
}

/** Renders an invisible marker for the position at which a player's speech bubbles appear. */
export function BubbleAnchor({ name, arrow, width, x, y }: AnchorProps): ReactElement | null {
  const setAnchor = useContext(AnchorContext);
  const { isActive } = useViewport();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (setAnchor === null || ref.current === null || !isActive) return undefined;
    setAnchor(name, { element: ref.current, arrow, width });
    return () => setAnchor(name, null);
  }, [setAnchor, name, arrow, width, isActive]);
  return setAnchor && <Box ref={ref} position="absolute" marginLeft={x} marginTop={y} />;
}
