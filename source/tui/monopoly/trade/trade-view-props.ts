import type { Table } from '../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Choice } from '../../components/controls/choices.ts';
import type { Message } from '../../components/text/message.tsx';
import type { TextField } from '../../hooks/use-text-field.ts';
import type { Side } from './draft-prompt.ts';
import type { TradePrompt } from './trade-prompt.ts';

/** What the parts of the trade screen draw. */
export interface TradeViewProps {
  readonly table: Table;
  readonly prompt: TradePrompt;
  /** Each side's cash and jail cards. */
  readonly extras: Readonly<Record<Side, readonly Choice[]>>;
  /** The deed under the cursor on the board. */
  readonly deed: BuyableSquare | undefined;
  readonly selected: Choice | undefined;
  readonly field: TextField;
  /** A refusal or a hint. It takes the place of what the other side says. */
  readonly message: Message | null;
  /** What the game wants of the player meanwhile. */
  readonly call: string;
  /** Whether several people share the keyboard, so that nobody is "you". */
  readonly isShared: boolean;
  onChoose(choice: Choice): void;
}
