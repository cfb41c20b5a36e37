import { at } from '../../../core/lists.ts';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import type { AnimationFrame, DrawnCard } from './animation.ts';

/** What the table draws the eye to. */
export interface Focus {
  /** The square that is lit up. */
  readonly square: number;
  /** The square whose card shows, unless a card that was just drawn does. */
  readonly card: number;
  readonly drawn?: DrawnCard;
}

/** The focus when nothing moves: the square that the player picked, the one for sale, or where the latest roll led. */
export function restingFocus(snapshot: MatchSnapshot<MonopolyView>, picked: number | null): Focus {
  const { view, log, moveNumber, isMyTurn } = snapshot;
  const { table } = view;
  const on = (square: number, drawn?: DrawnCard): Focus => ({ square, card: square, drawn });
  const phase = phaseOf(table);
  if (picked !== null) return on(picked);
  if (phase.kind === 'purchase' || phase.kind === 'auction') return on(phase.square);
  // An offer that comes or goes leaves the card as it was.
  let latest = moveNumber;
  while (latest > 0 && log[latest]?.every((event) => 'offer' in event) && log[latest]?.length !== 0) latest--;
  const events = log[latest] ?? [];
  const roller = events.find((event) => event.type === 'rolled')?.seat;
  // A person's turn opens on their own square.
  if (roller === undefined || (isMyTurn && roller !== table.turn)) return on(at(table.players, table.turn).position);
  return on(
    at(table.players, roller).position,
    events.findLast((event) => event.type === 'drew'),
  );
}

/** The focus while a move plays out. It follows the piece, but the card stays as it was until the piece has landed. */
export function movingFocus({ piece, card }: AnimationFrame, resting: Focus): Focus {
  return { square: piece?.square ?? resting.square, card: piece?.from ?? resting.card, drawn: card };
}
