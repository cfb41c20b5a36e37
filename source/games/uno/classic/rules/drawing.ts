import { at } from '../../../../core/lists.ts';
import type { Card, Color } from '../../card.ts';
import { isInHand } from '../model/seats.ts';
import type { Dealer } from './dealer.ts';
import { passTurn } from './turns.ts';

/** The penalty for a missed call of Uno, and what a wrong challenge adds to the penalty that was challenged. */
export const MISTAKE_PENALTY = 2;

/** Draws for a seat that does not play: one card, or as many as it takes to find one that fits. */
export function draw(dealer: Dealer, seat: number): void {
  const { table } = dealer;
  const { color, rules } = table;
  const top = table.discards.peek();
  if (color === null) throw new Error('No colour has been named');
  const fits = (card: Card): boolean => card.matches(color, top.value);
  const cards = dealer.dealUntil(seat, (card) => !rules.drawToMatch || fits(card));
  dealer.recordMove({ kind: 'drew', seat, count: cards.length, top, color });
  dealer.events.push({ type: 'drew', seat, count: cards.length });
  receive(dealer, seat, cards);
  const drawn = cards.at(-1);
  // A player who may keep a drawn card must choose to pass, as an automatic pass would reveal that it does not fit.
  if (drawn === undefined || !isInHand(table, seat) || (rules.mustPlay && !fits(drawn))) passTurn(dealer, seat);
  else {
    dealer.drawn = drawn;
    table.phase = { kind: 'drawn' };
  }
}

/** Makes a seat draw a number of penalty cards. If `until` is a colour, it first draws until that colour comes. */
export function penalise(dealer: Dealer, seat: number, count: number, until: Color | null = null): void {
  const cards = [
    ...(until === null ? [] : dealer.dealUntil(seat, ({ color }) => color === until)),
    ...(count === 0 ? [] : dealer.dealUntil(seat, (_card, dealt) => dealt === count)),
  ];
  announcePenalty(dealer, seat, cards.length);
  receive(dealer, seat, cards);
}

/** Makes a seat draw what the top discard calls for: its total of cards, or until the named colour comes. */
export function dealTopPenalty(dealer: Dealer, seat: number, count: number): void {
  const { discards, color } = dealer.table;
  penalise(dealer, seat, count, discards.peek().value === 'wild-color' ? color : null);
}

/** Makes the victim of a Roulette turn cards face up, and keep them, until the colour that they named comes. */
export function spinRoulette(dealer: Dealer, seat: number, named: Color): void {
  const cards = dealer.dealUntil(seat, ({ color }) => color === named);
  announcePenalty(dealer, seat, cards.length);
  dealer.events.push({ type: 'turned', seat, cards });
  knockOutAtLimit(dealer, seat);
}

function announcePenalty(dealer: Dealer, seat: number, count: number): void {
  dealer.recordMove({ kind: 'penalised', seat, count });
  dealer.events.push({ type: 'penalised', seat, count });
}

/** Tells a seat, and no other, which cards it has drawn. */
function receive(dealer: Dealer, seat: number, cards: readonly Card[]): void {
  if (cards.length > 0) dealer.events.push({ type: 'received', only: seat, cards });
  knockOutAtLimit(dealer, seat);
}

function knockOutAtLimit(dealer: Dealer, seat: number): void {
  if (!dealer.isAtLimit(seat)) return;
  dealer.setAside = [...dealer.setAside, ...at(dealer.hands, seat)];
  dealer.hands[seat] = [];
  dealer.table.knockedOut = [...dealer.table.knockedOut, seat];
  dealer.events.push({ type: 'knocked-out', seat });
}
