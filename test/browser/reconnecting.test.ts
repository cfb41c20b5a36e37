import { expect, test } from 'vitest';
import { LIMITS } from '../../source/lobby/limits.ts';
import { eventually } from '../support/eventually.ts';
import { logIn } from '../support/lobby.ts';
import { onAccepted, startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();

/** Bob, in a browser, has rolled and is asked whether to buy. `sockets` lists the server's end of each connection. */
async function midTurn(device) {
  const server = await startWebServer();
  const sockets = [];
  onAccepted((socket) => sockets.push(socket));
  const { amy, room } = tableOn(server);
  const browser = await newBrowser(device);
  const bob = await sitDown(browser, amy.room.links[0], 'Bob');
  startGame(room, 'monopoly-classic', {}, { seed: 'web' });
  while (amy.game.isMyTurn) amy.move();
  await bob.pick('Roll the dice');
  await bob.until('Buy for');
  return { server, amy, bob, browser, sockets };
}

async function buyIn(tab, { lobby }) {
  const { match } = lobby.rooms[0].session;
  await tab.untilNotice(null);
  await tab.until('Buy for');
  await tab.page.keyboard.press('Enter');
  await eventually(() => expect(match.moves).toContainEqual(expect.objectContaining({ seat: 1, move: 'buy' })));
}

test('a reload in mid-turn comes back to the same question, and to the page that was open', async () => {
  const { server, amy, bob } = await midTurn();
  await bob.pick('Holdings');
  await bob.until(() => !bob.shows('❯ Buy'));
  const before = bob.text;
  await bob.page.reload();
  await bob.untilNotice(null);
  await bob.until(() => bob.text === before);
  await bob.page.keyboard.press('Escape');
  await buyIn(bob, server);
  expect(amy.lastMessage).toContain('has begun');
});

test('a lost connection is made again, and the page says so meanwhile', async () => {
  const { server, amy, bob, sockets } = await midTurn('upright');
  let hasSignal = false;
  onAccepted((socket) => hasSignal || socket.destroy());
  for (const socket of sockets) socket.destroy();
  await bob.untilNotice('The connection was lost.');
  await bob.photograph('upright-reconnecting');
  server.clock.advance(LIMITS.reloadMs);
  expect([await bob.page.title(), amy.lastMessage]).toEqual(['Reconnecting… · Stack Games', 'Bob is away.']);
  hasSignal = true;
  await buyIn(bob, server);
});

test('a phone that wakes finds out that its connection is dead, though nothing told it', async () => {
  const { server, bob, sockets } = await midTurn('upright');
  const dead = sockets.map((socket) => socket.pause());
  // Playwright's own clock would also set `performance.now` back, which sleep never does.
  await bob.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  await eventually(() => expect(server.log.at(-1)).toContain('playing on'));
  await buyIn(bob, server);
  for (const socket of dead) socket.destroy();
});

test('a restarted server has the page back in its seat', async () => {
  const { server, bob } = await midTurn();
  await server.stop();
  await bob.untilNotice('The server is stopping.');
  await bob.untilNotice('Reconnecting…');
  await buyIn(bob, await startWebServer({ folder: server.folder, web: { port: server.webPort } }));
});

test('a second tab takes the seat, and the first takes it back only when asked to', async () => {
  const { server, amy, bob, browser } = await midTurn();
  const second = await browser.open(bob.page.url());
  await bob.untilNotice('You are now playing in another tab.');
  await second.until('❯ Buy');
  await bob.page.keyboard.press('Enter');
  await bob.photograph('desktop-taken-over');
  expect([await second.notice.isVisible(), amy.statuses]).toEqual([false, ['host', 'here']]);
  await bob.page.getByRole('button', { name: 'Connect again' }).click();
  await second.untilNotice('another tab');
  await buyIn(bob, server);
});

test('a tab that was cut off, and never heard of a second one, does not take the seat back', async () => {
  const { server, bob, browser, sockets } = await midTurn();
  const cutOff = [...sockets];
  const [page] = server.web.pages;
  page.end = () => undefined;
  const second = await browser.open(bob.page.url());
  await second.until('❯ Buy');
  for (const socket of cutOff) socket.destroy();
  await bob.untilNotice('another tab');
  await buyIn(second, server);
});

test('a tab that never got in does not keep the playing one from coming back', async () => {
  const { server, bob, browser, sockets } = await midTurn();
  await (await browser.open(bob.page.url().slice(0, -1))).untilNotice('mistyped');
  for (const socket of sockets) socket.destroy();
  await eventually(() => expect(server.log.at(-1)).toContain('playing on'));
  await buyIn(bob, server);
});

test('a spectator has the invitation in the address, and stays one', async () => {
  const first = await startWebServer();
  const { amy } = tableOn(first, { isPrivate: false });
  const [link] = amy.room.links;
  const cy = await (await newBrowser()).open(link.split('#')[0]);
  await cy.until('What is your name?');
  await cy.typeLine('Cy');
  await cy.pick('Join Quick Monopoly');
  await cy.pick('Watch');
  await cy.page.waitForURL(link);
  await first.stop();
  const { lobby } = await startWebServer({ folder: first.folder, web: { port: first.webPort } });
  await eventually(() => expect(lobby.rooms[0].seating.spectators).toMatchObject([{ name: 'Cy' }]));
});

test("a browser that came by a seat's rejoin code is back in it after a restart", async () => {
  const first = await startWebServer();
  const { amy, room } = tableOn(first);
  const { rejoinCode } = logIn(first.lobby, 'Bob', { key: 'key of Bob' }).run('join-by-code', { code: room.code }).room;
  amy.run('start');
  const phone = await (await newBrowser()).open(amy.room.links[0].split('#')[0]);
  await phone.until('What is your name?');
  await phone.typeLine('Bob');
  await phone.pick('Join by code');
  await phone.typeLine(rejoinCode);
  await phone.until('Bob is back.');
  await first.stop();
  const { lobby } = await startWebServer({ folder: first.folder, web: { port: first.webPort } });
  await eventually(() => expect(lobby.rooms[0].setup.seats[1].member?.identity.key).toMatch(/^browser:/));
});
