import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { runToEnd } from '../../../source/bots/task.ts';
import { range } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { formatMonopolyAction } from '../../../source/games/monopoly/model/actions.ts';
import { seatToAct } from '../../../source/games/monopoly/model/table.ts';
import { playOut, starterFor } from '../../support/games.ts';
import { ring } from '../../support/monopoly-boards.ts';

/** Returns the move string and the hint that a bot level chooses for the seat that must act in a test position. */
export function adviceAt({ state: { table } }, level, seed = 'advice') {
  const view = { seat: seatToAct(table), table };
  const advice = runToEnd(monopolyAdvisor.choose(level, view, new Random(seedState(seed))));
  return { move: formatMonopolyAction(advice.action), hint: advice.explain() };
}

/** Returns the move that a bot in a seat makes out of turn in a test position, or null if it makes none. */
export function reactionAt({ game, state }, bot, seat = 1, seed = 'reaction') {
  const action = monopolyAdvisor.react(bot, game.rules.view(state, seat), new Random(seedState(seed)));
  return action && formatMonopolyAction(action);
}

/** Has seat 0 make an offer or ask a question of the bot in seat 1. Plays the bot's answer, and returns it. */
export function exchange(scene, bot, move, seed) {
  const answer = reactionAt(scene.moveBy(0, move), bot, 1, seed);
  scene.moveBy(1, answer);
  return answer;
}

/** Returns the cash in a bot's answer: positive if it asks for it, negative if it would pay, and else 0. */
export function priceIn(answer) {
  const [, paid] = /give [\d ]*\$(\d+)/.exec(answer) ?? [];
  return paid === undefined ? Number(/\$(\d+)/.exec(answer)?.[1] ?? 0) : -Number(paid);
}

/** Returns the hint for the seat that must act. */
export function hintAt({ table }) {
  return runToEnd(monopolyAdvisor.suggest({ seat: seatToAct(table), table }, new Random(seedState('hint'))));
}

/** Plays a game between bots of the given levels, yielding each step with the view before it and the bot's advice. */
export function* botGame(game, levels, seed, settings = {}) {
  const { state } = starterFor(game, { players: levels, ...settings })(seed);
  let decision = {};
  const strategies = levels.map((level) => ({
    *choose(view, random) {
      const advice = yield* monopolyAdvisor.choose(level, view, random);
      decision = { ...view, advice };
      return advice;
    },
  }));
  for (const step of playOut(game, state, seed, strategies)) yield { ...decision, ...step };
}

/** Returns the files of a custom board with three streets per colour, with all money multiplied by `scale`. */
export function customBoard(size, scale = 1, name = 'Lane') {
  const others = {
    2: '1,Chance',
    3: '1,Jail',
    5: `4,Halt,${200 * scale},${25 * scale}`,
    7: `5,Mill,${150 * scale},4`,
    9: '1,Go to Jail',
    11: `3,Toll,${100 * scale}`,
  };
  const streets = range(size).filter((square) => square > 0 && !(square in others));
  const figures = [100, 8, 40, 120, 300, 450].map((figure) => figure * scale);
  const lines = streets.map((square, place) => [square, `2,${name} ${square},Hue ${Math.floor(place / 3)},${figures}`]);
  const cards = `Advance to GO\nBack 2\nGo to jail\nCollect ${50 * scale}\nPay each player ${20 * scale}`;
  return {
    'squares.txt': ring(size, { ...others, ...Object.fromEntries(lines) }),
    'classic-streets.txt': streets.map((square) => `${name} ${square},${50 * scale},${600 * scale}`).join('\n'),
    'chance.txt': cards,
    'classic-chance.txt': cards,
  };
}
