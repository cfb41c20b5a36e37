import { monopolyCoach } from '../source/bots/monopoly/coach.ts';
import { playOut } from '../source/bots/playout.ts';
import { range, sum } from '../source/core/lists.ts';
import { commas } from '../source/core/text.ts';
import { monopolyClassic, monopolyQuick } from '../source/games/monopoly/game.ts';
import { phaseOf } from '../source/games/monopoly/table.ts';
import { starterFor } from '../test/support/games.ts';
import { meanShare, printTable } from './figures.ts';

const NEVER = 'never-buys';
const QUICK_GAMES = 4000;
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
  const rows = MATCHES.map((match) => {
    const { game, score, entrants, target } = match;
    const games = game === monopolyQuick ? QUICK_GAMES : CLASSIC_GAMES;
    const wins = sharesOf(match, games, (state, seat) => {
      const { winners, calledOff } = game.status(state);
      return !calledOff && winners.includes(seat) ? 1 / winners.length : 0;
    });
    const rivals = `${entrants.length > 2 ? 'three' : 'one'} \`${entrants[1]}\``;
    const scoring = game === monopolyQuick ? `, by ${score}` : '';
    return [
      `${game.title}: \`${entrants[0]}\` beats ${rivals}${scoring}`,
      commas(games),
      meanShare(wins),
      `${target}%`,
    ];
  });
  printTable(['Monopoly bots', 'Games', 'Result (95% interval)', 'Target'], [...rows, ...normalRows()]);
}

function normalRows(): string[][] {
  const match = { game: monopolyClassic, score: 'worth', entrants: Array(4).fill('normal') };
  const began = performance.now();
  let rounds = 0;
  const ended = sharesOf(match, CLASSIC_GAMES, ({ table }) => {
    rounds += table.round;
    return Number(table.ending === 'last-left' && table.round <= LONG_GAME);
  });
  const speed = Math.round(rounds / ((performance.now() - began) / 1000));
  const table = `${monopolyClassic.title}: four \`normal\``;
  return [
    [`${table} end by bankruptcy within ${LONG_GAME} rounds`, commas(CLASSIC_GAMES), meanShare(ended), '85%'],
    [`${table}, rounds a second`, commas(CLASSIC_GAMES), commas(speed), '30,000 (aim)'],
  ];
}

/**
 * Plays each seed with the first entrant in every seat, to cancel much of the luck, and gives each seed's mean.
 * Where all entrants are alike, that would only repeat a game, so each seed is played once.
 */
function sharesOf({ game, score, entrants }, games: number, figure): number[] {
  const start = starterFor(game, { players: entrants.map(() => 'normal'), options: { score } });
  const seats = range(new Set(entrants).size > 1 ? entrants.length : 1);
  const play = (seed: string, seat: number) => {
    const strategies = entrants.map((_entrant, place) => strategyOf(entrants.at(place - seat)));
    let { state } = start(seed);
    for (const step of playOut(game, state, seed, strategies)) state = step.state;
    return figure(state, seat);
  };
  return range(games / seats.length).map(
    (number) => sum(seats, (seat) => play(`bench-${number}`, seat)) / seats.length,
  );
}

function strategyOf(entrant) {
  return entrant === NEVER ? neverBuys : (view, random) => monopolyCoach.choose(entrant, view, random);
}

function* neverBuys({ table }) {
  yield;
  return { action: { type: phaseOf(table).kind === 'purchase' ? 'pass' : 'roll' }, explain: () => 'It never buys.' };
}
