import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { monopolyClassic, monopolyQuick } from '../../../source/games/monopoly/game.ts';
import { isSameTrade } from '../../../source/games/monopoly/trade/offers.ts';
import { botGame, customBoard } from './support.ts';

const MOST_MOVES_IN_A_TURN = 400;
const MOST_BIDS = 16;
const HOUSE_RULES = 'jackpot,no-auctions,double-go,no-jail-rent,dealt-deeds';
const ALL_RULES = `${HOUSE_RULES},speed-die,short-game`;
const FAST = { 'house-rules': 'speed-die,short-game', rounds: '40' };
const mixed = (seats) => range(seats).map((seat) => LEVELS.at(-1 - (seat % LEVELS.length)));
const hard = (seats) => Array(seats).fill('hard');

describe.each([
  ['quick', monopolyQuick, mixed(5), {}],
  ['quick by worth', monopolyQuick, mixed(3), { options: { score: 'worth', rounds: '30' } }],
  ['quick for one round without cash', monopolyQuick, mixed(3), { options: { rounds: '1', cash: '0' } }],
  ['quick on 12 squares', monopolyQuick, mixed(3), { files: customBoard(12) }],
  ['quick with huge amounts', monopolyQuick, hard(2), { files: customBoard(20, 1000), options: { cash: '1000000' } }],
  ['classic', monopolyClassic, mixed(4), {}],
  ['classic for eight', monopolyClassic, mixed(8), {}],
  ['classic face to face', monopolyClassic, hard(2), { options: { rounds: '80' } }],
  ['classic among hard bots', monopolyClassic, hard(4), { options: { rounds: '60' } }],
  ['classic with house rules', monopolyClassic, mixed(4), { options: { 'house-rules': HOUSE_RULES, rounds: '80' } }],
  ['the speed die', monopolyClassic, hard(3), { options: { 'house-rules': 'speed-die', rounds: '50' } }],
  ['the short game', monopolyClassic, mixed(4), { options: { 'house-rules': 'short-game' } }],
  ['every house rule for eight', monopolyClassic, mixed(8), { options: { ...FAST, 'house-rules': ALL_RULES } }],
  ['fast on 12 squares', monopolyClassic, mixed(5), { files: customBoard(12), options: FAST }],
  [
    'fast with huge amounts and long names',
    monopolyClassic,
    hard(3),
    { files: customBoard(20, 1000, 'Long Winding Lanes'), options: { ...FAST, cash: '1000000' } },
  ],
  ['classic with little cash', monopolyClassic, mixed(3), { options: { cash: '0', rounds: '80' } }],
  ['classic on 12 squares', monopolyClassic, mixed(3), { files: customBoard(12), options: { rounds: '60' } }],
  [
    'classic on 60 squares',
    monopolyClassic,
    mixed(4),
    { files: customBoard(60, 1, 'Allée'), options: { rounds: '50' } },
  ],
  ['classic where all is free', monopolyClassic, mixed(3), { files: customBoard(16, 0), options: { rounds: '20' } }],
  [
    'classic with huge amounts and long names',
    monopolyClassic,
    hard(3),
    { files: customBoard(20, 1000, 'Long Winding Lanes'), options: { cash: '1000000', rounds: '40' } },
  ],
])('%s', (_name, game, levels, settings) => {
  test.each(['one', 'two'])('is played to its end by legal, brisk and explained moves (seed %s)', (seed) => {
    let moves = 0;
    let bids = 0;
    let undone = new Set();
    for (const { table, seat, advice, state } of botGame(game, levels, seed, settings)) {
      const { action } = advice;
      expect(advice.explain()).toMatch(/^[A-Z][ -~é]{5,73}\.$/);
      expect(advice.explain()).not.toMatch(/NaN|Infinity|undefined/);
      if (action.type === 'trade') {
        expect(table.refused.filter((offer) => isSameTrade(offer, { ...action, from: seat }))).toEqual([]);
      }
      bids = state.table.agenda[0]?.square === table.agenda[0]?.square ? bids + Number(action.type === 'bid') : 0;
      expect(bids).toBeLessThanOrEqual(MOST_BIDS);

      // A bot has no reason to sell a house just built, or mortgage a deed just redeemed, before a roll or trade.
      if (action.type === 'build') undone.add(`sell ${action.square}`);
      else if (action.type === 'unmortgage') undone.add(`mortgage ${action.square}`);
      else if (!('square' in action)) undone = new Set();
      expect(undone).not.toContain(game.codec.formatAction(action));

      moves = state.table.turn === table.turn && state.table.round === table.round ? moves + 1 : 0;
      expect(moves).toBeLessThan(MOST_MOVES_IN_A_TURN);
    }
  });
});

test.each([monopolyQuick, monopolyClassic])('a seed reproduces a game of $title', (game) => {
  const moves = (seed) =>
    Array.from(botGame(game, mixed(3), seed), ({ advice }) => game.codec.formatAction(advice.action));
  expect(moves('same')).toEqual(moves('same'));
  expect(moves('same')).not.toEqual(moves('other'));
});

test.each([
  { game: monopolyQuick, level: 'hard', games: 100 },
  { game: monopolyQuick, level: 'normal', games: 100 },
])('$level beats easy in most games of $game.title', ({ game, level, games }) => {
  const won = range(games).filter((number) => {
    const { state } = [...botGame(game, ['easy', level], `match ${number}`)].at(-1);
    return game.rules.status(state).winners.includes(1);
  });
  expect(won.length / games).toBeGreaterThanOrEqual(0.7);
});
