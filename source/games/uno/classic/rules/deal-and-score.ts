import type { Step } from '../../../../core/game/outcome.ts';
import { at, sum } from '../../../../core/lists.ts';
import { seedState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import { FULL_DECK, pointsOf } from '../model/deck.ts';
import type { UnoEvent } from '../model/events.ts';
import type { UnoState } from '../model/state.ts';
import { scoreOf, seatAfter, type UnoRules } from '../model/view.ts';
import { Dealer } from './dealer.ts';
import { applyCardEffect, passTurn, reverseDirection } from './turns.ts';

const HAND_SIZE = 7;

/** Starts a game of classic Uno by seating the players and dealing the first hand. */
export function startUno(names: readonly string[], rules: UnoRules, seed: string): Step<UnoState, UnoEvent> {
  const dealer = new Dealer({
    table: {
      rules,
      names,
      discards: Stack.of([]),
      color: null,
      direction: 1,
      turn: 0,
      phase: { kind: 'play' },
      exposed: null,
      falseCatchers: [],
      sightings: [],
      resigned: [],
      sheet: [],
    },
    hands: [],
    drawPile: Stack.of([]),
    drawn: null,
    evidence: null,
    random: seedState(seed),
  });
  dealHand(dealer);
  return dealer.finish();
}

/** Scores a finished hand for the player who ran out of cards, then ends the game or deals the next hand. */
export function scoreHand(dealer: Dealer, winner: number): void {
  const { table, events } = dealer;
  const points = sum(dealer.hands.flat(), pointsOf);
  for (const [seat, cards] of dealer.hands.entries())
    if (seat !== winner && !table.resigned.includes(seat))
      events.push({ type: 'revealed', seat, cards, points: sum(cards, pointsOf) });
  table.sheet = [...table.sheet, { winner, points }];
  table.exposed = null;
  const total = scoreOf(table, winner);
  events.push({ type: 'scored', seat: winner, points, total });
  if (total < (table.rules.points ?? 0)) dealHand(dealer);
  else {
    table.phase = { kind: 'over' };
    events.push({ type: 'won', seat: winner });
  }
}

function dealHand(dealer: Dealer): void {
  const { table } = dealer;
  dealer.makeDrawPile(FULL_DECK);
  dealer.hands = table.names.map(() => []);
  for (const seat of table.names.keys())
    if (!table.resigned.includes(seat)) dealer.dealUntil(seat, (_card, count) => count === HAND_SIZE);
  while (dealer.drawPile.peek().value === 'wild4') dealer.makeDrawPile(dealer.drawPile.toArray());
  const top = dealer.drawPile.peek();
  dealer.drawPile = dealer.drawPile.pop();
  table.discards = Stack.of([top]);
  table.color = top.color;
  table.direction = 1;
  table.sightings = [];

  const seat = seatAfter(table, table.sheet.length - 2);
  dealer.events.push({ type: 'dealt', seat, hand: table.sheet.length + 1, top });
  if (top.value === 'reverse') {
    passTurn(dealer, seat - 1);
    reverseDirection(dealer);
  } else {
    applyCardEffect(dealer, seat, top, 0);
    if (top.isWild) table.phase = { kind: 'color' };
  }
}

/** Shuffles the given players' Uno hands into the draw pile with a new seed, and deals each as many cards as before. */
export function redeal(state: UnoState, seed: string, seats: readonly number[]): Step<UnoState, UnoEvent> {
  const dealer = new Dealer({ ...state, random: seedState(seed) });
  const { table, events } = dealer;
  dealer.makeDrawPile([...state.drawPile.toArray(), ...seats.flatMap((seat) => at(state.hands, seat))]);
  for (const seat of seats) {
    dealer.hands[seat] = [];
    const cards = dealer.dealUntil(seat, (_card, count) => count === at(state.hands, seat).length);
    if (seat === table.turn && state.drawn !== null) dealer.drawn = at(cards, 0);
    // Bots infer what a player holds from the public move history. Record there that this player's hand has been
    // replaced, so that the bots forget what they had inferred.
    dealer.recordMove({ kind: 'moved-hands', seat });
    events.push({ type: 'redealt', seat }, { type: 'received', only: seat, cards });
  }
  // Redealing keeps each hand's size, so a player who failed to call Uno can still be caught.
  table.exposed = state.table.exposed;
  return dealer.finish();
}
