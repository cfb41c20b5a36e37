import { monopolyCoach } from '../source/bots/monopoly/coach.ts';
import { playOut } from '../source/bots/playout.ts';
import { commas } from '../source/core/text.ts';
import { monopolyClassic, monopolyQuick } from '../source/games/monopoly/game.ts';
import { phaseOf } from '../source/games/monopoly/table.ts';
import { starterFor } from '../test/support/games.ts';

const NEVER = 'never-buys';
const QUICK_GAMES = 10_000;
const CLASSIC_GAMES = 1000;
const LONG_GAME = 200;

/** The first entrant's share of the wins is measured, against the target. */
const MATCHES = [
  { game: monopolyQuick, score: 'cash', entrants: ['hard', 'easy'], target: 82 },
  { game: monopolyQuick, score: 'cash', entrants: ['hard', 'easy', 'easy', 'easy'], target: 47 },
  { game: monopolyQuick, score: 'cash', entrants: ['hard', 'normal'], target: 53 },
  { game: monopolyQuick, score: 'worth', entrants: ['hard', 'normal'], target: 53 },
  { game: monopolyQuick, score: 'cash', entrants: ['hard', NEVER], target: 49 },
  { game: monopolyQuick, score: 'cash', entrants: ['normal', 'easy'], target: 70 },
  { game: monopolyClassic, score: 'worth', entrants: ['hard', 'easy', 'easy', 'easy'], target: 85 },
  { game: monopolyClassic, score: 'worth', entrants: ['hard', 'normal', 'normal', 'normal'], target: 35 },
];

/** Plays the Monopoly bots against each other, and prints how they did as a Markdown table. */
export function benchMonopolyBots(): void {
  console.log('| Match | Games | Result (95% interval) | Target |\n|---|--:|--:|--:|');
  for (const match of MATCHES) {
    const { game, score, entrants, target } = match;
    const games = game === monopolyQuick ? QUICK_GAMES : CLASSIC_GAMES;
    let wins = 0;
    for (const { state, seat } of play(match, games)) {
      const { winners, calledOff } = game.status(state);
      if (!calledOff && winners.includes(seat)) wins += 1 / winners.length;
    }
    const rivals = `${entrants.length > 2 ? 'three' : 'one'} \`${entrants[1]}\``;
    const scoring = game === monopolyQuick ? `, by ${score}` : '';
    printRow(`${game.title}: \`${entrants[0]}\` beats ${rivals}${scoring}`, games, share(wins, games), `${target}%`);
  }
  benchNormalTable();
}

function benchNormalTable(): void {
  const match = { game: monopolyClassic, score: 'worth', entrants: Array(4).fill('normal') };
  const began = performance.now();
  let ended = 0;
  let rounds = 0;
  for (const { state } of play(match, CLASSIC_GAMES)) {
    if (state.table.ending === 'last-left' && state.table.round <= LONG_GAME) ended++;
    rounds += state.table.round;
  }
  const speed = Math.round(rounds / ((performance.now() - began) / 1000));
  const table = `${monopolyClassic.title}: four \`normal\``;
  printRow(`${table} end by bankruptcy within ${LONG_GAME} rounds`, CLASSIC_GAMES, share(ended, CLASSIC_GAMES), '85%');
  printRow(`${table}, rounds a second`, CLASSIC_GAMES, commas(speed), '30,000');
}

/** Each game's last state, and the seat of the first entrant, who moves one seat on from game to game. */
function* play({ game, score, entrants }, games: number) {
  const start = starterFor(game, { players: entrants.map(() => 'normal'), options: { score } });
  for (let number = 0; number < games; number++) {
    const seed = `bench-${number}`;
    const seat = number % entrants.length;
    const strategies = entrants.map((_entrant, place) => strategyOf(entrants.at(place - seat)));
    let { state } = start(seed);
    for (const step of playOut(game, state, seed, strategies)) state = step.state;
    yield { state, seat };
  }
}

function strategyOf(entrant) {
  return entrant === NEVER ? neverBuys : (view, random) => monopolyCoach.choose(entrant, view, random);
}

function* neverBuys({ table }) {
  yield;
  return { action: { type: phaseOf(table).kind === 'purchase' ? 'pass' : 'roll' }, explain: () => 'It never buys.' };
}

function share(count: number, games: number): string {
  const part = count / games;
  const margin = 1.96 * Math.sqrt((part * (1 - part)) / games);
  return `${(100 * part).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}

function printRow(match: string, games: number, result: string, target: string): void {
  console.log(`| ${match} | ${commas(games)} | ${result} | ${target} |`);
}
