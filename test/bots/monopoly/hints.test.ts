import { expect, test } from 'vitest';
import { monopolyAdvisor } from '../../../source/bots/monopoly/advisor.ts';
import { range } from '../../../source/core/lists.ts';
import { botOf, playBots } from '../../../source/match/bot-loop.ts';
import { matchOf } from '../../support/matches.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { reviewed } from '../../support/reviews.ts';
import { hintAt } from './support.ts';

/** Plays a game in which the people do as the hints say, and bid their limit at once. Returns it with the hints. */
function playedByHints(players, options, seed) {
  const match = matchOf('monopoly-classic', { players, options: { rounds: '50', ...options }, seed });
  const hints = [];
  const person = {
    *choose(view, random) {
      const advice = yield* monopolyAdvisor.suggest(view, random);
      hints.push(advice.explain());
      const limit = Number(/^Bid up to \$([\d,]+)/.exec(hints.at(-1))?.[1].replace(',', ''));
      return limit <= view.table.players[view.seat].cash ? { action: { type: 'bid', amount: limit } } : advice;
    },
  };
  for (const move of playBots(match, (seat) => (players[seat] === null ? person : botOf(match.game, players[seat]))))
    if (move !== undefined) match.submitBotMove(move);
  return { match, hints };
}

test.each([
  [[null, 'normal', 'normal', 'hard'], {}],
  [[null, 'mags'], {}],
  [[null, null, 'vix'], { 'house-rules': 'no-auctions' }],
  [['rusty', null, 'bruno', 'pip'], { 'house-rules': 'speed-die,short-game' }],
])('the review finds no mistake in games that %o play by the hints, with %o', (players, options) => {
  for (const seed of range(6)) {
    const { match, hints } = playedByHints(players, options, `hints-${seed}`);
    expect(reviewed(match).moments.filter(({ better }) => better !== null)).toEqual([]);
    const isLoss = (hint) => {
      const [, before, after] = /^(?:Offer|Sell|Trade|Accept).*you go from (\d+)% to (\d+)%/.exec(hint) ?? [];
      return Number(after) < Number(before);
    };
    expect(hints.filter((hint) => isLoss(hint) || /\d\.\d|about (\$\d+) to you, and costs \1\./.test(hint))).toEqual(
      [],
    );
  }
});

test('a hint blames cash only when cash decides', () => {
  const outbid = (cash, amount) =>
    hintAt(
      classic({ seats: { 0: { cash } } })
        .landOn(12)
        .move('pass', 'bid 1', `bid ${amount}`).state,
    ).explain();
  expect(outbid(1500, 1000)).toMatch(/^Pass: above \$\d+, you are better off with the cash\.$/);
  expect(outbid(90, 100)).toMatch(/^Pass: (you can spare only \$90|above \$\d\d, you are better off with the cash)\.$/);
  expect(hintAt(classic({ seats: { 0: { cash: 90 } }, deeds: owned(0, [37]) }).landOn(39).state).explain()).toBe(
    'Pass: it costs $400, and you can spare only $265.',
  );
});

test('a hint never sells houses to bid for a bargain', () => {
  const scene = classic({ seats: { 0: { cash: 3 } }, deeds: owned(0, [16, 18, 19], { houses: 3 }) });
  expect(hintAt(scene.landOn(39).move('pass', 'bid 1', 'bid 10').state).explain()).toBe('Pass: you can spare only $3.');
});

test('a hint to end the turn says what stops the building', () => {
  const hint = (cash, deeds) =>
    hintAt(classic({ seats: { 0: { cash } }, deeds, table: { mayRoll: false } }).state).explain();
  expect(hint(1500, {})).toBe('End your turn: there is nothing else worth doing.');
  expect(hint(50, owned(0, [16, 18, 19]))).toBe('End your turn: you cannot pay for more building.');
  expect(hint(210, { ...owned(0, [31, 32, 34]), ...owned(1, [6, 8, 9], { houses: 3 }) })).toBe(
    'End your turn: one more house might have to be sold for rent.',
  );
});

test('the hint on the turn and the hint on the offer agree about a standing offer', () => {
  const deeds = { ...owned(0, [16, 18]), ...owned(1, [19]) };
  for (const price of [100, 400, 700, 1000, 1450]) {
    const { game, state } = classic({ players: 3, deeds }).moveBy(1, `offer 0 give 19 get $${price}`);
    const terms = game.codec.parseAction(`offer 1 give $${price} get 19`).value;
    const isGood = monopolyAdvisor.judge(game.rules.view(state, 0), terms).startsWith('A good deal');
    expect([price, hintAt(state).action.type]).toEqual([price, isGood ? 'accept' : 'roll']);
  }
});
