// The main paths of an evening, with OpenSSH's own client against the built program.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { launch } from '../../scenarios/playing.ts';
import { eventually } from '../../support/eventually.ts';
import { Piped, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { LOOPBACK, startServe } from '../../support/ssh.ts';
import { skipOnWindows, skipWithout } from '../../support/systems.ts';

const hasSsh = spawnSync('ssh', ['-V']).status === 0;

/** The client, with nothing of this machine's own: no settings, agent or known hosts, and a key only if one is given. */
function ssh(key) {
  const options = ['UserKnownHostsFile=/dev/null', 'StrictHostKeyChecking=no', 'LogLevel=ERROR', 'IdentitiesOnly=yes'];
  const login = key === undefined ? ['-o', 'PubkeyAuthentication=no'] : ['-i', key];
  return ['ssh', '-F', '/dev/null', ...options.flatMap((option) => ['-o', option]), ...login];
}

function newKey() {
  const path = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', path]);
  return path;
}

/** Pastes an invitation into a terminal. */
const paste = (line, first, key) => launch(line.split(' ').slice(1), { command: ssh(key), first });

/** What a program last offered to the clipboard. */
const clipboardOf = ({ raw }) => atob(raw.split('\x1b]52;c;').at(-1).split('\x1b')[0]);

async function joinAs(line, name, key) {
  const guest = await paste(line, 'What is your name?', key);
  guest.press(name, 'enter');
  return guest;
}

describe('with the stock ssh client', () => {
  beforeEach(() => {
    skipOnWindows('gives ssh /dev/null for its own files');
    skipWithout(hasSsh, 'OpenSSH');
  });

  test('friends join a table at home by its invitation, and are back in their seats when the host continues', async () => {
    const amy = await launch(['--no-animation']);
    await amy.choose('Play with friends');
    amy.press('Amy', 'enter');
    await amy.until('❯ Not now');
    amy.press('end', 'enter');
    await amy.until('Not copied?');
    await amy.until(() => amy.raw.includes('\x1b]52;'));
    const line = clipboardOf(amy);
    expect(line).toMatch(/^ssh -p \d+ join-\w{11}@127\.0\.0\.1$/);
    expect(amy.lines.map((row) => row.trim())).toContain(line);

    const stranger = await paste(line.replace(/join-\w+/, 'eve'), 'This table takes an invitation');
    expect((await stranger.exited).exitCode).toBe(1);
    const key = newKey();
    const [bob, cy] = [await joinAs(line, 'Bob', key), await joinAs(line, 'Cy')];
    await amy.until(() => amy.shows('Bob, here') && amy.shows('Cy, here'));
    await cy.until('rejoin code');
    const [, rejoinCode] = /rejoin code (\w+)/.exec(cy.text);
    await amy.choose('Order of play');
    amy.press('home', 'enter');
    await amy.until('❯ Roll the dice');
    amy.press('enter', 'm', 'See you tomorrow', 'enter');
    await bob.until('◄ See you tomorrow');
    amy.press('ctrlC');
    // The wait is limited, because a thread that kept the host's program alive would end by itself after a minute.
    const statuses = [];
    for (const { exited } of [amy, bob, cy]) exited.then(({ exitCode }) => statuses.push(exitCode));
    await eventually(() => expect(statuses).toEqual([0, 0, 0]));
    expect(bob.text).toContain('Amy has closed the table.\nThe game is saved');

    const back = await launch(['continue'], { home: amy.home, first: '❯ This machine only' });
    back.press('enter');
    await back.until(line);
    const bobAgain = await paste(line, 'Paused by the host', key);
    await paste(`${line} -t join ${rejoinCode}`, 'Cy is back.');
    await back.choose('Resume the game');
    bobAgain.press('m');
    await bobAgain.until(/Amy: See you tomorrow.*Amy resumed the game/s);
  });

  test("a server's invitation, plain lines and JSON share one table, and a ban ends a connection", async () => {
    const server = await startServe();
    const at = (user, ...words) => ['-p', String(server.port), `${user}@${LOOPBACK}`, ...words];
    const amy = new Piped(at('Amy', '--', '--plain'), { command: ssh() });
    await amy.type('1', 'Type start');
    const [line] = /ssh -p .*/.exec(amy.stdout);
    const [, code] = /Table code (\w+)/.exec(amy.stdout);
    const bob = await joinAs(line, 'Bob');
    const robo = new Piped(at('Robo', 'join', code, '--json'), { command: ssh(newKey()) });
    await amy.until(/Players: Amy, \w+, \w+/);
    await amy.type('start', 'has begun');
    await amy.type('autoplay', 'A bot plays for Amy.');
    expect((await run(['serve', 'ban', 'Bob'], { home: server.home })).stdout).toBe(
      'Banned Bob, which keeps out newcomers who use that name and show no ssh key.\n',
    );
    await bob.exited;
    expect(bob.text).toContain('You are banned from this server.');
    const asked = await robo.read();
    expect(asked.view.players[asked.toAct].name).toBe('Robo');
    await amy.type('end game', 'Game over.');
    expect([(await robo.read()).toAct, (await robo.exited).status]).toEqual([null, 0]);
  });

  test.for([[[]], [['-tt']]])('the example bot plays a private game, with %j', async ([flags]) => {
    const { port } = await startServe();
    const command = [process.execPath, join(process.cwd(), 'examples', 'bot.js')];
    const { status, stdout } = await new Piped([...ssh(), ...flags, '-p', String(port), LOOPBACK], { command }).exited;
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Robin rolled.* (wins|share the win)/s)]);
  });
});
