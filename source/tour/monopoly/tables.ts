import { payment } from '../../games/monopoly/model/effects.ts';
import type { MonopolyEvent } from '../../games/monopoly/model/events.ts';
import type { PreparedPosition } from '../../games/monopoly/model/prepared-position.ts';
import type { MonopolyView } from '../../games/monopoly/model/table.ts';
import { type TourTable, WIN } from '../table.ts';
import {
  AUCTIONS_WON,
  BANKRUPTCIES,
  BARGAINS,
  CHOSEN_DEEDS,
  DEEDS,
  HOTELS,
  HOUSES,
  JAIL_TURNS,
  LARGEST_RENT,
  LAST_HOUSES,
  RENT,
  SALES,
  SETS_TRADED,
  WORTH,
} from './measures.ts';

type MonopolyTable = TourTable<MonopolyView, MonopolyEvent> & { readonly position?: PreparedPosition };

/** The Tour's tables of Monopoly. */
export const MONOPOLY_TABLES = {
  firstDeeds: {
    id: 'first-deeds',
    title: 'Open for business',
    lesson:
      'Deeds bring in rent, and count towards your worth at the end. Buy what you land on while you can pay for it.',
    gameId: 'monopoly-classic',
    options: { rounds: '22' },
    rivals: ['pip'],
    objectives: [
      { text: 'Own 7 deeds', measure: DEEDS, atLeast: 7 },
      WIN,
      { text: 'Collect $150 in rent', measure: RENT, atLeast: 150 },
    ],
  },
  building: {
    id: 'building',
    title: 'Three houses',
    lesson: 'You own the whole Light Blue set, so you can build on it. Rent leaps at the third house on a street.',
    gameId: 'monopoly-classic',
    options: { rounds: '20' },
    rivals: ['moss', 'pip'],
    position: {
      players: [
        { cash: 800, square: 0, deeds: [6, 8, 9] },
        { cash: 1200, square: 31, deeds: [11, 25] },
        { cash: 1200, square: 35, deeds: [21, 15] },
      ],
    },
    objectives: [
      { text: 'Have 9 houses', measure: HOUSES, atLeast: 9 },
      WIN,
      { text: 'Get one rent of $500', measure: LARGEST_RENT, atLeast: 500 },
    ],
  },
  auction: {
    id: 'auction',
    title: 'Going, going, gone',
    lesson:
      'The last Orange street is at auction, and is worth far more to you than its price. You can send any deed that you land on to auction too.',
    gameId: 'monopoly-classic',
    options: { rounds: '24' },
    rivals: ['moss', 'pip'],
    position: {
      turn: 2,
      mayRoll: false,
      agenda: [{ kind: 'auction', square: 19, bid: 0, leader: null, bidders: [0, 1, 2] }],
      players: [
        { cash: 1200, square: 10, deeds: [16, 18] },
        { cash: 900, square: 12, deeds: [1, 12, 26] },
        { cash: 150, square: 19, deeds: [5, 8, 14, 24, 31, 39] },
      ],
    },
    objectives: [
      { text: 'Win 3 auctions', measure: AUCTIONS_WON, atLeast: 3 },
      WIN,
      { text: 'Pay under the price', measure: BARGAINS, atLeast: 1 },
    ],
  },
  firstTrade: {
    id: 'first-trade',
    title: 'A dog and his trains',
    lesson: 'Rusty has the Red street that you need, and he loves railroads. Open a trade, and ask what he would take.',
    gameId: 'monopoly-classic',
    options: { rounds: '24' },
    rivals: ['rusty', 'pip'],
    position: {
      players: [
        { cash: 1300, square: 0, deeds: [5, 15, 21, 23] },
        { cash: 900, square: 10, deeds: [24, 25, 11, 32] },
        { cash: 900, square: 20, deeds: [3, 13, 27, 37] },
      ],
    },
    objectives: [
      { text: 'Trade for a set', measure: SETS_TRADED, atLeast: 1 },
      WIN,
      { text: 'Have 9 houses', measure: HOUSES, atLeast: 9 },
    ],
  },
  debt: {
    id: 'debt',
    title: 'In the red',
    lesson:
      'You owe more than you have. Mortgage loose deeds before you sell a house, since houses sell for half. Then earn it back, and build on.',
    gameId: 'monopoly-classic',
    options: { rounds: '26' },
    rivals: ['hazel', 'moss'],
    position: {
      mayRoll: false,
      agenda: [payment(0, 1, 330, 'rent', 26)],
      players: [
        { cash: 40, square: 26, deeds: [5, 12, 15, 16, 18, 19, 32, 37] },
        { cash: 100, square: 7, deeds: [1, 8, 26, 27, 29] },
        { cash: 1100, square: 10, deeds: [3, 9, 11, 21, 25, 34] },
      ],
      houses: { 16: 2, 18: 2, 19: 3, 26: 2, 27: 1, 29: 1 },
    },
    objectives: [
      { text: 'Recover, and have a hotel', measure: HOTELS, atLeast: 1 },
      WIN,
      { text: 'Sell no house', measure: SALES, atMost: 0 },
    ],
  },
  speedDie: {
    id: 'speed-die',
    title: 'The third die',
    lesson:
      'The red die adds steps, lets you pick your square with the Bus, or sends you on to the next deed for sale. Get a set first, and build on it.',
    gameId: 'monopoly-classic',
    options: { rounds: '20', 'house-rules': 'speed-die' },
    rivals: ['rusty', 'moss'],
    objectives: [
      WIN,
      { text: 'Take the Bus to a deed', measure: CHOSEN_DEEDS, atLeast: 1 },
      { text: 'Have a hotel', measure: HOTELS, atLeast: 1 },
    ],
  },
  shortage: {
    id: 'shortage',
    title: 'No houses left',
    lesson:
      'The bank has 32 houses and no more. Build the last of them before Hazel does, and she is stuck. A hotel would give four back.',
    gameId: 'monopoly-classic',
    options: { rounds: '26' },
    rivals: ['hazel', 'rusty'],
    position: {
      players: [
        { cash: 700, square: 20, deeds: [1, 3, 6, 8, 9, 11, 13, 14] },
        { cash: 700, square: 31, deeds: [21, 23, 24, 5, 12, 16, 32] },
        { cash: 900, square: 35, deeds: [26, 27, 29, 15, 25, 18, 37] },
      ],
      houses: { 1: 2, 3: 2, 6: 2, 8: 2, 9: 2, 11: 1, 13: 1, 14: 1, 21: 1, 23: 2, 24: 2, 26: 1, 27: 1, 29: 1 },
    },
    objectives: [
      { text: 'Build the last house', measure: LAST_HOUSES, atLeast: 1 },
      WIN,
      { text: 'Have 20 houses', measure: HOUSES, atLeast: 20 },
    ],
  },
  london: {
    id: 'london',
    title: 'A day in London',
    lesson:
      'The London board, and the short game: three free deeds each, hotels after three houses, and the first bankruptcy ends it.',
    gameId: 'monopoly-classic',
    options: { rounds: '30', board: 'london', 'house-rules': 'short-game' },
    rivals: ['bruno', 'hazel'],
    objectives: [
      WIN,
      { text: 'Trade for a set', measure: SETS_TRADED, atLeast: 1 },
      { text: 'Have 3 hotels', measure: HOTELS, atLeast: 3 },
    ],
  },
  jail: {
    id: 'jail',
    title: 'The safest square',
    lesson:
      'Late in a game, jail is a shelter: you collect rent and pay none. Roll to stay in, and put your cash into houses.',
    gameId: 'monopoly-classic',
    options: { rounds: '30' },
    rivals: ['bruno', 'rusty'],
    position: {
      players: [
        { cash: 1050, square: 10, jailRolls: 0, deeds: [26, 27, 29, 12, 28, 3] },
        { cash: 450, square: 18, deeds: [16, 18, 19, 1, 5, 31, 37, 21] },
        { cash: 450, square: 20, deeds: [11, 13, 14, 15, 25, 35, 6, 8, 23, 32] },
      ],
      houses: { 11: 2, 13: 2, 14: 2, 16: 2, 18: 2, 19: 2, 26: 1, 27: 1, 29: 1 },
    },
    objectives: [
      WIN,
      { text: 'Stay 2 turns in jail', measure: JAIL_TURNS, atLeast: 2 },
      { text: 'Bankrupt a rival', measure: BANKRUPTCIES, atLeast: 1 },
    ],
  },
  haggling: {
    id: 'haggling',
    title: 'Name your price',
    lesson:
      'Every deed is sold, and nobody has a set. Mags names a high price first. Offer a little over half of it, and come up in steps.',
    gameId: 'monopoly-classic',
    options: { rounds: '30' },
    rivals: ['mags', 'hazel'],
    position: {
      players: [
        { cash: 1400, square: 0, deeds: [1, 5, 6, 14, 16, 18, 24, 28, 31, 37] },
        { cash: 1000, square: 10, deeds: [8, 11, 13, 15, 19, 26, 32, 35, 39] },
        { cash: 1000, square: 20, deeds: [3, 9, 12, 21, 23, 25, 27, 29, 34] },
      ],
    },
    objectives: [
      WIN,
      { text: 'Trade for a set', measure: SETS_TRADED, atLeast: 1 },
      { text: 'Bankrupt a rival', measure: BANKRUPTCIES, atLeast: 1 },
    ],
  },
  final: {
    id: 'monopoly-final',
    title: 'The top table',
    lesson: 'Vix and Olive count everything. Use all that the Tour has taught you.',
    gameId: 'monopoly-classic',
    options: { rounds: '30', 'house-rules': 'speed-die' },
    rivals: ['olive', 'vix'],
    objectives: [
      WIN,
      { text: 'Bankrupt a rival', measure: BANKRUPTCIES, atLeast: 1 },
      { text: 'Be worth $7,000', measure: WORTH, atLeast: 7000 },
    ],
  },
} as const satisfies Record<string, MonopolyTable>;
