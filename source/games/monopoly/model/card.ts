import * as v from 'valibot';
import { at, sum, wrapAround } from '../../../core/lists.ts';
import { StoredCount, StoredText } from '../../../core/stored.ts';
import { HOTEL } from '../rules/rule-sets.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare, railroadWord } from '../squares/railroad-square.ts';
import type { BoardState, Square } from '../squares/square.ts';
import { UtilitySquare } from '../squares/utility-square.ts';
import { type Deck, type Effect, payment, StoredSurcharge } from './effects.ts';
import { money } from './money.ts';
import { opponentsOf } from './seats.ts';

const StoredOrder = v.variant('kind', [
  v.object({ kind: v.picklist(['advance', 'back-to']), square: StoredCount }),
  v.object({ kind: v.literal('nearest'), target: v.picklist(['railroad', 'utility']), surcharge: StoredSurcharge }),
  v.object({ kind: v.picklist(['back', 'forward']), steps: StoredCount }),
  v.object({ kind: v.picklist(['jail', 'jail-card']) }),
  v.object({ kind: v.picklist(['collect', 'pay', 'collect-each', 'pay-each']), amount: StoredCount }),
  v.object({ kind: v.literal('repairs'), house: StoredCount, hotel: StoredCount }),
]);

/** The instruction on a Chance or Community Chest card, such as to advance or to pay, as data. */
export type CardOrder = Readonly<v.InferOutput<typeof StoredOrder>>;

/** A Chance or Community Chest card. */
export class Card {
  constructor(
    readonly text: string,
    readonly order: CardOrder,
  ) {}

  /** Returns whether a board has the square that the card sends a player to, if the card names one. */
  fitsBoard(squares: readonly Square[]): boolean {
    const { order } = this;
    if (order.kind === 'jail') return squares.some(({ role }) => role === 'jail');
    if (order.kind === 'nearest') return squares.some((square) => isTarget(square, order.target));
    return !('square' in order) || order.square < squares.length;
  }

  /** Returns a copy of the card with its amounts of money multiplied by a factor. */
  scaled(factor: number): Card {
    const { text, order } = this;
    if (order.kind === 'repairs')
      return new Card(text, { ...order, house: order.house * factor, hotel: order.hotel * factor });
    return 'amount' in order ? new Card(text, { ...order, amount: order.amount * factor }) : this;
  }

  /** Returns how many squares the card moves a piece: negative for backwards, and 0 for jail or no movement. */
  stepsFrom(from: number, squares: readonly Square[]): number {
    const { order } = this;
    if ('steps' in order) return order.kind === 'back' ? -order.steps : order.steps;
    if (order.kind === 'back-to') return -wrapAround(from - order.square - 1, squares.length) - 1;
    if (order.kind === 'advance') return wrapAround(order.square - from - 1, squares.length) + 1;
    if (order.kind !== 'nearest') return 0;
    let steps = 1;
    while (!isTarget(at(squares, (from + steps) % squares.length), order.target)) steps++;
    return steps;
  }

  /** Returns the effects, such as moves and payments, to schedule when a player draws the card. */
  effects(seat: number, deck: Deck, { squares, players }: BoardState): Effect[] {
    const { order } = this;
    switch (order.kind) {
      case 'advance':
      case 'back-to':
      case 'back':
      case 'forward':
      case 'nearest': {
        const steps = this.stepsFrom(at(players, seat).position, squares);
        return [{ kind: 'move', seat, steps, surcharge: order.kind === 'nearest' ? order.surcharge : null }];
      }
      case 'jail':
        return [{ kind: 'jail', seat }];
      case 'jail-card':
        return [{ kind: 'keep', seat, deck }];
      case 'collect':
        return [payment(null, seat, order.amount, 'card')];
      case 'pay':
        return [payment(seat, null, order.amount, 'card')];
      case 'collect-each':
        return opponentsOf({ players }, seat).map((other) => payment(other, seat, order.amount, 'card'));
      case 'pay-each':
        return opponentsOf({ players }, seat).map((other) => payment(seat, other, order.amount, 'card'));
      case 'repairs': {
        const bill = sum(squares, (square) => {
          if (!(square instanceof PropertySquare) || square.owner !== seat) return 0;
          return square.houses === HOTEL ? order.hotel : square.houses * order.house;
        });
        return [payment(seat, null, bill, 'card')];
      }
    }
  }

  /** Describes what the card does, such as "collect $50", from its instruction rather than its printed text. */
  meaning(board: Pick<BoardState, 'squares' | 'rules'>): string {
    const { order } = this;
    const { squares } = board;
    switch (order.kind) {
      case 'advance':
        return `advance to ${at(squares, order.square).name}`;
      case 'nearest': {
        const rent = { double: ' at double rent', tenfold: ' at ten times a roll' };
        const target = order.target === 'railroad' ? railroadWord(squares) : order.target;
        return `advance to the nearest ${target}${order.surcharge === null ? '' : rent[order.surcharge]}`;
      }
      case 'back-to':
        return `go back to ${at(squares, order.square).name}`;
      case 'back':
      case 'forward':
        return `go ${order.kind} ${order.steps}`;
      case 'jail':
        return 'go to jail';
      case 'jail-card':
        return 'keep this card to leave jail';
      case 'collect':
      case 'pay':
        return `${order.kind} ${money(board, order.amount)}`;
      case 'collect-each':
        return `collect ${money(board, order.amount)} from each player`;
      case 'pay-each':
        return `pay each player ${money(board, order.amount)}`;
      case 'repairs':
        return `pay ${money(board, order.house)} a house and ${money(board, order.hotel)} a hotel`;
    }
  }
}

/** The schema of a stored Chance or Community Chest card. */
export const StoredCard = v.pipe(
  v.object({ text: StoredText, order: StoredOrder }),
  v.transform(({ text, order }) => new Card(text, order)),
);

function isTarget(square: Square, target: 'railroad' | 'utility'): boolean {
  return square instanceof (target === 'railroad' ? RailroadSquare : UtilitySquare);
}
