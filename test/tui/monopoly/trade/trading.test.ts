import { describe, expect, test } from 'vitest';
import { classic, owned } from '../../../support/monopoly-scenes.ts';
import { atTable, PANE, PHONE, SMALL, USUAL } from '../../support.tsx';
import { arrowsTo } from '../support.ts';

const DEEDS = { ...owned(0, [1, 5]), ...owned(1, [3]), ...owned(2, [39]) };
const BOTS = { 1: { bot: true }, 2: { bot: true } };
const table = (settings) => classic({ players: 3, deeds: DEEDS, ...settings });
const amongPeople = (scene = table(), seat = 0) => atTable(scene, { seats: [seat] });
const againstBots = (settings) => atTable(table({ seats: BOTS, ...settings }));

describe.each([USUAL, SMALL, PHONE, PANE])('with eight players at $columns x $rows', (size) => {
  const open = (scene = table({ players: 8 }), seats = [0]) => atTable(scene, { size, seats });

  test('a swap is made with the arrows and Enter, and shows what it does to sets and rents', () => {
    const screen = open().press('t', 'enter', 'left', 'down', 'enter');
    expect(screen.words).toMatch(/whole Purple set, rent \$8 \(was.* \$2\)/);
    expect(screen.press('enter').moves()).toEqual(['offer 1 give 5 get 3']);
  });

  test('an offer is read, and accepted only once the cursor has been moved there', () => {
    const screen = open(table({ players: 8 }).move('offer 1 give 1 get $90'), [1]).choose('See the offer');
    expect(screen.words).toMatch(/Offer from A Amy.*It completes your Purple set/);
    expect(screen.press('enter', 'enter').moves()).toEqual([]);
    expect(screen.press('t').choose('Accept').moves()).toEqual(['accept 0']);
  });
});

describe('a draft', () => {
  test('starts from the deed in view, whoever owns it', () => {
    const screen = amongPeople().press(...arrowsTo(39), 't');
    expect(screen.words).toMatch(/Trade with M Mia.*GET/);
    expect(screen.press('450', 'enter').choose('Send').moves()).toEqual(['offer 2 give $450 get 39']);
  });

  test('takes digits on either Cash row, in place of the amount shown', () => {
    const screen = amongPeople().press('t', 'enter', '500', 'enter', 'up', 'up', 'up', 'enter', '200', 'enter');
    expect(screen.words).toMatch(/You give \$200 .*❯ Send/);
    expect(screen.press('up', 'up', 'up', 'right', '30', 'enter').choose('Send').moves()).toEqual([
      'offer 1 get 3 $30',
    ]);
  });

  test('says why nothing, or more cash than there is, cannot be offered', () => {
    const screen = amongPeople().press('t').choose('(Send)');
    expect(screen.words).toContain('Pick a deed first.');
    expect(screen.press('2000', 'enter').words).toContain('Amy has only $1,500.');
    expect(screen.moves()).toEqual([]);
  });

  test('survives a refusal, a hint, closing and the end of the turn', () => {
    const screen = againstBots({
      seats: { ...BOTS, 0: { cash: 70 } },
      table: { mayRoll: false },
      options: { 'house-rules': 'no-auctions' },
    });
    screen.press('t', 'enter', '60', 'enter').choose('Send').wait();
    expect(screen.words).toMatch(
      /"Not for that: it would give you the Purple set. It would take \$\d+, which you do not have."/,
    );
    expect(screen.choose('Change my offer').press('i').words).toMatch(/\$60.*✓Baltic.*A (good|poor) deal: .*you /);
    screen.press('escape').wait();
    expect(screen.moves()).toContain('end');
    expect(screen.press('t').words).toMatch(/\$60.*✓Baltic/);
  });

  test('is cleared by the deal that it led to', () => {
    const screen = againstBots().press('t', 'enter', '900', 'enter').choose('Send').wait();
    expect([screen.moves().at(-1), screen.words]).toEqual(['accept 0', expect.stringContaining('❯ Roll the dice')]);
    expect(screen.press('t').words).not.toContain('$900');
  });

  test('is made and sent out of turn, and can be withdrawn', () => {
    const screen = amongPeople(table(), 1).press('t', 'enter').choose('Send').choose('Back to the game');
    expect(screen.press('t').choose('Withdraw').moves()).toEqual(['offer 0 get 1', 'withdraw 0']);
  });
});

describe('a bot', () => {
  test('counters, and a repeated Enter does not take its price', () => {
    const screen = againstBots().press('t', 'enter', '60', 'enter').choose('Send').press('enter').wait();
    const [, price] = /Make it \$(\d+) and it is a deal/.exec(screen.words);
    expect(screen.words).toContain(`Take it for $${price} ❯ Change my offer`);
    expect(screen.press('left', 'enter').match.state.table.players[0].cash).toBe(1500 - price);
  });

  test('names its price when asked', () => {
    const screen = againstBots().press('t', 'enter').choose('Ask price').wait();
    expect(screen.words).toMatch(/"It would give you the Purple set. Make it \$\d+ and it is a deal."/);
  });

  test('says what its own offer has in it for you, and can be muted', () => {
    const screen = againstBots().other(1, 'offer 0 give 3 get 5');
    expect(screen.words).toContain('John offers Baltic Avenue for Reading RR: it completes your Purple set.');
    screen.press('t').choose('Mute bots').other(2, 'offer 0 give 39 get 5');
    expect([screen.moves()[1], screen.words]).toEqual(['reject 1', expect.not.stringContaining('offer')]);
    expect(screen.press('t', 'enter').choose('Ask price').wait().words).toContain('Take it for');
  });
});

describe('an offer that arrives', () => {
  test.each([
    [[], '❯ Roll the dice'],
    [['down', 'right', 'right'], '❯ Holdings'],
    [['up'], 'Esc back'],
    [['b', 'right', 'right'], '❯ Mortgage'],
    [['t', 'enter', 'end'], '❯ Send'],
    [['t', '45'], 'Cash $45'],
  ])('after the keys %j leaves the screen at %s', (keys, focus) => {
    const screen = amongPeople().press(...keys);
    const card = (text) => text.includes('Mediterranean Avenue');
    const before = screen.words;
    expect(screen.other(1, 'offer 0 give $1 get 5').words).toContain(focus);
    expect(card(screen.words)).toBe(card(before));
  });

  test('just before the keys that would send a draft is not accepted by them', () => {
    expect(amongPeople().other(1, 'offer 0 give $1 get 5').press('t', 'a', 'd', 'end', 'enter').moves()).toHaveLength(
      1,
    );
  });

  test('in place of the one being read takes the cursor off Accept', () => {
    const screen = amongPeople().other(1, 'offer 0 give 3 get $1').press('t').reach('Accept');
    expect(screen.other(1, 'offer 0 give 3 get $1400').press('enter').moves()).toHaveLength(2);
  });

  test('and goes again leaves a key that was meant for it with nothing to do', () => {
    const screen = amongPeople().other(1, 'offer 0 give 3').reach('See the offer').other(1, 'withdraw 0');
    expect(screen.press('enter').moves()).toHaveLength(2);
    expect(screen.words).toContain('❯ Roll the dice');
  });
});

test('a cursor that was moved back to the first choice meets the turn when it comes', () => {
  const screen = amongPeople(table({ table: { mayRoll: false } }), 1)
    .press('down', 'up')
    .other(0, 'end');
  expect(screen.words).toContain('❯ Roll the dice');
});

test('at one keyboard, the other player answers or counters on the spot', () => {
  const screen = atTable(table()).press('t', 'enter').choose('Send');
  expect(screen.words).toMatch(/Offer from A Amy.*John gives.*John gets/);
  screen.choose('Change it').press('300', 'enter').choose('Send').choose('Accept');
  expect(screen.moves()).toEqual(['offer 1 get 3', 'offer 0 give 3 get $300', 'accept 1']);
  expect(screen.words).toContain('❯ Roll the dice');
});

test('a trade that the game waits on is answered on the same screen', () => {
  expect(amongPeople(table().move('trade 1 give 5 get 3'), 1).choose('See the offer').press('y').moves()).toEqual([
    'accept',
  ]);
});

test('a key that was meant for one offer cannot accept another that takes its place', () => {
  const screen = amongPeople(table().move('offer 2 give $900 get 39'), 2).press('t');
  screen.other(0, 'offer 2 give $9 get 39');
  expect(screen.press('y').words).toContain('has changed the terms');
  expect(screen.moves()).toEqual(['offer 2 give $9 get 39']);
  expect(screen.press('enter', 'y').moves().at(-1)).toBe('accept 0');
});
