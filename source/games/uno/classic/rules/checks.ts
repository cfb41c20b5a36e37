import { at } from '../../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../../core/result.ts';
import { capitalize, formatCount, formatList, withArticle } from '../../../../core/text.ts';
import type { Card, Color } from '../../card.ts';
import { noSuchCardMessage } from '../../hand.ts';
import type { Play, UnoAction } from '../model/actions.ts';
import { leavesOne, needsColor, penaltyOf } from '../model/card-effects.ts';
import { isInHand, isOutOfGame, isSameTeam } from '../model/seats.ts';
import type { UnoTable, UnoView } from '../model/view.ts';
import { colorsOf, facesDrawColor } from '../model/view.ts';

const NOT_YOUR_TURN = 'it is not your turn';
const WHEN_TO_CALL = 'Uno is called with your second-last card';
const BARRED = 'after a false catch, you cannot catch until the next card is played';
const PHASE_OF = { draw: 'play', pass: 'drawn', accept: 'penalty', color: 'color' } as const;

/** Returns whether the viewer may play the card at an index in their hand now, in turn or by jumping in. */
export function isPlayable({ table, seat, hand, drawnIndex }: UnoView, index: number): boolean {
  const card = at(hand, index);
  const top = table.discards.peek();
  if (seat !== table.turn) return canJumpInWith(card, table);
  switch (table.phase.kind) {
    case 'play':
      return card.matches(table.color, top.value);
    case 'drawn':
      return index === drawnIndex && card.matches(table.color, top.value);
    case 'penalty':
      return canStack(card, table);
    default:
      return false;
  }
}

/** Returns the indices of the cards in the viewer's hand that can be played now. */
export function playableIndices(view: UnoView): number[] {
  const indices: number[] = [];
  for (let index = 0; index < view.hand.length; index++) if (isPlayable(view, index)) indices.push(index);
  return indices;
}

/** Returns whether a seat's catch would succeed, because an opponent has failed to call Uno. */
export function canCatch(table: UnoTable, seat: number | null): boolean {
  const { exposed, falseCatchers } = table;
  if (seat === null || exposed === null) return false;
  return !isSameTeam(table, seat, exposed) && !falseCatchers.includes(seat) && isInHand(table, seat);
}

/** Returns whether an Uno card may be played out of turn: it must equal the top card, with no penalty or choice due. */
export function canJumpInWith(card: Card, { rules, phase, discards }: UnoTable): boolean {
  const isOpen = rules.jumpIn && (phase.kind === 'play' || phase.kind === 'drawn');
  return isOpen && !card.isWild && card.sortKey === discards.peek().sortKey;
}

/** Checks whether the card at an index in the viewer's hand may be played now, and returns the reason if not. */
export function checkCard(view: UnoView, index: number): Result {
  const { table, seat, hand } = view;
  const card = hand[index];
  if (card === undefined) return refuse(noSuchCardMessage(hand, index));
  if (isPlayable(view, index)) return OK;
  if (seat !== table.turn) return refuse(whyNotOutOfTurn(card, table));
  const top = table.discards.peek();
  if (table.phase.kind === 'penalty' && table.rules.stackAny && penaltyOf(top) > 0)
    return refuse(`only a card that draws ${penaltyOf(top)} or more passes the penalty on`);
  if (table.phase.kind !== 'play' && index !== view.drawnIndex) return refuse(wrongPhaseMessage(table));
  const color = capitalize(table.color ?? '');
  return top.isWild
    ? refuse(`${card.name} is not ${color}`)
    : refuse(`${card.name} is neither ${color} nor ${withArticle(top.valueName)}`);
}

/** Checks whether the viewer may take an action in Uno, and returns the reason if not. */
export function checkUnoAction(view: UnoView, action: UnoAction): Result {
  const { table, seat } = view;
  const { phase } = table;
  if (phase.kind === 'over') return refuse(wrongPhaseMessage(table));
  if (seat === null) return refuse(NOT_YOUR_TURN);
  if (isOutOfGame(table, seat)) return refuse('you are out of the game');
  if (action.type === 'resign') return OK;
  if (!isInHand(table, seat)) return refuse('you are out until the next hand');
  if (action.type === 'play') return checkPlay(view, action);
  // A false catch is a move. Refusing it would tell the player, at no risk, whether there is anyone to catch.
  if (action.type === 'catch') return table.falseCatchers.includes(seat) ? refuse(BARRED) : OK;
  if (action.type === 'uno')
    return table.exposed === seat ? OK : refuse(view.hand.length === 1 ? 'nobody can catch you now' : WHEN_TO_CALL);
  if (seat !== table.turn) return refuse(NOT_YOUR_TURN);
  switch (action.type) {
    case 'challenge':
      return phase.kind === 'penalty' && phase.challengeable !== null ? OK : refuse('there is nothing to challenge');
    case 'swap':
      if (phase.kind !== 'swap') return refuse(wrongPhaseMessage(table));
      return action.seat !== seat && action.seat < table.names.length && isInHand(table, action.seat)
        ? OK
        : refuse("choose another player's seat");
    default:
      if (phase.kind !== PHASE_OF[action.type]) return refuse(wrongPhaseMessage(table));
      if (action.type === 'color') return checkColor(table, action.color);
      return action.type !== 'accept' && mustPlay(view) ? refuse('a card that fits must be played') : OK;
  }
}

/** Returns a player's legal Uno actions, except resigning, a late call of Uno and a false catch. */
export function unoChoices(view: UnoView): UnoAction[] {
  const colors = colorsOf(view.table);
  const plays = view.hand.flatMap((card, index) =>
    (needsColor(card) ? colors : [null]).flatMap((color) =>
      [true, false].map((uno): Play => ({ type: 'play', index, color, uno })),
    ),
  );
  const candidates: UnoAction[] = [
    ...plays,
    ...colors.map((color): UnoAction => ({ type: 'color', color })),
    ...view.table.names.map((_name, seat): UnoAction => ({ type: 'swap', seat })),
    ...(['draw', 'pass', 'accept', 'challenge'] as const).map((type) => ({ type })),
  ];
  if (canCatch(view.table, view.seat)) candidates.push({ type: 'catch' });
  return candidates.filter((action) => checkUnoAction(view, action).ok);
}

/** Returns whether the viewer may neither draw nor pass, because they hold a card that fits. */
export function mustPlay(view: UnoView): boolean {
  const { rules, phase } = view.table;
  return rules.mustPlay && phase.kind !== 'penalty' && playableIndices(view).length > 0;
}

/** Returns whether a card passes on the penalty of the top card. A penalty that is not a number cannot be passed on. */
function canStack(card: Card, { rules, discards }: UnoTable): boolean {
  const top = discards.peek();
  if (penaltyOf(top) === 0) return false;
  return (rules.stackAny && penaltyOf(card) >= penaltyOf(top)) || (rules.stacking && card.value === top.value);
}

function checkColor(table: UnoTable, color: Color): Result {
  const colors = colorsOf(table);
  return colors.includes(color) ? OK : refuse(`the colour must be ${formatList(colors, 'or')}`);
}

function whyNotOutOfTurn(card: Card, { rules, discards }: UnoTable): string {
  if (!rules.jumpIn) return NOT_YOUR_TURN;
  if (card.isWild) return 'a wild cannot jump in';
  return card.sortKey === discards.peek().sortKey
    ? 'nobody may jump in while a penalty or a swap is pending'
    : `${NOT_YOUR_TURN}, and only the twin of the top card may jump in`;
}

function checkPlay(view: UnoView, play: Play): Result {
  const playable = checkCard(view, play.index);
  if (!playable.ok) return playable;
  const { hand, table } = view;
  const card = at(hand, play.index);
  if (needsColor(card) && play.color === null)
    return refuse(`name a colour with ${card.name}: ${formatList(colorsOf(table), 'or')}`);
  if (!needsColor(card) && play.color !== null)
    return refuse(card.isWild ? `the next player names the colour of ${card.name}` : 'only a wild names a colour');
  if (play.uno && !leavesOne(hand, play.index)) return refuse(WHEN_TO_CALL);
  return play.color === null ? OK : checkColor(table, play.color);
}

function wrongPhaseMessage(table: UnoTable): string {
  const { phase, rules } = table;
  switch (phase.kind) {
    case 'play':
      return 'play a card or draw one';
    case 'drawn':
      return `after drawing, you may only play that card${rules.mustPlay ? '' : ' or pass'}`;
    case 'color':
      return 'name the colour first';
    case 'swap':
      return 'choose whose hand to take first';
    case 'penalty':
      return facesDrawColor(table)
        ? `you face drawing until ${capitalize(table.color ?? '')} comes`
        : `you face a penalty of ${formatCount(phase.cards, 'card')}`;
    case 'over':
      return 'the game is over';
  }
}
