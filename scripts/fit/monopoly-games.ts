import { Evaluator } from '../../source/bots/monopoly/evaluator/evaluator.ts';
import { range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { EMPTY_SIDE } from '../../source/games/monopoly/model/actions.ts';
import { deedsOf, hasBuildingsInSet, maxPayment } from '../../source/games/monopoly/model/holdings.ts';
import { rivalsOf, seatsFrom } from '../../source/games/monopoly/model/seats.ts';
import { openDebt } from '../../source/games/monopoly/model/table.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { afterPurchase, afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import { withPrice } from '../../source/games/monopoly/trade/offers.ts';
import { botOf, playBots } from '../../source/match/bot-loop.ts';
import { loadConfig } from '../../source/storage/boards/board-files.ts';
import { configFor, unwrap } from '../../test/support/games.ts';

// Each game draws one of each of these. What is listed twice comes up twice as often.
const PLAYERS = [2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6, 6, 8];
const LEVELS = [...Array(6).fill('normal'), 'hard'];
const ROUNDS = [...Array(9).fill(''), '10', '15', '20', '20', '30', '30', '50', '100'];
const CASH = [...Array(12).fill(''), '500', '1000', '2000', '3000'];
const BOARDS = [...Array(11).fill(''), 'examples/harbour-town'];
const HOUSE_RULES = [...Array(16).fill(''), 'jackpot', 'no-auctions', 'double-go', 'dealt-deeds'];

/** A game that goes on for longer is left there, with no winner. */
const MAX_ROUNDS = 150;

/** How many times each game is taken up again after a random trade, and for how many rounds. */
const BRANCHES = 3;
const BRANCH_ROUNDS = 12;

/** One position in this many is kept. */
const MOVES_PER_SAMPLE = 8;

const starters = new Map();

/**
 * A game of self-play under random settings, and some branches from it. Each is a list of positions as `{ seats, features }`,
 * with the `winners` if it was played to its end. All seats have one level, or the model would learn to tell the levels apart.
 */
export function playEpisodes(seed: string) {
  const random = new Random(seedState(`settings ${seed}`));
  const level = random.pick(LEVELS);
  const options = {
    rounds: random.pick(ROUNDS),
    cash: random.pick(CASH),
    board: random.pick(BOARDS),
    'house-rules': random.pick(HOUSE_RULES),
  };
  const first = starterOf(random.pick(PLAYERS), options)(seed).state;
  const game = play(first, level, seed, MAX_ROUNDS, random);
  // The bots never make a bad trade, so without these the model would know nothing of what follows one.
  const quiet = game.states.filter(({ table }) => table.agenda.length === 0 && table.round <= 50);
  const branches = range(BRANCHES).map((branch) => {
    const state = random.pick(quiet);
    const dealt = withDealtDeeds(state.table, random);
    const table = afterTrade(dealt, randomTrade(dealt, random));
    if (table.players.some(({ cash }) => cash < 0)) return [];
    const traded = new Monopoly({ ...state, table: { ...table, offers: [] }, random: seedState(`${seed} ${branch}`) });
    return play(traded, level, seed, table.round + BRANCH_ROUNDS, random);
  });
  return [game, ...branches.flat()].map(({ states, winners }) => ({ positions: states.map(positionOf), winners }));
}

/** The function that starts games for so many bots. Reading a board takes longer than a game, so these are kept. */
export function starterOf(count: number, options) {
  const key = JSON.stringify([count, options]);
  if (!starters.has(key)) {
    const config = configFor(monopolyClassic, { players: Array(count).fill('normal'), options });
    starters.set(
      key,
      unwrap(monopolyClassic.rules.prepare(unwrap(loadConfig(monopolyClassic, config.players, config.options)))),
    );
  }
  return starters.get(key);
}

function play(first, level, seed: string, lastRound: number, random: Random) {
  const bot = botOf(monopolyClassic, level);
  const states = [first];
  for (const move of playBots({ game: monopolyClassic, seed, state: first, moveNumber: 0 }, () => bot)) {
    if (move === undefined) continue;
    const { state } = move.step;
    const { table } = state;
    if (table.ending !== null) return { states, winners: monopolyClassic.rules.status(state).winners };
    if (table.round > lastRound) break;
    const debt = openDebt(table);
    const isLost = debt !== null && maxPayment(table, debt.from) < debt.amount;
    if (random.below(MOVES_PER_SAMPLE) === 0 && !isLost) states.push(state);
  }
  return { states, winners: null };
}

/** A game's state as the network sees it. */
export function positionOf({ table }) {
  const evaluator = new Evaluator(table);
  return { seats: evaluator.seats, features: evaluator.features() };
}

/** Sometimes the bank hands out most of a set, since games alone seldom show an early one. */
function withDealtDeeds(table, random: Random) {
  const unsold = deedsOf(table, null);
  if (unsold.length === 0 || random.below(2) === 0) return table;
  const { set } = random.pick(unsold);
  const seats = seatsFrom(table, 0);
  const lucky = random.pick(seats);
  return unsold
    .filter(({ index }) => set.includes(index))
    .reduce(
      (dealt, { index }) => afterPurchase(dealt, random.below(4) === 0 ? random.pick(seats) : lucky, index, 0),
      table,
    );
}

/** Each side gives nothing, some deeds or its part of a set that the other has begun, and either may pay up to all its cash. */
function randomTrade(table, random: Random) {
  const from = random.pick(seatsFrom(table, 0));
  const to = random.pick(rivalsOf(table, from));
  let taken = [];
  const sideOf = (seat: number, other: number) => {
    const deeds = deedsOf(table, seat).filter((deed) => !hasBuildingsInSet(table, deed) && !taken.includes(deed.index));
    const wanted = deeds.filter((deed) => deed.ownedInSet(table.squares, other) > 0);
    const kind = random.below(5);
    taken = kind < 3 && wanted.length > 0 ? random.pick(wanted).set : [];
    const given = deeds.filter(
      ({ index }) => taken.includes(index) || (kind >= 2 && kind < 4 && random.below(3) === 0),
    );
    return { ...EMPTY_SIDE, deeds: given.map(({ index }) => index) };
  };
  const swap = { from, to, give: sideOf(from, to), get: sideOf(to, from) };
  const share = Math.min(1, random.below(120) / 100);
  return withPrice(swap, Math.floor(share * random.pick([table.players[from].cash, -table.players[to].cash, 0])) + 0);
}
