import { Random, seedState } from '../../source/core/random.ts';
import { unwrap } from './games.ts';

/** A value as it comes back from a file. */
export function throughJson(value) {
  return JSON.parse(JSON.stringify(value));
}

/** A game played by typed moves, each made by whoever is to act. */
export class TestGame {
  constructor(game, state) {
    this.game = game;
    this.state = state;
    this.events = [];
  }

  get status() {
    return this.game.rules.status(this.state);
  }

  get toAct() {
    return this.status.toAct;
  }

  get view() {
    return this.game.rules.view(this.state, this.toAct);
  }

  get shown() {
    return throughJson(this.game.codec.toJsonView(this.view));
  }

  get choices() {
    return this.game.rules.choices(this.view).map(this.game.codec.formatAction);
  }

  /** The events so far, as sentences. */
  get log() {
    return this.events.map((event) => this.game.text.narrate(event, this.view));
  }

  /** The events so far of one type. */
  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Makes moves that must be legal. */
  move(...moves) {
    for (const move of moves) this.moveBy(this.toAct, move);
    return this;
  }

  /** Makes a move that must be legal for a seat, whoever is to act. */
  moveBy(seat, move) {
    const { state, events } = unwrap(this.attempt(move, seat));
    this.state = state;
    this.events.push(...events);
    return this;
  }

  /** Why a move would be refused, or null. */
  refusal(move, seat = this.toAct ?? 0) {
    return this.attempt(move, seat).reason ?? null;
  }

  attempt(move, seat) {
    return this.game.rules.apply(this.state, seat, unwrap(this.game.codec.parseAction(move)));
  }
}

/** Every seat of a state. */
export function seatsOf(game, state) {
  return game.rules
    .standings(game.rules.view(state, null))
    .map(({ seat }) => seat)
    .sort((a, b) => a - b);
}

/** A random seat's legal move that is not among its choices: an offer, an answer to one, or now and then resigning. */
function unlistedMove(game, state, random) {
  const seats = seatsOf(game, state);
  const { squares = [], offers = [] } = game.rules.view(state, null).table ?? {};
  const [seat, other] = [random.pick(seats), random.pick(seats)];
  const deeds = (owner) =>
    squares
      .filter((square) => square.owner === owner && random.below(3) === 0)
      .map(({ index }) => index)
      .join(' ');
  const cash = () => `$${random.below(2) * random.below(200)}`;
  const moves = [
    [
      seat,
      `${random.pick(['offer', 'offer', 'trade'])} ${other} give ${deeds(seat)} ${cash()} get ${deeds(other)} ${cash()}`,
    ],
    [seat, `ask ${other} give ${deeds(seat)} get ${deeds(other)}`],
    ...offers.flatMap(({ offer: { from, to } }) => [
      [to, `accept ${from}`],
      random.pick([
        [to, `reject ${from} because own-set $70`],
        [from, `withdraw ${to}`],
      ]),
    ]),
  ];
  const [mover, move] = random.below(25) === 0 ? [seat, 'resign'] : random.pick(moves);
  const action = game.codec.parseAction(move).value;
  return action && game.rules.apply(state, mover, action).ok ? { seat: mover, action } : null;
}

/**
 * Plays at random from a state, giving each move with the states around it. `choose` picks among the listed choices.
 * With `isOutOfTurn`, other seats make some of the moves, and some are moves that no list has.
 */
export function* randomPlay(
  game,
  start,
  { seed, moves, isOutOfTurn = false, choose = (choices, _view, random) => random.pick(choices) },
) {
  const random = new Random(seedState(`moves of ${seed}`));
  let before = start;
  for (let count = 0; count < moves; count++) {
    const { toAct } = game.rules.status(before);
    if (toAct === null) return;
    const others = isOutOfTurn
      ? seatsOf(game, before).filter(
          (seat) => seat !== toAct && game.rules.choices(game.rules.view(before, seat)).length > 0,
        )
      : [];
    const unlisted = isOutOfTurn && random.below(4) === 0 ? unlistedMove(game, before, random) : null;
    const seat = unlisted?.seat ?? (others.length > 0 && random.below(3) === 0 ? random.pick(others) : toAct);
    const view = game.rules.view(before, seat);
    const action = unlisted?.action ?? choose(game.rules.choices(view), view, random);
    const { state, events } = unwrap(game.rules.apply(before, seat, action));
    yield { before, seat, action, state, events, random };
    before = state;
  }
}
