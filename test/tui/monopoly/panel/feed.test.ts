import { expect, test } from 'vitest';
import { highlightsOf } from '../../../../source/games/monopoly/text/highlights.ts';
import { describeMissed, winnerBanner } from '../../../../source/tui/monopoly/animation/highlight-texts.ts';
import { feedLines } from '../../../../source/tui/monopoly/panel/feed-lines.ts';
import { resultFacts } from '../../../../source/tui/monopoly/result-facts.ts';
import { themeFor } from '../../../../source/tui/theme.ts';
import { classic, owned, quick } from '../../../support/monopoly-scenes.ts';

/** The events of some steps, each a move or a square to land on, and the table that they lead to. */
function play(scene, ...steps) {
  for (const step of steps) {
    if (typeof step === 'number') scene.landOn(step);
    else scene.move(step);
  }
  return [scene.events, scene.view.table];
}

const purples = { deeds: owned(0, [1, 3]) };
const hotels = { deeds: owned(1, [37, 39], { houses: 5 }) };

test.each([
  [{}, [39, 'buy'], [[0, 'rolled 3 to Boardwalk, bought it', -400]]],
  [{ deeds: owned(1, [24]) }, [24], [[0, 'rolled 3 to Illinois, paid John $20', -20]]],
  [{}, [1, 'buy'], [[0, 'rolled 3 past GO to Mediterranean, bought it', 140]]],
  [{}, [0], [[0, 'rolled 3 to GO', 200]]],
  [{}, [10], [[0, 'rolled 3 to Jail, just visiting', 0]]],
  [{}, [30], [[0, 'rolled 3 to Go to Jail, went to jail', 0]]],
  [{ seats: { 0: { jailed: true, jailRolls: 2 } } }, [20], [[0, 'rolled 3, paid the fine, went to Free Parking', -50]]],
  [purples, ['build 1', 'build 3', 'build 1'], [[0, 'built 3 houses on Purple', -150]]],
  [
    {},
    [39, 'pass', 'pass', 'bid 7'],
    [
      [0, 'rolled 3 to Boardwalk, did not buy', 0],
      [1, 'won Boardwalk at auction', -7],
    ],
  ],
  [{}, ['trade 1 give $90', 'accept'], [[0, 'gave John $90', -90]]],
  [{ deeds: owned(1, [3]) }, ['trade 1 give $90 get 3', 'accept'], [[0, 'got Baltic Avenue from John for $90', -90]]],
  [
    { chance: ['collect $150'] },
    [7, 'end', 5],
    [
      [0, 'rolled 3 to Chance, collect $150', 150],
      [1, 'rolled 3 to Reading RR', 0],
    ],
  ],
])('with %j, the feed of %j is short', (settings, steps, lines) => {
  const told = feedLines(...play(classic(settings), ...steps));
  expect(told.map(({ seat, text, change }) => [seat, text, change])).toEqual(lines);
});

test.each([
  ['a purchase that completes a set', classic({ deeds: owned(0, [37]) }), [39, 'buy'], ['set']],
  ['one that does not', classic(), [39, 'buy'], []],
  ['one where sets count for nothing', quick({ deeds: owned(0, [37]) }), [39, 'buy'], []],
  [
    'a swap that completes two',
    classic({ deeds: { ...owned(0, [1, 37]), ...owned(1, [3, 39]) } }),
    ['trade 1 give 1 get 39', 'accept'],
    ['set', 'set'],
  ],
  ['a hotel', classic({ deeds: owned(0, [1, 3], { houses: 4 }) }), ['build 1'], ['hotel']],
  ['a small rent', classic({ deeds: owned(1, [39]) }), [39], []],
  ['a large rent', classic(hotels), [37], ['rent']],
  ['jail', classic(), [30], ['jail']],
  ['a bankruptcy', classic({ players: 3, ...hotels }), [39, 'bankrupt'], ['bankrupt']],
])('%s has the right highlights', (_what, scene, steps, kinds) => {
  expect(highlightsOf(...play(scene, ...steps)).map(({ kind }) => kind)).toEqual(kinds);
});

test('where sets play no part, houses are told by their street', () => {
  expect(feedLines(...play(quick(purples), 'build 3', 'build 3'))[0].text).toBe('built 2 houses on Baltic Avenue');
});

test('only a winner, or a spectator, is greeted as one', () => {
  const theme = themeFor({ colors: 'true', glyphs: 'unicode' });
  const titles = [0, 1, null].map((seat) => winnerBanner([0], { ...classic().view, seat }, theme).title);
  expect(titles).toEqual(['Winner!', 'Game over', 'Winner!']);
});

test('a skip in which nothing happened is not remarked on', () => {
  expect(describeMissed(...play(classic(), 20), 1)).toBeNull();
});

test('what was missed starts with a bankruptcy, however much came before it', () => {
  const scene = classic({ players: 4, deeds: { ...owned(3, [37, 39], { houses: 5 }), ...owned(3, [24]) } });
  const [events, table] = play(scene, 5, 'buy', 'end', 24, 'end', 39, 'bankrupt');
  expect(describeMissed(events, table, 3)).toBe(
    'You missed: Mia went bankrupt to Omar; you collected $20 in rent; Amy bought Reading Railroad.',
  );
});

test('the facts name the best deed and the largest rent', () => {
  const scene = classic({ deeds: { ...owned(1, [24]), ...owned(0, [26]) } });
  const [events, table] = play(scene, 24, 'end', 26, 'end', 24);
  const facts = resultFacts({ log: [events], view: { table } });
  expect(facts.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    'Best deed: $40 from Illinois Avenue',
    'Largest rent: John paid Amy $22',
    'Best tenant: Amy paid $40 in all',
    'Busiest: Illinois Avenue, 2 visits',
  ]);
});
