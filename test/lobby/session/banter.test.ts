import { expect, test } from 'vitest';
import { QUIPS } from '../../../source/bots/quips.ts';
import { RIVAL_IDS } from '../../../source/core/game/rivals.ts';
import { range } from '../../../source/core/lists.ts';
import { Banter } from '../../../source/lobby/session/banter.ts';
import { unwrap } from '../../support/games.ts';
import { matchFrom, matchOf } from '../../support/matches.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { autoplay } from '../../support/reviews.ts';

function listenedTo(match) {
  const banter = new Banter(match);
  match.changed.subscribe(() => banter.update());
  return banter;
}

test('every line is short, is plain text, and belongs to one rival', () => {
  const lines = RIVAL_IDS.flatMap((rival) => Object.values(QUIPS[rival]).flat());
  expect(lines.filter((line) => !/^[A-Z][ -~]{2,44}[.!?]$/.test(line))).toEqual([]);
  expect(new Set(lines).size).toBe(lines.length);
});

test.each([
  ['monopoly-classic', {}],
  ['monopoly-quick', {}],
  ['uno-classic', { points: '300' }],
  ['uno-no-mercy', {}],
])(
  'in %s, rivals greet, speak seldom, repeat nothing, have the last word, and say the same on resuming',
  (id, options) => {
    for (const seed of range(4).map(String)) {
      const match = matchOf(id, { players: [null, 'rusty', 'vix', 'normal'], options, seed });
      const banter = listenedTo(match);
      autoplay(match);
      const { quips } = banter;
      expect([quips[0].moveNumber, quips.at(-1).moveNumber]).toEqual([0, match.moveNumber]);
      expect(quips.length).toBeLessThan(5 + match.moveNumber / 25);
      expect(new Set(quips.map(({ text }) => text)).size).toBe(quips.length);
      expect(quips.filter(({ seat }) => seat !== 1 && seat !== 2)).toEqual([]);
      expect(new Banter(match).quips).toEqual(quips);
    }
  },
);

test('plain bots say nothing', () => {
  expect(new Banter(autoplay(matchOf('monopoly-quick', { players: [null, 'hard'] }))).quips).toEqual([]);
});

test('a rival who bankrupts a person says so, and one who goes bankrupt concedes', () => {
  const lastWords = (players) => {
    const scene = classic({ players: 3, seats: { 0: { cash: 0 } }, deeds: owned(1, [37, 39], { houses: 5 }) });
    const match = matchFrom(scene.landOn(39), players);
    unwrap(match.submit(0, 0, 'bankrupt'));
    return new Banter(match).quips.at(-1).text;
  };
  expect(QUIPS.bruno.knockout).toContain(lastWords([null, 'bruno', 'pip']));
  expect(QUIPS.pip.lost).toContain(lastWords(['pip', null, 'bruno']));
});

test('a line that an undo takes back is not said again', () => {
  const match = matchOf('monopoly-classic', { players: [null, 'bruno'] });
  const banter = listenedTo(match);
  const said = range(3).flatMap(() => {
    unwrap(match.submit(0, 0, 'offer 1 get $5'));
    unwrap(match.submit(1, 1, 'offer 0 get $5 because value far'));
    const lines = banter.quips.slice(1).map(({ text }) => text);
    unwrap(match.undo([0]));
    return lines;
  });
  expect(said.toSorted()).toEqual(QUIPS.bruno.haggle.toSorted());
  expect(banter.quips).toHaveLength(1);
});

test("a person who takes over a rival's seat is not quoted as having said its lines", () => {
  const match = matchOf('monopoly-classic', { players: [null, 'bruno'] });
  const banter = listenedTo(match);
  expect(banter.quips).toHaveLength(1);
  match.seatPerson(1, 'Cy');
  expect(banter.quips).toEqual([]);
});
