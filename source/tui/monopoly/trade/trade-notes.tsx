import { Box } from 'ink';
import type { ReactElement } from 'react';
import { wrap } from '../../../core/width.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type Message, MessageBox } from '../../components/text/message.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { PlayerChip } from '../player-chip.tsx';
import type { Speech } from './trade-prompt.ts';
import { SIDES } from './trade-state.ts';
import { TradeSummary } from './trade-summary.tsx';

interface SpeechProps {
  readonly table: Table;
  readonly speech: Speech | null;
  /** An error message or a hint, which is shown in place of the speech. */
  readonly message: Message | null;
  readonly width: number;
}

/** Renders the side panel of the small-window trade screen: the partner's reply, and the effect on each player. */
export function TradeNotes({
  terms,
  height,
  ...props
}: SpeechProps & BoxSize & { readonly terms: Offer }): ReactElement {
  const { table, speech, message, width } = props;
  const theme = useTheme();
  const said = message?.text ?? speech?.text;
  const speechRows = said === undefined ? 0 : Math.min(wrap(`"${said}"`, width - 5).length, Math.max(2, height - 2));
  const maxRows = Math.floor((height - speechRows) / 2);
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} backgroundColor={theme.backgrounds.panel}>
      <SpeechBox {...props} maxRows={speechRows} />
      {maxRows > 0 && SIDES.map((side) => <TradeSummary key={side} {...{ table, terms, side, width, maxRows }} />)}
    </Box>
  );
}

/** Renders what the trading partner says, or a notice, a hint or an error message in its place. */
export function SpeechBox(props: SpeechProps & { readonly maxRows: number }): ReactElement | null {
  const { table, speech, message, width, maxRows } = props;
  const theme = useTheme();
  if (message !== null || speech === null || speech.speaker === null) {
    const shown = message ?? (speech && { text: speech.text, isWarning: false });
    return shown && <MessageBox message={shown} width={width} maxRows={maxRows} />;
  }
  return (
    <Box width={width} flexShrink={0} gap={1} backgroundColor={theme.backgrounds.raised}>
      <PlayerChip table={table} seat={speech.speaker} />
      <Paragraph {...theme.accent} width={width - 5} maxRows={maxRows}>{`"${speech.text}"`}</Paragraph>
    </Box>
  );
}
