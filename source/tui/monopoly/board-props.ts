import { type MonopolyAction, parseMonopolyAction } from '../../games/monopoly/model/actions.ts';
import type { Offer } from '../../games/monopoly/model/effects.ts';
import type { MonopolyView } from '../../games/monopoly/model/table.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';

/** Callbacks that open the board screen's other pages and modes, such as building, trading and holdings. */
export interface BoardPages {
  /** Starts build mode for a player, on the given square if that is one of their deeds. */
  build(seat: number, square?: number | null): void;
  bankrupt(seat: number): void;
  holdings(): void;
  /** Opens the trade offer that a player is composing. If a square is given, its deed is added to the offer. */
  trade(seat: number, square: number | null): void;
  readOffer(offer: Offer): void;
  /** Leaves build mode. */
  close(): void;
}

/** The props of the Monopoly board screen. */
export interface BoardProps extends PlayAreaProps<MonopolyView> {
  /** The player who is picking deeds to build on or mortgage, and the square that they began on. Null if nobody is. */
  readonly builder: { readonly seat: number; readonly square?: number | null } | null;
  readonly pages: BoardPages;
}

/** Parses the automatic moves that a player has queued, such as bidding up to a limit, from text into actions. */
export function queuedActionsOf(instructions: readonly string[]): MonopolyAction[] {
  return instructions.map(parseMonopolyAction).flatMap((action) => (action.ok ? action.value : []));
}
