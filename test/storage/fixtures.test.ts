import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOG } from '../../source/games/catalog.ts';
import { replayStates } from '../../source/match/history.ts';
import { finishedGames, recordsOf } from '../../source/storage/records.ts';
import { Saves } from '../../source/storage/saves.ts';
import { readSettings } from '../../source/storage/settings.ts';
import { unwrap } from '../support/games.ts';
import { advance } from '../support/matches.ts';
import { scratchFolder } from '../support/program.ts';

/** Players have files like these. Never write them again: a new format gets a new folder. */
function version1() {
  const folder = scratchFolder();
  cpSync(new URL('../fixtures/saves/v1', import.meta.url), folder, { recursive: true });
  return { folder, saves: new Saves(folder) };
}

test.each(CATALOG.map(({ id }) => id))('a version 1 save of %s opens whole and plays to its end', (rules) => {
  const { saves } = version1();
  const id = rules.replace('-', '');
  const saved = unwrap(saves.listing('playing', id).saved);
  const { match, autosave } = unwrap(saves.resume(id));
  expect([match.game.id, match.notice, autosave.id, match.moveNumber]).toEqual([rules, null, id, saved.moves]);
  expect(match.game.progress(match.view(null))).toBe(saved.progress);
  expect(match.moves.slice(1).filter(({ move }) => move === '')).toEqual([]);
  expect(advance(match).status.toAct).toBeNull();
  expect(unwrap(saves.history(id)).moves).toHaveLength(match.moveNumber + 1);
});

test('a finished version 1 game is in the records, and replays', () => {
  const { saves } = version1();
  expect(recordsOf(finishedGames(saves)).flatMap(({ game, wins }) => (wins > 0 ? [game.id] : []))).toEqual([
    'uno-stack',
  ]);
  expect(unwrap(replayStates(unwrap(saves.history('solved')))).at(-1).hand).toEqual([]);
});

test('version 1 settings are offered again', () => {
  expect(readSettings(version1().folder).setups['monopoly-classic']).toMatchObject({
    players: [{ name: 'Amy', bot: null }, { name: 'John', bot: null }, { bot: 'hard' }],
    options: { rounds: '20', 'house-rules': 'jackpot' },
  });
});
