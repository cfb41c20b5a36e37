import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strategyOf } from '../../../source/bots/monopoly/advisor.ts';
import { Appraisal } from '../../../source/bots/monopoly/trade/appraisal.ts';
import { BOT_IDS, LEVELS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { EMPTY_SIDE } from '../../../source/games/monopoly/model/actions.ts';
import { Monopoly } from '../../../source/games/monopoly/rules/monopoly.ts';
import { PATIENCE } from '../../../source/games/monopoly/trade/haggling.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchFrom } from '../../support/matches.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { adviceAt, exchange, priceIn, reactionAt } from './support.ts';

const REST = { ...owned(2, [1, 5, 6, 11, 15, 31, 37]), ...owned(3, [3, 8, 13, 25, 32, 35, 39]) };
const table = (
  deeds = { ...owned(0, [16, 18]), ...owned(1, [19, 12]), ...owned(2, [21, 23, 24], { houses: 3 }) },
  more = {},
) =>
  classic({
    players: 4,
    deeds: { ...REST, ...deeds },
    table: { round: 15, ...more },
    seats: { 0: { cash: 2500 }, 1: { bot: true } },
  });
const LAST_PURPLE_UNSOLD = { ...owned(1, [1]), ...owned(null, [3]) };
const bid = (amount, square = 19) => `offer 1 give $${Math.round(amount)} get ${square}`;

function inRound(scene, round) {
  scene.state = new Monopoly({ ...scene.state, table: { ...scene.state.table, round, offers: [] } });
  return scene;
}

describe.each(BOT_IDS)('%s', (bot) => {
  test.each([12, 19])(
    'gives a tenth to a quarter off its opening price for square %i, in up to three steps',
    (square) => {
      for (const seed of ['a', 'b', 'c']) {
        const scene = table();
        const opening = priceIn(exchange(scene, bot, `ask 1 get ${square}`, seed));
        const answers = [0.58, 0.66, 0.74].map((share) => exchange(scene, bot, bid(share * opening, square)));
        const prices = answers.map(priceIn);
        expect(answers[0]).toMatch(/ lower$/);
        expect(prices).toEqual(prices.toSorted((a, b) => b - a));
        expect(1 - prices[2] / opening).toBeGreaterThanOrEqual(0.1);
        expect(1 - prices[2] / opening).toBeLessThanOrEqual(0.25);
      }
    },
  );
});

describe.each(LEVELS)('%s', (bot) => {
  test('never raises a price that it has named, never goes below its own, and takes the last that it named', () => {
    const swap = { from: 0, to: 1, give: EMPTY_SIDE, get: { ...EMPTY_SIDE, deeds: [19] } };
    const floor = new Appraisal(table().state.table, swap).reservationPrice(strategyOf(bot).demands.person);
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: floor - 1 }), { minLength: 1, maxLength: 9 }), (amounts) => {
        const scene = table();
        let named = Number.POSITIVE_INFINITY;
        for (const amount of amounts) {
          const answer = exchange(scene, bot, bid(amount));
          expect(answer).not.toMatch(/^accept/);
          if (answer.includes('$')) expect(priceIn(answer)).toBeLessThanOrEqual(named);
          named = priceIn(answer) || named;
          expect(named).toBeGreaterThanOrEqual(floor);
        }
        expect(exchange(scene, bot, bid(named))).toBe('accept 0');
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('gives ground only as far as the other side does, and says so in other words each time', () => {
    const scene = table();
    const opening = priceIn(exchange(scene, bot, 'ask 1 get 19'));
    const said = (amount) => [priceIn(exchange(scene, bot, bid(amount))), scene.log.at(-2).split('"')[1]];
    expect(said(10)).toEqual([opening, 'That is still too far off for me to move.']);
    const [lower, words] = said(0.6 * opening);
    expect([lower < opening, words]).toEqual([true, 'You are getting warmer, so I will move too.']);
    expect(said(0.4 * opening)).toEqual([lower, 'That is no real step, so I will not move.']);
    expect(said(0.6 * opening + 10)[0]).toBe(lower - 10);
  });

  test('tells a close first offer from a poor one', () => {
    const opening = priceIn(exchange(table(), bot, 'ask 1 get 19'));
    expect(exchange(table(), bot, bid(0.9 * opening))).toMatch(/rival-set close$/);
    expect(exchange(table(), bot, bid(0.4 * opening))).toMatch(/rival-set$/);
  });

  test('raises what it would pay, when it is the buyer', () => {
    const scene = table({ ...owned(0, [19]), ...owned(1, [16, 18]) });
    const first = -priceIn(exchange(scene, bot, 'ask 1 give 19'));
    const second = -priceIn(exchange(scene, bot, `offer 1 give 19 get $${Math.round(1.35 * first)}`));
    expect(second).toBeGreaterThan(first);
  });

  test('remembers its price for one deed while another is discussed', () => {
    const scene = table();
    const opening = priceIn(exchange(scene, bot, 'ask 1 get 19'));
    const lower = priceIn(exchange(scene, bot, bid(0.6 * opening)));
    exchange(scene, bot, 'ask 1 get 12');
    expect(exchange(scene, bot, bid(lower))).toBe('accept 0');
  });

  test('keeps to its price when the player withdraws an offer of their own', () => {
    const scene = table();
    const opening = priceIn(exchange(scene, bot, 'ask 1 get 19'));
    expect(exchange(scene.move(bid(5), 'withdraw 1'), bot, bid(opening), 'another seed')).toBe('accept 0');
  });

  test('repeats its last word once it has said it, whatever is offered', () => {
    const scene = table();
    const opening = priceIn(exchange(scene, bot, 'ask 1 get 19'));
    const answers = [0.58, 0.66, 0.73, 0.74].map((share) => exchange(scene, bot, bid(share * opening)));
    expect([answers[2].endsWith('final'), answers[3]]).toEqual([true, answers[2]]);
  });

  test('haggles and withdraws in the same way when it plays for a person', () => {
    const scene = table(LAST_PURPLE_UNSOLD);
    scene.state = scene.state.seatPerson(1, 'John');
    expect(exchange(scene, bot, 'ask 1 get 1')).toMatch(/^offer 0 give 1 get/);
    expect(reactionAt(scene.landOn(3), bot)).toBe('withdraw 0 because coming-set withdrawn');
  });

  test('withdraws a price that was only asked for, rather than put off its building', () => {
    const scene = table({ ...owned(1, [6, 8, 9]), ...owned(0, [16, 18, 19]) }, { turn: 1, mayRoll: false });
    expect(exchange(scene, bot, 'ask 1 get 6')).toMatch(/^offer/);
    const moves = range(8).map((seed) => adviceAt(scene, bot, `${seed}`).move);
    expect(moves).toContain('withdraw 0 because building withdrawn');
  });

  test('runs out of patience, says so, stops talking for three rounds, and then starts afresh', () => {
    const scene = table();
    const answers = range(PATIENCE + 2).map(() => exchange(scene, bot, bid(10, 12)));
    expect(answers[PATIENCE - 1]).toMatch(/^offer .* because haggling final$/);
    expect(answers.slice(PATIENCE)).toEqual(Array(2).fill(answers[PATIENCE - 1]));
    expect(exchange(inRound(scene, 17), bot, 'ask 1 get 19')).toBe('reject 0 because haggling');
    expect(exchange(inRound(scene, 18), bot, 'ask 1 get 19')).toMatch(/^offer 0 give 19/);
  });

  test('cannot be probed for free, or below its asking price, by a person who types an objection', () => {
    const scene = table();
    const opening = priceIn(exchange(table(), bot, 'ask 1 get 19'));
    expect(exchange(scene, bot, `${bid(opening - 10)} because value`)).toBe('reject 0');
    expect(scene.state.table.haggling).toMatchObject([{ from: 0, count: 1 }]);
  });

  test('withdraws a standing price, and says why, once the player lands on the last street', () => {
    const scene = table(LAST_PURPLE_UNSOLD);
    exchange(scene, bot, 'ask 1 get 1');
    expect(reactionAt(scene, bot)).toBeNull();
    scene.landOn(3).moveBy(1, reactionAt(scene, bot));
    expect(scene.log.at(-1)).toMatch(/withdrew .* "My price is withdrawn, because you are about to complete a set/);
    expect(scene.state.table.quotes).toEqual([]);
  });

  test('says that an old price is withdrawn before it names a higher one', () => {
    const scene = table(LAST_PURPLE_UNSOLD);
    const old = priceIn(exchange(scene, bot, 'ask 1 get 1'));
    scene.move('reject 1').landOn(3).move('buy');
    const answer = exchange(scene, bot, `offer 1 give $${old} get 1`);
    expect([answer.endsWith('rival-set withdrawn'), priceIn(answer) > old]).toEqual([true, true]);
  });

  test('keeps to its last word when the player has only paid a tax', () => {
    const scene = table();
    const opening = priceIn(exchange(scene, bot, 'ask 1 get 12'));
    for (const share of [0.58, 0.66, 0.74]) exchange(scene, bot, bid(share * opening, 12));
    expect(reactionAt(scene.landOn(38), bot)).toBeNull();
  });
});

test.each(['normal', 'hard'])('%s keeps to the price in its own offer, whatever is offered in between', (bot) => {
  const deeds = { ...owned(0, [16, 18, 24]), ...owned(1, [19, 21, 23]) };
  const scene = table(deeds, { round: 17, turn: 1, mayRoll: false });
  const pitch = adviceAt(scene, bot).move;
  const [, given, wanted] = /^offer 0 give (.*) get (.*)$/.exec(pitch);
  const answer = exchange(
    scene.move(pitch),
    bot,
    `offer 1 give ${wanted.replace(/\$\d+/, '')} get ${given.replace(/\$\d+/, '')} $900`,
  );
  expect(answer).toBe(`${pitch} because ${answer.split(' ').at(-2)} far`);
  expect(exchange(scene, bot, `offer 1 give ${wanted} get ${given}`)).toBe('accept 0');
});

test("a quick player cannot take a bot's offer in the pause before it is withdrawn", () => {
  const scene = table(LAST_PURPLE_UNSOLD);
  exchange(scene, 'normal', 'ask 1 get 1');
  const match = matchFrom(scene.landOn(3), [null, 'normal', 'normal', 'normal']);
  const answers = [];
  const { client } = new TestLobby().seat(match, { seats: [0] });
  client.send({ type: 'move', move: 'accept 1', moveNumber: match.moveNumber }, ({ reason }) => answers.push(reason));
  expect(answers).toEqual([expect.stringMatching(/^Too late: .*withdrew the offer/)]);
});
