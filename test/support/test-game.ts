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
    return this.game.status(this.state);
  }

  get toAct() {
    return this.status.toAct;
  }

  get view() {
    return this.game.view(this.state, this.toAct);
  }

  get shown() {
    return throughJson(this.game.toJsonView(this.view));
  }

  get choices() {
    return this.game.choices(this.view).map(this.game.formatAction);
  }

  /** The events so far, as sentences. */
  get log() {
    return this.events.map((event) => this.game.narrate(event, this.view));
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
    return this.game.apply(this.state, seat, unwrap(this.game.parseAction(move)));
  }
}

/**
 * Plays at random from a state, giving each move with the states around it. `choose` picks among the listed choices.
 * With `isOutOfTurn`, seats that have choices out of turn make some of the moves.
 */
export function* randomPlay(
  game,
  start,
  { seed, moves, isOutOfTurn = false, choose = (choices, _view, random) => random.pick(choices) },
) {
  const random = new Random(seedState(`moves of ${seed}`));
  let before = start;
  for (let count = 0; count < moves; count++) {
    const { toAct } = game.status(before);
    if (toAct === null) return;
    const others = isOutOfTurn ? (game.outOfTurnSeats?.(before) ?? []) : [];
    const seat = others.length > 0 && random.below(2) === 0 ? random.pick(others) : toAct;
    const view = game.view(before, seat);
    const action = choose(game.choices(view), view, random);
    const { state, events } = unwrap(game.apply(before, seat, action));
    yield { before, seat, action, state, events, random };
    before = state;
  }
}
