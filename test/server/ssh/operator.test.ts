import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { dataIn, expectRefusal, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { connect, enterLobby, logIn, newKeyPair, openTable, runServe, startServe } from '../../support/ssh.ts';
import { IS_WINDOWS, skipOnWindows } from '../../support/systems.ts';

const operate = ({ home }, ...args) => run(['serve', ...args], { home });

describe('the running server', () => {
  test('tells its status and closes a table, through a socket that only its owner can use, however deep its folder', async () => {
    const home = join(scratchFolder(), 'deep'.repeat(30));
    mkdirSync(home);
    const server = await startServe([], home);
    const amy = await openTable(server, 'Amy');
    const code = amy.tableCode;
    if (!IS_WINDOWS) expect(statSync(join(dataIn(home), 'server', 'control.sock')).mode & 0o777).toBe(0o600);
    expect((await operate(server, 'status')).stdout).toContain(`${code}  Quick Monopoly, waiting: Amy (host)`);
    expect(JSON.parse((await operate(server, 'status', '--json')).stdout)).toMatchObject({
      port: server.port,
      tables: [{ code }],
      connections: [{ name: 'Amy', table: code }],
      bans: [],
    });
    expect(await operate(server, 'close', code)).toEqual({
      status: 0,
      stdout: `Table ${code} is closed.\n`,
      stderr: '',
    });
    await amy.until("The server's operator has closed that table.");
    expectRefusal(await operate(server, 'close', code), 'no table has the code');
  });

  test('keeps a ban through kill -9, after which its socket answers again', async () => {
    const key = newKeyPair();
    const first = await startServe();
    const eve = await enterLobby(first, 'Eve', { key });
    await operate(first, 'ban', 'eve');
    await eve.exited;
    expect([eve.isRestored, eve.text]).toEqual([true, expect.stringContaining('You are banned')]);
    first.child.kill('SIGKILL');
    await first.exited;
    expect(await operate(first, 'status')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no server is running'),
    });

    const second = await startServe([], first.home);
    const again = await connect(second, 'Evelyn', { key });
    expect([await again.exited, again.raw]).toEqual([1, 'You are banned from this server.\r\n']);
    expect((await operate(second, 'unban', 'Eve')).stdout).toBe('Eve may come back.\n');
    await enterLobby(second, 'Eve', { key });
  });

  test('reads its keys again when they change and on SIGHUP, and admits nobody if the file has gone', async () => {
    skipOnWindows('sends SIGHUP');
    const [amy, bob] = [newKeyPair(), newKeyPair()];
    const home = scratchFolder();
    const write = (text) => writeFileSync(join(home, 'keys'), text);
    const admits = (key) =>
      logIn(server, 'Someone', { key }).then(
        () => true,
        () => false,
      );
    write(amy.public);
    const server = await startServe(['--authorized-keys', 'keys'], home);
    write(bob.public);
    expect([await admits(amy), await admits(bob)]).toEqual([false, true]);
    rmSync(join(home, 'keys'));
    server.child.kill('SIGHUP');
    await eventually(() => expect(server.output).toContain('it does not exist; that file now admits nobody'));
    expect([await admits(bob), await admits(undefined)]).toEqual([false, false]);
    write('sk-ssh-ed25519@openssh.com AAAA');
    expect([await admits(bob), await admits(undefined)]).toEqual([false, false]);
  });

  test('asks an invited guest for its password too, and names the address that it was given', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'password'), 'open sesame');
    const server = await startServe(['--password-file', 'password', '--address', 'games.example'], home);
    const amy = await openTable(server, 'Amy', { password: 'open sesame' });
    const [, invitation] = new RegExp(`ssh -p ${server.port} (\\S+)@games\\.example`).exec(amy.text);
    await expect(logIn(server, invitation)).rejects.toThrow('methods failed');
    await (await connect(server, invitation, { password: 'open sesame' })).until('Amy invites you to Quick Monopoly');
    expect(server.output).not.toContain(invitation);
  });
});

test('a server does not start on a damaged list of bans', async () => {
  const home = scratchFolder();
  mkdirSync(join(dataIn(home), 'server'), { recursive: true });
  writeFileSync(join(dataIn(home), 'server', 'bans.json'), '{');
  const server = runServe(['--port', '0'], home);
  expect([await server.exited, server.output]).toEqual([2, expect.stringContaining('bans.json is damaged')]);
});

test.for([
  [['frob'], 'serve takes status, close, ban or unban, not "frob"'],
  [['ban'], 'serve ban needs a name'],
  [['close'], "serve close needs a table's code"],
  [['status', 'now'], 'unexpected argument "now"'],
  [['status', '--port', '1'], '--port does not go with serve status'],
  [['--json'], '--json goes only with serve status'],
  [['--address', 'a;b'], '--address must be a name or an address'],
])('serve %j is refused', async ([args, cause]) => {
  expectRefusal(await run(['serve', ...args]), cause);
});
