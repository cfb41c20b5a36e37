import { exactPar, type Par } from '../source/bots/advisor.ts';
import { solvePar } from '../source/bots/uno/stack/par/solver.ts';
import { LEVELS, type Level } from '../source/core/game/rivals.ts';
import { range, sum } from '../source/core/lists.ts';
import { type Options, TOGGLE_ON } from '../source/core/options.ts';
import { formatNumber } from '../source/core/text.ts';
import type { AnyGame } from '../source/games/catalog.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../source/games/uno/classic/game.ts';
import { unoStack } from '../source/games/uno/stack/game.ts';
import { UnoGame } from '../source/games/uno/stack/uno-game.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { finalState, starterFor, stateAs } from '../test/support/games.ts';
import { meanShare, ms, printHeader, printRow, quantile } from './figures.ts';

/** An Uno Stack deal's par (the fewest draws that win), with the solver's time per step and in total, in milliseconds. */
interface SolvedDeal {
  readonly seed: string;
  readonly par: Par<unknown>;
  readonly steps: readonly number[];
  readonly time: number;
}

/** A game of Uno in which one seat, or one team, plays at another level than the rest. */
interface Table {
  readonly name: string;
  readonly game: AnyGame;
  readonly players: number;
  readonly options?: Options;
}

const TABLES: readonly Table[] = [
  { name: 'Classic, two players', game: unoClassic, players: 2 },
  {
    name: 'Classic with `stack-any`, two players',
    game: unoClassic,
    players: 2,
    options: { 'house-rules': 'stack-any' },
  },
  { name: 'Classic, two teams', game: unoClassic, players: 4, options: { teams: TOGGLE_ON } },
  { name: 'Flip, two players', game: unoFlip, players: 2 },
  { name: 'Flip, one against three', game: unoFlip, players: 4 },
  { name: 'No Mercy, two players', game: unoNoMercy, players: 2 },
  { name: 'No Mercy, one against three', game: unoNoMercy, players: 4 },
];
const SEEDS = range(10_000).map((number) => `bench-${number}`);
const MATCHUPS: readonly [Level, Level][] = [
  ['hard', 'easy'],
  ['hard', 'normal'],
  ['normal', 'easy'],
];

/** Measures the strength of every Uno's bots and the speed of the solver, and prints Markdown. */
export function benchUnoBots(): void {
  printHeader([
    `Uno, ${formatNumber(SEEDS.length)} games each (95% interval)`,
    ...MATCHUPS.map(([level, rival]) => `\`${level}\` beats \`${rival}\``),
  ]);
  for (const table of TABLES) printRow([table.name, ...MATCHUPS.map((matchup) => shareWon(table, matchup))]);
  printHeader([`Par solver, ${formatNumber(SEEDS.length)} deals`, 'Result']);
  const deals = SEEDS.map(timeSolver);
  for (const row of solverRows(deals)) printRow(row);
  printHeader(['Uno Stack bot', 'Games', 'Mean draws', 'Mean par', 'Games at par']);
  for (const level of LEVELS) printRow(stackRow(level, deals));
}

function shareWon({ game, players, options = {} }: Table, [level, rival]: [Level, Level]): string {
  const start = starterFor(game, { players, options });
  const wins = SEEDS.map((seed, number) => {
    const seat = number % players;
    const team = game.teams?.lineUp(options)?.find((seats) => seats.includes(seat)) ?? [seat];
    const bots = range(players).map((one) => botOf(game, team.includes(one) ? level : rival));
    return Number(game.rules.status(finalState(game, start(seed).state, seed, bots)).winners.includes(seat));
  });
  return meanShare(wins);
}

function timeSolver(seed: string): SolvedDeal {
  const task = solvePar(starterFor(unoStack)(seed).state);
  const steps: number[] = [];
  for (;;) {
    const began = performance.now();
    const { done, value } = task.next();
    steps.push(performance.now() - began);
    if (done) return { seed, par: value, steps, time: sum(steps, (step) => step) };
  }
}

function solverRows(deals: readonly SolvedDeal[]): string[][] {
  const settled = deals.filter(({ par }) => exactPar(par) !== null);
  const times = deals.map(({ time }) => time);
  const steps = deals.flatMap((deal) => deal.steps);
  return [
    ['Settled', percent(settled.length, 2)],
    ['Settled within 100 ms', percent(settled.filter(({ time }) => time <= 100).length, 2)],
    ['Median time', ms(quantile(times, 0.5))],
    ['Longest time', ms(quantile(times, 1))],
    ['Step between pauses, 99.9th percentile', ms(quantile(steps, 0.999))],
    ['Longest step between pauses', ms(quantile(steps, 1))],
  ];
}

/** Compares an Uno Stack bot's draws with the fewest possible. If the solver gave up, its best solution is used. */
function stackRow(level: Level, deals: readonly SolvedDeal[]): string[] {
  const start = starterFor(unoStack);
  const games = deals.map(({ seed, par }) => ({
    par: par.atMost,
    drawn: stateAs(UnoGame, finalState(unoStack, start(seed).state, seed, [botOf(unoStack, level)])).drawn,
  }));
  const mean = (field: 'drawn' | 'par') => (sum(games, (game) => game[field]) / games.length).toFixed(2);
  const atPar = games.filter(({ drawn, par }) => drawn <= par).length;
  return [`\`${level}\``, formatNumber(games.length), mean('drawn'), mean('par'), percent(atPar)];
}

function percent(count: number, digits = 1): string {
  return `${((100 * count) / SEEDS.length).toFixed(digits)}%`;
}
