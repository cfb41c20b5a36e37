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

test.each([
  ['VMware Network Adapter VMnet8', '00:50:56:c0:00:08', 'virtual'],
  ['VirtualBox Host-Only Network', '08:00:27:00:4c:1e', 'virtual'],
  ['Ethernet 2', '0a:00:27:00:00:0e', 'virtual'],
  ['vEthernet (WSL)', '00:15:5d:01:02:03', 'virtual'],
  ['bridge100', '3e:22:fb:01:02:64', 'virtual'],
  ['ZeroTier One [8056c2e21c000001]', '02:11:22:33:44:55', 'private'],
  ['Radmin VPN', '02:50:01:02:03:04', 'private'],
  ['vEthernet (External Switch)', '3c:7c:3f:01:02:03', 'local'],
  ['Wi-Fi', '3c:7c:3f:01:02:03', 'local'],
  // Inside a virtual machine, these adapters are the real network.
  ['Ethernet', '08:00:27:01:02:03', 'local'],
  ['ens192', '00:50:56:8a:02:03', 'local'],
])('the adapter %s with the MAC address %s is %s', (name, mac, kind) => {
  expect(networksOf({ [name]: [{ family: 'IPv4', address: '192.168.56.1', mac }] })).toMatchObject([{ kind }]);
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
