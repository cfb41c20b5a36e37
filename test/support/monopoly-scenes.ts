import { range, wrapAround } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { monopolyClassic, monopolyQuick } from '../../source/games/monopoly/game.ts';
import { SPEED_FACES } from '../../source/games/monopoly/model/dice.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { starterFor, unwrap } from './games.ts';
import { TestGame, throughJson } from './test-game.ts';

const THROWS = range(2000).map((number) => {
  const state = seedState(`dice ${number}`);
  const random = new Random(state);
  return { state, dice: [random.below(6) + 1, random.below(6) + 1], speed: random.pick(SPEED_FACES) };
});
const openings = new Map();

/** A game of Monopoly with loaded dice. */
class Scene extends TestGame {
  /** Makes these the next dice. The speed die counts only for a player who has it. */
  load(first, second, face) {
    const { state } = THROWS.find(
      ({ dice, speed }) => dice[0] === first && dice[1] === second && speed === (face ?? speed),
    );
    this.state = new Monopoly({ ...this.state, random: state });
    return this;
  }

  /** Rolls exactly these dice. */
  roll(first, second, face) {
    return this.load(first, second, face).move('roll');
  }

  /** Puts the player whose turn it is three squares short of a square, and rolls them onto it. */
  landOn(square) {
    const { table } = this.state;
    const player = table.players[table.turn].moveTo(wrapAround(square - 3, table.squares.length));
    this.state = new Monopoly({ ...this.state, table: { ...table, players: table.players.with(table.turn, player) } });
    return this.roll(1, 2);
  }

  get cash() {
    return this.shown.players.map(({ cash }) => cash);
  }

  player(seat) {
    return this.shown.players[seat];
  }

  /** One field of some squares. */
  each(field, squares) {
    const { shown } = this;
    return squares.map((square) => shown.squares[square][field]);
  }
}

/** Deeds for a scene: these squares belong to a seat, each with the same holding. */
export function owned(owner, squares, holding = {}) {
  return Object.fromEntries(squares.map((square) => [square, { owner, ...holding }]));
}

/**
 * A game at its first roll. `seats` and `deeds` change players and holdings by number.
 * `chance` and `community` name the cards that will come, by their text or their meaning.
 */
function scene(game, { players = 2, options = {}, files = {}, seats = {}, deeds = {}, table = {}, ...decks }) {
  const key = JSON.stringify([game.id, players, options, files]);
  if (!openings.has(key)) openings.set(key, starterFor(game, { players, options, files })('scene').state);
  const opening = openings.get(key);
  const stored = throughJson(opening);
  Object.assign(stored.table, table);
  for (const [seat, fields] of Object.entries(seats)) Object.assign(stored.table.players[seat], fields);
  for (const [square, holding] of Object.entries(deeds)) Object.assign(stored.table.squares[square].holding, holding);
  for (const [deck, names] of Object.entries(decks)) {
    const first = names.map((name) =>
      opening[deck].find((card) => card.text === name || card.meaning(opening.table) === name),
    );
    const rest = stored.table.rules.cycledDecks ? opening[deck].filter((card) => !first.includes(card)) : [];
    stored[deck] = throughJson([...first, ...rest]);
  }
  for (const deck of stored.table.players.flatMap(({ jailCards }) => jailCards)) {
    stored[deck] = stored[deck].filter(({ order }) => order.kind !== 'jail-card');
  }
  return new Scene(game, unwrap(game.codec.restore(stored)));
}

/** A scene under the `quick` rules. */
export function quick(settings = {}) {
  return scene(monopolyQuick, settings);
}

/** A scene under the `classic` rules. */
export function classic(settings = {}) {
  return scene(monopolyClassic, settings);
}

/** A classic scene with the speed die and any other `houseRules`, in which Amy has the die and stands on `position`. */
export function speedy({ position = 0, houseRules = '', seats = {}, ...settings } = {}) {
  return classic({
    ...settings,
    options: { 'house-rules': ['speed-die', houseRules].filter(Boolean).join() },
    seats: { ...seats, 0: { position, hasSpeedDie: true, ...seats[0] } },
  });
}
