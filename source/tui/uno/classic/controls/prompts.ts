import { isBluff, skipsNextPlayer } from '../../../../bots/uno/classic/position.ts';
import { at } from '../../../../core/lists.ts';
import { capitalize } from '../../../../core/text.ts';
import type { Card } from '../../../../games/uno/card.ts';
import { penaltyOf } from '../../../../games/uno/classic/model/deck.ts';
import { pendingPenalty, seatAfter, seatBefore, type UnoView } from '../../../../games/uno/classic/model/view.ts';
import { checkCard, isPlayable, playableIndices } from '../../../../games/uno/classic/rules/checks.ts';
import type { RivalMoves } from './races.ts';

/** Returns the prompt on an Uno player's turn: what they must decide, or what the selected card would do. */
export function promptInTurn(view: UnoView, index: number | null): string {
  const { table, hand, drawnIndex } = view;
  const { phase } = table;
  if (phase.kind === 'color') return 'Name the colour.';
  if (phase.kind === 'swap') return 'Choose whose hand to take.';
  if (drawnIndex !== null && !isPlayable(view, drawnIndex))
    return `You drew ${at(hand, drawnIndex).name}, which does not fit, so you pass.`;
  if (index !== null) {
    const playable = checkCard(view, index);
    return playable.ok ? effectOf(at(hand, index), view) : `${capitalize(playable.reason)}.`;
  }
  const canPlay = playableIndices(view).length > 0;
  if (phase.kind === 'penalty') {
    if (phase.challengeable !== null) return 'Draw 4, or challenge and risk drawing 6.';
    return canPlay ? `Draw ${phase.cards}, or pass the penalty on.` : `You must draw ${phase.cards}.`;
  }
  if (drawnIndex !== null) return `Play ${at(hand, drawnIndex).name}, or keep it.`;
  return canPlay ? 'Play a card, or draw one.' : 'No card fits, so you must draw.';
}

/** Returns the question about a wild card's colour. A number key skips the card's own prompt, so this warns too. */
export function promptForColor(wild: Card, view: UnoView): string {
  return isBluff(wild, view) ? 'Name the colour. This bluff may be challenged.' : 'Name the colour.';
}

/** Returns the prompt during an opponent's turn, such as that the player can jump in or is next. */
export function promptOutOfTurn(view: UnoView, index: number | null, rivalMoves: RivalMoves | null): string {
  if (view.seat === view.table.turn) return '';
  const [twin] = playableIndices(view);
  if (twin !== undefined) return `You can jump in with ${at(view.hand, twin).name}!`;
  const [first] = rivalMoves?.before.table.turn === view.seat ? rivalMoves.events : [];
  if (first?.type === 'jumped') return `${at(view.table.names, first.seat)} jumped in ahead of you.`;
  if (index !== null) return `${at(view.hand, index).name} is ready for your turn.`;
  return seatAfter(view.table, view.table.turn) === view.seat ? 'You are next.' : '';
}

function effectOf(card: Card, view: UnoView): string {
  const { table, hand } = view;
  const { names, rules, turn } = table;
  const next = at(names, seatAfter(table, turn));
  const cards = penaltyOf(card) + pendingPenalty(table);
  if (hand.length === 1) return `Go out with ${card.name}!`;
  if (isBluff(card, view)) return `A bluff, as you hold ${capitalize(table.color ?? '')}. It may be challenged.`;
  if (cards > 0) return `${card.name} makes ${next} draw ${cards}.`;
  if (skipsNextPlayer(card, view)) return `${card.name} makes ${next} miss a turn.`;
  if (card.value === 'reverse') return `${card.name} turns play back to ${at(names, seatBefore(table, turn))}.`;
  if (rules.sevenZero && card.value === '7') return `${card.name} swaps your hand for another.`;
  if (rules.sevenZero && card.value === '0') return `${card.name} passes every hand on.`;
  return card.isWild ? 'Play Wild, and name a colour.' : `Play ${card.name}.`;
}

/** Returns a value that changes whenever classic Uno asks a new question: with each card, draw, turn and hand. */
export function questionOf({ table }: UnoView): string {
  return `${table.sheet.length} ${table.discards.getSize()} ${table.turn} ${table.phase.kind}`;
}
