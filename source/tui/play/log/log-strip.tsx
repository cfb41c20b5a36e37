import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { clamp } from '../../../core/lists.ts';
import { wrap } from '../../../core/width.ts';
import { type Message, MessageBox } from '../../components/text/message.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useScroll } from '../../hooks/use-scroll.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { QuipBox, QuipContext, quipRows } from '../../rivals/quip.tsx';
import { seatColor } from '../../theme.ts';
import { type LogWithPlayers, logTail } from './log-lines.ts';

interface Props extends BoxSize {
  readonly snapshot: LogWithPlayers;
  readonly message: Message | null;
}

/** Renders the latest rows of a game's log, above any quip, hint or error. The next move resets any scrolling. */
export function LogStrip({ snapshot, message, width, height }: Props): ReactElement {
  const theme = useTheme();
  const [back, setBack] = useResettingState(snapshot.log.length, 0);
  const quip = useContext(QuipContext);
  const space = { width, height: height - (message === null ? 0 : wrap(message.text, width - 1).length) };
  const rows = Math.max(0, space.height - quipRows(quip, space));
  useScroll({ notch: 1, page: rows }, (by) =>
    setBack(clamp(back - by, 0, logTail(snapshot, width - 1, rows + back + Math.abs(by), 0).length - rows)),
  );
  const lines = logTail(snapshot, width - 1, rows, back);
  // Unless the player has scrolled the game log, hide a top paragraph that is partly cut off, if another remains.
  const firstWhole = lines.findIndex(({ isFirst }) => isFirst);
  const start = back > 0 ? 0 : Math.max(0, firstWhole);
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {keyed(lines.slice(start)).map(([key, { text, seat, isFirst, isLatest }]) => (
        <Text key={key}>
          <Text color={seatColor(theme, seat ?? 0)}>{isFirst ? '▌' : ' '}</Text>
          <Text {...(isLatest ? theme.text : theme.muted)}>{text}</Text>
        </Text>
      ))}
      <QuipBox quip={quip} {...space} />
      {message !== null && <MessageBox message={message} width={width} maxRows={height} />}
    </Box>
  );
}
