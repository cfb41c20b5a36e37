import type { MonopolyView } from '../../games/monopoly/table.ts';
import type { TableProps } from '../play/table-props.ts';

/** What a screen is given that opens over the board for one seat's decision. */
export interface DecisionProps extends TableProps<MonopolyView> {
  readonly seat: number;
  /** Goes back to the board and shows a hint there. Undefined where there are none. */
  readonly onHint: (() => void) | undefined;
  onClose(): void;
}
