import { runToEnd } from '../../../source/bots/advisor.ts';
import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { range } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { formatMonopolyAction } from '../../../source/games/monopoly/model/actions.ts';
import { seatToAct } from '../../../source/games/monopoly/model/table.ts';
import { playOut, starterFor } from '../../support/games.ts';
import { ring } from '../../support/monopoly-boards.ts';

/** What a level would do for whoever must act in a scene, as the typed move and its hint. */
export function adviceAt({ state: { table } }, level, seed = 'advice') {
  const view = { kind: 'monopoly', seat: seatToAct(table), table };
  const advice = runToEnd(monopolyAdvisor.choose(level, view, new Random(seedState(seed))));
  return { move: formatMonopolyAction(advice.action), hint: advice.explain() };
}

/** Plays a game among bots of these levels, and gives each step with the table before it and the advice followed. */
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

/** The files of a board of streets in threes, with a few other squares, whose amounts are all scaled. */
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
