import { Evaluator } from '../../source/bots/monopoly/evaluator/evaluator.ts';
import type { Level } from '../../source/core/game/rivals.ts';
import { at, range } from '../../source/core/lists.ts';
import type { Options } from '../../source/core/options.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { EMPTY_SIDE } from '../../source/games/monopoly/model/actions.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { deedsOf, hasBuildingsInSet, maxPayment } from '../../source/games/monopoly/model/holdings.ts';
import { opponentsOf, seatsFrom } from '../../source/games/monopoly/model/seats.ts';
import { openDebt, type Table } from '../../source/games/monopoly/model/table.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { afterPurchase, afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import { withPrice } from '../../source/games/monopoly/trade/offers.ts';
import { botOf, playBots } from '../../source/match/bot-loop.ts';
import { loadConfig } from '../../source/storage/boards/board-files.ts';
import { configFor, stateAs, unwrap } from '../../test/support/games.ts';

/** A Monopoly position as input for the neural network: the seats still in the game, and the features of each. */
interface TrainingPosition {
  readonly seats: readonly number[];
  readonly features: readonly (readonly number[])[];
}

/** Positions sampled from one training game, in order, and the game's winners, or null if it was cut short. */
export interface Episode {
  readonly positions: readonly TrainingPosition[];
  readonly winners: readonly number[] | null;
}

// Each training game picks its settings at random from these lists. A value that is repeated is picked more often.
const PLAYERS = [2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6, 6, 8];
const LEVELS: Level[] = [...Array<Level>(6).fill('normal'), 'hard'];
const ROUNDS = [...Array<string>(9).fill(''), '10', '15', '20', '20', '30', '30', '50', '100'];
const CASH = [...Array<string>(12).fill(''), '500', '1000', '2000', '3000'];
const BOARDS = ['', '', '', 'examples/harbour-town'];
const HOUSE_RULES = [...Array<string>(16).fill(''), 'jackpot', 'no-auctions', 'double-go', 'dealt-deeds'];

/** The number of rounds after which a training game is abandoned with no winner. */
const MAX_ROUNDS = 150;

/** How many branches are played from each training game, each starting with a random trade, and for how many rounds. */
const BRANCHES = 3;
const BRANCH_ROUNDS = 12;

/** The average number of moves between the positions that are sampled for training. */
const MOVES_PER_SAMPLE = 8;

const starters = new Map<string, (seed: string) => { state: Monopoly }>();

/**
 * Plays one game between bots with the given house rules and other random settings, and some branches from it, and
 * returns each as a training episode. All the bots have one level, or the network would learn to tell the levels apart.
 */
export function playEpisodes(seed: string, houseRules: string): Episode[] {
  const random = new Random(seedState(`settings ${seed}`));
  const level = random.pick(LEVELS);
  const options = {
    rounds: random.pick(ROUNDS),
    cash: random.pick(CASH),
    board: random.pick(BOARDS),
    'house-rules': [houseRules, random.pick(HOUSE_RULES)].filter(Boolean).join(),
  };
  const first = startGame(random.pick(PLAYERS), options, seed);
  const game = play(first, level, seed, MAX_ROUNDS, random);
  // Bots never make a bad trade, so the network needs branches with random trades to learn what a bad trade leads to.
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

/** Starts a Monopoly game for `count` bots. Set-ups are cached, because parsing a board takes longer than a game. */
export function startGame(count: number, options: Options, seed: string): Monopoly {
  const key = JSON.stringify([count, options]);
  let start = starters.get(key);
  if (start === undefined) {
    const config = configFor(monopolyClassic, { players: Array<Level>(count).fill('normal'), options });
    start = unwrap(monopolyClassic.rules.prepare(unwrap(loadConfig(monopolyClassic, config.players, config.options))));
    starters.set(key, start);
  }
  return start(seed).state;
}

function play(first: Monopoly, level: Level, seed: string, lastRound: number, random: Random) {
  const bot = botOf(monopolyClassic, level);
  const states = [first];
  for (const move of playBots({ game: monopolyClassic, seed, state: first, moveNumber: 0 }, () => bot)) {
    if (move === undefined) continue;
    const state = stateAs(Monopoly, move.step.state);
    const { table } = state;
    if (table.ending !== null) return { states, winners: monopolyClassic.rules.status(state).winners };
    if (table.round > lastRound) break;
    const debt = openDebt(table);
    const isLost = debt !== null && debt.from !== null && maxPayment(table, debt.from) < debt.amount;
    if (random.below(MOVES_PER_SAMPLE) === 0 && !isLost) states.push(state);
  }
  return { states, winners: null };
}

/** Converts a Monopoly state into the neural network's input features. */
export function positionOf({ table }: Monopoly): TrainingPosition {
  const evaluator = new Evaluator(table);
  return { seats: evaluator.seats, features: evaluator.features() };
}

/** Half the time, gives one colour set's unsold deeds mostly to one seat, since self-play seldom has an early set. */
function withDealtDeeds(table: Table, random: Random): Table {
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

/**
 * Returns a random trade. Each side gives nothing, random deeds, or its part of a colour set in which the other side
 * owns a deed. Either side may also pay up to all its cash.
 */
function randomTrade(table: Table, random: Random): Offer {
  const from = random.pick(seatsFrom(table, 0));
  const to = random.pick(opponentsOf(table, from));
  let taken: readonly number[] = [];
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
  return withPrice(
    swap,
    Math.floor(share * random.pick([at(table.players, from).cash, -at(table.players, to).cash, 0])) + 0,
  );
}
