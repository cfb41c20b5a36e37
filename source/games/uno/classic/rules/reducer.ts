import type { Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { ok, type Result } from '../../../../core/result.ts';
import type { Color } from '../../card.ts';
import type { Play, UnoAction } from '../model/actions.ts';
import { penaltyOf } from '../model/deck.ts';
import type { UnoEvent } from '../model/events.ts';
import { type UnoState, viewOf } from '../model/state.ts';
import { pendingPenalty, playerCount, seatAfter, seatBefore } from '../model/view.ts';
import { canCatch, checkUnoAction } from './checks.ts';
import { scoreHand } from './deal-and-score.ts';
import { Dealer } from './dealer.ts';
import { resign } from './early-end.ts';
import { applyCardEffect, passTurn, skipTurn } from './turns.ts';

const CAUGHT_PENALTY = 2;
const WRONG_CHALLENGE_PENALTY = 2;

/** The reducer of classic Uno. Returns the next state and its events, or the reason why the action is illegal. */
export function applyUno(state: UnoState, seat: number, action: UnoAction): Result<Step<UnoState, UnoEvent>> {
  const allowed = checkUnoAction(viewOf(state, seat in state.hands ? seat : null), action);
  if (!allowed.ok) return allowed;
  const dealer = new Dealer(state);
  if (action.type === 'resign') {
    resign(dealer, seat);
    return ok(dealer.finish());
  }
  const { table, events } = dealer;
  const { exposed } = table;
  // A player who failed to call Uno can be caught only until another player takes any action.
  if (exposed !== seat) table.exposed = null;
  if (action.type !== 'catch' && action.type !== 'uno') {
    dealer.drawn = null;
    dealer.evidence = null;
  }
  switch (action.type) {
    case 'play':
      play(dealer, seat, action);
      break;
    case 'draw':
      draw(dealer, seat);
      break;
    case 'pass':
      events.push({ type: 'passed', seat });
      passTurn(dealer, seat);
      break;
    case 'color':
      table.color = action.color;
      table.phase = { kind: 'play' };
      events.push({ type: 'named', seat, color: action.color });
      break;
    case 'swap':
      swap(dealer, seat, action.seat);
      break;
    case 'accept':
      dealer.dealPenalty(seat, pendingPenalty(table));
      skipTurn(dealer, seat);
      break;
    case 'challenge':
      challenge(dealer, seat, state);
      break;
    case 'catch':
      attemptCatch(dealer, seat, canCatch(state.table, seat) ? exposed : null);
      break;
    case 'uno':
      table.exposed = null;
      events.push({ type: 'called', seat });
      break;
  }
  return ok(dealer.finish());
}

function colorInPlay(color: Color | null): Color {
  if (color === null) throw new Error('No colour has been named');
  return color;
}

function play(dealer: Dealer, seat: number, action: Play): void {
  const { table } = dealer;
  const card = at(at(dealer.hands, seat), action.index);
  const hand = at(dealer.hands, seat).toSpliced(action.index, 1);
  const color = colorInPlay(card.color ?? action.color);
  const stacked = pendingPenalty(table);
  if (seat !== table.turn) dealer.events.push({ type: 'jumped', seat });
  table.turn = seat;
  if (card.value === 'wild4' && hand.length > 0) {
    dealer.evidence = { hand, bluff: hand.some((held) => held.color === table.color) };
  }
  dealer.hands[seat] = hand;
  table.discards = table.discards.push(card);
  table.color = color;
  table.exposed = hand.length === 1 && !action.uno ? seat : null;
  table.falseCatchers = [];
  dealer.events.push({ type: 'played', seat, card, color, uno: action.uno });
  dealer.recordMove({ kind: 'played', seat, card, color });

  if (hand.length === 0) {
    if (penaltyOf(card) > 0) dealer.dealPenalty(seatAfter(table, seat), stacked + penaltyOf(card));
    scoreHand(dealer, seat);
  } else if (table.rules.sevenZero && card.value === '7') {
    if (playerCount(table) === 2) swap(dealer, seat, seatAfter(table, seat));
    else table.phase = { kind: 'swap' };
  } else if (table.rules.sevenZero && card.value === '0') {
    dealer.events.push({ type: 'rotated' });
    moveHands(dealer, seat, (owner) => (table.resigned.includes(owner) ? owner : seatBefore(table, owner)));
  } else applyCardEffect(dealer, seat, card, stacked);
}

function draw(dealer: Dealer, seat: number): void {
  const { table } = dealer;
  const top = table.discards.peek();
  const color = colorInPlay(table.color);
  const cards = dealer.dealUntil(seat, (card) => !table.rules.drawToMatch || card.matches(color, top.value));
  dealer.recordMove({ kind: 'drew', seat, count: cards.length, top, color });
  dealer.announceDraw('drew', seat, cards);
  dealer.drawn = cards.at(-1) ?? null;
  // A player who drew an unplayable card must still choose to pass, as an automatic pass would reveal that fact.
  if (dealer.drawn === null) passTurn(dealer, seat);
  else table.phase = { kind: 'drawn' };
}

function attemptCatch(dealer: Dealer, seat: number, offender: number | null): void {
  if (offender === null) {
    dealer.events.push({ type: 'miscaught', seat });
    dealer.table.falseCatchers = [...dealer.table.falseCatchers, seat];
  } else {
    dealer.events.push({ type: 'caught', seat, other: offender });
    dealer.dealPenalty(offender, CAUGHT_PENALTY);
  }
}

function challenge(dealer: Dealer, seat: number, { table, evidence }: UnoState): void {
  const other = table.phase.kind === 'penalty' ? table.phase.challengeable : null;
  if (other === null || evidence === null) throw new Error('There is nothing to challenge');
  dealer.events.push(
    { type: 'challenged', seat, other, bluff: evidence.bluff },
    { type: 'shown', only: seat, other, cards: evidence.hand },
  );
  if (evidence.bluff) {
    dealer.dealPenalty(other, pendingPenalty(table));
    dealer.table.phase = { kind: 'play' };
  } else {
    dealer.dealPenalty(seat, pendingPenalty(table) + WRONG_CHALLENGE_PENALTY);
    skipTurn(dealer, seat);
  }
}

function swap(dealer: Dealer, seat: number, other: number): void {
  dealer.events.push({ type: 'swapped', seat, other });
  moveHands(dealer, seat, (owner) => (owner === seat || owner === other ? seat + other - owner : owner));
}

function moveHands(dealer: Dealer, seat: number, sourceSeatOf: (owner: number) => number): void {
  dealer.hands = dealer.hands.map((_hand, owner, hands) => at(hands, sourceSeatOf(owner)));
  dealer.table.exposed = null;
  dealer.recordMove({ kind: 'moved-hands', seat });
  passTurn(dealer, seat);
}
