import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseRelay } from '../../../source/lobby/protocol/relay.ts';
import { Announcements } from '../../../source/server/relay/announcements.ts';
import { listen } from '../../../source/server/shared/listener.ts';
import { eventually } from '../../support/eventually.ts';
import { unwrap } from '../../support/games.ts';
import { Piped } from '../../support/piped.ts';
import { hostThrough, startRelay } from '../../support/relay.ts';
import { connect, LOOPBACK, newKeyPair } from '../../support/ssh.ts';
import { get } from '../../support/web.ts';

async function hosted({ fault = null, ...settings } = {}) {
  const relay = Object.assign(await startRelay(settings), { fault });
  return { relay, ...(await hostThrough(relay)) };
}

describe('a tunnel', () => {
  test('through a relay for the web alone gives a link, which serves the page, and no ssh line', async () => {
    const { relay, amy, room, untilLink } = await hosted();
    expect([await untilLink(), amy.room.sshLines, amy.room.relayNotice]).toEqual([
      `${relay.site}/#${room.invitation}`,
      [],
      null,
    ]);
    const headers = { host: new URL(relay.site).host };
    expect((await get(relay, '/', { headers })).body).toContain('data-site=""');
    expect((await get(relay, '/page.js', { headers })).body).toContain('Connect again');
  });

  test.for(['sish', 'sshd'])('through %s carries ssh too', async (kind) => {
    const { relay, amy, room, untilLink } = await hosted({ kind });
    await untilLink();
    expect(amy.room.sshLines).toEqual([`ssh -p ${relay.tcpPort} ${room.invitation}@${LOOPBACK}`]);
    await (await connect({ port: relay.tcpPort }, room.invitation)).until('Amy invites you');
  });

  test('shows no ssh line for a port that an sshd forwards but nobody can reach', async () => {
    const { amy, untilLink } = await hosted({ kind: 'sshd', fault: 'closed-ports' });
    await untilLink();
    expect(amy.room.sshLines).toEqual([]);
  });

  test('is closed with the table, and not opened again', async () => {
    const { relay, hosting, clock, untilLink } = await hosted();
    await untilLink();
    await hosting.stop();
    await eventually(() => expect(relay.tunnel).toBeNull());
    const after = vi.spyOn(clock, 'after');
    clock.advance(120_000);
    expect(after).not.toHaveBeenCalled();
  });
});

describe('a relay that fails', () => {
  test.for([
    ['refuse-login', /refused the login\. Add this key to those that it accepts: ssh-ed25519 \S{68}$/],
    ['refuse-tunnel', /refused the tunnel\. If it is a plain sshd, add its link/],
  ])('with %s is named, and tried again', async ([fault, message]) => {
    const { relay, clock, untilNotice, untilLink } = await hosted({ fault });
    expect(await untilNotice('refused')).toMatch(message);
    relay.fault = null;
    clock.advance(2000);
    await untilLink();
    expect(relay.users).toEqual(['stack-games', fault === 'refuse-login' ? 'nokey' : 'stack-games']);
  });

  test('to listen at all is tried after ever longer waits, up to a minute', async () => {
    const { socket, port } = unwrap(await listen(LOOPBACK, 0));
    socket.close();
    const { clock, untilNotice } = await hostThrough({ setting: `${LOOPBACK}:${port}`, drop: () => undefined });
    const waits = [];
    await untilNotice('127.0.0.1 refused the connection.');
    const after = vi.spyOn(clock, 'after');
    for (let wait = 2000; waits.length < 6; waits.push(wait / 1000)) {
      after.mockClear();
      clock.advance(wait);
      // The first timer is the attempt's own deadline.
      wait = await eventually(() => after.mock.calls[1][0]);
    }
    expect(waits).toEqual([4, 8, 16, 32, 60, 60]);
  });

  test('to answer is given up after 20 seconds', async () => {
    const { relay, clock, untilNotice, untilLink } = await hosted({ fault: 'hang' });
    await untilNotice('Connecting to 127.0.0.1…');
    clock.advance(20_000);
    await untilNotice('did not answer within 20 seconds');
    relay.fault = null;
    clock.advance(2000);
    await untilLink();
  });

  test('to answer once the tunnel is open is noticed', async () => {
    // ssh2 times its keepalive requests itself.
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { relay, amy, untilLink } = await hosted();
    await untilLink();
    relay.fault = 'hang';
    vi.advanceTimersByTime(40_000);
    expect([amy.room.relayNotice, amy.room.links]).toEqual([expect.stringContaining('has stopped answering'), []]);
  });

  test('to show the key that it had is refused before any login, until its file is deleted', async () => {
    const { relay, clock, folder, untilNotice, untilLink } = await hosted();
    await untilLink();
    relay.hostKey = newKeyPair();
    relay.drop();
    await untilNotice('dropped the connection');
    clock.advance(2000);
    const path = join(folder, 'relays', readdirSync(join(folder, 'relays'))[0]);
    expect([await untilNotice('has changed'), relay.users.length]).toEqual([expect.stringContaining(path), 1]);
    rmSync(path);
    clock.advance(4000);
    await untilLink();
  });
});

test('in plain lines, the relay is set, confirmed, and followed to its new name', async () => {
  const relay = await startRelay();
  const host = new Piped([]);
  await host.type('settings\nrelay two words', 'link must be like https://example.org');
  await host.type(`relay ${relay.setting}`, `Relay: ${relay.setting}.`);
  await host.type('\nfriends\nAmy', `Anywhere: through ${LOOPBACK}`);
  await host.type('anywhere', /carries the traffic.*Open the table through 127\.0\.0\.1\? y or n/);
  await host.type('n', 'Who may reach your table?');
  expect(relay.attempts).toBe(0);
  await host.type('anywhere\ny', `Link: ${relay.site}/#join-`);
  await host.type('bot\nstart', 'has begun');
  const told = host.type('who', /The link has changed: send it again\.\nLink: https:\/\/name2\./);
  relay.rename();
  await told;
  expect(await host.end()).toMatchObject({ status: 0, stderr: '' });
});

test.for([
  ['', { user: null, host: 'localhost.run', port: 22, site: null }],
  [' Example.org:2222 ', { user: null, host: 'example.org', port: 2222, site: null }],
  ['me@[::1] https://Games.example/', { user: 'me', host: '::1', port: 22, site: 'https://games.example' }],
  ['example.org http://example.org', 'needs a login name, as in me@example.org'],
  ['me@example.org https://example.org/play', 'link must be like'],
  ['me@example.org https://example.org more', 'link must be like'],
  ['ssh://example.org', 'must be a name or an address'],
  ['example.org:70000', 'must be a name or an address'],
])('the setting "%s" is read', ([text, wanted]) => {
  const { value, reason } = parseRelay(text);
  expect(value ?? reason).toEqual(typeof wanted === 'string' ? expect.stringContaining(wanted) : wanted);
});

test.for([
  [['Go to https://admin.example/\n'], null],
  [['a.example tunneled with tls term', 'ination, https://a.exa', 'mple\r\n'], 'https://a.example'],
  [['HTTP: http://a.example\n'], 'http://a.example'],
  [['HTTPS: https://a.example\nHTTP: http://a.example\n'], 'https://a.example'],
  [['HTTPS: https://me@a.example\nHTTPS: https://a.example/$(x)\nHTTPS: javascript:x\nTCP: a;b:1\n'], null],
  [['x'.repeat(100_000), '\nHTTPS: https://a.example\n'], 'https://a.example'],
])('of what a relay prints, only a well-formed announcement counts: %#', ([chunks, site]) => {
  const announced = new Announcements();
  const read = announced.newReader();
  for (const chunk of chunks) read(chunk);
  expect(announced).toEqual({ site, address: null });
});
