import { memo, type ReactElement } from 'react';
import { firstThatFits } from '../../../core/width.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { describeRound } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { PlayerChip } from '../player-chip.tsx';

interface Props {
  readonly table: Table;
  /** The seat that must act next, or null once the game is over. */
  readonly actor: number | null;
  readonly isMine: boolean;
  readonly minutesLeft: number | null;
  readonly width: number;
}

/** Renders the header that shows whose turn it is, the round and, in a timed game, the minutes left. */
export const TurnHeader = memo(function TurnHeader({ table, actor, isMine, minutesLeft, width }: Props): ReactElement {
  const theme = useTheme();
  const round =
    minutesLeft === null ? describeRound(table) : `${describeRound(table).replace(' of ', '/')} · ${minutesLeft} min`;
  const name = actor === null ? '' : partyName(table, actor);
  const go = phaseOf(table).kind === 'auction' ? 'bid' : 'turn';
  const words = isMine ? `Your ${go}, ${name}` : `${name}'s ${go}`;
  const turn = firstThatFits([`${words} (${table.players[actor ?? 0]?.piece})`, words, name], width - round.length - 5);
  return (
    <Row gap={1}>
      {actor !== null && <PlayerChip table={table} seat={actor} />}
      <Cell {...(isMine ? theme.accent : theme.text)} bold width="fill">
        {actor === null ? 'Game over' : turn}
      </Cell>
      <Cell {...theme.muted}>{round}</Cell>
    </Row>
  );
});
