import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { widthOf } from '../../../core/width.ts';
import { type Currency, formatMoney } from '../../../games/monopoly/model/money.ts';
import type { Player } from '../../../games/monopoly/model/player.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { BubbleAnchor } from '../../chat/bubbles.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { PlayerName, playerNameWidth } from '../../components/players/player-name.tsx';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor } from '../../theme.ts';
import { CashChange, cashChangeLabel } from './cash-change.tsx';
import { DeedCount, SetProgress } from './set-progress.tsx';

interface Props {
  readonly player: Player;
  readonly seat: number;
  readonly letter: string;
  readonly squares: readonly Square[];
  readonly currency: Currency;
  /** The cash to display, which lags behind the player's real cash while a move is being animated. */
  readonly cash: number;
  readonly change: number;
  readonly isActing: boolean;
  readonly isBot: boolean;
  readonly width: number;
  /** The height of one entry in the list of players. With two rows, progress on colour sets gets its own row. */
  readonly rows: 1 | 2;
}

const SETS_WIDTH = 11;
const CHANGE_WIDTH = 5;

/** The columns of a one-row entry that go to everything but the name, when it says "jail" in full. */
const FIGURES_WIDTH = 34;

/** Renders a player's name, sets, cash and last change in cash. A narrow entry omits the sets, the change or both. */
export const PlayerEntry = memo(function PlayerEntry(props: Props): ReactElement {
  const { player, seat, letter, squares, currency, cash, change, isActing, isBot, width, rows } = props;
  const theme = useTheme();
  const state = player.jailed ? 'jail' : player.jailCards.length > 0 && rows > 1 ? 'jail card' : '';
  const nameStyle = player.bankrupt ? theme.muted : { color: seatColor(theme, seat), bold: true };
  const isWide = width >= 36;
  const hasRoomForState = isWide && (rows > 1 || playerNameWidth(player.name, isBot) <= width - FIGURES_WIDTH);
  const chipWidth = Number(!theme.isPainted) + (isWide ? 3 : 1);
  const amount = ` ${player.bankrupt ? 'out' : formatMoney(currency, cash)}`.padStart(7);
  const afterName = `, ${player.piece} ${state} ${cashChangeLabel(change).padStart(CHANGE_WIDTH)}${amount} `;
  const hasRoomForPiece =
    rows > 1 && width > 44 && chipWidth + 1 + playerNameWidth(player.name, isBot) + widthOf(afterName) <= width;
  return (
    <Box
      width={width}
      flexDirection="column"
      flexShrink={0}
      backgroundColor={theme.backgrounds[isActing ? 'raised' : 'panel']}
    >
      <Row paddingRight={Number(rows > 1)}>
        {!theme.isPainted && <Cell bold>{isActing ? '►' : ' '}</Cell>}
        <SeatChip seat={seat} letter={letter} isNarrow={!isWide} />
        <Box flexGrow={1} flexBasis={0} paddingLeft={1}>
          <PlayerName {...nameStyle} name={player.name} isBot={isBot && !player.bankrupt} />
          {hasRoomForPiece && <Cell {...nameStyle}>{`, ${player.piece}`}</Cell>}
        </Box>
        <Cell {...(player.jailed ? theme.warning : theme.muted)}>
          {hasRoomForState && state ? ` ${state} ` : player.jailed ? '╫' : ' '}
        </Cell>
        {rows === 1 && width >= 30 && !player.bankrupt && (
          <DeedCount squares={squares} seat={seat} width={SETS_WIDTH} />
        )}
        <Box flexShrink={0} justifyContent="flex-end" minWidth={isWide ? CHANGE_WIDTH : 0}>
          {(isWide || (width >= 20 && width < 30)) && !player.bankrupt && <CashChange change={change} />}
        </Box>
        <Cell {...(cash < 0 ? theme.warning : theme.text)} bold={!player.bankrupt}>
          {amount}
        </Cell>
      </Row>
      {rows > 1 && (
        <Row paddingLeft={1}>{!player.bankrupt && <SetProgress squares={squares} seat={seat} width={width - 2} />}</Row>
      )}
      {/* A speech bubble stays within its speaker's entry, and leaves the cash in view. */}
      <BubbleAnchor
        name={player.name}
        arrow={rows > 1 ? '▲' : '◄'}
        x={chipWidth}
        y={rows - 1}
        width={width - chipWidth - (rows > 1 ? 0 : widthOf(amount))}
      />
    </Box>
  );
});
