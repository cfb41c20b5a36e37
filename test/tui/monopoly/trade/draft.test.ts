import { describe, expect, test } from 'vitest';
import { classic, owned } from '../../../support/monopoly-scenes.ts';
import { atTable, LARGE, USUAL } from '../../support.tsx';

const WIDE = { ...LARGE, columns: 100 };
const DEEDS = classic().shown.squares.flatMap((square, index) => ('price' in square ? index : []));
const LETTERS = [...'abcdefnorsuvwxyABCDEFNORSUVWXY'];

/** All 28 deeds, dealt round the table. */
const dealt = (players) => Object.fromEntries(DEEDS.map((square, place) => [square, { owner: place % players }]));

describe.each([2, 4, 8])('with every deed dealt among %i players', (players) => {
  const deeds = dealt(players);
  const bots = Object.fromEntries([...Array(players).keys()].slice(1).map((seat) => [seat, { bot: true }]));
  const held = (seat) => DEEDS.filter((square) => deeds[square].owner === seat);

  test("each of a rival's deeds can be swapped for one's own in at most 12 keys", () => {
    const screen = atTable(classic({ players, deeds, seats: bots }));
    const swaps = new Set();
    for (const rival of [...Array(players).keys()].slice(1)) {
      const { name } = screen.match.view(null).table.players[rival];
      for (const place of held(rival).keys()) {
        const keys = ['t'];
        for (screen.press('t'); !new RegExp(`with . ${name}`).test(screen.words); screen.press('tab')) keys.push('tab');
        const rest = [LETTERS[place % held(0).length], LETTERS[held(0).length + place], 'enter'];
        const [, given, got] = /^offer \d give (\d+) get (\d+)$/.exec(
          screen
            .press(...rest)
            .moves()
            .at(-1),
        );
        expect([keys.length + rest.length <= 12, deeds[given].owner, deeds[got].owner]).toEqual([true, 0, rival]);
        swaps.add(got);
        screen.choose('Withdraw').choose('Clear').press('escape');
      }
    }
    expect(swaps.size).toBe(DEEDS.length - held(0).length);
  });
});

const SETS = { ...owned(0, [1, 37, 39, 5]), ...owned(1, [3, 21, 23, 24]), ...owned(2, [26]) };

test("the lists have both players' deeds by set and nobody else's, with what each would do to a set", () => {
  const { words } = atTable(classic({ players: 3, deeds: SETS }), { seats: [0], size: WIDE }).press('t');
  expect(words).toMatch(/a Mediterranean ▲ completes.* e ❯ Baltic Avenue ▲ completes/);
  expect(words).toMatch(/b Park Place ▼ breaks.* f Kentucky.* ▼ breaks.*c Boardwalk.*d Reading/);
  expect(words).not.toMatch(/ [a-y] Atlantic/);
});

test('the marks follow the draft: a deed completes no set whose other deed is going the other way', () => {
  const screen = atTable(classic({ players: 3, deeds: SETS }), { seats: [0], size: USUAL }).press('t');
  expect(screen.words).toMatch(/Mediterran\S* ▲.*Baltic ▲/);
  expect(screen.press('enter').words).not.toMatch(/Mediterran\S* ▲/);
});

test('a deed of a set with houses is listed, and says why it cannot be traded', () => {
  const screen = atTable(classic({ deeds: owned(0, [1, 3], { houses: 1 }) }), { seats: [0] }).press('t', 'enter');
  expect(screen.words).toMatch(/❯ Mediterranean.*buildings/);
  expect(screen.words).not.toContain('✓');
});

test('a jail card is put in like a deed', () => {
  const scene = classic({ seats: { 0: { jailCards: ['chance'] } } });
  expect(
    atTable(scene, { seats: [0] })
      .press('t', 'enter', '40', 'enter', 'end', 'enter')
      .moves(),
  ).toEqual(['offer 1 give card get $40']);
});

test('cash with a decimal point is refused, and the draft is as it was', () => {
  const screen = atTable(classic({ players: 3, deeds: SETS }), { seats: [0] }).press('t', 'enter', '150.50', 'enter');
  expect(screen.words).toContain('must be a whole number, such as $150, not "150.50"');
  expect(screen.press('escape', 'end', 'enter').moves()).toEqual(['offer 1 get 3']);
});

test('the Enter that completes a swap selects Send, and does not also send it when it is repeated', () => {
  const screen = atTable(classic({ players: 3, deeds: SETS }), { seats: [0] }).press('t', 'enter', 'left');
  screen.keyGapMs = 100;
  expect([screen.press('enter', 'enter').moves(), screen.words]).toEqual([[], expect.stringContaining('❯ Send')]);
});

test("down from the partner's list also goes to Send", () => {
  const screen = atTable(classic({ players: 3, deeds: SETS }), { seats: [0] }).press('t', 'enter');
  expect(screen.press('down', 'down', 'down', 'down').words).toContain('❯ Send');
});

test('an offer that is left after its refusal does not come back', () => {
  const screen = atTable(classic({ players: 3, deeds: SETS }), { seats: [0] }).press('t', 'd', 'e', 'enter');
  expect(screen.other(1, 'reject 0').choose('Leave it').press('t').words).not.toContain('✓');
});
