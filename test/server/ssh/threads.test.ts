import { expect, onTestFinished, test } from 'vitest';
import { remoteFrontEnds } from '../../../source/cli/front-ends/remote-front-end.ts';
import { ScreenPool } from '../../../source/server/ssh/screens/screen-pool.ts';
import { screenThreadFile } from '../../../source/storage/folders.ts';
import { eventually } from '../../support/eventually.ts';
import { connect, connectLines, enterLobby, gameForTwo, move, startServer } from '../../support/ssh.ts';

/** A server with threads of its own, on a machine with two cores. */
async function startWithThreads(limits) {
  const screens = new ScreenPool(screenThreadFile(), 2);
  const server = await startServer({ limits, frontEnds: { ...remoteFrontEnds(), screens } });
  const killThreads = () => Promise.all([...screens.threads].map(({ worker }) => worker.terminate()));
  onTestFinished(killThreads);
  return { server, killThreads, loads: () => [...screens.threads].map((thread) => thread.screens.size) };
}

test('no thread runs until a screen needs one, a few screens share one, and a crowd has one for each core', async () => {
  const { server, loads } = await startWithThreads();
  await (await connectLines(server, 'Amy', 'uno --json')).end();
  expect(loads()).toEqual([]);
  const enter = (count) => Promise.all(Array.from({ length: count }, () => enterLobby(server, 'Bob')));
  await enter(8);
  expect(loads()).toEqual([8]);
  await enter(12);
  expect(loads()).toEqual([10, 10]);
});

test('beyond the limit on screens, a player is pointed to other ways in, and can use them', async () => {
  const { server } = await startWithThreads({ screens: 2 });
  await Promise.all(['Amy', 'Bob'].map((name) => enterLobby(server, name)));
  const cy = await connect(server, 'Cy');
  expect([await cy.exited, cy.raw]).toEqual([1, expect.stringMatching(/limit of 2 screens.*plain/)]);
  await (await connect(server, 'Cy', { command: 'plain' })).until(/lobby/i);
});

test('a thread that dies costs its players a redraw, and not their seats or a half-made trade', async () => {
  const { server, killThreads } = await startWithThreads();
  const options = { 'house-rules': 'dealt-deeds' };
  const { amy, bob, room, match } = await gameForTwo(server, { game: 'monopoly-classic', options });
  bob.press('t', 'enter', '7', '5', 'enter');
  await bob.until(() => bob.shows('Cash $75') && !bob.shows('Esc cancel'));
  const [clears, chat] = [[amy.clears, bob.clears], room.chat.messages];
  await killThreads();
  await amy.until(() => amy.clears > clears[0] && amy.shows('Your turn'));
  await bob.until(() => bob.clears > clears[1] && bob.shows('Cash $75'));
  expect(room.chat.messages).toBe(chat);
  expect(server.log.filter((line) => line.includes('its thread died'))).toHaveLength(2);
  await move(amy, match, 'enter');
});

test('a screen whose threads keep dying is ended, and its seat is kept', async () => {
  const { server, killThreads, loads } = await startWithThreads();
  const { amy, room } = await gameForTwo(server);
  while (loads().length > 0) await killThreads();
  expect(await amy.exited).toBe(1);
  expect([amy.isRestored, amy.text]).toEqual([true, expect.stringContaining('Your seat is kept')]);
  await eventually(() => expect(server.lobby.members.size).toBe(0));
  expect(room.setup.seats.map(({ claim }) => claim !== null)).toEqual([true, true]);
});
