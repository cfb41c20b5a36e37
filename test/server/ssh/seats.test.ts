import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { eventually } from '../../support/eventually.ts';
import {
  connect,
  connectLines,
  enterLobby,
  gameForTwo,
  move,
  newKeyPair,
  openTable,
  startServer,
  tableForTwo,
  tableOn,
} from '../../support/ssh.ts';

const key = newKeyPair();

describe('a dropped player', () => {
  test('is shown as away, and gets the seat back with the same key, under any name', async () => {
    const server = await startServer();
    const { amy, bob, match } = await gameForTwo(server, { amy: { key } });
    amy.drop();
    await bob.until('Away: Amy');
    const back = await connect(server, 'someone', { key });
    await back.until('Your turn');
    await bob.until('Amy is back.');
    await move(back, match, 'enter');
    expect(bob.text).not.toContain('Away:');
  });

  test('without a key is told the rejoin code, and gets the seat back with it', async () => {
    const server = await startServer();
    const { amy, bob, rejoinCodes } = await gameForTwo(server);
    amy.press('ctrlC');
    expect(await amy.exited).toBe(0);
    expect(amy.text).toContain(`Your seat is kept.\nCome back with the rejoin code ${rejoinCodes.amy}.`);
    const back = await connect(server, 'someone', { command: `join ${rejoinCodes.amy}` });
    await back.until('Your turn');
    await bob.until('Amy is back.');
  });

  test.for(['', 'plain'])('with "%s" can type the rejoin code for a name, which nobody then sees', async (command) => {
    const server = await startServer();
    const { amy, bob, rejoinCodes } = await gameForTwo(server);
    amy.press('ctrlC');
    await amy.exited;
    const back = await connect(server, server.lobby.rooms[0].invitation, { command });
    await back.until('What is your name?');
    back.press(rejoinCodes.amy, 'enter');
    await bob.until('Amy is back.');
    await back.until(/Your turn|Amy, /);
    expect(JSON.stringify(server.lobby.rooms[0].chat).toUpperCase()).not.toContain(rejoinCodes.amy);
  });

  test.for([
    ['no key', undefined, undefined],
    ['another key', key, newKeyPair()],
    ['no key, where the seat has one', key, undefined],
  ])('cannot be replaced by someone with their name and %s', async ([, own, other]) => {
    const server = await startServer();
    const { amy, bob, code, room } = await gameForTwo(server, { amy: { key: own } });
    amy.drop();
    await bob.until('Away: Amy');
    const stranger = await enterLobby(server, 'Amy', { key: other });
    expect(stranger.text).not.toContain('your seat');
    await stranger.pick('Join by code');
    stranger.press(code, 'enter');
    await bob.until('Amy is watching.');
    expect(room.setup.seats[0].member).toBeNull();
  });

  test('takes the seat over from a connection that still hangs on, and stays the host', async () => {
    const server = await startServer();
    const { amy } = await tableForTwo(server, { amy: { key } });
    const again = await enterLobby(server, 'Amy', { key });
    await again.pick('Take over your seat');
    await amy.until('Your seat was taken over by another connection.');
    await again.until('Amy is back.');
    expect(again.text).toContain('Amy, the host');
  });

  test('is played by a bot after the grace, until they are back', async () => {
    const server = await startServer();
    const { amy, bob, match } = await gameForTwo(server, { amy: { key } });
    amy.drop();
    await bob.until('Away: Amy');
    server.clock.advance(LIMITS.graceMs);
    await bob.until('A bot plays for Amy until they are back.');
    await bob.until('Your turn');
    const back = await connect(server, 'Amy', { key });
    await bob.until('Amy is back.');
    while (match.status.toAct === 1) await move(bob, match, 'enter');
    await back.until('Your turn');
    back.say('mine again');
    await bob.until('Amy: mine again');
    expect(match.status.toAct).toBe(0);
  });

  test('loses a seat at a table that has not started, after the grace', async () => {
    const server = await startServer();
    const { amy, bob } = await tableForTwo(server);
    bob.drop();
    await amy.until('Away: Bob');
    server.clock.advance(LIMITS.graceMs);
    await amy.until('Bob has left.');
    expect(amy.text).not.toContain('Seat 2');
  });
});

test('when the host goes, another player becomes host, and that is told once and logged', async () => {
  const server = await startServer();
  const { amy, bob } = await tableForTwo(server);
  amy.drop();
  await bob.until('Away: Amy');
  server.clock.advance(LIMITS.graceMs);
  await bob.until('Start the game');
  expect(server.lobby.rooms[0].chat.messages.filter(({ text }) => text.includes('host'))).toMatchObject([
    { text: 'Bob is now the host.' },
  ]);
  expect(server.log.join('\n')).toContain('Bob is now the host.');
});

test('someone who is in a seat by its code, with another key, is told to come back by the code alone', async () => {
  const server = await startServer();
  const { rejoinCodes } = await gameForTwo(server, { amy: { key } });
  const other = await connect(server, 'Amy', { key: newKeyPair(), command: `join ${rejoinCodes.amy}` });
  await other.until('Your turn');
  other.press('ctrlC');
  await other.exited;
  expect(other.text).toContain(`Come back with the rejoin code ${rejoinCodes.amy}.`);
});

test('a removed player who comes again is told why and has the lobby, on a screen and in plain lines', async () => {
  const server = await startServer();
  const { amy, room } = tableOn(server);
  await (await connect(server, 'Bob', { key, command: `join ${room.code}` })).until('Bob sat down.');
  amy.run('remove-player', { name: 'Bob' });
  const screen = await connect(server, room.invitation, { key });
  await screen.until(/Lobby\..*You were removed from that table\./s);
  for (const [user, command] of [
    [room.invitation, 'plain'],
    ['Bob', `join ${room.code} plain`],
  ])
    await (await connectLines(server, user, command, { key })).until(/You were removed from that table\.\nLobby\./);
});

test('a player can go to the lobby and back to their seat', async () => {
  const { amy, bob } = await gameForTwo(await startServer());
  amy.press('q');
  await amy.pick('Go to the lobby');
  await bob.until('Away: Amy');
  await amy.pick('Back to your seat');
  await bob.until('Amy is back.');
  expect(bob.text).not.toContain('Away:');
});

describe('an abandoned table', () => {
  test('expires sooner without a game, and never while someone is at it', async () => {
    const server = await startServer();
    const { amy, bob, code } = await gameForTwo(server);
    const kept = await openTable(server, 'Cy');
    const left = await openTable(server, 'Di');
    for (const player of [amy, bob, left]) player.drop();
    await eventually(() => expect(server.lobby.members.size).toBe(1));
    server.clock.advance(LIMITS.abandonedRoomMs);
    expect(server.lobby.rooms.map((room) => room.code.toUpperCase())).toEqual([code, kept.tableCode]);
  });

  test('expires with its game and its files', async () => {
    const server = await startServer();
    const { amy, bob } = await gameForTwo(server);
    amy.drop();
    bob.drop();
    await eventually(() => expect(server.lobby.members.size).toBe(0));
    server.clock.advance(LIMITS.abandonedGameMs);
    expect(server.log.join('\n')).toContain('closed, expired');
    expect(readdirSync(join(server.folder, 'tables'))).toEqual([]);
    expect(readdirSync(join(server.folder, 'games', 'playing'))).toEqual([]);
  });
});

test('any table of the list opens on "Sit down"', async () => {
  const server = await startServer();
  for (const host of ['Amy', 'Bob']) await openTable(server, host);
  const cy = await enterLobby(server, 'Cy');
  cy.press('down', 'enter');
  await cy.until('❯ Sit down');
  expect(cy.text).toContain('seats: Bob');
});
