import { monopolyAdvisor } from '../source/bots/monopoly/advisor.ts';
import { playOut } from '../source/bots/playout.ts';
import { range, sum } from '../source/core/lists.ts';
import { commas } from '../source/core/text.ts';
import { scoreOf } from '../source/games/monopoly/estate.ts';
import { monopolyClassic, monopolyQuick } from '../source/games/monopoly/game.ts';
import { Monopoly } from '../source/games/monopoly/monopoly.ts';
import { phaseOf } from '../source/games/monopoly/table.ts';
import { starterFor } from '../test/support/games.ts';
import { meanShare, printTable } from './figures.ts';

const NEVER = 'never-buys';
const QUICK_GAMES = 20_000;
const CEILING_GAMES = 200_000;
const CLASSIC_GAMES = 1000;
const LONG_GAME = 200;

/** More than anyone can spend in a quick game. */
const LOAN = 100_000;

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
  printTable(['Monopoly bots', 'Games', 'Result (95% interval)', 'Target'], [...rows, ...normalRows(), ceilingRow()]);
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

/** Scored by worth, spending costs nothing, so nobody can do much better than a player who can afford everything. */
function ceilingRow(): string[] {
  const match = { game: monopolyQuick, score: 'worth', entrants: ['normal', 'normal'], loan: LOAN };
  const wins = sharesOf(match, CEILING_GAMES, ({ table }, seat) => {
    const lead = scoreOf(table, seat) - LOAN - scoreOf(table, 1 - seat);
    return (1 + Math.sign(lead)) / 2;
  });
  const title = `${monopolyQuick.title}: buying everything on a free loan beats one \`normal\`, by worth`;
  return [title, commas(CEILING_GAMES), meanShare(wins), ''];
}

/**
 * Plays each seed with the first entrant in every seat, to cancel much of the luck, and gives each seed's mean.
 * That entrant alone gets the loan. Where all are alike, a change of seats would only repeat a game,
 * so each seed is played once.
 */
function sharesOf({ game, score, entrants, loan = 0 }, games: number, figure): number[] {
  const start = starterFor(game, { players: entrants.map(() => 'normal'), options: { score } });
  const seats = range(new Set(entrants).size > 1 || loan > 0 ? entrants.length : 1);
  const play = (seed: string, seat: number) => {
    const strategies = entrants.map((_entrant, place) => strategyOf(entrants.at(place - seat)));
    let { state } = start(seed);
    const { players } = state.table;
    const table = { ...state.table, players: players.with(seat, players[seat].credit(loan)) };
    state = new Monopoly({ ...state, table });
    for (const step of playOut(game, state, seed, strategies)) state = step.state;
    return figure(state, seat);
  };
  return range(games / seats.length).map(
    (number) => sum(seats, (seat) => play(`bench-${number}`, seat)) / seats.length,
  );
}

function strategyOf(entrant) {
  return entrant === NEVER ? neverBuys : (view, random) => monopolyAdvisor.choose(entrant, view, random);
}

function* neverBuys({ table }) {
  yield;
  return { action: { type: phaseOf(table).kind === 'purchase' ? 'pass' : 'roll' }, explain: () => 'It never buys.' };
}
