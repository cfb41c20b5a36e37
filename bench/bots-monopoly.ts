import type { Level } from '../source/core/game/rivals.ts';
import { at, range, sum, wrapAround } from '../source/core/lists.ts';
import { formatNumber } from '../source/core/text.ts';
import { monopolyClassic, monopolyQuick } from '../source/games/monopoly/game.ts';
import { scoreOf } from '../source/games/monopoly/model/holdings.ts';
import { type MonopolyView, phaseOf } from '../source/games/monopoly/model/table.ts';
import { Monopoly } from '../source/games/monopoly/rules/monopoly.ts';
import { type Bot, botOf } from '../source/match/bot-loop.ts';
import { loadConfig } from '../source/storage/boards/board-files.ts';
import { configFor, finalState, stateAs, unwrap } from '../test/support/games.ts';
import { meanShare, printHeader, printRow } from './figures.ts';

/** A contest between Monopoly bots, in which the result of the first bot in `levels` is measured. */
interface Matchup {
  readonly game: typeof monopolyQuick | typeof monopolyClassic;
  readonly score: 'cash' | 'worth';
  readonly levels: readonly (Level | typeof NEVER)[];
  readonly houseRules?: string;
  /** The folder of a board other than the standard one. */
  readonly board?: string;
  /** Extra starting cash for the bot whose result is measured. */
  readonly loan?: number;
}

const NEVER = 'never-buys';
const QUICK_GAMES = 20_000;
const CEILING_GAMES = 200_000;
const CLASSIC_GAMES = 2000;
const LONG_GAME = 200;
const SMALL_BOARD = 'examples/harbour-town';

/** A loan that is larger than any player can spend in a game of quick Monopoly. */
const LOAN = 100_000;

const NEVER_BUYS: Bot = {
  *choose({ table }: MonopolyView) {
    yield;
    return { action: { type: phaseOf(table).kind === 'purchase' ? 'pass' : 'roll' }, explain: () => 'It never buys.' };
  },
};

const MATCHUPS: readonly Matchup[] = [
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'easy'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'easy', 'easy', 'easy'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', 'normal'] },
  { game: monopolyQuick, score: 'worth', levels: ['hard', 'normal'] },
  { game: monopolyQuick, score: 'cash', levels: ['hard', NEVER] },
  { game: monopolyQuick, score: 'cash', levels: ['normal', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['normal', 'easy', 'easy', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['hard', 'easy', 'easy', 'easy'] },
  { game: monopolyClassic, score: 'worth', levels: ['hard', 'normal', 'normal', 'normal'] },
  { game: monopolyClassic, score: 'worth', levels: ['hard', 'normal'] },
  { game: monopolyClassic, score: 'worth', board: SMALL_BOARD, levels: ['hard', 'normal', 'normal', 'normal'] },
  ...['speed-die', 'short-game', 'speed-die,short-game'].flatMap((houseRules): Matchup[] => [
    { game: monopolyClassic, score: 'worth', houseRules, levels: ['normal', 'easy', 'easy', 'easy'] },
    { game: monopolyClassic, score: 'worth', houseRules, levels: ['hard', 'normal', 'normal', 'normal'] },
  ]),
];

/** Plays the Monopoly bots against each other, and prints their win rates as Markdown. */
export function benchMonopolyBots(): void {
  printHeader(['Monopoly bots', 'Games', 'Result (95% interval)']);
  for (const matchup of MATCHUPS) {
    const { game, score, levels, houseRules, board } = matchup;
    const games = game === monopolyQuick ? QUICK_GAMES : CLASSIC_GAMES;
    const wins = sharesOf(matchup, games, (state, seat) => {
      const { winners, calledOff } = game.rules.status(state);
      return !calledOff && winners.includes(seat) ? 1 / winners.length : 0;
    });
    const rivals = `${levels.length > 2 ? 'three' : 'one'} \`${levels[1]}\``;
    const scoring = game === monopolyQuick ? `, by ${score}` : '';
    const title = houseRules ? `With \`${houseRules}\`` : board ? `On \`${board}\`` : game.title;
    printRow([`${title}: \`${levels[0]}\` beats ${rivals}${scoring}`, formatNumber(games), meanShare(wins)]);
  }
  printRow(endingRow());
  printRow(ceilingRow());
}

function endingRow(): string[] {
  const matchup: Matchup = { game: monopolyClassic, score: 'worth', levels: Array<Level>(4).fill('normal') };
  const ended = sharesOf(matchup, CLASSIC_GAMES, ({ table }) =>
    Number(table.ending === 'last-left' && table.round <= LONG_GAME),
  );
  const title = `${monopolyClassic.title}: four \`normal\` end by bankruptcy within ${LONG_GAME} rounds`;
  return [title, formatNumber(CLASSIC_GAMES), meanShare(ended)];
}

/** Estimates the best win rate possible when net worth decides. Buying costs no worth, so unlimited cash is near ideal. */
function ceilingRow(): string[] {
  const matchup: Matchup = { game: monopolyQuick, score: 'worth', levels: ['normal', 'normal'], loan: LOAN };
  const wins = sharesOf(matchup, CEILING_GAMES, ({ table }, seat) => {
    const lead = scoreOf(table, seat) - LOAN - scoreOf(table, 1 - seat);
    return (1 + Math.sign(lead)) / 2;
  });
  const title = `${monopolyQuick.title}: buying everything on a free loan beats one \`normal\`, by worth`;
  return [title, formatNumber(CEILING_GAMES), meanShare(wins)];
}

/**
 * Plays each seed with the measured bot in every seat, to cancel out much of the luck, and returns each seed's mean
 * result. If all the bots are identical, changing seats would repeat the same game, so each seed is played once.
 */
function sharesOf(
  { game, score, levels, houseRules = '', board = '', loan = 0 }: Matchup,
  games: number,
  resultOf: (last: Monopoly, seat: number) => number,
): number[] {
  const options = { score, board, ...(houseRules !== '' && { 'house-rules': houseRules }) };
  const config = configFor(game, { players: levels.map(() => 'normal'), options });
  const start = unwrap(game.rules.prepare(unwrap(loadConfig(game, config.players, config.options))));
  const seats = range(new Set(levels).size > 1 || loan > 0 ? levels.length : 1);
  // Only each bot's `choose` method is passed on, so the bots in this benchmark make no moves out of turn.
  const bots = levels.map((level) => (level === NEVER ? NEVER_BUYS : { choose: botOf(game, level).choose }));
  const play = (seed: string, seat: number): number => {
    const seated = bots.map((_bot, index) => at(bots, wrapAround(index - seat, bots.length)));
    const { state } = start(seed);
    const { players } = state.table;
    const table = { ...state.table, players: players.with(seat, at(players, seat).credit(loan)) };
    return resultOf(stateAs(Monopoly, finalState(game, new Monopoly({ ...state, table }), seed, seated)), seat);
  };
  return range(games / seats.length).map(
    (number) => sum(seats, (seat) => play(`bench-${number}`, seat)) / seats.length,
  );
}
