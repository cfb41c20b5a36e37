import { range, sum } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { monopolyClassic } from '../source/games/monopoly/game.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { playOut, starterFor } from '../test/support/games.ts';
import { meanShare, printTable } from './figures.ts';
import { sharpTrader, VALUATIONS } from './sharp-trader.ts';

const SEATS = range(4);
const TRADER_GAMES = 400;

/** The level of the three bots, how the trader values a table, and the level at which it makes its other moves. */
const TRADERS = [
  ['normal', 'chances', 'normal'],
  ['normal', 'chances', 'hard'],
  ['normal', 'rent', 'hard'],
  ['hard', 'chances', 'hard'],
  ['hard', 'rent', 'hard'],
];

/** Measures how often the sharp trader beats three bots. */
export function benchTraders(): void {
  const rows = TRADERS.map(([level, valuation, ownLevel]) => {
    const trader = sharpTrader(level, VALUATIONS[valuation], ownLevel);
    const starts = SEATS.map((seat) => starterFor(monopolyClassic, { players: Array(4).fill(level).with(seat, null) }));
    const wins = winsOf(TRADER_GAMES, (seat, seed) => {
      const bots = Array(4).fill(botOf(monopolyClassic, level)).with(seat, trader);
      return [...playOut(monopolyClassic, starts[seat](seed).state, seed, bots)].at(-1).state;
    });
    return [
      `The trader by ${valuation}, otherwise \`${ownLevel}\`, beats three \`${level}\``,
      formatNumber(TRADER_GAMES),
      wins,
    ];
  });
  printTable(['Classic Monopoly, where 25% is a fair share', 'Games', 'Result (95% interval)'], rows);
}

/** Plays each seed from every seat, to cancel much of the luck. */
function winsOf(games: number, play): string {
  const isWon = (seat: number, seed: string): boolean => {
    const { winners, calledOff } = monopolyClassic.rules.status(play(seat, seed));
    return !calledOff && winners.includes(seat);
  };
  return meanShare(range(games / 4).map((number) => sum(SEATS, (seat) => Number(isWon(seat, `bench-${number}`))) / 4));
}
