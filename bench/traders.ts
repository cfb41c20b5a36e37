import { range, sum } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import type { AnyGame } from '../source/games/catalog.ts';
import { monopolyClassic } from '../source/games/monopoly/game.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { finalState, starterFor } from '../test/support/games.ts';
import { meanShare, printHeader, printRow } from './figures.ts';
import { sharpTrader, type TraderSettings } from './sharp-trader.ts';

const SEATS = range(4);
const TRADER_GAMES = 400;

const TRADERS: readonly TraderSettings[] = [
  { rivalLevel: 'normal', valuation: 'chances', ownLevel: 'normal' },
  { rivalLevel: 'normal', valuation: 'chances', ownLevel: 'hard' },
  { rivalLevel: 'normal', valuation: 'rent', ownLevel: 'hard' },
  { rivalLevel: 'hard', valuation: 'chances', ownLevel: 'hard' },
  { rivalLevel: 'hard', valuation: 'rent', ownLevel: 'hard' },
];

/** Measures how often a player that tries to exploit the Monopoly bots in trades beats three of them. */
export function benchTraders(): void {
  printHeader(['Classic Monopoly, where 25% is a fair share', 'Games', 'Result (95% interval)']);
  for (const settings of TRADERS)
    printRow([
      `The trader by ${settings.valuation}, otherwise \`${settings.ownLevel}\`, beats three \`${settings.rivalLevel}\``,
      formatNumber(TRADER_GAMES),
      meanShare(range(TRADER_GAMES / SEATS.length).map((number) => winRate(settings, `bench-${number}`))),
    ]);
}

/** Returns the trader's win rate on one seed, which is played once from every seat to cancel out much of the luck. */
function winRate(settings: TraderSettings, seed: string): number {
  const game: AnyGame = monopolyClassic;
  const wins = sum(SEATS, (seat) => {
    const players = SEATS.map((other) => (other === seat ? null : settings.rivalLevel));
    const bots = players.map((level) => (level === null ? sharpTrader(settings) : botOf(game, level)));
    const { state } = starterFor(game, { players })(seed);
    const { winners, calledOff } = game.rules.status(finalState(game, state, seed, bots));
    return Number(!calledOff && winners.includes(seat));
  });
  return wins / SEATS.length;
}
