import { describe, expect, onTestFinished, test } from 'vitest';
import { HomeServer } from '../../../source/cli/front-ends/home-server.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { HEARTBEAT_MS } from '../../../source/server/web/protocol.ts';
import { FakeClock } from '../../support/clock.ts';
import { eventually } from '../../support/eventually.ts';
import { unwrap } from '../../support/games.ts';
import { TestClient } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { LOOPBACK, startGame, tableOn } from '../../support/ssh.ts';
import { sitDown, startWebServer, visit } from '../../support/web.ts';

/** Amy and, in a browser, Bob, in a game that waits for Amy. */
async function game(settings) {
  const server = await startWebServer(settings);
  const { amy, room } = tableOn(server);
  const bob = await sitDown(server, room, 'Bob');
  amy.run('start');
  await bob.until('has begun');
  const drop = async () => {
    bob.socket.terminate();
    await eventually(() => expect(server.web.pages.size).toBe(0));
  };
  return { server, amy, bob, room, drop, bobStatus: () => amy.room.seats[1].status };
}

describe("a browser's screen", () => {
  test('is found as it was left after a reload, at the new size, and the table hears nothing', async () => {
    const { server, amy, bob, drop } = await game();
    bob.press('m', 'Half a tho');
    await bob.until('Say: Half a tho');
    await drop();
    server.clock.advance(LIMITS.reloadMs - 1);
    const again = await visit(server, { ...bob.login, size: { columns: 45, rows: 35 } });
    await again.until(() => again.lines[34].includes('Say: Half a tho'));
    server.clock.advance(LIMITS.reloadMs);
    expect(amy.room.seats[1].status).toBe('here');
    expect(amy.lastMessage).toContain('has begun');
  });

  test('ends a little after its page, and the seat is then had back by the secret', async () => {
    const { server, bob, drop, bobStatus } = await game();
    await drop();
    server.clock.advance(LIMITS.reloadMs);
    expect([bobStatus(), server.web.browsers.size]).toEqual(['away', 0]);
    await (await visit(server, { invitation: bob.login.invitation })).until('What is your name?');
    await (await visit(server, bob.login)).until('Bob is back.');
  });

  test.for(['with', 'without'])('goes to a second tab %s the link, and the first is told', async (how) => {
    const { server, bob, room, bobStatus } = await game();
    const second = await visit(server, { ...bob.login, ...(how === 'without' && { invitation: '' }) });
    expect(await bob.closed).toEqual({ text: 'You are now playing in another tab.', next: 'stop' });
    await second.until('has begun');
    expect([bobStatus(), server.lobby.members.size, second.status.invitation]).toEqual(['here', 2, room.invitation]);
  });

  test("makes way for another table's link, but not for a wrong one", async () => {
    const { server, bob, bobStatus } = await game();
    await (await visit(server, { ...bob.login, invitation: 'join-wrong' })).closed;
    expect(bobStatus()).toBe('here');
    await (await visit(server, { ...bob.login, invitation: tableOn(server).room.invitation })).until('Bob sat down.');
    expect([(await bob.closed).text, bobStatus()]).toEqual([expect.stringContaining('Your seat is kept.'), 'away']);
  });

  test('keeps a seat that it took by its rejoin code, and the first key still leads there', async () => {
    const { server, bob, room } = await game();
    const phone = await visit(server);
    await phone.until('your name');
    phone.press('Bob', 'enter');
    await phone.pick('Join by code');
    phone.press(room.setup.seats[1].claim.rejoinCode, 'enter');
    await phone.until('Bob is back.');
    await server.stop();
    const restarted = await startWebServer({ folder: server.folder });
    const { invitation, rejoinCode } = phone.status;
    await (await visit(restarted, { ...phone.login, invitation, rejoinCode })).until('Bob is back.');
    await (await visit(restarted, bob.login)).pick('Go on as Bob');
    await eventually(() =>
      expect(restarted.lobby.rooms[0].setup.seats[1].member.identity.key).toBe(room.setup.seats[1].claim.key),
    );
  });

  test('of someone who chose to watch has the invitation, and comes back to watch again', async () => {
    const server = await startWebServer();
    const { amy, room } = tableOn(server, { isPrivate: false });
    const cy = await visit(server);
    await cy.until('your name');
    cy.press('Cy', 'enter');
    await cy.pick('Join Quick Monopoly');
    await cy.pick('Watch');
    await cy.until('Cy is watching.');
    expect(cy.status).toMatchObject({ invitation: room.invitation, isWatching: true });
    cy.tell({ type: 'quit' });
    await cy.closed;
    await (await visit(server, { ...cy.login, invitation: room.invitation, isWatching: true })).until('Send friends');
    expect(amy.room.spectators).toMatchObject([{ name: 'Cy', wantsToPlay: false }]);
  });

  test('is told to come back when the server stops, and has its seat after the restart', async () => {
    const { server, bob } = await game();
    await server.stop();
    expect(await bob.closed).toEqual({ text: expect.stringContaining('The server is stopping.'), next: 'reconnect' });
    await (await visit(await startWebServer({ folder: server.folder }), bob.login)).until('Bob is back.');
  });

  test('ends when no key is pressed, however well the page answers pings', async () => {
    const { server, bob } = await game({ limits: { idleMs: 60_000 } });
    const answerAfter = async (ms, isActive) => {
      server.clock.advance(ms);
      bob.tell({ type: 'pong', isActive });
      await bob.command({ type: 'set-notice' });
    };
    await answerAfter(30_000, true);
    await answerAfter(40_000, false);
    server.clock.advance(20_000);
    expect(await bob.closed).toEqual({ text: 'No key was pressed for 1 minute. Your seat is kept.', next: 'stop' });
  });

  test('has its half-made trade after a reload, and in a second tab', async () => {
    const server = await startWebServer();
    const { room } = tableOn(server);
    const bob = await sitDown(server, room, 'Bob');
    startGame(room, 'monopoly-classic', { 'house-rules': 'dealt-deeds' });
    await bob.until('has begun');
    const { heard } = bob;
    const before = heard.length;
    bob.press('t', 'enter', '7', '5', 'enter');
    await bob.until(() => bob.shows('$75') && !bob.shows('Esc cancel'));
    const second = await visit(server, bob.login);
    await second.until(() => second.shows('$75') && second.shows(/Send/));
    expect(heard.slice(before).filter((text) => text.includes('answer'))).toEqual([]);
  });

  test('does not leave the bots waiting for a page that a reload has closed', async () => {
    const server = await startWebServer();
    const amy = await visit(server);
    await amy.until('your name');
    const request = {
      gameId: 'monopoly-quick',
      options: {},
      players: [
        { name: 'Bolt', bot: 'easy' },
        { name: 'Amy', bot: null },
      ],
    };
    await amy.command({ type: 'start-private', request });
    await amy.command({ type: 'pause-bots', isPaused: true });
    const { match } = server.lobby.rooms[0].session;
    server.clock.advance(2000);
    expect(match.moveNumber).toBe(0);
    await (await visit(server, amy.login)).until('Round 1');
    await eventually(() => {
      server.clock.advance(100);
      expect(match.moveNumber).toBeGreaterThan(0);
    });
  });
});

test("a browser that has used up the lobby's time gains none by reloading or by leaving and coming back", async () => {
  const { server, bob, room, bobStatus } = await game();
  room.setup.seats[1].member.allowance.work.overspend(2 * LIMITS.workBurstMs);
  const expectToWait = async () => {
    const page = await visit(server, bob.login);
    expect([(await page.closed).next, page.heard.length]).toEqual(['reconnect', 1]);
    await eventually(() => expect(server.web.pages.size).toBe(0));
    server.clock.advance(LIMITS.reloadMs);
  };
  await expectToWait();
  expect(bobStatus()).toBe('away');
  await expectToWait();
  await (await visit(server, bob.login)).until('Round 1');
});

describe('a page that is frozen', () => {
  test('is sent few updates, and then the newest snapshot', async () => {
    const { amy, bob, room } = await game({ limits: { repeatMs: 0 } });
    bob.isFrozen = true;
    const heard = () => bob.heard.join('').length;
    const before = heard();
    for (let count = 0; count < 300; count++) {
      room.update(`${count % 2 ? '#' : '='}`.repeat(60) + count);
      amy.run('pause-game', { isPaused: count % 2 === 0 });
      // The server sends one update in each turn of the event loop.
      await new Promise(setImmediate);
    }
    room.update('The last word.');
    await eventually(() => expect(heard() - before).toBeGreaterThan(16 * 1024));
    expect(heard() - before).toBeLessThan(34 * 1024);
    expect(bob.text).not.toContain('The last word.');
    bob.thaw();
    await bob.until('The last word.');
  });

  test('counts as away after a minute, so that a bot can play', async () => {
    const { server, bob, bobStatus } = await game();
    bob.isFrozen = true;
    server.clock.advance(HEARTBEAT_MS);
    await eventually(() => expect(bob.pings).toBeGreaterThan(0));
    server.clock.advance(LIMITS.silenceMs);
    await eventually(() => expect(server.web.pages.size).toBe(0));
    server.clock.advance(LIMITS.reloadMs);
    expect(bobStatus()).toBe('away');
  });
});

test("a page is told its table's invitation for as long as it has a seat there", async () => {
  const { bob, room } = await game();
  expect(bob.status.invitation).toBe(room.invitation);
  bob.press('q');
  await bob.pick('Leave for good');
  await bob.pick('Yes, leave');
  await eventually(() => expect(bob.status).toMatchObject({ invitation: '' }));
});

test('a page names no letter to press for an offer or a seat, since a phone has none', async () => {
  const server = await startWebServer();
  const { amy, room } = tableOn(server);
  const bob = await sitDown(server, room, 'Bob');
  amy.run('add-bot');
  startGame(room, 'monopoly-classic');
  amy.move('offer 1 give $5');
  await bob.until('See the offer');
  expect([bob.shows('Amy offers $5'), bob.shows('Press t')]).toEqual([true, false]);
  const cy = await visit(server, { invitation: room.invitation });
  await cy.until('What is your name?');
  cy.press('Cy', 'enter');
  await cy.until('Take a seat');
});

test('at home a browser needs the invitation, and waits for a table that is closed with its game', async () => {
  const folder = scratchFolder();
  const local = openLocalLobby(folder, {
    clock: new FakeClock({ runsImmediates: true }),
    saving: 'from-deal',
    preferences: {},
  });
  const home = new HomeServer(local.lobby, folder);
  onTestFinished(() => home.stop());
  const amy = new TestClient(local.client).run('open', {
    gameId: 'uno-classic',
    bots: [],
    isPrivate: true,
    start: false,
  });
  const ports = unwrap(
    await home.start({ host: LOOPBACK, port: 0, webPort: 0, addressesFor: (port) => [{ host: LOOPBACK, port }] }),
  );
  const [room] = local.lobby.rooms;
  expect(amy.room.links).toEqual([`http://${LOOPBACK}:${ports.webPort}/#${room.invitation}`]);
  const bob = await sitDown(ports, room, 'Bob');
  expect((await (await visit(ports, { ...bob.login, invitation: '' })).closed).text).toContain('takes an invitation');
  amy.run('start');
  local.close();
  expect([(await bob.closed).next, bob.status.invitation]).toEqual(['reconnect', room.invitation]);
});
