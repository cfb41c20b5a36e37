import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { type Area, Placed } from '../components/layout/placed.tsx';
import type { Message } from '../components/text/message.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import type { LogWithPlayers } from '../play/log-lines.ts';
import { LogStrip } from '../play/log-strip.tsx';
import type { TableLayout } from './layout.ts';

interface Props {
  readonly layout: TableLayout;
  readonly snapshot: LogWithPlayers;
  readonly message: Message | null;
  /** What lies on the felt, each part in its own area. The later parts are in front. */
  readonly children: ReactNode;
}

/** The felt of either Uno, with its feed. */
export function CardTable({ layout, snapshot, message, children }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Box width={layout.width} height={layout.height} flexShrink={0} backgroundColor={theme.grounds.page}>
      <Feed area={layout.feed} snapshot={snapshot} message={message} />
      {children}
    </Box>
  );
}

const Feed = memo(function Feed({
  area,
  ...log
}: Pick<Props, 'snapshot' | 'message'> & { readonly area: Area }): ReactElement {
  const theme = useTheme();
  const paddingY = Number(area.height > 16);
  return (
    <Placed area={area} paddingX={1} paddingY={paddingY} alignItems="flex-end" backgroundColor={theme.grounds.panel}>
      <LogStrip {...log} width={area.width - 2} height={area.height - 2 * paddingY} />
    </Placed>
  );
});
