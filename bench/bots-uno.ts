import { settledPar } from '../source/bots/coach.ts';
import { unoStackCoach } from '../source/bots/par/coach.ts';
import { playOut } from '../source/bots/playout.ts';
import { unoClassicCoach } from '../source/bots/uno/coach.ts';
import { LEVELS } from '../source/core/game.ts';
import { range, sum } from '../source/core/lists.ts';
import { commas } from '../source/core/text.ts';
import { unoClassic } from '../source/games/uno/classic/game.ts';
import { unoStack } from '../source/games/uno/solo/game.ts';
import { starterFor } from '../test/support/games.ts';

const SEEDS = range(10_000).map((number) => `bench-${number}`);
const MATCHES = [
  ['hard', 'easy', '60%'],
  ['hard', 'normal', '52%'],
  ['normal', 'easy', '55%'],
];

/** Measures the bots of both Unos and the par solver, and prints Markdown tables. */
export function benchUnoBots(): void {
  printTable(
    ['Classic Uno, two players', 'Games', 'Result (95% interval)', 'Target'],
    [...MATCHES.map(matchRow), speedRow()],
  );
  const deals = SEEDS.map(timeSolver);
  printTable([`Par solver, ${commas(SEEDS.length)} deals`, 'Result', 'Target'], solverRows(deals));
  printTable(
    ['Uno Stack bot', 'Games', 'Mean draws', 'Mean par', 'Games at par'],
    LEVELS.map((level) => stackRow(level, deals)),
  );
}

function play(game, coach, start, seed, levels) {
  const strategies = levels.map((level) => (view, random) => coach.choose(level, view, random));
  const steps = [...playOut(game, start(seed).state, seed, strategies)];
  return { last: steps.at(-1).state, moves: steps.length };
}

function matchRow([level, rival, target]) {
  const start = starterFor(unoClassic);
  const wins = SEEDS.filter((seed, number) => {
    const seat = number % 2;
    const { last } = play(unoClassic, unoClassicCoach, start, seed, [rival].toSpliced(seat, 0, level));
    return unoClassic.status(last).winners.includes(seat);
  }).length;
  const margin = 1.96 * Math.sqrt((wins * (SEEDS.length - wins)) / SEEDS.length);
  return [`\`${level}\` beats \`${rival}\``, commas(SEEDS.length), `${percent(wins)} ± ${percent(margin)}`, target];
}

function speedRow() {
  const start = starterFor(unoClassic);
  const began = performance.now();
  const moves = sum(SEEDS, (seed) => play(unoClassic, unoClassicCoach, start, seed, ['easy', 'easy']).moves);
  const speed = Math.round(moves / (performance.now() - began)) * 1000;
  return ['Moves a second, both `easy`', commas(SEEDS.length), commas(speed), '170,000'];
}

function timeSolver(seed: string) {
  const thinking = unoStackCoach.solve(starterFor(unoStack)(seed).state);
  const steps: number[] = [];
  for (;;) {
    const began = performance.now();
    const { done, value } = thinking.next();
    steps.push(performance.now() - began);
    if (done) return { seed, par: value, steps, time: sum(steps, (step) => step) };
  }
}

function solverRows(deals) {
  const settled = deals.filter(({ par }) => settledPar(par) !== null);
  const times = deals.map(({ time }) => time).sort((a, b) => a - b);
  const steps = deals.flatMap((deal) => deal.steps).sort((a, b) => a - b);
  return [
    ['Settled', percent(settled.length, 2), '99%'],
    ['Settled within 100 ms', percent(settled.filter(({ time }) => time <= 100).length, 2), '95%'],
    ['Median time', milliseconds(times, 0.5), ''],
    ['Longest time', milliseconds(times, 1), ''],
    ['Step between pauses, 99.9th percentile', milliseconds(steps, 0.999), '2 ms'],
    ['Longest step between pauses', milliseconds(steps, 1), '50 ms'],
  ];
}

/** Where the solver gave up, its best line stands in for par. */
function stackRow(level, deals) {
  const start = starterFor(unoStack);
  const games = deals.map(({ seed, par }) => ({
    par: par.atMost,
    drawn: play(unoStack, unoStackCoach, start, seed, [level]).last.drawn,
  }));
  const mean = (field) => (sum(games, (game) => game[field]) / games.length).toFixed(2);
  const atPar = games.filter(({ drawn, par }) => drawn <= par).length;
  return [`\`${level}\``, commas(games.length), mean('drawn'), mean('par'), percent(atPar)];
}

function percent(count: number, digits = 1): string {
  return `${((100 * count) / SEEDS.length).toFixed(digits)}%`;
}

function milliseconds(sorted: number[], quantile: number): string {
  return `${sorted[Math.floor(quantile * (sorted.length - 1))].toFixed(2)} ms`;
}

function printTable(heads: string[], rows: string[][]): void {
  const rule = heads.map((_head, column) => (column === 0 ? '---' : '--:'));
  console.log(`${[heads, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
