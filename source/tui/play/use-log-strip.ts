import { useState } from 'react';
import { clamp } from '../../core/lists.ts';
import { asSentence } from '../../core/text.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { useMouseAndPaste } from '../hooks/use-mouse-and-paste.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import type { Handlers } from '../keymap.ts';
import { paragraph, toHeight } from '../text/block.ts';
import type { Line, Style } from '../text/line.ts';
import { ADVICE, WARNING } from '../theme.ts';
import { logTail } from './log-lines.ts';

interface Message {
  readonly text: string;
  readonly style: Style;
}

/** The strip of a play area that shows the end of the log and the latest message. */
export interface LogStrip {
  /** The keys that scroll it. */
  readonly keys: Handlers;
  /** Exactly this many lines of it. */
  draw(width: number, height: number): Line[];
  /** Shows a message until the next move. It is a warning unless given another style. */
  showMessage(text: string, style?: Style): void;
  /** Shows the hint, as soon as there is one, until the next move. */
  showHint(): void;
  /** Notes that the player has acted, and so has seen the match's notice. */
  acknowledge(): void;
}

/** The log strip of a play area. The wheel and the page keys scroll it, and the next move brings it back to its end. */
export function useLogStrip(snapshot: MatchSnapshot, hint: string | null = null): LogStrip {
  const { moveNumber, notice } = snapshot;
  const [back, setBack] = useResettingState(moveNumber, 0);
  const [message, setMessage] = useResettingState<Message | 'hint' | null>(moveNumber, null);
  const [seenNotice, setSeenNotice] = useState<string | null>(null);
  let strip = { width: 78, height: 1 };
  const scroll = (by: number): void => {
    const reach = logTail(snapshot, strip.width, strip.height + back + Math.abs(by), 0).length - strip.height;
    setBack(clamp(back - by, 0, reach));
  };
  useMouseAndPaste((input) => input.kind === 'wheel' && scroll(input.by));

  const asked = message !== 'hint' ? message : hint === null ? null : { text: asSentence(hint), style: ADVICE };
  const shown = asked ?? (notice === null || notice === seenNotice ? null : { text: notice, style: WARNING });
  return {
    keys: { pageUp: () => scroll(-strip.height), pageDown: () => scroll(strip.height) },
    draw: (width, height) => {
      const said = shown === null ? [] : paragraph(shown.text, width, shown.style).slice(0, height);
      strip = { width, height: height - said.length };
      return toHeight([...logTail(snapshot, width, strip.height, back), ...said], height);
    },
    showMessage: (text, style = WARNING) => setMessage({ text: asSentence(text), style }),
    showHint: () => setMessage('hint'),
    acknowledge: () => setSeenNotice(notice),
  };
}
