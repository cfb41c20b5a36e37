import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { monopolyQuick } from '../../../../source/games/monopoly/game.ts';
import { configFor } from '../../../support/games.ts';
import { TestLobby } from '../../../support/lobby.ts';
import { MILL_TOWN, sheet } from '../../../support/monopoly-boards.ts';
import { scratchFolder } from '../../../support/program.ts';
import { InRoom, Mounted } from '../../support.tsx';

function setUp(count = 2, options = {}) {
  const { players, ...config } = configFor(monopolyQuick, { players: count, options });
  const player = new TestLobby().enter('Amy', { origin: 'keyboard' });
  player.run('open-local', { request: { gameId: monopolyQuick.id, players, options: config.options }, start: false });
  return { screen: new Mounted(<InRoom client={player.client} />), player };
}

const ERASE = Array(4).fill('backspace');

test('it says how the game is won, and follows the scoring', () => {
  const { screen } = setUp();
  expect(screen.words).toContain('Most cash wins; deeds count for nothing.');
  expect(screen.reach('Scoring').press('right').words).not.toContain('deeds count for nothing');
});

test('it starts the game with the players and options that were set', () => {
  const { screen, player } = setUp();
  screen.reach('Players').press('right');
  screen.choose('Seat 2').press(...ERASE, '李雷', 'enter');
  screen.reach('Seat 3').press('right');
  screen.choose('Rounds').press(...ERASE, '7', 'enter');
  screen.reach('Scoring').press('right').choose('Start the game');
  expect({ players: player.game.players, options: player.room.options }).toMatchObject({
    players: [
      { name: 'Amy', bot: null },
      { name: '李雷', bot: null },
      { name: 'Hazel', bot: 'hazel' },
    ],
    options: { rounds: '7', score: 'worth' },
  });
});

test.each([
  [2, 'Players', ['left'], 'is for 2 to 5 players, not 1.'],
  [2, 'Seat 2', ['delete'], 'is for 2 to 5 players, not 1.'],
  [5, 'Players', ['right'], 'is for 2 to 5 players, not 6.'],
  [2, 'Seat 2', ['enter', ...ERASE, 'amy', 'enter'], 'Two players are called "amy".'],
  [2, 'Seat 2', ['enter', '李'.repeat(7), 'enter'], 'is too long: at most 16 letters fit, or fewer wide ones.'],
  [2, 'Seat 2', ['enter', ...ERASE, ' ', 'enter'], 'A name cannot be empty.'],
  [2, 'Rounds', ['enter', ...ERASE, '0', 'enter'], 'Rounds must be'],
])('with %i players, %s and %j is refused in place', (players, item, keys, message) => {
  const { screen, player } = setUp(players);
  screen.reach(item).press(...keys);
  expect(screen.words).toContain(message);
  expect(screen.words).toContain(`❯ ${item}`);
  expect(player.game).toBeNull();
});

test('a refused name can be mended where it stands', () => {
  const { screen } = setUp();
  screen.choose('Seat 2').press(...ERASE, 'Amy', 'enter', 'a', 'enter');
  expect(screen.words).toContain('Amya, a person');
  expect(screen.words).not.toContain('Two players');
});

test('the reason why a game cannot start shows until the cursor moves', () => {
  const { screen } = setUp(2, { board: 'no-such-board' });
  expect(screen.press('enter').words).toContain('Cannot read the board folder no-such-board: it does not exist.');
  expect(screen.press('down').words).not.toContain('Cannot read');
});

test('the arrows pick an edition, whose money the help and the game then have', () => {
  const { screen, player } = setUp();
  expect(screen.reach('Board').words).toContain('←→ picks standard or London.');
  expect(screen.press('right', '?').words).toContain('Passing GO pays £200');
  screen.press('escape').choose('Start the game');
  expect([player.game.view.table.title, screen.words]).toEqual(['London', expect.stringContaining('£1,500')]);
});

test("a folder's own cash and remarks are shown, and once it is played on it is listed", () => {
  const folder = join(scratchFolder(), 'mills');
  mkdirSync(folder);
  writeFileSync(join(folder, 'squares.csv'), sheet(MILL_TOWN.with(7, [1, 'Parc gratuit'])));
  writeFileSync(join(folder, 'edition.txt'), 'title,Mill Town\nstarting cash,900');
  const { screen, player } = setUp(2, { board: folder });
  expect(screen.words).toMatch(/Board Mill Town.*Starting cash 900/);
  expect(screen.choose('  1 remark').words).toContain('Nothing happens on Parc gratuit.');
  expect(screen.press('escape').choose('Start the game').words).toContain('Nothing happens on Parc gratuit.');
  const { players } = player.game;
  player.run('leave', { keepSeat: false });
  player.run('open-local', { request: { gameId: 'monopoly-classic', players, options: {} }, start: false });
  expect(player.room.board.choices.at(-1)).toEqual({ name: 'mills', value: folder });
});
