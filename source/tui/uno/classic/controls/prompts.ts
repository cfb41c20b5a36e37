import { isBluff } from '../../../../bots/uno/classic/position.ts';
import { at } from '../../../../core/lists.ts';
import { capitalize, formatCount } from '../../../../core/text.ts';
import type { Card } from '../../../../games/uno/card.ts';
import { otherSide } from '../../../../games/uno/card.ts';
import { handAfter, isDrawCard, penaltyOf, victimOf } from '../../../../games/uno/classic/model/card-effects.ts';
import { seatAfter, seatBefore } from '../../../../games/uno/classic/model/seats.ts';
import {
  facesDrawColor,
  pendingPenalty,
  type UnoView,
  wouldKnockOut,
} from '../../../../games/uno/classic/model/view.ts';
import { checkCard, isPlayable, mustPlay, playableIndices } from '../../../../games/uno/classic/rules/checks.ts';
import { MISTAKE_PENALTY } from '../../../../games/uno/classic/rules/drawing.ts';
import { describePenalty } from '../../../../games/uno/classic/text/describe.ts';
import type { RivalMoves } from './races.ts';

const COLOR_QUESTIONS = {
  deal: 'Name the colour.',
  flip: 'Your Flip uncovered a wild. Name the colour.',
  roulette: 'Roulette! Name a colour, and draw until it comes.',
};

/** Returns the prompt on an Uno player's turn: what they must decide, or what the selected card would do. */
export function promptInTurn(view: UnoView, index: number | null): string {
  const { table, hand, drawnIndex } = view;
  const { phase } = table;
  if (phase.kind === 'color') return COLOR_QUESTIONS[phase.after ?? 'deal'];
  if (phase.kind === 'swap') return 'Choose whose hand to take.';
  if (drawnIndex !== null && !isPlayable(view, drawnIndex))
    return `You drew ${at(hand, drawnIndex).name}, which does not fit, so you pass.`;
  if (index !== null) {
    const playable = checkCard(view, index);
    return playable.ok ? effectOf(index, view) : `${capitalize(playable.reason)}.`;
  }
  const canPlay = playableIndices(view).length > 0;
  if (phase.kind === 'penalty') {
    const { cards } = phase;
    const draw = facesDrawColor(table) ? describePenalty(table) : cards;
    if (phase.challengeable !== null)
      return `Draw ${draw}, or challenge and risk ${cards > 0 ? `drawing ${cards + MISTAKE_PENALTY}` : 'two more'}.`;
    if (wouldKnockOut(view, table.turn, cards))
      return canPlay ? `Pass the ${cards} on, or you are out.` : `You must draw ${cards}, and that knocks you out.`;
    return canPlay ? `Draw ${draw}, or pass the penalty on.` : `You must draw ${draw}.`;
  }
  if (mustPlay(view)) return 'A card fits, so you must play.';
  if (drawnIndex !== null) return `Play ${at(hand, drawnIndex).name}, or keep it.`;
  return canPlay
    ? 'Play a card, or draw one.'
    : `No card fits, so you must draw${table.rules.drawToMatch ? ' until one does' : ''}.`;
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

function effectOf(index: number, view: UnoView): string {
  const { table, hand } = view;
  const { names, rules, turn } = table;
  const card = at(hand, index);
  const left = handAfter(hand, index).length;
  const victim = victimOf(table, turn, card);
  if (left === 0) return `Go out with ${card.name}!`;
  if (isBluff(card, view)) return `A bluff, as you hold ${capitalize(table.color ?? '')}. It may be challenged.`;
  if (victim !== null) return `${card.name} ${effectOn(victim, card, view)}.`;
  if (card.value === 'reverse') return `${card.name} turns play back to ${at(names, seatBefore(table, turn))}.`;
  if (card.value === 'flip') return `${card.name} turns the table to the ${otherSide(table.side)} side.`;
  if (card.value === 'skip-all') return `${card.name} gives you another turn.`;
  if (left < hand.length - 1) return `${card.name} sheds ${hand.length - left} cards, and leaves you ${left}.`;
  if (rules.sevenZero && card.value === '7') return `${card.name} swaps your hand for another.`;
  if (rules.sevenZero && card.value === '0')
    return `${card.name} passes every hand on. You get ${formatCount(at(view.handSizes, seatBefore(table, turn)), 'card')}.`;
  return card.isWild ? 'Play Wild, and name a colour.' : `Play ${card.name}.`;
}

/** Says what a card does to its victim, as the rest of a sentence that begins with the card's name. */
function effectOn(victim: number, card: Card, view: UnoView): string {
  const { table } = view;
  const name = at(table.names, victim);
  const cards = penaltyOf(card) + pendingPenalty(table);
  if (victim === table.turn) return `comes back to you, for ${cards}`;
  if (cards > 0) return `makes ${name} draw ${cards}${wouldKnockOut(view, victim, cards) ? ': a knockout' : ''}`;
  return `makes ${name} ${isDrawCard(card) ? 'draw until a colour comes' : 'miss a turn'}`;
}

/** Returns a value that changes whenever Uno asks a new question: with each card, draw, turn and hand. */
export function questionOf({ table, discardPileSize }: UnoView): string {
  return `${table.sheet.length} ${discardPileSize} ${table.turn} ${table.phase.kind}`;
}
