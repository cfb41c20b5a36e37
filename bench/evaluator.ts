import { chancesOf } from '../source/bots/monopoly/evaluator/evaluator.ts';
import { runToEnd } from '../source/bots/task.ts';
import type { Level } from '../source/core/game/rivals.ts';
import { at, range, sum } from '../source/core/lists.ts';
import { Random, seedState } from '../source/core/random.ts';
import { formatNumber } from '../source/core/text.ts';
import { monopolyClassic } from '../source/games/monopoly/game.ts';
import { EMPTY_SIDE } from '../source/games/monopoly/model/actions.ts';
import { deedsOf, hasBuildingsInSet } from '../source/games/monopoly/model/holdings.ts';
import { Player } from '../source/games/monopoly/model/player.ts';
import type { Table } from '../source/games/monopoly/model/table.ts';
import { Monopoly } from '../source/games/monopoly/rules/monopoly.ts';
import { botOf, playBots } from '../source/match/bot-loop.ts';
import { reviewOf } from '../source/match/review.ts';
import { calibrationOf } from '../test/bots/monopoly/calibration.ts';
import { stateAs, unwrap } from '../test/support/games.ts';
import { matchOf } from '../test/support/matches.ts';
import { median, ms, printHeader, printRow, quantile } from './figures.ts';

const GAMES = 2000;
const TIMED_GAMES = 40;

/** The rounds in which deeds are still for sale, so that a bot has the most to allow for. */
const EARLY_ROUNDS = 15;

const SETUPS: readonly { level: Level; players: number; rounds: string; houseRules?: string }[] = [
  ...['', '30'].flatMap((rounds) => range(5).map((more) => ({ level: 'normal' as const, players: 2 + more, rounds }))),
  { level: 'hard', players: 4, rounds: '' },
  ...['speed-die', 'short-game', 'speed-die,short-game'].flatMap((houseRules) =>
    [2, 4, 6].map((players) => ({ level: 'normal' as const, players, rounds: '', houseRules })),
  ),
  { level: 'normal', players: 3, rounds: '20', houseRules: 'speed-die,short-game' },
  { level: 'hard', players: 4, rounds: '', houseRules: 'speed-die,short-game' },
];

/** Compares Monopoly's predicted win probabilities with real results, and times the evaluator, bots and game review. */
export function benchEvaluator(): void {
  printHeader([`Table, ${formatNumber(GAMES)} games`, 'Worst tenth, points off', 'Brier score', 'By share of worth']);
  for (const { level, players, rounds, houseRules = '' } of SETUPS) {
    const seeds = range(GAMES).map((number) => `bench-${number}`);
    const options = { rounds, 'house-rules': houseRules };
    const { worstGap, brier, brierOfWorth } = calibrationOf(Array<Level>(players).fill(level), options, seeds);
    const setup = `${players} \`${level}\`, ${rounds === '' ? 'no limit' : `${rounds} rounds`}`;
    printRow([
      houseRules === '' ? setup : `${setup}, \`${houseRules}\``,
      (100 * worstGap).toFixed(1),
      brier.toFixed(3),
      brierOfWorth.toFixed(3),
    ]);
  }
  printHeader(['Four players', 'Time']);
  for (const row of timeRows()) printRow(row);
}

function timeRows(): string[][] {
  const steps: number[] = [];
  const tables: Table[] = [];
  const matches = range(TIMED_GAMES).map((number) => {
    const match = matchOf('monopoly-classic', { players: Array<Level>(4).fill('hard'), seed: `bench-${number}` });
    const bot = botOf(monopolyClassic, 'hard');
    let began = performance.now();
    for (const move of playBots(match, () => bot)) {
      steps.push(performance.now() - began);
      if (move !== undefined) {
        match.submitBotMove(move);
        tables.push(stateAs(Monopoly, match.state).table);
      }
      began = performance.now();
    }
    return match;
  });
  const evaluating = timeOf(() => sum(tables, (table) => at(chancesOf(table), 0)));
  const reviews = matches.map((match) => timeOf(() => unwrap(runToEnd(reviewOf(match, () => undefined)))));
  return [
    ["Everyone's chance, from a view", `${((1000 * evaluating) / tables.length).toFixed(1)} µs`],
    ["`hard`'s longest step between pauses", ms(steps.reduce((a, b) => Math.max(a, b)))],
    ["`hard`'s longest answer to a person who may go to any square", ms(longestAnswer(tables))],
    ['A review, median', ms(median(reviews))],
    [`A review, the longest of ${TIMED_GAMES}`, ms(quantile(reviews, 1))],
  ];
}

/**
 * Times the slowest kind of answer, which is not split into steps. A person who is choosing among all the squares asks
 * the price of all that the bot has.
 */
function longestAnswer(tables: readonly Table[]): number {
  const bot = botOf(monopolyClassic, 'hard');
  const times = tables
    .filter((table) => table.round <= EARLY_ROUNDS && table.turn === 0 && table.agenda.length === 0)
    .map((table) => {
      const deeds = deedsOf(table, 1).filter((deed) => !hasBuildingsInSet(table, deed));
      const offer = {
        from: 0,
        to: 1,
        give: EMPTY_SIDE,
        get: { ...EMPTY_SIDE, deeds: deeds.map(({ index }) => index) },
      };
      const asked: Table = {
        ...table,
        players: table.players.with(0, new Player({ ...at(table.players, 0), bot: false })),
        agenda: [{ kind: 'destination', seat: 0, squares: range(table.squares.length) }],
        offers: [{ offer, isQuestion: true, round: table.round, turn: 0 }],
      };
      return timeOf(() => bot.react?.({ seat: 1, table: asked }, new Random(seedState('bench'))));
    });
  return quantile(times, 1);
}

function timeOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
