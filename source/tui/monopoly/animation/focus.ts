import { at } from '../../../core/lists.ts';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import type { AnimationFrame, DrawnCard } from './animation.ts';

/** Which square the Monopoly board highlights, and which square or drawn Chance card the board's centre describes. */
export interface Focus {
  /** The index of the square that is highlighted on the board. */
  readonly square: number;
  /** The index of the square described in the board's centre, unless a card such as a Chance card is shown instead. */
  readonly card: number;
  readonly drawn?: DrawnCard;
}

/**
 * Returns the square to highlight when no animation is playing. A square that the player has selected comes first, then
 * a square that is being bought or auctioned, and then the square where the active player's piece stands.
 */
export function restingFocus(snapshot: MatchSnapshot<MonopolyView>, picked: number | null): Focus {
  const { view, log, moveNumber, isMyTurn } = snapshot;
  const { table } = view;
  const on = (square: number, drawn?: DrawnCard): Focus => ({ square, card: square, drawn });
  const phase = phaseOf(table);
  if (picked !== null) return on(picked);
  if (phase.kind === 'purchase' || phase.kind === 'auction') return on(phase.square);
  // The board's centre describes the result of the latest move, such as the square that a piece landed on. Skip moves
  // that only make or close a trade offer, so that haggling does not replace that description.
  let latest = moveNumber;
  while (latest > 0 && log[latest]?.every((event) => 'offer' in event) && log[latest]?.length !== 0) latest--;
  const events = log[latest] ?? [];
  const roller = events.find((event) => event.type === 'rolled' || event.type === 'moved')?.seat;
  // When the viewer's turn begins, highlight the square that their piece is on.
  if (roller === undefined || (isMyTurn && roller !== table.turn)) return on(at(table.players, table.turn).position);
  // A card that an Advance has left behind gives way to the square that the piece has reached.
  const last = events.findLast(
    (event) => event.type === 'drew' || (event.type === 'advanced' && event.target !== null),
  );
  return on(at(table.players, roller).position, last?.type === 'drew' ? last : undefined);
}

/**
 * Returns the square to highlight while a piece is moving, which is the square under the piece. The board's centre
 * keeps describing the square that the piece started from until the piece lands.
 */
export function movingFocus({ piece, card }: AnimationFrame, resting: Focus): Focus {
  return { square: piece?.square ?? resting.square, card: piece?.from ?? resting.card, drawn: card };
}
