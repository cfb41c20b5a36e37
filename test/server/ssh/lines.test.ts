import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { REMOTE_USAGE } from '../../../source/cli/arguments/remote-command-line.ts';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { eventually } from '../../support/eventually.ts';
import { logIn } from '../../support/lobby.ts';
import { pick, run } from '../../support/piped.ts';
import { connect, connectLines, newKeyPair, startServer, tableOn } from '../../support/ssh.ts';

describe('a game command', () => {
  test.for([
    'uno --seed 7',
    'uno --rules classic --players Amy --bots hard,easy --house-rules stacking --seed 7 --shuffle',
    'monopoly --players Amy,John --bots 1 --rounds 3 --seed 7',
  ])('%s gives the same JSON lines as at home, and leaves no table behind', async (command) => {
    const server = await startServer();
    const program = await connectLines(server, 'Amy', `${command} --json`);
    const lines = await program.play(await program.read());
    const home = await run([...command.split(' '), '--json'], {
      input: lines
        .slice(0, -1)
        .map((line) => `${pick(line)}\n`)
        .join(''),
    });
    const told = (text) => text.replaceAll('Player 1', 'Amy');
    expect(await program.exited).toEqual({ status: 0, stdout: told(home.stdout), stderr: '' });
    expect([server.lobby.rooms, readdirSync(join(server.folder, 'games', 'finished'))]).toEqual([[], []]);
  });

  test.for([
    ['monopoly --players Amy --bots 2 --rounds 2 --seed 7 --no-board', 'status\n\nn\nfly\nundo\ny\n\nn\n\nn\n'],
    ['monopoly --rules classic --players Amy --bots 2 --seed s1', 'board off\n\ny\nundo\ny\n\ny\nend game\n'],
    ['uno --rules classic --players Amy --bots 3 --house-rules jump-in --seed j1', 'jump\nend game\n'],
  ])('%s gives the same plain lines as at home to a script that sends them all at once', async ([flags, input]) => {
    const command = `${flags} --plain`;
    const remote = await (await connectLines(await startServer(), 'Amy', command)).end(input);
    const home = await run(command.split(' '), { input });
    expect(home.stdout).toContain('Game over.');
    expect(remote.stdout.replace('The game is over.\n', '')).toBe(home.stdout);
  });

  test('starts a private table at once on the full screen, with the client in one seat', async () => {
    const server = await startServer();
    await (await connect(server, 'Amy', { command: 'uno --rules classic' })).until('Classic Uno has begun.');
    expect(server.lobby.rooms).toMatchObject([
      { isListed: false, setup: { seats: [{ name: 'Amy' }, { bot: 'rusty' }, { bot: 'mags' }] } },
    ]);
  });

  test('that is cut short is kept only with --save, and then all its seats come back by the key', async () => {
    const server = await startServer();
    const key = newKeyPair();
    const command = 'monopoly --players "Amy Lee,John" json';
    await (await connectLines(server, 'Amy', command, { key })).end('roll\n');
    expect(server.lobby.rooms).toEqual([]);
    expect((await (await connectLines(server, 'Amy', `${command} --save`, { key })).end('roll\n')).stderr).toContain(
      'Your seat is kept.',
    );
    const back = await connectLines(server, 'Amy', 'json', { key });
    const lines = await back.play(await back.read());
    expect(new Set(lines.map(({ toAct }) => toAct))).toEqual(new Set([0, 1, null]));
    expect(lines[0].view.players[0].name).toBe('Amy Lee');
  });

  test('for the daily deal knows nothing of the others who played it', async () => {
    const server = await startServer({ limits: { commandBurst: 10_000 } });
    const first = await connect(server, 'Amy', { command: 'uno --daily' });
    await first.until('Drawn 0');
    server.lobby.rooms[0].session.match.submit(0, 0, 'resign');
    const second = await connectLines(server, 'Bob', 'uno --daily --json');
    expect((await second.play(await second.read())).at(-1).share).toMatch(/\d draws?, par \d \([^)]+\)\. Streak 1/);
  });

  test.for([
    ['monopoly --board /etc --json', 2, 'The board must be standard or London here, not "/etc".'],
    [
      'monopoly --board=examples/harbour-town',
      2,
      'The board must be standard or London here, not "examples/harbour-town".',
    ],
    ['uno --rounds 3', 2, '--rounds does not go with uno.'],
    ['monopoly --bots 5', 2, 'Quick Monopoly is for 2 to 5 players, not 6.'],
    ['uno --teams --bots 2', 2, 'Teams are for 4 players, not 3.'],
    ['join nope --json', 2, 'No table or seat has that code.'],
    ['json', 2, 'With json, name a table as in join CODE, or a game such as monopoly.'],
    ['replay /etc/passwd', 1, REMOTE_USAGE],
    ['board check /etc', 1, REMOTE_USAGE],
    ['continue abc', 1, REMOTE_USAGE],
    ['serve status', 1, REMOTE_USAGE],
    ['rm --version', 1, REMOTE_USAGE],
    ['help', 0, REMOTE_USAGE],
    [`join ${'x'.repeat(1000)}`, 1, 'A command can have at most 1000 characters.'],
  ])('number %# that cannot be run gets one line on standard error', async ([command, status, message]) => {
    const server = await startServer();
    const program = await connectLines(server, 'Eve', command);
    expect(await program.exited).toEqual({ status, stdout: '', stderr: `${message}\n` });
    expect([server.lobby.rooms, server.lobby.members.size]).toEqual([[], 0]);
  });
});

describe('a program at a shared table', () => {
  async function seated(settings) {
    const server = await startServer();
    const { amy, room } = tableOn(server, settings);
    const robo = await connectLines(server, room.invitation, '--json --players Robo');
    await robo.until('Waiting for the host to start a game.');
    amy.run('start');
    const finishTurn = () => {
      while (amy.game.isMyTurn) amy.move();
    };
    finishTurn();
    return { server, amy, room, robo, finishTurn, first: await robo.read() };
  }

  test('is asked only in its turn, with the time that it has and the events that it missed', async () => {
    const { first, robo } = await seated({ turnSeconds: 30 });
    expect(first).toMatchObject({ toAct: 1, choices: ['roll'], secondsLeft: expect.any(Number) });
    expect(first.events.map(({ text }) => text).join()).toContain('Amy rolled');
    expect((await robo.send('fly')).error).toContain('is not a move');
  });

  test('that answers too late gets its next line with the reason, and its seat back', async () => {
    const { server, amy, robo, finishTurn } = await seated({ turnSeconds: 15 });
    for (const round of [2, 3]) {
      server.clock.advance(15_000);
      await eventually(() => expect([amy.game.isMyTurn, amy.game.view.table.round]).toEqual([true, round]));
      if (round === 2) finishTurn();
    }
    expect(amy.statuses).toEqual(['host', 'idle']);
    const answer = robo.send('roll');
    await eventually(() => expect(amy.statuses).toEqual(['host', 'here']));
    finishTurn();
    expect(await answer).toMatchObject({
      toAct: 1,
      view: { round: 3 },
      refused: 'Invalid move: the game has moved on.',
    });
  });

  test('is asked again after a pause', async () => {
    const { amy, robo } = await seated();
    amy.run('pause-game', { isPaused: true });
    const answer = robo.send('roll');
    await robo.settle();
    amy.run('pause-game', { isPaused: false });
    expect(await answer).toMatchObject({ choices: ['roll'], refused: 'The game is paused.' });
  });

  test('gets the last line unasked, and gives up its seat', async () => {
    const { amy, robo } = await seated();
    amy.run('end-game', { isFor: true });
    expect(await robo.read()).toMatchObject({ toAct: null, winners: expect.any(Array) });
    expect([(await robo.exited).status, amy.statuses]).toEqual([0, ['host', 'left']]);
  });

  test('that is removed is told so, and fails', async () => {
    const { amy, robo } = await seated();
    amy.run('remove-player', { name: 'Robo' });
    expect(await robo.exited).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Amy removed you from the table.'),
    });
  });

  test('can watch, and is then shown no hand', async () => {
    const server = await startServer();
    const { amy, room } = tableOn(server, { gameId: 'uno-classic' });
    amy.run('add-bot').run('start');
    const watcher = await connectLines(server, 'Cy', `watch ${room.code} json`);
    expect(await watcher.read()).toMatchObject({ choices: [], view: { hand: [] } });
    amy.move('draw');
    expect((await watcher.read()).events.map(({ type }) => type)).toEqual(['drew']);
  });

  test('that sends lines too fast is slowed down, and not cut off', async () => {
    const server = await startServer({ limits: { commandBurst: 3 } });
    const program = await connectLines(server, 'Robo', 'uno --json');
    program.channel.write('fly\n'.repeat(5));
    for (let line = 0; line < 4; line++) await program.read();
    await program.settle();
    expect(program.stdout.match(/error/g)).toHaveLength(3);
    server.clock.advance(2000 / LIMITS.commandsPerSecond);
    expect(await program.read()).toHaveProperty('error');
  });
});

describe('plain lines', () => {
  test('are what a client without a terminal gets, with a word about -t', async () => {
    const { stdout, stderr, status } = await (await connectLines(await startServer(), 'Amy')).end(
      '7\nname Zoë\nquit\n',
    );
    expect(stdout).toMatch(/^Lobby\. Welcome, Amy\.\n1\) Open a table\n.*Type a number from 1 to 3.*Welcome, Zoë\./s);
    expect([status, stderr]).toEqual([0, expect.stringContaining('connect with ssh -t')]);
  });

  test('ask an invited guest for a name, and tell what others do and say while they wait', async () => {
    const server = await startServer();
    const { amy, room } = tableOn(server, { turnSeconds: 30 });
    const bob = await connectLines(server, room.invitation, 'plain no-board');
    await bob.type('', 'A name cannot be empty.');
    await bob.type('Bob', 'You are at the table as Bob.');
    amy.run('start').run('say', { text: 'Off we go' });
    await bob.until(/Amy says: Off we go\n.*Waiting for Amy, with \d+ seconds left\./s);
    await bob.type('', 'Waiting for Amy. Type help');
    await bob.type('leave it', 'Type it as: leave.');
    await bob.type('pause', 'Only Amy can do that.');
    await bob.type('say Good \x1b[2Jluck', 'Bob says: Good [2Jluck');
    while (amy.game.isMyTurn) amy.move();
    await bob.until(/Amy rolled.*Your turn, with \d+ seconds left\..*Press Enter to roll/s);
    await bob.type('', 'Bob rolled');
    expect(bob.stdout).not.toContain('\x1b');
  });

  test("give a host every one of the host's powers", async () => {
    const server = await startServer();
    const host = await connectLines(server, 'Amy', 'plain no-board');
    await host.type('1', 'Type start to begin');
    await host.type('game classic monopoly', 'Classic Monopoly, with');
    await host.type('set rounds 9', 'with rounds 9');
    await host.type('set board /etc', 'The board must be standard or London here');
    await host.type('set board london', 'with board London, rounds 9');
    await host.type('bot easy', 'Players: Amy, Bolt.');
    const [room] = server.lobby.rooms;
    room.setup.configure({ isShuffled: false });
    const guest = (name) => logIn(server.lobby, name).run('join-by-code', { code: room.code, watch: false });
    const bob = guest('Bob');
    await host.type('start', 'Press Enter to roll');
    await host.type('timer 60', 'Amy set the timer to 60 seconds a turn.');
    await host.type('pause', 'Amy paused the game.');
    const [cy, di] = [guest('Cy'), guest('Di')];
    await host.type('give Bolt to Cy', 'Cy took the seat of Bolt.');
    await host.type('remove Bob', 'Amy removed Bob');
    di.run('ask-for-seat', { name: 'Bob' });
    await host.until('Di asks for the seat of Bob: type allow Di, or deny Di.');
    await host.type('allow Di', 'Di took the seat of Bob.');
    await host.type('mute Di', 'Di can make you no more offers.');
    await host.type('resume', /Amy resumed the game.*Press Enter to roll/s);
    await host.type('hurry', 'Amy had a bot move for Amy.');
    await eventually(() => {
      server.clock.advance(100);
      expect(cy.game.moveNumber).toBeGreaterThan(0);
    });
    await host.type('end game', /Wins after 1 game/);
    await host.type('rematch', 'Classic Monopoly has begun.');
    await host.type('host Cy', 'Cy is now the host.');
    expect([bob.room, cy.room.isHost]).toEqual([null, true]);
  });

  test('tell a spectator how to come by a seat and when, and mark the seats that bots play', async () => {
    const server = await startServer();
    const { amy, room } = tableOn(server);
    const bob = logIn(server.lobby, 'Bob').run('join-by-code', { code: room.code, watch: false });
    amy.run('start');
    const [cy, robo] = await Promise.all(
      ['plain no-board', '--json'].map((flags) => connectLines(server, 'Cy', `watch ${room.code} ${flags}`)),
    );
    expect((await robo.read()).standIns).toBeUndefined();
    await cy.until('To play in the next game, type sit.');
    bob.run('leave', { keepSeat: true });
    await cy.type('sit', /A seat is kept for Bob for a minute.*You will play in the next game/s);
    await cy.type('sit Bob', 'That seat is kept for Bob until they have been away for a minute.');
    server.clock.advance(LIMITS.graceMs);
    await cy.until('To ask for a seat, type sit Bob.');
    await cy.type('status', 'Played by a bot: Bob.');
    await cy.type('score', /Bob: \$1,500 \(a bot plays\)/);
    amy.move();
    expect((await robo.read()).standIns).toEqual([1]);
  });

  test('still listen to someone who has left a game with bots to autoplay', async () => {
    const server = await startServer();
    const amy = await connectLines(server, 'Amy', 'plain no-board');
    await amy.type('1', 'Type start');
    await amy.type('bot', 'Rusty');
    server.lobby.rooms[0].setup.configure({ isShuffled: false });
    await amy.type('start', 'Press Enter to roll');
    await amy.type('autoplay', 'A bot plays for Amy.');
    await amy.type('', /Amy took over from the bot.*Press Enter to roll/s);
  });

  test('on a terminal echo what is typed, rub it out, end their lines, and never move the cursor', async () => {
    const server = await startServer();
    const amy = await connect(server, 'Amy', { command: 'plain' });
    await amy.until('Type a number');
    amy.press('name Zo李', 'backspace', 'up', 'ë', 'enter');
    await amy.until('Welcome, Zoë.');
    expect(amy.text).toMatch(/^name Zoë *$/m);
    expect([amy.raw.includes('\x1b'), /[^\r]\n/.test(amy.raw)]).toEqual([false, false]);
    amy.press('ctrlC');
    expect(await amy.exited).toBe(0);
  });

  test('JSON on a terminal has no echo between its lines, and Ctrl+D ends it', async () => {
    const program = await connect(await startServer(), 'Robo', { command: 'uno --json' });
    program.press('draw\r');
    await eventually(() => expect(program.raw.split('\r\n')).toHaveLength(3));
    program.press('\x04');
    expect(await program.exited).toBe(0);
    expect(
      program.raw
        .trim()
        .split('\r\n')
        .map((line) => JSON.parse(line).view.drawn),
    ).toEqual([0, 1]);
  });
});
