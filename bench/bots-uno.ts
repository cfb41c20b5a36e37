import { exactPar } from '../source/bots/advisor.ts';
import { unoStackAdvisor } from '../source/bots/uno/stack/par/advisor.ts';
import { LEVELS } from '../source/core/game/config.ts';
import { range, sum } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { unoClassic } from '../source/games/uno/classic/game.ts';
import { unoStack } from '../source/games/uno/stack/game.ts';
import { botOf } from '../source/match/bot-loop.ts';
import { playOut, starterFor } from '../test/support/games.ts';
import { meanShare, ms, printTable, quantile } from './figures.ts';

const SEEDS = range(10_000).map((number) => `bench-${number}`);
const MATCHES = [
  ['hard', 'easy'],
  ['hard', 'normal'],
  ['normal', 'easy'],
];

/** Measures the bots of both Unos and the par solver, and prints Markdown tables. */
export function benchUnoBots(): void {
  printTable(['Classic Uno, two players', 'Games', 'Result (95% interval)'], MATCHES.map(matchRow));
  const deals = SEEDS.map(timeSolver);
  printTable([`Par solver, ${formatNumber(SEEDS.length)} deals`, 'Result'], solverRows(deals));
  printTable(
    ['Uno Stack bot', 'Games', 'Mean draws', 'Mean par', 'Games at par'],
    LEVELS.map((level) => stackRow(level, deals)),
  );
}

function play(game, start, seed, levels) {
  const strategies = levels.map((level) => botOf(game, level));
  const steps = [...playOut(game, start(seed).state, seed, strategies)];
  return steps.at(-1).state;
}

function matchRow([level, rival]) {
  const start = starterFor(unoClassic);
  const wins = SEEDS.map((seed, number) => {
    const seat = number % 2;
    const last = play(unoClassic, start, seed, [rival].toSpliced(seat, 0, level));
    return Number(unoClassic.rules.status(last).winners.includes(seat));
  });
  return [`\`${level}\` beats \`${rival}\``, formatNumber(SEEDS.length), meanShare(wins)];
}

function timeSolver(seed: string) {
  const task = unoStackAdvisor.solve(starterFor(unoStack)(seed).state);
  const steps: number[] = [];
  for (;;) {
    const began = performance.now();
    const { done, value } = task.next();
    steps.push(performance.now() - began);
    if (done) return { seed, par: value, steps, time: sum(steps, (step) => step) };
  }
}

function solverRows(deals) {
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

/** Where the solver gave up, its best line stands in for par. */
function stackRow(level, deals) {
  const start = starterFor(unoStack);
  const games = deals.map(({ seed, par }) => ({
    par: par.atMost,
    drawn: play(unoStack, start, seed, [level]).drawn,
  }));
  const mean = (field) => (sum(games, (game) => game[field]) / games.length).toFixed(2);
  const atPar = games.filter(({ drawn, par }) => drawn <= par).length;
  return [`\`${level}\``, formatNumber(games.length), mean('drawn'), mean('par'), percent(atPar)];
}

function percent(count: number, digits = 1): string {
  return `${((100 * count) / SEEDS.length).toFixed(digits)}%`;
}
