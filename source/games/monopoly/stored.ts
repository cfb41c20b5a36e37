import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { StoredRandom } from '../../core/random.ts';
import { memoized, StoredCount, StoredText } from '../../core/stored.ts';
import { isPlayable, StoredBoard } from './board/board.ts';
import { buildSquares, type SquareData, StoredSquare } from './board/square-data.ts';
import { StoredCard } from './model/card.ts';
import { StoredSpeedFace } from './model/dice.ts';
import {
  type Effect,
  type Offer,
  StoredDeck,
  StoredEffect,
  StoredHaggling,
  StoredOffer,
  StoredQuote,
  StoredStandingOffer,
} from './model/effects.ts';
import { Player } from './model/player.ts';
import { type MonopolyView, phaseOf, seatToAct } from './model/table.ts';
import { Monopoly } from './rules/monopoly.ts';
import { StoredRules } from './rules/rule-sets.ts';
import { BuyableSquare } from './squares/buyable-square.ts';
import { PropertySquare } from './squares/property-square.ts';
import type { Square } from './squares/square.ts';
import { checkTerms, deedsIn } from './trade/offers.ts';

const Die = v.pipe(StoredCount, v.minValue(1), v.maxValue(6));
const Cards = v.array(StoredCard);

const StoredPlayer = v.pipe(
  v.object({
    name: StoredText,
    piece: StoredText,
    bot: v.boolean(),
    cash: v.pipe(v.number(), v.integer()),
    position: StoredCount,
    jailed: v.boolean(),
    jailRolls: StoredCount,
    jailCards: v.array(StoredDeck),
    bankrupt: v.boolean(),
    hasSpeedDie: v.boolean(),
  }),
  v.transform((fields) => new Player(fields)),
);

const Eliminations = v.array(v.object({ seat: StoredCount, hasResigned: v.boolean() }));

const tableFields = {
  title: StoredBoard.entries.title,
  rules: StoredRules,
  squares: v.pipe(
    StoredBoard.entries.squares,
    v.transform((squareData) => buildSquares(squareData)),
  ),
  players: v.pipe(v.array(StoredPlayer), v.minLength(2), v.maxLength(8)),
  pot: StoredCount,
  decks: StoredBoard.entries.decks,
  round: StoredCount,
  turn: StoredCount,
  mayRoll: v.boolean(),
  doubles: StoredCount,
  dice: v.nullable(v.tuple([Die, Die])),
  speed: v.nullable(StoredSpeedFace),
  agenda: v.array(StoredEffect),
  refused: v.array(StoredOffer),
  haggling: v.array(StoredHaggling),
  quotes: v.array(StoredQuote),
  offers: v.array(StoredStandingOffer),
  ending: v.nullable(v.picklist(['rounds', 'last-left', 'bankruptcy', 'called-off', 'move-limit', 'stopped'])),
};

const builtSquares = new WeakMap<SquareData, Square>();

/** The schema of a Monopoly view that was sent as JSON. A square or player that has not changed stays one object. */
export const StoredMonopolyView: v.GenericSchema<unknown, MonopolyView> = v.object({
  seat: v.nullable(StoredCount),
  table: memoized(
    v.object({
      ...tableFields,
      rules: memoized(tableFields.rules),
      squares: memoized(v.pipe(v.array(memoized(StoredSquare)), v.transform(rebuildSquares))),
      players: memoized(v.array(memoized(StoredPlayer))),
      decks: memoized(tableFields.decks),
      dice: memoized(tableFields.dice),
      agenda: v.array(memoized(StoredEffect)),
      offers: memoized(v.array(memoized(StoredStandingOffer))),
      eliminations: memoized(Eliminations),
    }),
  ),
});

/** The schema of a saved Monopoly game. Also checks that every seat and square that the save refers to exists. */
export const StoredMonopoly: v.GenericSchema<unknown, Monopoly> = v.pipe(
  v.object({
    table: v.object({ ...tableFields, exits: Eliminations }),
    chance: Cards,
    community: Cards,
    random: StoredRandom,
  }),
  v.transform(
    ({ table: { exits, ...table }, ...rest }) => new Monopoly({ ...rest, table: { ...table, eliminations: exits } }),
  ),
  v.check((game) => isConsistent(game)),
);

function rebuildSquares(squareData: SquareData[]): Square[] {
  return buildSquares(squareData).map((built, index) => {
    const data = at(squareData, index);
    const square = builtSquares.get(data) ?? built;
    builtSquares.set(data, square);
    return square;
  });
}

/** Returns whether every seat and square that a game refers to exists, and its open decision is one that can be made. */
export function isConsistent({ table, chance, community }: Monopoly): boolean {
  const { squares, players } = table;
  const isSeat = (seat: number | null): boolean => seat === null || seat < players.length;
  const isDeed = (index: number): boolean => squares[index] instanceof BuyableSquare;
  const isOffer = (offer: Offer): boolean => isSeat(offer.from) && isSeat(offer.to) && deedsIn(offer).every(isDeed);
  const isValid = (effect: Effect): boolean => {
    switch (effect.kind) {
      case 'pay': {
        const { from, to, reason, square } = effect;
        return (
          isSeat(from) &&
          isSeat(to) &&
          (square === null || (reason === 'rent' ? isDeed(square) : square < squares.length))
        );
      }
      case 'auction':
        return isDeed(effect.square) && effect.bidders.length > 0 && [effect.leader, ...effect.bidders].every(isSeat);
      case 'destination':
        return (
          effect.seat === table.turn && effect.squares.length > 0 && effect.squares.every((to) => to < squares.length)
        );
      case 'trade':
        return isOffer(effect.offer);
      default:
        return isSeat(effect.seat) && (effect.kind !== 'purchase' || isDeed(effect.square));
    }
  };
  return (
    isSeat(table.turn) &&
    isPlayable(table) &&
    players.some(({ bankrupt }) => !bankrupt) &&
    players.every(({ position }) => position < squares.length) &&
    squares.every((square) => !(square instanceof BuyableSquare) || isSeat(square.owner)) &&
    squares.every((square) => !(square instanceof PropertySquare) || square.levels.includes(square.houses)) &&
    [...chance, ...community].every((card) => card.fitsBoard(squares)) &&
    table.refused.every(isOffer) &&
    table.quotes.every(({ offer }) => isOffer(offer)) &&
    table.offers.every(({ offer }) => isOffer(offer) && checkTerms(table, offer).ok) &&
    table.eliminations.every(({ seat }) => isSeat(seat)) &&
    table.agenda.every(isValid) &&
    (table.agenda.length === 0 || (phaseOf(table) === table.agenda[0] && seatToAct(table) !== null))
  );
}
