import { describe, expect, onTestFinished, test } from 'vitest';
import { HomeServer } from '../../../source/cli/front-ends/home-server.ts';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { localName, networksOf } from '../../../source/server/shared/addresses.ts';
import { listen } from '../../../source/server/shared/listener.ts';
import { FakeClock } from '../../support/clock.ts';
import { unwrap } from '../../support/games.ts';
import { TestClient } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';
import { connect, LOOPBACK, logIn, startServer } from '../../support/ssh.ts';
import { get, openSocket } from '../../support/web.ts';

function hosting(folder = scratchFolder()) {
  const local = openLocalLobby(folder, {
    clock: new FakeClock({ runsImmediates: true }),
    saving: 'never',
    preferences: {},
  });
  const server = new HomeServer(local.lobby, folder);
  const amy = new TestClient(local.client).run('open', {
    gameId: 'uno-classic',
    bots: [],
    isPrivate: true,
    start: false,
  });
  onTestFinished(() => server.stop());
  const start = async (port) =>
    unwrap(
      await server.start({ host: LOOPBACK, port, webPort: 0, addressesFor: (got) => [{ host: LOOPBACK, port: got }] }),
    );
  return { server, amy, start, invitation: local.lobby.rooms[0].invitation };
}

describe('a table at home', () => {
  test('takes another port if its own is busy, and says so in the invitation', async () => {
    const busy = unwrap(await listen(LOOPBACK, 0));
    onTestFinished(() => void busy.socket.close());
    const { amy, start, invitation } = hosting();
    const { port } = await start(busy.port);
    expect(port).not.toBe(busy.port);
    expect(amy.room.sshLines).toEqual([`ssh -p ${port} ${invitation}@${LOOPBACK}`]);
  });

  test("ends its guests' connections and closes its port when it stops, even just after a start", async () => {
    const { server, amy, start, invitation } = hosting();
    const first = await start(0);
    const bob = await connect(first, invitation);
    await bob.until('What is your name?');
    bob.exited.then(() => bob.drop());
    const [second] = await Promise.all([start(0), server.stop()]);
    await bob.exited;
    expect([bob.isRestored, amy.room.sshLines]).toEqual([true, []]);
    for (const closed of [first, second]) await expect(logIn(closed, invitation)).rejects.toThrow();
  });

  test('ends the connection of a guest who leaves, since there is no lobby for them', async () => {
    const { amy, start, invitation } = hosting();
    const bob = await connect(await start(0), invitation);
    bob.press('Bob', 'enter');
    await bob.until('Bob, here');
    bob.press('q');
    await bob.pick('Yes, leave');
    expect([await bob.exited, bob.isRestored, amy.lastMessage]).toEqual([0, true, 'Bob has left.']);
  });

  test("serves its page under the machine's .local name, and under no other", async () => {
    const ports = await hosting().start(0);
    const host = `${localName()}:${ports.webPort}`;
    expect((await get(ports, '/', { headers: { host } })).body).toContain(`data-site="http://${host}"`);
    expect((await openSocket(ports, { host, origin: `http://${host}` })).readyState).toBe(1);
    expect(await get(ports, '/', { headers: { host: `other-${host}` } })).toMatchObject({
      status: 403,
      body: expect.stringContaining('Ask its host for the link'),
    });
    expect(['Amys-Mac.local', 'box.example.org', 'a"b'].map((name) => localName(name))).toEqual([
      'amys-mac.local',
      'box.local',
      undefined,
    ]);
  });

  test('shows the host key that a server in the same folder does', async () => {
    const server = await startServer();
    const { amy, start } = hosting(server.folder);
    await start(0);
    expect(amy.room.fingerprint).toBe(server.fingerprint);
  });
});

test('networks are offered with the likeliest first, and without those that no friend could be on', () => {
  const v4 = (address, internal = false) => ({ family: 'IPv4', address, internal });
  const networks = networksOf({
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    utun4: [v4('100.101.1.2')],
    eth0: [v4('169.254.3.3')],
    wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, v4('192.168.1.20')],
  });
  expect(networks.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'wlan0 local',
    'utun4 private',
    'docker0 virtual',
  ]);
});
