import { encode } from 'uqr';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ok, refuse } from '../../../source/core/result.ts';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { httpUrlOf } from '../../../source/lobby/protocol/invitation.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { LocalApp } from '../../../source/tui/local-app.tsx';
import { FakeClock } from '../../support/clock.ts';
import { eventually } from '../../support/eventually.ts';
import { logIn } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { Mounted, NETWORKS } from '../support.tsx';

/** The program at home, with a transport that opens no port. `portFor` says what becomes of each attempt. */
function home({ folder = scratchFolder(), portFor = ok, size, colors } = {}) {
  const { client, lobby, close } = openLocalLobby(folder, {
    clock: new FakeClock({ time: Date.now() }),
    saving: 'from-deal',
    preferences: {},
  });
  onTestFinished(close);
  client.send({ type: 'set-name', name: 'Amy' });
  const hosting = {
    networks: () => NETWORKS,
    stop: vi.fn(),
    start: vi.fn(async ({ port, webPort, addressesFor }) => {
      const got = portFor(port);
      if (!got.ok) return got;
      const addresses = addressesFor(got.value);
      const sites = addresses.map(({ host }) => httpUrlOf({ host, port: webPort }));
      lobby.setListening({ addresses, sites, fingerprint: 'SHA256:x' });
      return ok({ port: got.value, webPort });
    }),
  };
  const screen = new Mounted(<LocalApp {...{ client, hosting }} />, size, colors);
  const until = (text) => eventually(() => expect(screen.refresh().words).toContain(text));
  return { screen, hosting, until, lobby, client, close, folder };
}

test('nothing listens until the host has said where, however often Enter is pressed', () => {
  const { screen, hosting } = home();
  screen.choose('Play with friends');
  expect(screen.words).toMatch(/Who may reach your table\?.*❯ Not now.*wlan0.*tailscale0.*docker0/);
  screen.press('enter', 'enter', 'enter');
  expect([hosting.start.mock.calls, screen.words]).toEqual([[], expect.stringContaining('❯ Play with friends')]);
});

test.each([
  ['This network', '203.0.113.20', ['203.0.113.20']],
  ['Your private network', '198.51.100.7', ['198.51.100.7']],
  ['All your networks', '0.0.0.0', ['203.0.113.20', '198.51.100.7']],
  ['This machine only', '127.0.0.1', ['127.0.0.1']],
])('"%s" listens on %s alone, and the invitation is copied', async (label, host, names) => {
  const { screen, hosting, until, lobby } = home();
  screen.choose('Play with friends').choose(label);
  await until('is on your clipboard');
  const lines = names.map((name) => `ssh -p 2222 ${lobby.rooms[0].invitation}@${name}`);
  expect(hosting.start.mock.calls).toMatchObject([[{ host }]]);
  expect([screen.clipboard, screen.words]).toEqual([[lines[0]], expect.stringContaining(lines.join(' '))]);
  screen.press('escape').choose('Yes, close it');
  expect([hosting.stop.mock.calls.length, lobby.rooms]).toEqual([1, []]);
});

test.each([
  ['unconfirmed', 'Not copied? Drag with Shift'],
  ['failed', 'The ssh line could not be copied.'],
])('a copy that is %s is not claimed', async (outcome, sentence) => {
  const { screen, until } = home();
  screen.copyOutcome = outcome;
  screen.choose('Play with friends').choose('This network');
  await until(sentence);
  expect(screen.words).not.toContain('is on your clipboard');
});

test('a table that was closed is offered again beside a new one', async () => {
  const { screen, until, lobby } = home();
  screen.choose('Play with friends').choose('This network');
  await until('is on your clipboard');
  const { invitation } = lobby.rooms[0];
  expect(screen.press('escape').words).toMatch(/"Play.*with friends" opens it again/);
  screen.choose('Yes, close it').choose('Play with friends');
  expect(screen.words).toMatch(/❯ Reopen: Amy.*A new table/);
  screen.press('enter');
  expect(lobby.rooms[0].invitation).toBe(invitation);
});

test('"Anywhere" asks first, and the link is shown and copied once the relay has given it', async () => {
  const { screen, hosting, until, lobby } = home({ colors: 'none' });
  screen.choose('Play with friends').choose('Anywhere');
  expect(screen.words).toMatch(/through localhost\.run\?.*carries the traffic.*❯ No, go back/);
  screen.press('enter').choose('Anywhere');
  expect(hosting.start).not.toHaveBeenCalled();
  screen.choose('Yes, open it');
  await until('Start the game');
  expect(hosting.start.mock.calls).toMatchObject([[{ host: '127.0.0.1', relay: { host: 'localhost.run' } }]]);
  lobby.setListening({ ...lobby.listening, sites: ['https://0123456789abcd.lhr.life'] });
  const link = `https://0123456789abcd.lhr.life/#${lobby.rooms[0].invitation}`;
  await eventually(() => expect([showsCode(screen.refresh(), link), screen.clipboard]).toEqual([true, [link]]));
});

test("during a game, a row shows the relay's trouble, and its new link while someone is away", async () => {
  const { screen, until, lobby, client } = home();
  screen.choose('Play with friends').choose('Anywhere').choose('Yes, open it');
  await until('Start the game');
  const [{ invitation, id }] = lobby.rooms;
  const bob = logIn(lobby, invitation).run('join', { roomId: id, watch: false });
  client.send({ type: 'start' });
  lobby.setListening({ ...lobby.listening, relayNotice: 'It dropped.' });
  await until('It dropped.');
  lobby.setListening({ ...lobby.listening, sites: ['https://new.example'], relayNotice: 'The link has changed.' });
  expect(screen.refresh().words).not.toContain('new.example');
  lobby.disconnect(bob.member);
  await until(`Send the new link: https://new.example/#${invitation}`);
});

test('the settings name another relay, and refuse a faulty one', () => {
  const { screen } = home();
  screen.choose('Settings').choose('Relay').press('a;b', 'enter');
  expect(screen.words).toContain('The relay must be a name or an address');
  screen.press('backspace', 'backspace', '.example:2222', 'enter', 'escape').choose('Play with friends');
  expect(screen.words).toContain('Anywhere through a.example');
});

test('a network that cannot be used is named, and another can be chosen', async () => {
  const { screen, until } = home({
    portFor: vi.fn(ok).mockReturnValueOnce(refuse('this machine has no such address')),
  });
  screen.choose('Play with friends').choose('This network');
  await until('This machine has no such address.');
  screen.choose('This machine only');
  await until('Start the game');
});

test('a game that is continued asks again, tries its old port, and says if the invitation has changed', async () => {
  const first = home({ portFor: (port) => ok(port + 1) });
  first.screen.choose('Play with friends').choose('Your private network');
  await first.until('Port 2222 is busy, so this table has 2223.');
  logIn(first.lobby, first.lobby.rooms[0].invitation).run('join', { roomId: first.lobby.rooms[0].id, watch: false });
  first.screen.refresh().choose('Order of play').press('home', 'enter', 'enter');
  first.close();

  const { screen, hosting, until } = home({ folder: first.folder, portFor: (port) => ok(port + 1) });
  screen.choose('Continue');
  expect(screen.words).toContain('❯ Your private network');
  screen.press('enter');
  await until('The invitation has changed: send it again.');
  expect([hosting.start.mock.calls[0][0].port, screen.words]).toEqual([
    2223,
    expect.stringContaining('❯ Resume the game'),
  ]);
});

/** Whether a screen without colour has the whole QR code of a link, with a light margin around it. */
function showsCode({ text }, link) {
  const rows = text
    .split('\n')
    .flatMap((line) =>
      [/[▀█]/, /[▄█]/].map((light) => [...line].map((cell) => (light.test(cell) ? '.' : '#')).join('')),
    );
  const code = encode(link, { border: 1 }).data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join(''));
  const top = rows.findIndex((row) => row.includes(code[1])) - 1;
  const left = rows[top + 1]?.indexOf(code[1]);
  return code.every((row, y) => rows[top + y]?.startsWith(row, left));
}

test('at 80x24 the invitation has the ssh line, the link and its QR code, and the link can be copied', async () => {
  const { screen, until, lobby } = home({ colors: 'none' });
  screen.choose('Play with friends').choose('This network');
  const link = `http://203.0.113.20:8222/#${lobby.rooms[0].invitation}`;
  await until(`@203.0.113.20 ${link}`);
  await eventually(() => expect(showsCode(screen.refresh(), link)).toBe(true));
  screen.press('p').choose('Copy the link');
  expect(screen.clipboard.at(-1)).toBe(link);
});

test("each network's QR code has a page, where a window that is too low says so", async () => {
  const open = async (size) => {
    const { screen, until, lobby } = home({ colors: 'none', size });
    screen.choose('Play with friends').choose('All your networks');
    await until('Start the game');
    screen.press('p').choose('Show the QR code').press('right');
    return { screen, until, link: `http://198.51.100.7:8222/#${lobby.rooms[0].invitation}` };
  };
  const { screen, link } = await open({ columns: 80, rows: 24 });
  await eventually(() => expect(showsCode(screen.refresh(), link)).toBe(true));
  const low = await open({ columns: 90, rows: 14 });
  await low.until(`The QR code needs a taller window. ${low.link}`);
});

test('going on at one keyboard asks first, since the game then leaves its table', () => {
  const first = home();
  first.client.send({ type: 'open', gameId: 'uno-classic', bots: ['easy'], isPrivate: true, start: true });
  first.close();
  const { screen, client } = home({ folder: first.folder });
  const saveId = () => client.snapshot().room.saveId;
  client.send({ type: 'resume', saveId: new Saves(first.folder).ids('playing')[0], withFriends: true });
  const hosted = saveId();
  screen.refresh().choose('Nobody');
  expect([screen.words, client.snapshot().room.isLocal]).toEqual([
    expect.stringMatching(/hosted again\..*❯ No, go back/),
    false,
  ]);
  screen.choose('Yes, finish it here');
  expect([client.snapshot().room.isLocal, saveId()]).toEqual([true, hosted]);
});
