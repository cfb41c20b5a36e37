import { describe, expect, test } from 'vitest';
import { BOT_IDS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { adviceAt } from './support.ts';

/** Amy sends Boardwalk to auction, and raises by $1 for as long as that is below its mortgage value of $200. */
function auctioned(bot, settings, seed) {
  const scene = classic(settings).landOn(39).move('pass');
  while (scene.shown.phase.kind === 'auction') {
    const next = scene.shown.phase.bid + 1;
    scene.move(scene.toAct !== 0 ? adviceAt(scene, bot, seed).move : next < 200 ? `bid ${next}` : 'pass');
  }
  return scene;
}

describe.each(BOT_IDS)('%s', (bot) => {
  test.each([
    ['cash', 300, {}],
    ['deeds to mortgage', 0, owned(1, [5, 15, 21])],
    ['only a set to mortgage', 0, owned(1, [16, 18, 19])],
    ['only houses to sell', 3, owned(1, [16, 18, 19], { houses: 3 })],
  ])('lets no deed go below its mortgage value while it has %s', (_name, cash, deeds) => {
    for (const seed of range(4).map(String)) {
      const scene = auctioned(bot, { deeds, seats: { 1: { bot: true, cash } } }, seed);
      expect(scene.each('owner', [39])).toEqual([1]);
    }
  });

  test('sells no house for that if another bot has the cash', () => {
    const seats = { 1: { bot: true, cash: 3 }, 2: { bot: true } };
    const scene = auctioned(bot, { players: 3, deeds: owned(1, [16, 18, 19], { houses: 3 }), seats });
    expect([scene.each('owner', [39]), scene.each('houses', [16, 18, 19])]).toEqual([[2], [3, 3, 3]]);
  });
});

test('an easy bot that has declined a deed bids only its mortgage value', () => {
  for (const seed of range(8).map(String)) {
    const scene = classic({ seats: { 0: { bot: true } } })
      .landOn(39)
      .move('pass', 'bid 190', 'bid 200');
    expect(adviceAt(scene, 'easy', seed).move).toBe('pass');
  }
});
