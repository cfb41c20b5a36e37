import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { BigText } from '../../components/text/big-text.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import type { AnimationFrame } from '../animation/animation.ts';
import { PlayerChip } from '../player-chip.tsx';
import type { CenterLayout } from './center.tsx';
import { DiceTray } from './dice-tray.tsx';

interface Props {
  readonly table: Table;
  readonly layout: CenterLayout;
  readonly frame: AnimationFrame | null;
  readonly hasDice: boolean;
  readonly notes: readonly string[];
}

/** Renders the right-hand part of the Monopoly board's centre: the dice or an auction's bidders, and any advice. */
export function Aside({ table, layout, frame, hasDice, notes }: Props): ReactElement {
  const theme = useTheme();
  const { aside, isNarrow } = layout;
  const phase = phaseOf(table);
  const gap = Number(aside.height > 8);
  return (
    <>
      {phase.kind === 'auction' && hasDice && (
        <Box flexDirection="column" flexShrink={0} marginBottom={gap}>
          {aside.height > 10 && (
            <BigText {...theme.accent} width={aside.width} height={5}>
              {money(table, phase.bid)}
            </BigText>
          )}
          <Box marginTop={Number(aside.height > 14)}>
            <Text {...theme.accent}>Bidding</Text>
          </Box>
          <Box flexWrap="wrap">
            {phase.bidders.map((seat) => (
              <PlayerChip key={seat} table={table} seat={seat} isNarrow={isNarrow} />
            ))}
          </Box>
        </Box>
      )}
      {phase.kind !== 'auction' && hasDice && (
        <Box flexShrink={0} marginBottom={gap}>
          <DiceTray {...{ table, layout, frame }} />
        </Box>
      )}
      {!isNarrow &&
        keyed(notes).map(([key, note]) => (
          <Paragraph key={key} {...theme.text} width={aside.width}>
            {note}
          </Paragraph>
        ))}
    </>
  );
}
