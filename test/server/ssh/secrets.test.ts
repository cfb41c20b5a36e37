import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { connect, enterLobby, gameForTwo, logIn, move, startServer, tableForTwo, untilAll } from '../../support/ssh.ts';

const CARD_NAME = /(?:Red|Yellow|Green|Blue) (?:\d|Skip|Reverse|Draw Two)\b|Wild Draw Four/g;

async function unoBeforeSpectator(seed) {
  const server = await startServer();
  const table = await gameForTwo(server, { game: 'uno-classic', seed });
  const cy = await connect(server, 'Cy', { command: `watch ${table.code}` });
  await untilAll([table.amy, table.bob, cy], 'Cy is watching.');
  return { ...table, server, cy };
}

describe('classic Uno', () => {
  test("no frame names another player's card or the seed, until the game is over", async () => {
    const seed = 'hidden-seed-5';
    const { server, amy, bob, cy, match } = await unoBeforeSpectator(seed);
    const leaks = [];
    const named = new Set();
    for (const [seat, person] of [amy, bob, cy].entries()) {
      const known = new Set();
      const learn = () => {
        for (const card of [...(match.state.hands[seat] ?? []), match.state.table.discards.peek()])
          known.add(card.name);
      };
      learn();
      match.changed.subscribe(learn);
      person.watchers.add(() => {
        if (match.status.toAct === null) return;
        if (person.shows(seed)) leaks.push(person.text);
        for (const name of person.text.match(CARD_NAME) ?? []) {
          named.add(name);
          if (!known.has(name)) leaks.push(`${name} in\n${person.text}`);
        }
      });
    }

    while (match.status.toAct !== null) {
      const player = [amy, bob][match.status.toAct];
      const { moveNumber } = match;
      await player.until('Your turn');
      player.press('enter');
      await player.until(() => match.moveNumber > moveNumber || player.shows('Name the colour.'));
      if (match.moveNumber === moveNumber) await move(player, match, 'enter');
      await player.until(() => !player.shows('Name the colour.'));
    }
    expect(leaks).toEqual([]);
    expect(named.size).toBeGreaterThan(10);
    expect(server.log.join('\n')).not.toMatch(CARD_NAME);
    await cy.pick('See the results');
    await cy.until('Replay this game');
    cy.press('end', 'up');
    await cy.until(`Seed ${seed}`);
  });

  test("changing a player's hand changes no screen but theirs", async () => {
    const { amy, bob, cy, match } = await unoBeforeSpectator('ssh');
    const tables = () => [amy, bob, cy].map(({ lines }) => lines.slice(0, -1).map((line) => line.trimEnd()));
    const before = tables();
    const [own] = match.state.hands;
    match.state = { ...match.state, hands: [own, own] };
    match.noteHelp({});
    cy.say('changed');
    await untilAll([amy, bob, cy], 'Cy (watching): changed');
    const after = tables();
    expect(after[0]).toEqual(before[0]);
    expect(after[1]).not.toEqual(before[1]);
    expect(after[2]).toEqual(before[2]);
  });
});

test("nobody is shown another's rejoin code", async () => {
  const server = await startServer();
  const { bob, code, rejoinCodes } = await tableForTwo(server);
  const cy = await connect(server, 'Cy', { command: `watch ${code}` });
  await cy.until('Table code');
  for (const person of [bob, cy]) person.press('p');
  await untilAll([bob, cy], /Cy +watching/);
  expect(bob.text).toContain(rejoinCodes.bob);
  expect(bob.text).not.toContain(rejoinCodes.amy);
  expect(cy.text).not.toContain('rejoin');
});

test('names and chat carry no control codes to a screen or the log', async () => {
  const server = await startServer();
  const { amy, bob } = await tableForTwo(server);
  const codes = '\x1b]0;x\x07\x9b\u202e\r\n';
  // What came before has the host's own invitation for the clipboard.
  amy.raw = '';
  await connect(server, `E${codes}ve`, { command: `watch ${amy.tableCode}` });
  await amy.until('E]0;x ve is watching.');
  bob.say(`\x1b[200~a${codes}b\x1b[201~`);
  await amy.until('Bob: a]0;x b');
  for (const code of ['\x1b]', '\x07', '\x9b', '\u202e']) expect(amy.raw).not.toContain(code);
  expect(server.log.join('')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test.for(['', '\x1b\x07'])('the user name %j becomes Guest', async (user) => {
  const guest = await enterLobby(await startServer(), user);
  expect(guest.text).toContain('Welcome, Guest.');
});

test('the log tells of connections and tables, with no password, code, seed or chat', async () => {
  const password = 'open sesame';
  const server = await startServer({ access: { password } });
  await expect(logIn(server, 'Eve', { password: 'open barley' })).rejects.toThrow();
  const seed = 'a-seed-to-hide';
  const { amy, bob, code, rejoinCodes } = await gameForTwo(server, { seed, amy: { password }, bob: { password } });
  amy.say('between us');
  await bob.until('between us');
  amy.press('ctrlC');
  await amy.exited;
  amy.client.end();
  await eventually(() => expect(server.log).toContain('connection 2 from 127.0.0.1 closed: left'));
  const log = server.log.join('\n');
  expect(log).toMatch(/playing as Amy.*opened.*Bob sat down.*has begun.*Amy is away/s);
  for (const secret of ['sesame', 'barley', 'between us', seed, code, ...Object.values(rejoinCodes)])
    expect(log.toLowerCase()).not.toContain(secret.toLowerCase());
});

test('play goes on when nothing can be stored, and no screen names a path', async () => {
  const server = await startServer();
  for (const name of ['games', 'tables']) writeFileSync(join(server.folder, name), '');
  const { amy, bob, match } = await gameForTwo(server);
  await move(amy, match, 'enter');
  await bob.until('Could not save: a file');
  expect(server.log.join('\n')).toContain('Could not save: a file');
  bob.press('ctrlC');
  await bob.until(() => /Your seat is kept.*This table and its game would be lost/s.test(bob.raw));
  expect(amy.raw + bob.raw).not.toContain(server.folder);
});

test('a board that cannot be read is refused without its path', async () => {
  const server = await startServer();
  const { amy } = await tableForTwo(server);
  const [room] = server.lobby.rooms;
  room.setup.configure({ options: { ...room.setup.settings.options, board: join(server.folder, 'missing') } });
  await amy.pick('Start the game');
  await amy.until('The server cannot read the files of Quick Monopoly.');
  expect(amy.text).not.toContain('missing');
});
