import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { RivalId } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import { wrap } from '../../../core/width.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { endOfSilence, PATIENCE, quoteFor, recentOfferCount } from '../../../games/monopoly/trade/haggling.ts';
import { priceOf } from '../../../games/monopoly/trade/offers.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { type Message, MessageBox } from '../../components/text/message.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { PORTRAIT, Portrait } from '../../rivals/portrait.tsx';
import { PlayerChip } from '../player-chip.tsx';
import type { Speech } from './trade-prompt.ts';
import { SIDES } from './trade-state.ts';
import { TradeSummary } from './trade-summary.tsx';

/** The width that the trade's notes need in order to have a rival's portrait beside them. */
const MIN_WIDTH_FOR_PORTRAIT = 70;

interface Props extends BoxSize {
  readonly table: Table;
  /** The trade, from the point of view of the player who is looking at it. */
  readonly terms: Offer;
  /** The rival who is the trading partner, or null for a person or a plain bot. */
  readonly rival: RivalId | null;
  readonly speech: Speech | null;
  /** An error message or a hint, which is shown in place of the speech. */
  readonly message: Message | null;
  /** Whether the notes also give the trade's effect on each player, which a large board shows elsewhere. */
  readonly hasSummaries: boolean;
}

/** Renders the trading partner: a rival's portrait, what they say, and how much patience a bot has left. */
export function TradeNotes({ table, terms, rival, speech, message, hasSummaries, ...size }: Props): ReactElement {
  const theme = useTheme();
  const { height } = size;
  const hasPortrait = rival !== null && height >= PORTRAIT.height && size.width >= MIN_WIDTH_FOR_PORTRAIT;
  const width = size.width - (hasPortrait ? PORTRAIT.width + 1 : 0);
  const said = message?.text ?? speech?.text;
  const isBot = at(table.players, terms.to).bot;
  const patienceRows = Number(isBot && height > (hasSummaries ? 4 : 2));
  // Without a row of its own, a bot's patience is only its marks, beside the summaries.
  const marksWidth = isBot && patienceRows === 0 ? PATIENCE + 1 : 0;
  const mostRows = hasSummaries ? Math.max(2, height - 2 - patienceRows) : height - patienceRows;
  const speechRows = said === undefined ? 0 : Math.min(wrap(`"${said}"`, width - 5).length, mostRows);
  const maxRows = hasSummaries ? Math.floor((height - speechRows - patienceRows) / 2) : 0;
  return (
    <Box {...size} flexShrink={0} gap={1} backgroundColor={hasSummaries ? theme.backgrounds.panel : undefined}>
      {hasPortrait && <Portrait rival={rival} />}
      <Box width={width} flexDirection="column" justifyContent={hasSummaries ? 'flex-start' : 'flex-end'}>
        <SpeechBox {...{ table, speech, message, width }} maxRows={speechRows} />
        {patienceRows > 0 && <PatienceMeter table={table} terms={terms} />}
        <Box alignItems="flex-end" gap={1}>
          <Box flexDirection="column">
            {maxRows > 0 &&
              SIDES.map((side) => (
                <TradeSummary key={side} {...{ table, terms, side, maxRows }} width={width - marksWidth} />
              ))}
          </Box>
          {marksWidth > 0 && <PatienceMarks table={table} terms={terms} />}
        </Box>
      </Box>
    </Box>
  );
}

/** Renders what the trading partner says, or a notice, a hint or an error message in its place. */
function SpeechBox(
  props: Pick<Props, 'table' | 'speech' | 'message' | 'width'> & { readonly maxRows: number },
): ReactElement | null {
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

/** Renders a bot's patience with its label, and its last price or for how long it has stopped haggling. */
function PatienceMeter({ table, terms }: Pick<Props, 'table' | 'terms'>): ReactElement {
  const theme = useTheme();
  const round = endOfSilence(table, terms.from, terms.to);
  const named = quoteFor(table, terms)?.offer;
  const lastPrice =
    named === undefined || priceOf(named) === priceOf(terms)
      ? ''
      : `Last ${priceOf(named) < 0 ? 'bid' : 'asked'} ${money(table, Math.abs(priceOf(named)))}`;
  return (
    <Row gap={1} paddingLeft={4}>
      <Cell {...theme.muted}>Patience</Cell>
      <PatienceMarks table={table} terms={terms} />
      <Cell {...(round === null ? theme.text : theme.warning)} width="fill">
        {round === null ? lastPrice : `No haggling until round ${round}`}
      </Cell>
    </Row>
  );
}

/** Renders a mark for each offer or question that the partner will still answer. */
function PatienceMarks({ table, terms: { from, to } }: Pick<Props, 'table' | 'terms'>): ReactElement {
  const theme = useTheme();
  const left = Math.max(0, PATIENCE - recentOfferCount(table, from, to));
  return <Cell {...(left > 2 ? theme.good : theme.warning)}>{'●'.repeat(left) + '·'.repeat(PATIENCE - left)}</Cell>;
}
