import type { Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { ok, type Result } from '../../../../core/result.ts';
import type { Color } from '../../card.ts';
import type { Play, UnoAction } from '../model/actions.ts';
import { handAfter, isDrawingWild } from '../model/card-effects.ts';
import type { UnoEvent } from '../model/events.ts';
import { playerCount, seatAfter } from '../model/seats.ts';
import { type ChallengeEvidence, type UnoState, viewOf } from '../model/state.ts';
import { frontOf } from '../model/two-sided-card.ts';
import { pendingPenalty } from '../model/view.ts';
import { canCatch, checkUnoAction } from './checks.ts';
import { scoreHand } from './deal-and-score.ts';
import { Dealer } from './dealer.ts';
import { dealTopPenalty, draw, MISTAKE_PENALTY, penalise, spinRoulette } from './drawing.ts';
import { resign } from './early-end.ts';
import { applyCardEffect, applyLastCard, rotateHands, swapHands } from './effects.ts';
import { passTurn, skipTurn } from './turns.ts';

/** The reducer of classic Uno, Flip and No Mercy. Returns the next state and its events, or why the move is illegal. */
export function applyUno(state: UnoState, seat: number, action: UnoAction): Result<Step<UnoState, UnoEvent>> {
  const allowed = checkUnoAction(viewOf(state, seat in state.hands ? seat : null), action);
  if (!allowed.ok) return allowed;
  const dealer = new Dealer(state);
  const { table, events } = dealer;
  if (action.type === 'resign') resign(dealer, seat);
  else if (action.type === 'catch') attemptCatch(dealer, seat);
  else if (action.type === 'uno') {
    table.exposed = null;
    events.push({ type: 'called', seat });
  } else takeTurn(dealer, seat, action);
  if (table.phase.kind !== 'over' && playerCount(table) === 1) scoreHand(dealer, table.turn);
  return ok(dealer.finish());
}

function takeTurn(dealer: Dealer, seat: number, action: UnoAction): void {
  const { table, evidence } = dealer;
  // A player who failed to call Uno can be caught only until another player moves.
  if (table.exposed !== seat) table.exposed = null;
  dealer.drawn = null;
  dealer.evidence = null;
  switch (action.type) {
    case 'play':
      play(dealer, seat, action);
      break;
    case 'draw':
      draw(dealer, seat);
      break;
    case 'pass':
      dealer.events.push({ type: 'passed', seat });
      passTurn(dealer, seat);
      break;
    case 'color':
      nameColor(dealer, seat, action.color);
      break;
    case 'swap':
      swapHands(dealer, seat, action.seat);
      break;
    case 'accept':
      dealTopPenalty(dealer, seat, pendingPenalty(table));
      skipTurn(dealer, seat);
      break;
    case 'challenge':
      challenge(dealer, seat, evidence);
      break;
  }
}

function play(dealer: Dealer, seat: number, { index, uno, color: named }: Play): void {
  const { table, events } = dealer;
  const held = at(dealer.hands, seat);
  const card = frontOf(at(held, index));
  const hand = handAfter(held, index);
  const shed = card.value === 'discard-all' ? held.toSpliced(index, 1).filter(({ color }) => color === card.color) : [];
  const color = card.color ?? named;
  const stacked = pendingPenalty(table);
  if (seat !== table.turn) events.push({ type: 'jumped', seat });
  table.turn = seat;
  if (table.rules.challenges && isDrawingWild(card) && hand.length > 0)
    dealer.evidence = { hand: hand.map(frontOf), bluff: hand.some((other) => other.color === table.color) };
  dealer.hands[seat] = hand;
  dealer.discard(...shed, at(held, index));
  table.color = color;
  table.exposed = hand.length === 1 && !uno ? seat : null;
  table.falseCatchers = [];
  events.push({ type: 'played', seat, card, color, uno });
  dealer.recordMove({ kind: 'played', seat, card, color });
  if (shed.length > 0) events.push({ type: 'shed', seat, cards: shed });
  if (card.value === 'discard-all' && color !== null)
    dealer.recordMove({ kind: 'shed', seat, count: shed.length, color });

  if (hand.length === 0) {
    applyLastCard(dealer, seat, card, stacked);
    scoreHand(dealer, seat);
  } else if (table.rules.sevenZero && card.value === '7') {
    if (playerCount(table) === 2) swapHands(dealer, seat, seatAfter(table, seat));
    else table.phase = { kind: 'swap' };
  } else if (table.rules.sevenZero && card.value === '0') rotateHands(dealer, seat);
  else applyCardEffect(dealer, seat, card, stacked);
}

function nameColor(dealer: Dealer, seat: number, color: Color): void {
  const { table } = dealer;
  const after = table.phase.kind === 'color' ? table.phase.after : undefined;
  table.color = color;
  table.phase = { kind: 'play' };
  dealer.events.push({ type: 'named', seat, color });
  dealer.recordMove({ kind: 'named', seat, color });
  if (after === 'flip') passTurn(dealer, seat);
  if (after === 'roulette') {
    spinRoulette(dealer, seat, color);
    skipTurn(dealer, seat);
  }
}

function attemptCatch(dealer: Dealer, seat: number): void {
  const { table, events } = dealer;
  const offender = canCatch(table, seat) ? table.exposed : null;
  if (offender === null) {
    events.push({ type: 'miscaught', seat });
    table.falseCatchers = [...table.falseCatchers, seat];
  } else {
    table.exposed = null;
    events.push({ type: 'caught', seat, other: offender });
    penalise(dealer, offender, MISTAKE_PENALTY);
  }
}

function challenge(dealer: Dealer, seat: number, evidence: ChallengeEvidence | null): void {
  const { table, events } = dealer;
  const other = table.phase.kind === 'penalty' ? table.phase.challengeable : null;
  if (other === null || evidence === null) throw new Error('There is nothing to challenge');
  events.push(
    { type: 'challenged', seat, other, bluff: evidence.bluff },
    { type: 'shown', only: seat, other, cards: evidence.hand },
  );
  if (evidence.bluff) {
    dealTopPenalty(dealer, other, pendingPenalty(table));
    table.phase = { kind: 'play' };
  } else {
    dealTopPenalty(dealer, seat, pendingPenalty(table) + MISTAKE_PENALTY);
    skipTurn(dealer, seat);
  }
}
