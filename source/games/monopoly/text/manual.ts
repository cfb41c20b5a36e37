import type { Board } from '../board/board.ts';
import { money } from '../model/money.ts';
import { QUICK_HOUSE_COST } from '../rules/rule-sets.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { RailroadSquare, railroadWord } from '../squares/railroad-square.ts';

/** A function that returns a short version of the rules, using a board's own amounts and terms. */
export type Manual = (board: Pick<Board, 'rules' | 'squares'>) => string[];

/** Returns a short version of the rules of quick Monopoly. */
export const quickManual: Manual = (board) => {
  const { salary, freeParking } = board.rules;
  const houseCost = board.squares.find((square) => square instanceof PropertySquare)?.houseCost ?? QUICK_HOUSE_COST;
  const railroad = railroadWord(board.squares);
  const hasOwnRents = board.squares.some((square) => square instanceof RailroadSquare && square.laterRents);
  return [
    'After the last round, the player with the most cash wins, and deeds count for nothing. If the game is scored by worth, deeds count at their price and houses at cost.',
    `Roll and move. Passing GO pays ${money(board, salary)} and Free Parking pays ${money(board, freeParking)}. Doubles mean nothing. Land on a deed to buy it, or to pay its owner rent.`,
    `Before you roll, you may build on any street that you own: ${money(board, houseCost)} a house, and up to four. No colour set is needed.`,
    `A ${railroad}'s rent ${hasOwnRents ? 'rises' : 'doubles'} with each further ${railroad} of its owner. A utility charges a multiple of the roll.`,
    'Jail costs one turn, and you still collect rent there. Cash may fall below zero: nobody is put out.',
  ];
};

/** Returns a short version of the rules of classic Monopoly, with the speed die and the short game if they apply. */
export const classicManual: Manual = (board) => {
  const { salary, jailFine, shortGame, speedDie, auctions } = board.rules;
  const worth = 'the greatest worth wins: cash, deeds at their price (half if mortgaged) and buildings at cost.';
  return [
    shortGame
      ? `In the short game, everyone starts with three free deeds. The first bankruptcy or resignation ends the game, and ${worth}`
      : `The last player left wins. With a limit on rounds or minutes, ${worth}`,
    `Roll and move; passing GO pays ${money(board, salary)}. Doubles roll again, and a third double goes to jail. A deed that you do not buy ${auctions ? 'is auctioned' : 'stays with the bank'}.`,
    ...(speedDie ? SPEED_DIE_MANUAL : []),
    `A whole colour set doubles bare rent, and lets you build evenly, up to a hotel${shortGame ? ', which needs only three houses on each street' : ''}. The bank has 32 houses and 12 hotels, and buys back at half price.`,
    'Offers can be made and answered at any time, and stand for a round. You may build, sell, mortgage and lift after your move, and before anyone rolls. A mortgage pays half the price, and lifting it costs 10% more. Whoever receives a mortgaged deed pays the 10% at once.',
    `Leave jail for ${money(board, jailFine)}, with a card, or by rolling a double. After ${shortGame ? 'one' : 'a third'} failure you pay and move.`,
    'If you cannot pay, sell, mortgage or trade. If even that cannot cover the debt, you are bankrupt and your creditor takes everything.',
  ];
};

const SPEED_DIE_MANUAL = [
  'Everyone starts with more cash than usual, unless another amount was chosen. Once you have reached or passed GO, you roll the speed die too, except in jail. A number on it is added to your move, and to the roll that a utility charges on. Only the white dice make a double.',
  'Bus lets you move by one white die, the other, or both. Three equal numbers let you go forward to any square, and are no double.',
  'Advance, the face with arrows, moves you by the white dice. Once that square is settled, you go on to the next deed for sale, or if there is none, to the next square where you owe rent. Going to jail cancels that.',
];
