import { monopolyAdvisor } from '../source/bots/monopoly/advisor.ts';
import { range, sum } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { monopolyClassic, monopolyQuick } from '../source/games/monopoly/game.ts';
import { scoreOf } from '../source/games/monopoly/model/holdings.ts';
import { phaseOf } from '../source/games/monopoly/model/table.ts';
import { Monopoly } from '../source/games/monopoly/rules/monopoly.ts';
import { playOut, starterFor } from '../test/support/games.ts';
import { meanShare, printTable } from './figures.ts';

const NEVER = 'never-buys';
const QUICK_GAMES = 20_000;
const CEILING_GAMES = 200_000;
const CLASSIC_GAMES = 2000;
const LONG_GAME = 200;

/** More than anyone can spend in a quick game. */
const LOAN = 100_000;

/** The first bot's share of the wins is measured. */
const MATCHES = [
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'easy'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'easy', 'easy', 'easy'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'normal'] },
  { game: monopolyQuick, score: 'worth', levels: ['hard', 'normal'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', NEVER] },
  { game: monopolyQuick, score: 'cash', levels: ['normal', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['normal', 'easy', 'easy', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['hard', 'easy', 'easy', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['hard', 'normal', 'normal', 'normal'] },
];

/** Plays the Monopoly bots against each other, and prints how they did as a Markdown table. */
export function benchMonopolyBots(): void {
  const rows = MATCHES.map((match) => {
    const { game, score, levels } = match;
    const games = game === monopolyQuick ? QUICK_GAMES : CLASSIC_GAMES;
    const wins = sharesOf(match, games, (state, seat) => {
      const { winners, calledOff } = game.rules.status(state);
      return !calledOff && winners.includes(seat) ? 1 / winners.length : 0;
    });
    const rivals = `${levels.length > 2 ? 'three' : 'one'} \`${levels[1]}\``;
    const scoring = game === monopolyQuick ? `, by ${score}` : '';
    return [`${game.title}: \`${levels[0]}\` beats ${rivals}${scoring}`, formatNumber(games), meanShare(wins)];
  });
  printTable(['Monopoly bots', 'Games', 'Result (95% interval)'], [...rows, endingRow(), ceilingRow()]);
}

function endingRow(): string[] {
  const match = { game: monopolyClassic, score: 'worth', levels: Array(4).fill('normal') };
  const ended = sharesOf(match, CLASSIC_GAMES, ({ table }) =>
    Number(table.ending === 'last-left' && table.round <= LONG_GAME),
  );
  const title = `${monopolyClassic.title}: four \`normal\` end by bankruptcy within ${LONG_GAME} rounds`;
  return [title, formatNumber(CLASSIC_GAMES), meanShare(ended)];
}

/** Scored by worth, spending costs nothing, so nobody can do much better than a player who can afford everything. */
function ceilingRow(): string[] {
  const match = { game: monopolyQuick, score: 'worth', levels: ['normal', 'normal'], loan: LOAN };
  const wins = sharesOf(match, CEILING_GAMES, ({ table }, seat) => {
    const lead = scoreOf(table, seat) - LOAN - scoreOf(table, 1 - seat);
    return (1 + Math.sign(lead)) / 2;
  });
  const title = `${monopolyQuick.title}: buying everything on a free loan beats one \`normal\`, by worth`;
  return [title, formatNumber(CEILING_GAMES), meanShare(wins)];
}

/**
 * Plays each seed with the first bot in every seat, to cancel much of the luck, and gives each seed's mean.
 * That bot alone gets the loan. Where all are alike, a change of seats would only repeat a game,
 * so each seed is played once.
 */
function sharesOf({ game, score, levels, loan = 0 }, games: number, figure): number[] {
  const start = starterFor(game, { players: levels.map(() => 'normal'), options: { score } });
  const seats = range(new Set(levels).size > 1 || loan > 0 ? levels.length : 1);
  const play = (seed: string, seat: number) => {
    const strategies = levels.map((_level, place) => ({ choose: strategyOf(levels.at(place - seat)) }));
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

function strategyOf(level) {
  return level === NEVER ? neverBuys : (view, random) => monopolyAdvisor.choose(level, view, random);
}

function* neverBuys({ table }) {
  yield;
  return { action: { type: phaseOf(table).kind === 'purchase' ? 'pass' : 'roll' }, explain: () => 'It never buys.' };
}
