import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { localName } from '../../source/server/shared/addresses.ts';
import { Piped } from '../support/piped.ts';
import { enterLobby, LOOPBACK, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { useChromium } from './tab.ts';

// This rule replaces the usual one, to add the machine's `.local` name.
const NAMES = `--host-resolver-rules=MAP *.test ${LOOPBACK}, MAP *.local ${LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`;
const newBrowser = useChromium([NAMES]);

test('a wrong invitation is named, the lobby is offered, and the right link then works in the same tab', async () => {
  const server = await startWebServer();
  const [link] = tableOn(server).amy.room.links;
  const tab = await (await newBrowser('upright')).open(link.slice(0, -1));
  await tab.untilNotice('That invitation is mistyped, or its table has closed.');
  await tab.photograph('upright-wrong-invitation');
  await tab.page.getByRole('button', { name: 'Go to the lobby' }).tap();
  await tab.until('Next comes the lobby');
  await tab.page.goto(link);
  await tab.until('Amy invites you');
  expect(server.lobby.members.size).toBe(2);
});

test('the password is asked for once, even with an invitation, and is in no address or log', async () => {
  const server = await startWebServer({ access: { password: 'correct horse' } });
  const tab = await (await newBrowser('sideways')).open(tableOn(server).amy.room.links[0]);
  await tab.untilNotice('This server asks for its password.');
  await tab.typeLine('wrong horse');
  await tab.untilNotice('That is not the password.');
  await tab.photograph('sideways-password');
  await tab.typeLine('correct horse');
  await tab.untilNotice(null);
  await tab.page.reload();
  await tab.untilNotice(null);
  expect([...tab.requests, ...server.log].filter((text) => text.includes('horse'))).toEqual([]);
});

test('a full server says so, and lets the page in when an ssh player goes', async () => {
  const server = await startWebServer({ limits: { connections: 1 } });
  const amy = await enterLobby(server, 'Amy');
  const tab = await (await newBrowser()).open(`http://${LOOPBACK}:${server.webPort}/`);
  await tab.untilNotice('The server is full');
  amy.drop();
  await tab.until('What is your name?');
});

test('a page whose WebSocket never opens says what to try, and gets in once it does open', async () => {
  const amy = new Piped([]);
  await amy.type('friends\nAmy', 'Who may reach your table?');
  await amy.type('this machine only', /Link: \S+\n/);
  const [link] = /http:\S+/.exec(amy.stdout);
  const tab = await (await newBrowser('upright')).open('about:blank');
  let isBlocked = true;
  await tab.page.routeWebSocket(/play/, (socket) => (isBlocked ? socket.close() : socket.connectToServer()));
  await tab.page.goto(link);
  await tab.untilNotice('This page cannot reach the game.');
  await tab.photograph('upright-cannot-connect');
  await tab.page.getByRole('button', { name: `Try ${localName()}` }).tap();
  await tab.page.waitForURL(link.replace(LOOPBACK, localName()));
  await tab.untilNotice('Still trying…');
  isBlocked = false;
  await tab.until('Amy invites you');
});

test("another site's page can neither connect nor frame the game, and another name for the machine gets no page", async () => {
  const server = await startWebServer();
  const address = `${LOOPBACK}:${server.webPort}`;
  const other = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<iframe src="http://${address}/"></iframe>`),
  ).listen(0, LOOPBACK);
  await once(other, 'listening');
  onTestFinished(() => void other.close().closeAllConnections());
  const tab = await (await newBrowser()).open(`http://${LOOPBACK}:${other.address().port}/`);
  const outcome = await tab.page.evaluate(
    (url) =>
      new Promise((done) =>
        Object.assign(new WebSocket(url), { onopen: () => done('open'), onerror: () => done('refused') }),
      ),
    `ws://${address}/play`,
  );
  expect([outcome, tab.errors.splice(0), server.lobby.members.size]).toEqual([
    'refused',
    [expect.stringContaining('frame-ancestors')],
    0,
  ]);
  await tab.page.goto(`http://rebound.test:${server.webPort}/`);
  expect(await tab.page.textContent('body')).toContain('does not go by that name');
});
