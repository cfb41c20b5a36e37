import { type MonopolyAction, parseMonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { Offer } from '../../games/monopoly/model/effects.ts';
import type { MonopolyView } from '../../games/monopoly/model/table.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';

/** The ways from the board to its other screens. */
export interface BoardPages {
  build(seat: number): void;
  bankrupt(seat: number): void;
  holdings(): void;
  /** Opens a seat's draft of a trade, with the deed of a square put into it if one is given. */
  trade(seat: number, square: number | null): void;
  readOffer(offer: Offer): void;
  /** Ends building. */
  close(): void;
}

/** What the board is given. */
export interface BoardProps extends PlayAreaProps<MonopolyView> {
  /** The seat that is building, selling or mortgaging on the board, if one is. */
  readonly builder: number | null;
  readonly pages: BoardPages;
}

/** The instructions that the seat in view has left with the room. */
export function queuedActionsOf({ instructions }: Pick<BoardProps['snapshot'], 'instructions'>): MonopolyAction[] {
  return instructions.map(parseMonopolyAction).flatMap((action) => (action.ok ? action.value : []));
}
