import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { PROGRAM } from '../../support/program.ts';
import { dial } from '../../support/ssh.ts';
import { get, openSocket, startWebServer } from '../../support/web.ts';

describe('the page', () => {
  test('needs only files that are served, and its policy allows nothing inline or from elsewhere', async () => {
    const server = await startWebServer();
    const { status, headers, body } = await get(server, '/?from=a-chat');
    const files = [...body.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, name]) => `/${name}`);
    const answers = await Promise.all(files.map((path) => get(server, path)));
    expect([status, ...answers.map((answer) => answer.status)]).toEqual([200, 200, 200, 200]);
    expect(headers['content-security-policy']).toBe(
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    );
  });

  test('has a script that is sent compressed, in at most 500 kB, and is cached under the name of its build', async () => {
    const server = await startWebServer();
    const page = await get(server, '/');
    const [, script] = /src="([^"]+)"/.exec(page.body);
    const { headers } = await get(server, `/${script}`, { headers: { 'accept-encoding': 'gzip, deflate' } });
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(Number(headers['content-length'])).toBeLessThanOrEqual(500_000);
    const stale = await get(server, '/page.js?older');
    expect([page, stale].map((answer) => answer.headers['cache-control'])).toEqual(['no-cache', 'no-cache']);
    expect(stale.body).toContain('Connect again');
  });

  test('is all that is served', async () => {
    const server = await startWebServer();
    const paths = ['/../cli.js', '/%2e%2e/cli.js', '/page.js/', '//page.js', '/index.html', '/host_key', '/play', '/%'];
    const answers = await Promise.all(paths.map((path) => get(server, path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 404));
    expect((await get(server, '/', { method: 'POST' })).status).toBe(405);
    await expect(openSocket(server, { path: '/play?invitation=x' })).rejects.toThrow('404');
  });

  test('is not among what a game at one keyboard loads, and nor are ws, ssh2 and the QR code', () => {
    const folder = join(dirname(PROGRAM), 'program');
    const read = (name) => readFileSync(join(folder, name), 'utf8');
    const names = readdirSync(folder).filter((name) => name.endsWith('.js') && name !== 'screen-thread.js');
    const loaded = new Set(
      names.filter((name) => /^(cli|play|local|local-app|parse-command-line)(-\w{8})?\.js$/.test(name)),
    );
    expect(loaded.size).toBe(5);
    for (const name of loaded)
      for (const [, other] of read(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) loaded.add(other);
    for (const mark of ['Sec-WebSocket-Accept', 'ssh-userauth', 'Data too long']) {
      const holders = names.filter((name) => read(name).includes(mark));
      expect(
        holders.map((name) => loaded.has(name)),
        mark,
      ).toEqual([false]);
    }
  });
});

describe('Host and Origin', () => {
  const SITE = 'https://games.example';

  test.for([
    ['localhost:81', 'http://localhost:81'],
    ['192.0.2.1:8222', 'http://192.0.2.1:8222'],
    ['[::1]:8222', 'http://[::1]:8222'],
    ['games.example', SITE],
    ['Games.Example:443', SITE],
    ['127.0.0.1:8222', SITE],
  ])('%s is served, to a page from %s', async ([host, origin]) => {
    const server = await startWebServer({ web: { site: SITE } });
    expect((await get(server, '/', { headers: { host } })).status).toBe(200);
    expect((await openSocket(server, { host, origin })).readyState).toBe(1);
  });

  test.for(['rebound.example', 'games.example.rebound.example', 'games.example:81', 'x@127.0.0.1', '127.0.0.1/x'])(
    'the host %s is refused, even to its own page',
    async (host) => {
      const server = await startWebServer({ web: { site: SITE } });
      expect(await get(server, '/', { headers: { host } })).toMatchObject({
        status: 403,
        body: expect.stringContaining('--web-address'),
      });
      await expect(openSocket(server, { host, origin: `http://${host}` })).rejects.toThrow('403');
    },
  );

  test.for([
    { origin: undefined },
    { origin: 'null' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:81' },
    { host: 'games.example', origin: 'http://games.example' },
  ])('a page from %o is refused', async (headers) => {
    const server = await startWebServer({ web: { site: SITE } });
    await expect(openSocket(server, headers)).rejects.toThrow('403');
    expect(server.log).toEqual(["connection 1 from 127.0.0.1 refused: its Origin or Host is not this server's"]);
  });
});

test('sockets that make no request are few, and are not kept', async () => {
  const server = await startWebServer({ limits: { connections: 1 } });
  const silent = Array.from({ length: 9 }, () => dial({ port: server.webPort }).resume());
  await eventually(() => expect(server.web.requests.size).toBe(9));
  await once(dial({ port: server.webPort }).resume(), 'close');
  server.clock.advance(30_000);
  await Promise.all(silent.map((socket) => once(socket, 'close')));
  expect((await get(server, '/')).status).toBe(200);
});
