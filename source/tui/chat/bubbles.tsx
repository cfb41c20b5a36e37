import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { clamp } from '../../core/lists.ts';
import { pad, widthOf, wrapToFit } from '../../core/width.ts';
import type { ChatMessage } from '../../lobby/protocol/snapshot.ts';
import { positionOf } from '../../terminal/output/layout.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { filled, seatColor } from '../theme.ts';
import { type Anchor, AnchorContext } from './bubble-anchor.tsx';

/** How long a bubble shows: a moment to notice it, and the time to read it. */
const SHOWN_MS = { least: 3000, perCharacter: 50 };
const WIDTH = { min: 20, max: 44 };
const MAX_ROWS = 2;

interface Props {
  readonly messages: readonly ChatMessage[];
  readonly names: readonly string[];
  /** False where the chat has a pane. */
  readonly isEnabled: boolean;
  /** A screen whose seats have a `BubbleAnchor` each. */
  readonly children: ReactNode;
}

/** Shows each player's latest words at their seat for a few seconds, in front of the screen. */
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

  const room = clamp(columns - x, WIDTH.min, WIDTH.max) - 3;
  const lines = wrapToFit(text, room, clamp(rows - 1 - y, 1, MAX_ROWS));
  const width = Math.max(...lines.map(widthOf));
  const padded = lines.map((line, row) => `${row === 0 ? anchor.arrow : ' '} ${pad(line, width)} `);
  return (
    <Box position="absolute" marginLeft={clamp(x, 0, columns - width - 3)} marginTop={y}>
      <Text {...filled(theme, seatColor(theme, seat))}>{padded.join('\n')}</Text>
    </Box>
  );
}
