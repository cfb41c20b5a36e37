import { describe, expect, test } from 'vitest';
import { CATALOG, gameById } from '../../../source/games/catalog.ts';
import { familyOf, findWay } from '../../../source/games/ways.ts';
import {
  connect,
  enterLobby,
  gameForTwo,
  move,
  openTable,
  playToTheEnd,
  startServer,
  tableForTwo,
  untilAll,
} from '../../support/ssh.ts';

/** Chooses a rule set, with its default options, from the lobby. */
async function pickWay(player, game) {
  await player.pick(familyOf(game).note);
  await player.pick(findWay(game, {}).line);
}

describe('the lobby', () => {
  test('names a guest after their ssh user, and lets them change it', async () => {
    const amy = await enterLobby(await startServer(), 'amy');
    expect(amy.text).toContain('Welcome, amy.');
    await amy.pick('Your name');
    amy.press('backspace', 'backspace', 'backspace', 'enter');
    await amy.until('A name cannot be empty.');
    amy.press('Zoë', 'enter');
    await amy.until('Welcome, Zoë.');
    await amy.pick('Open a table');
    await amy.until('Zoë, the host');
  });

  test('Quit restores the terminal', async () => {
    const amy = await enterLobby(await startServer(), 'Amy');
    expect(amy.isRestored).toBe(false);
    amy.press('q');
    expect(await amy.exited).toBe(0);
    expect(amy.isRestored).toBe(true);
  });

  test.for(CATALOG)('starts $title for one person, with hints and out of sight', async (game) => {
    const server = await startServer();
    const amy = await enterLobby(server, 'Amy');
    await pickWay(amy, game);
    if (game.seats.max > 1) await amy.pick('Start the game');
    await amy.until(`${game.title} has begun.`);
    amy.press('q');
    await amy.until('Back to the game');
    expect(amy.text).toContain('Hint');
    expect(amy.shows('Undo')).toBe(!game.secretHands);
    expect((await enterLobby(server, 'Bob')).text).not.toContain('Amy');
  });

  test('lists a table until it is made private, even to someone who has picked it', async () => {
    const server = await startServer();
    const amy = await openTable(server, 'Amy');
    const bob = await enterLobby(server, 'Bob');
    await bob.pick('Join Quick Monopoly');
    await bob.until('Sit down');
    await amy.pick('Private');
    await bob.until('Lobby.');
    expect(bob.text).not.toContain('Amy');
    await bob.pick('Join by code');
    bob.press('nope', 'enter');
    await bob.until('No table or seat has that code.');
    bob.press(...Array(4).fill('backspace'), amy.tableCode, 'enter');
    await amy.until('Bob sat down.');
  });
});

describe('a table', () => {
  test('two people play a whole game before a spectator, and then a rematch', async () => {
    const server = await startServer();
    const amy = await openTable(server, 'Amy', { command: 'no-animation' });
    const bob = await enterLobby(server, 'Bob', { command: 'no-animation' });
    await bob.choose('Join Quick Monopoly');
    await bob.choose('Sit down');
    await amy.until('Bob sat down.');
    const cy = await connect(server, 'Cy', { command: `watch ${amy.tableCode}` });
    await amy.until('Cy is watching.');
    await amy.choose('Rounds');
    amy.press('3', 'enter');
    await bob.until(/Rounds +3/);
    amy.press('home', 'enter');
    await untilAll([amy, bob, cy], 'Round 1 of 3');

    const [room] = server.lobby.rooms;
    const { match } = room.session;
    const names = match.config.players.map(({ name }) => name);
    await playToTheEnd(
      names.map((name) => (name === 'Amy' ? amy : bob)),
      match,
    );
    for (const person of [amy, bob, cy]) await person.choose('See the results');
    await untilAll([amy, bob, cy], `Game over. ${names[match.status.winners[0]]}`);
    expect(bob.text).not.toContain('Rematch');
    await bob.choose('Ask the host to play again');
    await amy.until('Bob: Play again?');
    await amy.choose('Rematch');
    await untilAll([amy, bob, cy], 'Round 1 of 3');
    expect(room.session.match.seed).not.toBe(match.seed);
    expect(room.session.match.config.players.map(({ name }) => name)).toEqual(names.toReversed());
  });

  test.for(CATALOG.filter(({ seats }) => seats.max > 1))('plays $title, with no hints or undo', async (game) => {
    const { amy, bob, match } = await gameForTwo(await startServer(), { game: game.id });
    const player = [amy, bob][match.status.toAct];
    await move(player, match, 'enter');
    player.press('i', 'u', 'q');
    await player.until('Back to the game');
    expect(player.text).not.toMatch(/Hint|Undo/);
    expect(match).toMatchObject({ moveNumber: 1, helpUsed: { hinted: false, undone: false } });
  });

  test('a game alone has working hints and undo, but not for its spectator', async () => {
    const server = await startServer();
    const amy = await enterLobby(server, 'Amy');
    await pickWay(amy, gameById('uno-stack'));
    await amy.until('Drawn 0');
    const cy = await connect(server, 'Cy', { command: `join ${server.lobby.rooms[0].code}` });
    amy.press('0');
    await cy.until('Drawn 1');
    cy.press('u', '0');
    cy.say('hello');
    await amy.until('Cy (watching): hello');
    expect(amy.text).toContain('Drawn 1');
    amy.press('u');
    await cy.until('Drawn 0');
    amy.press('i');
    const { match } = server.lobby.rooms[0].session;
    await amy.until(() => match.helpUsed.hinted);
  });

  test('only the host changes the game, adds bots and starts', async () => {
    const server = await startServer();
    const amy = await openTable(server, 'Amy');
    amy.press('enter');
    await amy.until(/wait for a friend,\s+or\s+add\s+a\s+bot/);
    const bob = await connect(server, 'amy', { command: `join ${amy.tableCode}` });
    await bob.pick('Waiting for Amy to start');
    await bob.until('Only Amy can do that.');
    expect(bob.text).toContain('amy 2, here');
    await amy.pick('Add a bot');
    await bob.until('Rusty, normal bot');
    await amy.pick('Seat 3');
    await bob.until('Hazel, normal bot');
    amy.press('x');
    await bob.until(() => !bob.shows('Hazel'));
    await amy.pick('Game');
    await bob.until(/Game +Uno/);
    expect(amy.text).toMatch(/Way to play +Classic/);
  });

  test('a latecomer to a full table watches, and sits down in a game with more seats', async () => {
    const server = await startServer();
    const amy = await openTable(server, 'Amy');
    await amy.pick('Add a bot');
    for (const seat of [2, 3, 4]) {
      await amy.until(`Seat ${seat}`);
      amy.press('enter');
    }
    await amy.until('Seat 5');
    await connect(server, 'Bob', { command: `join ${amy.tableCode}` });
    await amy.until('Bob is watching.');
    await amy.pick('Game');
    await amy.until('Bob sat down');
    await amy.pick('Way to play');
    await amy.until('(Uno Stack)');
    expect(server.lobby.rooms[0].setup.seats.map(({ name }) => name)).toEqual([
      'Amy',
      'Rusty',
      'Mags',
      'Bruno',
      'Hazel',
      'Bob',
    ]);
  });

  test('nobody can move for another seat', async () => {
    const server = await startServer();
    const { amy, bob, code, match } = await gameForTwo(server);
    const cy = await connect(server, 'Cy', { command: `join ${code}` });
    await amy.until('Cy is watching.');
    for (const other of [bob, cy]) other.press('enter', 'y', 'n', ' ');
    bob.say('one');
    await amy.until('Bob: one');
    cy.say('two');
    await amy.until('Cy (watching): two');
    expect(match.moveNumber).toBe(0);
  });

  test('the bell and the cue go to the player whose turn it is', async () => {
    const { amy, bob, match } = await gameForTwo(await startServer(), { game: 'uno-classic' });
    await amy.until(() => amy.raw.includes('\x07'));
    expect(amy.lines.at(-1)).toContain('Your turn');
    expect(bob.raw).not.toContain('\x07');
    expect(bob.text).not.toContain('Your turn');
    await move(amy, match, 'enter');
    await bob.until(() => bob.raw.includes('\x07') && bob.shows('Your turn'));
    expect(amy.raw.split('\x07')).toHaveLength(2);
  });

  test('the host sets a turn timer, which everyone sees', async () => {
    const { amy, bob } = await tableForTwo(await startServer());
    await amy.pick('Turn timer');
    await bob.until(/Turn timer +15 s/);
    amy.press('home', 'enter');
    await untilAll([amy, bob], 'has begun.');
    for (const player of [amy, bob]) expect(player.lines.at(-1)).toMatch(/ \d+ s/);
  });

  test('a bot moves for each player whose time runs out', async () => {
    const server = await startServer();
    const { bob, match } = await gameForTwo(server, { settings: { turnSeconds: 15 } });
    server.clock.advance(15_000);
    await bob.until('Your turn');
    server.clock.advance(15_000);
    await bob.until(() => match.moves.some(({ seat }) => seat === 1));
    expect(server.log.join('\n')).toMatch(/Amy ran out of time, so a bot moves.*Bob ran out of time/s);
  });

  test('someone who leaves for good is played by a bot, and the last to leave closes the table', async () => {
    const server = await startServer();
    const { amy, bob, code, rejoinCodes } = await gameForTwo(server);
    const cy = await connect(server, 'Cy', { command: `watch ${code}` });
    await amy.leaveForGood('A bot will take your seat');
    await bob.until('Your turn');
    await (await connect(server, 'Amy', { command: `join ${rejoinCodes.amy}` })).until('No table or seat has');
    await bob.leaveForGood('The game will be deleted.');
    await cy.until('That table has closed.');
    expect(server.lobby.rooms.length).toBe(0);
  });
});

describe('each connection', () => {
  test('has its own size, colours and settings', async () => {
    const server = await startServer();
    const [deep, wide, basic, plain] = await Promise.all([
      enterLobby(server, 'Amy', { env: { COLORTERM: 'truecolor' } }),
      enterLobby(server, 'Bob', { columns: 160, rows: 48 }),
      enterLobby(server, 'Cy', { term: 'xterm' }),
      enterLobby(server, 'Di', { command: 'ascii no-color no-mouse' }),
    ]);
    await untilAll([deep, wide, basic, plain], 'q quit');
    expect(deep.raw).toContain('38;2;');
    expect(wide.raw).toContain('38;5;');
    expect(basic.raw).not.toContain('38;');
    expect(basic.raw).toMatch(/[[;][39][1-7][;m]/);
    expect(plain.raw).not.toMatch(/[[;][39][1-8][;m]|\?1000h|[^\0-~]/);
    expect([deep, wide].map(({ lines }) => lines.findIndex((line) => line.includes('q quit')))).toEqual([23, 47]);

    wide.resize(50, 15);
    await wide.until('The window is too small: 50x15');
    await deep.pick('Animation');
    await deep.until(/Animation +◄ off/);
    await basic.act('down');
    expect(basic.text).toMatch(/Animation +on/);
  });
});
