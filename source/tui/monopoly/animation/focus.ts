import { at } from '../../../core/lists.ts';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import type { AnimationFrame, DrawnCard } from './animation.ts';

/** The square and the card that currently have the focus on the board screen. */
export interface Focus {
  /** The index of the square whose tile is drawn in the focus colour. */
  readonly square: number;
  /** The index of the square whose card is shown in the centre, unless a newly drawn card is shown instead. */
  readonly card: number;
  readonly drawn?: DrawnCard;
}

/** Returns the focus between animations: the square the player picked, the one for sale, or the last one landed on. */
export function restingFocus(snapshot: MatchSnapshot<MonopolyView>, picked: number | null): Focus {
  const { view, log, moveNumber, isMyTurn } = snapshot;
  const { table } = view;
  const on = (square: number, drawn?: DrawnCard): Focus => ({ square, card: square, drawn });
  const phase = phaseOf(table);
  if (picked !== null) return on(picked);
  if (phase.kind === 'purchase' || phase.kind === 'auction') return on(phase.square);
  // Skip moves that only make or close trade offers, so that they do not change the card on display.
  let latest = moveNumber;
  while (latest > 0 && log[latest]?.every((event) => 'offer' in event) && log[latest]?.length !== 0) latest--;
  const events = log[latest] ?? [];
  const roller = events.find((event) => event.type === 'rolled')?.seat;
  // When the viewer's turn begins, the focus moves to the square that their piece is on.
  if (roller === undefined || (isMyTurn && roller !== table.turn)) return on(at(table.players, table.turn).position);
  return on(
    at(table.players, roller).position,
    events.findLast((event) => event.type === 'drew'),
  );
}

/** Returns the focus during an animation. The focused square follows the piece, but the card changes on landing. */
export function movingFocus({ piece, card }: AnimationFrame, resting: Focus): Focus {
  return { square: piece?.square ?? resting.square, card: piece?.from ?? resting.card, drawn: card };
}
