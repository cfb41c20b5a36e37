import type { Step } from '../../../../core/game/outcome.ts';
import { at, sum } from '../../../../core/lists.ts';
import { seedState } from '../../../../core/random.ts';
import { Stack } from '../../../../core/stack.ts';
import type { Card } from '../../card.ts';
import { isDrawingWild } from '../model/card-effects.ts';
import { DECKS, isNumber, pointsOf } from '../model/deck.ts';
import type { UnoEvent } from '../model/events.ts';
import { KNOCKOUT_POINTS, type UnoRules } from '../model/rule-sets.ts';
import { isInHand, isSameTeam, scoreOf, seatAfter, seatsInHand } from '../model/seats.ts';
import type { UnoState } from '../model/state.ts';
import { backsOf, frontOf, withBacks } from '../model/two-sided-card.ts';
import { Dealer } from './dealer.ts';
import { applyCardEffect } from './effects.ts';
import { passTurn, reverseDirection } from './turns.ts';

const HAND_SIZE = 7;

/** Starts a game of Uno by seating the players and dealing the first hand. */
export function startUno(names: readonly string[], rules: UnoRules, seed: string): Step<UnoState, UnoEvent> {
  const dealer = new Dealer({
    table: {
      rules,
      names,
      side: 'light',
      discards: Stack.of([]),
      color: null,
      direction: 1,
      turn: 0,
      phase: { kind: 'play' },
      exposed: null,
      falseCatchers: [],
      sightings: [],
      resigned: [],
      knockedOut: [],
      sheet: [],
    },
    hands: [],
    drawPile: Stack.of([]),
    discardBacks: Stack.of([]),
    buried: [],
    setAside: [],
    given: [],
    drawn: null,
    evidence: null,
    random: seedState(seed),
  });
  dealHand(dealer);
  return dealer.finish();
}

/** Scores a hand for the player who went out or was the last one in, then ends the game or deals the next hand. */
export function scoreHand(dealer: Dealer, winner: number): void {
  const { table, events } = dealer;
  const { rules } = table;
  const revealed = seatsInHand(table)
    .filter((seat) => !isSameTeam(table, seat, winner))
    .map((seat) => {
      const cards = at(dealer.hands, seat).map(frontOf);
      return { type: 'revealed', seat, cards, points: sum(cards, (card) => pointsOf(card, rules.deck)) } as const;
    });
  const bonus = rules.points === null ? 0 : KNOCKOUT_POINTS * table.knockedOut.length;
  const points = bonus + sum(revealed, (hand) => hand.points);
  table.sheet = [...table.sheet, { winner, points }];
  table.exposed = null;
  const total = scoreOf(table, winner);
  const isLastIn = at(dealer.hands, winner).length > 0;
  events.push(...revealed, { type: 'scored', seat: winner, points, total, ...(isLastIn && { lastIn: true }) });
  if (total < (rules.points ?? 0)) dealHand(dealer);
  else {
    table.phase = { kind: 'over' };
    events.push({ type: 'won', seat: winner });
  }
}

function dealHand(dealer: Dealer): void {
  const { table } = dealer;
  const { light, dark } = DECKS[table.rules.deck];
  dealer.takeDiscards();
  dealer.makeDrawPile(withBacks(light, dealer.shuffle(dark)));
  dealer.hands = table.names.map(() => []);
  dealer.setAside = [];
  dealer.given = [];
  dealer.drawn = null;
  table.side = 'light';
  table.direction = 1;
  table.sightings = [];
  table.knockedOut = [];
  for (const seat of seatsInHand(table)) dealer.dealUntil(seat, (_card, count) => count === HAND_SIZE);
  const top = turnUpFirstCard(dealer);
  table.color = top.color;

  const seat = seatAfter(table, table.sheet.length - 2);
  dealer.events.push({ type: 'dealt', seat, hand: table.sheet.length + 1, top });
  if (top.value === 'reverse') {
    passTurn(dealer, seat - 1);
    reverseDirection(dealer);
  } else {
    applyCardEffect(dealer, seat, top, 0);
    if (table.color === null) {
      passTurn(dealer, seat);
      table.phase = { kind: 'color' };
    }
  }
}

/** Starts the discard pile, and returns its top card. A wild that would make the first player draw is shuffled back. */
function turnUpFirstCard(dealer: Dealer): Card {
  const { startsOnNumber } = dealer.table.rules;
  while (!startsOnNumber && isDrawingWild(dealer.drawPile.peek())) dealer.makeDrawPile(dealer.drawPile.toArray());
  const top = dealer.drawPile.peek();
  dealer.drawPile = dealer.drawPile.pop();
  dealer.discard(top);
  return startsOnNumber && !isNumber(top) ? turnUpFirstCard(dealer) : frontOf(top);
}

/** Shuffles the given players' Uno hands into the draw pile with a new seed, and deals each as many cards as before. */
export function redeal(state: UnoState, seed: string, seats: readonly number[]): Step<UnoState, UnoEvent> {
  const dealer = new Dealer({ ...state, given: [], random: seedState(seed) });
  const { table, events } = dealer;
  shuffleBacks(dealer);
  dealer.makeDrawPile([...dealer.drawPile.toArray(), ...seats.flatMap((seat) => at(dealer.hands, seat))]);
  for (const seat of seats.filter((one) => isInHand(table, one))) {
    dealer.hands[seat] = [];
    const cards = dealer.dealUntil(seat, (_card, count) => count === at(state.hands, seat).length);
    if (seat === table.turn && state.drawn !== null) dealer.drawn = at(cards, 0);
    // A drawn card that had to be played is gone, so the player goes on as at the start of a turn.
    if (seat === table.turn && table.phase.kind === 'drawn' && table.rules.mustPlay) {
      dealer.drawn = null;
      table.phase = { kind: 'play' };
    }
    // Bots infer what a player holds from the public move history. Record there that this player's hand has been
    // replaced, so that the bots forget what they had inferred.
    dealer.recordMove({ kind: 'moved-hands', seat });
    events.push({ type: 'redealt', seat }, { type: 'received', only: seat, cards });
  }
  // Redealing keeps each hand's size, so a player who failed to call Uno can still be caught.
  table.exposed = state.table.exposed;
  return dealer.finish();
}

/** Gives the two-sided cards of the hands and the draw pile new backs, as a former player has read the other hands'. */
function shuffleBacks(dealer: Dealer): void {
  const pile = dealer.drawPile.toArray();
  const backs = dealer.shuffle(backsOf([...pile, ...dealer.hands.flat()]));
  dealer.drawPile = Stack.of(withBacks(pile, backs.splice(0, pile.length)));
  dealer.hands = dealer.hands.map((hand) => withBacks(hand, backs.splice(0, hand.length)));
}
