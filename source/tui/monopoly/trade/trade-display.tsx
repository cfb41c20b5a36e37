import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../core/lists.ts';
import { firstThatFits, wrap } from '../../../core/width.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { currentRent, nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Buttons, widthOfButtons } from '../../components/controls/buttons.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { type Message, MessageBox } from '../../components/text/message.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { PlayerChip } from '../player-chip.tsx';
import { TradeColumn, type TradeColumnsProps } from './trade-column.tsx';
import { SIDES } from './trade-state.ts';
import { TradeSummary } from './trade-summary.tsx';

/** The props of the components that draw a trade. */
export interface TradeDisplayProps extends TradeColumnsProps {
  /** The deed that is selected on the board while the player composes a trade offer. */
  readonly deed: BuyableSquare | undefined;
  /** An error message or a hint, which is shown in place of the trading partner's reply. */
  readonly message: Message | null;
  /** A short reminder of what the game needs from the player while they are trading, such as "Your turn". */
  readonly reminder: string;
}

type Props = TradeDisplayProps & BoxSize;

const SPEECH_ROWS = 2;

/** Renders a trade across the whole inside of a large board, with a summary of its effects below each side's deeds. */
export function WideTrade(props: Props): ReactElement {
  const { table, prompt, selected, onChoose, height } = props;
  const theme = useTheme();
  const width = props.width - 4;
  const gap = Number(height >= 24);
  const column = Math.floor((width - 4) / 2);
  const summaryRows = clamp(height - 22, 3, 8);
  const buttonRows = widthOfButtons(prompt.rows.flat()) <= width ? 1 : 2;
  const sideRows = height - 5 - summaryRows - SPEECH_ROWS - 4 * gap;
  return (
    <Box
      width={props.width}
      height={height}
      flexDirection="column"
      paddingX={2}
      paddingTop={gap}
      backgroundColor={theme.backgrounds.felt}
    >
      <Title {...props} width={width} />
      <Box flexShrink={0} marginTop={1} justifyContent="space-between">
        {SIDES.map((side) => (
          <Box key={side} flexDirection="column" flexShrink={0} gap={gap}>
            <TradeColumn {...props} side={side} width={column} height={sideRows} />
            <Box height={summaryRows} flexShrink={0}>
              <TradeSummary
                table={table}
                terms={prompt.terms}
                side={side}
                width={column}
                maxRows={summaryRows}
                isSpread
              />
            </Box>
          </Box>
        ))}
      </Box>
      <Box height={SPEECH_ROWS + 1} flexDirection="column" flexShrink={0} marginY={gap} justifyContent="center">
        <SpeechBox {...props} width={width} maxRows={SPEECH_ROWS} />
        <DeedLine {...props} width={width} />
      </Box>
      <Buttons groups={prompt.rows} {...{ selected, onChoose, width }} maxRows={buttonRows} />
    </Box>
  );
}

/** Renders a trade's terms and buttons when the board's centre is small. `TradeNotes` renders the rest beside it. */
export function CompactTrade(props: Props): ReactElement {
  const { prompt, selected, onChoose, height } = props;
  const theme = useTheme();
  const margin = Number(props.width >= 36);
  const width = props.width - 2 * margin;
  const gap = Number(height >= 14);
  const buttonRows = height < 12 ? 2 : 3;
  const lineRows = Number(props.deed !== undefined);
  return (
    <Box
      width={props.width}
      height={height}
      flexDirection="column"
      flexShrink={0}
      paddingX={margin}
      backgroundColor={theme.backgrounds.felt}
    >
      <Title {...props} width={width} />
      <Box flexShrink={0} marginY={gap} justifyContent="space-between">
        {SIDES.map((side) => (
          <TradeColumn
            key={side}
            {...props}
            side={side}
            width={Math.floor((width - 1) / 2)}
            height={height - 1 - lineRows - buttonRows - 2 * gap}
          />
        ))}
      </Box>
      <DeedLine {...props} width={width} />
      <Buttons groups={prompt.rows} {...{ selected, onChoose, width }} maxRows={buttonRows} />
    </Box>
  );
}

/** Renders the side panel of the small-window trade screen: the partner's reply, and the effect on each player. */
export function TradeNotes(props: Props): ReactElement {
  const { table, prompt, message, width, height } = props;
  const theme = useTheme();
  const said = message?.text ?? prompt.speech?.text;
  const speechRows = said === undefined ? 0 : Math.min(wrap(`"${said}"`, width - 5).length, Math.max(2, height - 2));
  const rows = Math.floor((height - speechRows) / 2);
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} backgroundColor={theme.backgrounds.panel}>
      <SpeechBox {...props} maxRows={speechRows} />
      {rows > 0 &&
        SIDES.map((side) => (
          <TradeSummary key={side} table={table} terms={prompt.terms} side={side} width={width} maxRows={rows} />
        ))}
    </Box>
  );
}

function Title({ table, prompt: { title, terms }, reminder, width }: Props): ReactElement {
  const theme = useTheme();
  return (
    <Row width={width} gap={1}>
      <Cell {...theme.text} bold>
        {title}
      </Cell>
      <PlayerChip table={table} seat={terms.to} />
      <Cell {...theme.text} bold width="fill">
        {partyName(table, terms.to)}
      </Cell>
      <Cell {...theme.accent}>{reminder}</Cell>
    </Row>
  );
}

function DeedLine({ table, deed, width }: Props): ReactElement | null {
  const theme = useTheme();
  if (deed === undefined) return null;
  const state = deed.mortgaged ? 'mortgaged' : `rent ${currentRent(table, deed)}`;
  const facts = `${partyName(table, deed.owner)}'s · ${nameOfSet(deed)} · ${money(table, deed.price)} · ${state}`;
  const lines = [
    `${deed.name}: ${facts}`,
    facts,
    `${partyName(table, deed.owner)}'s · ${money(table, deed.price)} · ${state}`,
  ];
  return (
    <Row>
      <Cell {...theme.muted} width={width}>
        {firstThatFits(lines, width)}
      </Cell>
    </Row>
  );
}

function SpeechBox({
  table,
  prompt: { speech },
  message,
  width,
  maxRows,
}: Props & { readonly maxRows: number }): ReactElement | null {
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
