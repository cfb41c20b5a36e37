import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ClientLink } from '../../source/wire/client-link.ts';
import { eventually } from '../support/eventually.ts';
import { unwrap } from '../support/games.ts';
import { TestLobby } from '../support/lobby.ts';
import { matchFrom } from '../support/matches.ts';
import { classic } from '../support/monopoly-scenes.ts';
import { glance } from '../support/screen.ts';
import { throughJson } from '../support/test-game.ts';
import { stackTable } from '../support/uno-scenes.ts';
import { BrowserScreen } from '../support/wire.ts';

/** A person's page, whose commands and updates stay on the wire until the test lets them through. */
class DistantPage extends BrowserScreen {
  /** The commands and the updates that are on their way. */
  commands = [];
  updates = [];

  constructor(lobby, { client, member }) {
    super({ transmit: (command) => this.commands.push(throughJson(command)) });
    this.link = new ClientLink(client, member.allowance.work, lobby.options, (error) => expect.unreachable(error));
    onTestFinished(() => this.link.close());
    this.connect();
  }

  get moves() {
    return this.commands.flatMap(({ type, move }) => (type === 'move' ? move : []));
  }

  connect() {
    this.link.connect({ isBehind: () => false, write: (text) => this.updates.push(JSON.parse(text)) });
    this.deliver();
  }

  /** Cuts the wire, with all that is on it. */
  cut() {
    [this.commands, this.updates] = [[], []];
    this.app.disconnect();
  }

  deliver() {
    this.link.flush();
    for (const update of this.updates.splice(0)) this.app.update(update);
  }

  /** Lets the commands that are on their way reach the lobby, and the answers come back. */
  roundTrip() {
    for (const command of this.commands.splice(0)) this.link.run(command);
    this.deliver();
  }

  /** Keeps the wire moving until the screen shows something. */
  reach(wanted) {
    return eventually(() => {
      this.roundTrip();
      expect(this.text).toMatch(wanted);
    });
  }

  /** Presses keys, and waits until the app has handled all that it can. */
  async type(...keys) {
    this.press(...keys);
    for (const _ of [...keys.join(''), 'last']) await nextTurn();
  }
}

/** Amy's page in a game with Bob, at her turn. */
async function atTable(settings) {
  const table = new TestLobby().game(settings);
  const page = new DistantPage(table.lobby, table.amy);
  await page.reach(/Your turn/);
  return { ...table, page };
}

test('Enter, pressed three times while a roll is on its way, rolls once and does not answer the next question', async () => {
  const { page, match } = await atTable({ gameId: 'monopoly-classic', seed: 'web' });
  await page.type('enter', 'enter', 'enter');
  expect(page.moves).toEqual(['roll']);
  await page.reach(/That came before this question/);
  expect([page.moves, match.moves.slice(1).map(({ move }) => move)]).toEqual([[], ['roll']]);
  await page.type('enter');
  expect(page.moves).toEqual(['buy']);
});

/** Amy's page in a game that goes on from a scene. She holds the first seat. */
async function inScene(scene) {
  const lobby = new TestLobby();
  const match = matchFrom(scene);
  const amy = lobby.seat(match, { seats: [0] });
  const page = new DistantPage(lobby, amy);
  await page.reach(/\? help/);
  return { amy, page, match, moves: () => match.moves.slice(1).map(({ move }) => move) };
}

test.each([
  ['roll again after a double', () => classic().load(5, 5), [], 'roll'],
  ['roll after a fine', () => classic({ seats: { 0: { jailed: true, position: 10 } } }), ['right'], 'pay'],
  ['play a card that has just been drawn', () => stackTable('Red 1', 'Blue 2'), [], 'draw'],
])('a second Enter does not %s', async (_what, scene, keys, move) => {
  const { page, moves } = await inScene(scene());
  await page.type(...keys, 'enter', 'enter');
  await page.reach(/That came before/);
  page.roundTrip();
  expect(moves()).toEqual([move]);
});

test('a second Enter on the last card does not dismiss the results', async () => {
  const { amy, page } = await inScene(stackTable('Red 1', 'Red 2'));
  await page.type('enter', 'enter', 'enter');
  await page.reach(/Replay/);
  await page.type();
  expect([page.commands, amy.game.result !== null]).toEqual([[], true]);
});

test('a second Enter after a name opens no table, but one on the same item of a menu counts', async () => {
  const lobby = new TestLobby();
  const amy = lobby.enter('');
  const page = new DistantPage(lobby, amy);
  await page.reach(/your name/);
  await page.type('Amy', 'enter', 'enter');
  await page.reach(/Open a table/);
  await page.type();
  expect(page.commands).toEqual([]);
  await page.type('enter');
  await page.reach(/Add a bot/);
  await page.choose('Add a bot');
  await page.type('enter');
  await page.reach(/Mags/);
});

test('a click counts from a glance after the last one, however late the answer to that was', async () => {
  const { page, moves } = await inScene(stackTable('Red 1', 'Blue 2'));
  await page.pick('Draw a card');
  await glance();
  page.click('Draw a card');
  await eventually(() => {
    page.roundTrip();
    expect(moves()).toEqual(['draw', 'draw']);
  });
});

test('a refusal to let a player go bankrupt is shown', async () => {
  const { amy, page } = await inScene(classic({ players: 3, seats: { 0: { cash: 0 } } }).landOn(4));
  await page.type('enter', 'right', 'enter');
  expect(page.moves).toEqual(['bankrupt']);
  amy.run('pause-game', { isPaused: true });
  await page.reach(/The game is paused\./);
});

test('ending a turn that has just ended by itself is no fault', async () => {
  const { amy, page, match } = await inScene(classic().landOn(10));
  await page.reach(/Ending the turn/);
  await page.type();
  page.roundTrip();
  await page.type('enter');
  expect(page.moves).toEqual(['end']);
  unwrap(match.submit(0, 0, 'end', true));
  expect(amy.send('move', { move: 'end', moveNumber: 0 }).reason).toBe('Too late: the game has moved on.');
  await page.reach(/John's turn/);
  expect(page.text).not.toContain('Too late');
});

test('a player who leaves by the menu and comes back finds the table, and not the menu', async () => {
  const { amy, page } = await atTable();
  amy.member.rename('Amy');
  await page.type('q');
  await page.choose('Go to the lobby');
  await page.reach(/Back to your seat/);
  await page.type('enter');
  await page.reach(/Your turn/);
});

test('keys that are typed behind a command all arrive, once each and in order', async () => {
  const { page, bob } = await atTable();
  await page.type('m', 'One', 'enter', 'm', 'Two', 'enter', 'm', 'Three', 'enter');
  expect(page.commands.filter(({ type }) => type === 'say')).toHaveLength(1);
  await page.reach(/Amy: Three/);
  expect(bob.room.chat.flatMap(({ speaker, text }) => (speaker ? text : []))).toEqual(['One', 'Two', 'Three']);
});

test('a move that the host has overtaken is refused on the table, where the player is looking', async () => {
  const { lobby, amy, bob, match } = new TestLobby().game();
  while (amy.game.isMyTurn) amy.move();
  const page = new DistantPage(lobby, bob);
  await page.reach(/Your turn/);
  await page.type('enter');
  const { moveNumber } = match;
  amy.run('pause-game', { isPaused: true });
  await page.reach(/The game is paused\./);
  expect(match.moveNumber).toBe(moveNumber);
});

test('a refused message is named, and stays in its field to be sent again', async () => {
  const { page, amy } = await atTable();
  while (amy.send('say', { text: 'Hello' }).ok);
  await page.type('m', 'One more', 'enter');
  await page.reach(/too fast|wait/i);
  expect(page.text).toContain('Say: One more');
});

test('when the wire breaks, the move on it is not sent again, and the keys behind it are dropped', async () => {
  const { page, match } = await atTable();
  await page.type('enter', 'm', 'Lost', 'enter');
  page.cut();
  await page.until('The connection was lost before');
  page.connect();
  await page.type('ctrlL');
  expect([page.moves, match.moveNumber, page.shows('Say:')]).toEqual([[], 0, false]);
  await page.type('enter');
  expect(page.moves).toEqual(['roll']);
});

test('bots that were waiting for a menu go on waiting after a reconnection', async () => {
  const lobby = new TestLobby();
  const amy = lobby.enter('Amy', { pace: 'normal' });
  const players = [
    { name: 'Bolt', bot: 'easy' },
    { name: 'Amy', bot: null },
  ];
  amy.run('start-private', { request: { gameId: 'monopoly-quick', players, options: {} } });
  const page = new DistantPage(lobby, amy);
  await page.reach(/Round 1/);
  await page.type('q');
  await page.reach(/Back to the game/);
  page.cut();
  page.connect();
  page.roundTrip();
  lobby.clock.advance(10_000);
  expect(amy.game.moveNumber).toBe(0);
});

test("the turn timer counts down by the lobby's clock, whatever the page's own says", async () => {
  vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => vi.restoreAllMocks());
  const { page } = await atTable({ turnSeconds: 30 });
  expect(page.text).toMatch(/\b30 ?s\b|0:30/);
});
