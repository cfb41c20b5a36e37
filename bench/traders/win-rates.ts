import type { Level } from '../../source/core/game/rivals.ts';
import { range, sum } from '../../source/core/lists.ts';
import { formatNumber } from '../../source/core/text.ts';
import type { AnyGame } from '../../source/games/catalog.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { finalState, starterFor } from '../../test/support/games.ts';
import { meanShare, printHeader, printRow } from '../figures.ts';
import { traderByChances, traderByRent } from './sharp-trader.ts';
import { simpleTrader } from './simple-trader.ts';
import { type Tactics, trader } from './trader.ts';

/** A contest between a scripted trader and some bots of one level. */
interface Contest {
  readonly name: string;
  readonly tactics: Tactics;
  readonly level: Level;
  readonly opponents: 1 | 3;
  readonly games: number;
}

const SIMPLE = { name: 'The simple trader', tactics: simpleTrader, games: 2000 };
const BY_CHANCES = { name: 'The trader by chances', tactics: traderByChances, games: 600 };
const BY_RENT = { name: 'The trader by rent', tactics: traderByRent, games: 400 };

const CONTESTS: readonly Contest[] = [
  { ...SIMPLE, level: 'normal', opponents: 3 },
  { ...BY_CHANCES, level: 'normal', opponents: 3 },
  { ...BY_RENT, level: 'normal', opponents: 3 },
  { ...BY_CHANCES, level: 'hard', opponents: 3 },
  { ...SIMPLE, level: 'normal', opponents: 1 },
  { ...BY_CHANCES, level: 'normal', opponents: 1 },
];

/** A game between the last two players can go on for ever if they never trade, so it is scored after this round. */
const OPTIONS = { rounds: '1000' };

/** Measures how often players that try to fleece the Monopoly bots beat them. */
export function benchTraders(): void {
  printHeader(['Classic Monopoly', 'Games', 'Fair share', 'Result (95% interval)']);
  for (const contest of CONTESTS) {
    const { name, level, opponents, games } = contest;
    printRow([
      `${name} beats ${opponents === 1 ? 'one' : 'three'} \`${level}\``,
      formatNumber(games),
      `${100 / (opponents + 1)}%`,
      meanShare(range(games / (opponents + 1)).map((number) => winRate(contest, `bench-${number}`))),
    ]);
  }
}

/** Returns the trader's win rate on one seed, which is played once from every seat to cancel out much of the luck. */
function winRate({ tactics, level, opponents }: Contest, seed: string): number {
  const game: AnyGame = monopolyClassic;
  const seats = range(opponents + 1);
  const wins = sum(seats, (seat) => {
    const players = seats.map((other) => (other === seat ? null : level));
    const bots = players.map((bot) => (bot === null ? trader(tactics, level) : botOf(game, bot)));
    const { state } = starterFor(game, { players, options: OPTIONS })(seed);
    const { winners, calledOff } = game.rules.status(finalState(game, state, seed, bots));
    return Number(!calledOff && winners.includes(seat));
  });
  return wins / seats.length;
}
