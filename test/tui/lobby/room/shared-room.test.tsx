import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RemoteApp } from '../../../../source/tui/remote/remote-app.tsx';
import { FakeClock } from '../../../support/clock.ts';
import { TestLobby } from '../../../support/lobby.ts';
import { BothWays } from '../../../terminal/output/both-ways.tsx';
import { LARGE, Mounted, USUAL } from '../../support.tsx';

function playing(settings) {
  const table = new TestLobby({ clock: new FakeClock({ time: Date.now() }) }).game({
    gameId: 'monopoly-classic',
    options: { cash: '1500' },
    ...settings,
  });
  return { ...table, screenOf: ({ client }, size = USUAL) => new Mounted(<RemoteApp client={client} />, size) };
}

const rowWith = ({ text }, words) => text.split('\n').findIndex((row) => row.includes(words));

describe('the chat', () => {
  test("is a bubble at the speaker's seat for a few seconds, and what was said before is not", () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { amy, bob, screenOf } = playing();
    amy.run('say', { text: 'Old news' });
    const screen = screenOf(amy);
    bob.run('say', { text: 'Hello' });
    expect(screen.refresh().refresh().words).toContain('B ◄ Hello');
    expect(screen.text).not.toContain('◄ Old news');
    expect(screen.press('escape').text).not.toContain('◄ Hello');
    expect(screen.press('escape').refresh().text).toContain('◄ Hello');
    vi.advanceTimersByTime(4000);
    expect(screen.refresh().text).not.toContain('◄ Hello');
  });

  test("never covers a player's cash, however long it is", () => {
    const { amy, bob, screenOf } = playing();
    const screen = screenOf(amy);
    const amounts = () => screen.text.match(/\$1,500/g).length;
    const before = amounts();
    for (const speaker of [amy, bob])
      speaker.run('say', { text: 'Whoever takes Boardwalk from me makes the tea. '.repeat(2) });
    expect(
      screen
        .refresh()
        .refresh()
        .text.match(/◄ Whoever takes/g),
    ).toHaveLength(2);
    expect(amounts()).toBe(before);
  });

  test("in Uno has its bubble below the speaker's name and cards", () => {
    const { amy, bob, screenOf } = playing({ gameId: 'uno-classic', options: {} });
    const screen = screenOf(amy);
    bob.run('say', { text: 'Hello' });
    screen.refresh().refresh();
    expect(rowWith(screen, '▲ Hello') - rowWith(screen, 'Bob 7')).toBe(1);
  });

  test('is a pane with its history in a large window, and then has no bubbles', () => {
    const { amy, bob } = playing();
    amy.run('say', { text: 'First' });
    const screen = new BothWays(<RemoteApp client={amy.client} />, LARGE);
    bob.run('say', { text: 'Second' });
    screen.show(screen.app);
    const rows = screen.paint().map((row) => row.map(({ text }) => text).join(''));
    expect(rows.map((row) => row.slice(126).trim()).join('|')).toContain('|Amy: First|Bob: Second|');
    expect(rows.join()).not.toContain('◄');
  });

  test('opens its history while a message is typed, which scrolls and leaves the timer in view', () => {
    const { amy, bob, clock, screenOf } = playing({ turnSeconds: 300 });
    for (let count = 1; count <= 12; count++) {
      bob.run('say', { text: `Line ${count}.` });
      clock.advance(2000);
    }
    const screen = screenOf(amy).press('m', 'g!');
    expect(screen.words).toMatch(/Bob: Line 12\..*Say: g! \d+ s Your turn/);
    expect([screen.text.includes('Line 1.'), screen.press('pageUp').text.includes('Line 1.')]).toEqual([false, true]);
    expect(amy.lastMessage).toBe('Line 12.');
  });

  test('takes a reaction from one key', () => {
    const { amy, bob, screenOf } = playing();
    const screen = screenOf(bob).press('g', 'm', ')', 'enter');
    expect(amy.room.chat.slice(-2)).toMatchObject([{ speaker: 'Bob', text: 'Good game!' }, { text: ':-)' }]);
    expect(screen.press('!!!!').words).toContain('Too many messages: wait a moment.');
  });

  test('hides the game behind its history, also without colour', () => {
    const { amy } = playing();
    const screen = new Mounted(<RemoteApp client={amy.client} />, USUAL, 'none');
    expect([screen.text.includes('$1,500'), screen.press('m').text.includes('$1,500')]).toEqual([true, false]);
  });
});

describe("the host's powers", () => {
  test('are all within reach of the arrows and Enter', () => {
    const { amy, bob, cy, screenOf } = playing({ bots: ['easy'] });
    const screen = screenOf(amy);
    const open = () => screen.press('escape').choose("Players and the host's powers");
    open().choose('Pause the game');
    expect([bob.game.isPaused, screenOf(bob).words]).toEqual([true, expect.stringContaining('Paused by the host')]);
    screen.press('p').choose('Turn timer').choose('60 s');
    screen.press('p').choose('Cy', 'down').choose('Give Cy the seat of Bolt');
    screen.press('p').choose('Bob', 'down').choose('Remove Bob').press('enter');
    expect(bob.room).not.toBeNull();
    screen.choose('Remove Bob').choose('Yes, remove them');
    screen.press('p').choose('Resume the game').press('p').choose('Cy', 'down').choose('Make Cy the host');
    expect([bob.room, cy.room]).toMatchObject([null, { isHost: true, turnSeconds: 60, game: { isPaused: false } }]);
  });

  test('stand beside a card for each seat, with its score and status', () => {
    const { amy, bob, screenOf } = playing();
    bob.run('leave', { keepSeat: false });
    const cards = screenOf(amy)
      .press('p')
      .text.replaceAll(/^.{41}/gm, '');
    for (const text of ['Amy (you)', 'Bob', '$1,500', 'the host', 'has left', 'a bot plays'])
      expect(cards).toContain(text);
  });

  test('include ending the game, which asks first', () => {
    const { amy, screenOf } = playing();
    const screen = screenOf(amy).press('p').choose('End the game now');
    expect(amy.game.result).toBeNull();
    screen.choose('Yes, end it');
    expect(amy.game.result).not.toBeNull();
  });

  test('are not shown to the others', () => {
    const { bob, screenOf } = playing();
    const screen = screenOf(bob).press('p');
    expect(screen.words).not.toMatch(/Pause|timer|bot play/);
    expect(screen.choose('Amy').words).not.toMatch(/Remove|the host Back .*Make/);
  });

  test("play the turn of whoever held the table up, and a late Enter does not take the next player's", () => {
    const { amy, bob, room, lobby, screenOf } = playing({
      gameId: 'monopoly-quick',
      options: { cash: '1500', rounds: '9' },
      bots: ['easy'],
    });
    const di = lobby.enter('Di').run('join-by-code', { code: room.code, watch: false });
    amy.run('give-seat', { name: 'Bolt', memberId: di.member.id });
    while (amy.game.isMyTurn) amy.move();
    const screen = screenOf(amy).press('p').reach('Let a bot play this turn for Di');
    while (di.game.isMyTurn) di.move();
    screen.refresh().press('enter');
    expect(bob.game.isMyTurn).toBe(true);
    screen.press('escape').choose('Bob', 'down').choose('Let a bot play this turn for Bob');
    expect(bob.game.isMyTurn).toBe(false);
  });
});

test('a request rings the bell of the host, who answers it with two keys', () => {
  const { amy, cy, screenOf } = playing({ bots: ['easy'] });
  const screen = screenOf(amy);
  const { bells } = screen;
  screenOf(cy).press('p').choose('Ask for the seat of Bolt');
  expect([screen.refresh().words, screen.bells]).toEqual([
    expect.stringContaining('Press p: Cy asks for the seat of Bolt.'),
    bells + 1,
  ]);
  screen.press('p', 'enter');
  expect(cy.game.seats).toEqual([1]);
});

test('any key takes a seat back from the bot, and makes no move', () => {
  const { amy, clock, match, screenOf } = playing({ turnSeconds: 15 });
  clock.advance(3_600_000);
  const { moveNumber } = match;
  const screen = screenOf(amy);
  expect(screen.words).toContain('Press any key to take over.');
  screen.press('enter');
  expect([amy.game.isIdle, match.moveNumber]).toEqual([false, moveNumber]);
});

test("an offer's page mutes its maker and turns it down", () => {
  const { amy, bob, screenOf } = playing();
  bob.move('offer 0 give $1');
  const screen = screenOf(amy);
  expect(screen.words).toContain('Press t.');
  screen.press('t', 'down').choose('Mute');
  expect([amy.game.mutedSeats, amy.game.view.table.offers]).toEqual([[1], []]);
});

test('someone who is asking for a seat does not take another with a spare Enter', () => {
  const { amy, cy } = new TestLobby().table({ bots: ['easy'] });
  const screen = new Mounted(<RemoteApp client={cy.run('ask-for-seat', { name: 'Bolt' }).client} />).press('enter');
  expect([screen.words, amy.room.names]).toEqual([
    expect.stringContaining('❯ Waiting for the seat of Bolt'),
    ['Amy', 'Bolt', 'Bob'],
  ]);
});

test('someone who is watching their own empty seat is offered it', () => {
  const { lobby, bob, room, screenOf } = playing();
  const again = lobby.enter('Bob', { key: 'key of Bob' }).run('join-by-code', { code: room.code, watch: false });
  lobby.disconnect(bob.member);
  const screen = screenOf(again);
  expect(screen.words).toContain('Your seat is waiting for you. p: take a seat');
  screen.press('p').choose('Back to your seat');
  expect(again.game.seats).toEqual([1]);
});

test.each(['monopoly-classic', 'uno-classic'])('in %s, each seat that a bot plays is marked', (gameId) => {
  const { amy, bob, screenOf } = playing({ gameId, options: {}, bots: ['easy'] });
  const screen = screenOf(amy);
  const marked = () => [...screen.refresh().words.matchAll(/(Amy|Bolt|Bob) bot\b/g)].map(([, name]) => name);
  expect(marked()).toEqual(['Bolt']);
  bob.run('leave', { keepSeat: false });
  expect(marked()).toEqual(['Bolt', 'Bob']);
});

test.each([
  ['Watch, and play next', ['Amy', 'Bob', 'Di']],
  ['Only watch', ['Amy', 'Bob']],
])('someone who picks a game from the list and "%s" leaves the next one to %j', (choice, names) => {
  const { lobby, amy, screenOf } = playing();
  screenOf(lobby.enter('Di')).choose('Watch Classic Monopoly').choose(choice);
  expect(amy.run('end-game', { isFor: true }).run('rematch', { sameDeal: false }).room.names.toSorted()).toEqual(names);
});
