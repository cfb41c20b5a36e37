import type { MonopolyView } from '../../games/monopoly/table.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';

/** What a screen is given that opens over the board for one seat's decision. */
export interface DecisionProps extends PlayAreaProps<MonopolyView> {
  readonly seat: number;
  onClose(): void;
}
