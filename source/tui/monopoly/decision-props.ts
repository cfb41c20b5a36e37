import type { MonopolyView } from '../../games/monopoly/table.ts';
import type { TableProps } from '../play/table-props.ts';

/** What a screen is given that opens over the board for one seat's decision. */
export interface DecisionProps extends TableProps<MonopolyView> {
  readonly seat: number;
  onClose(): void;
}
