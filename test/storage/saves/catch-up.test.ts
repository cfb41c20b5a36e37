import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOG } from '../../../source/games/catalog.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { advance, stateAndMoves } from '../../support/matches.ts';
import { rewrite, savedGame } from '../../support/saves.ts';

const onServer = (id, moves) => savedGame(id, { moves, isExclusive: true });

/** Opens a save as a server does after it was killed: its game was never closed. */
const afterKill = ({ folder, id }) => unwrap(new Saves(folder, true).resume(id)).match;

const movesInGameFile = ({ snapshot }) => JSON.parse(readFileSync(snapshot, 'utf8')).moves;

test("a server's game takes no lock, and its game.json is replaced only every hundred moves and on closing", () => {
  const saved = onServer('monopoly-classic', 100);
  expect([movesInGameFile(saved), existsSync(join(saved.home, 'lock'))]).toEqual([0, false]);
  advance(saved.match, 5);
  expect(movesInGameFile(saved)).toBe(101);
  saved.autosave.close();
  expect(movesInGameFile(saved)).toBe(105);
});

test.each(CATALOG.map(({ id }) => id))('%s opens at its last move, however often the server is killed', (id) => {
  const saved = onServer(id, 0);
  let { match } = saved;
  for (const moves of [1, 3, 2]) {
    const played = stateAndMoves(advance(match, moves));
    match = afterKill(saved);
    expect([stateAndMoves(match), match.notice]).toEqual([played, null]);
  }
});

test('an undo is not lost, and nor is the move that is made in place of the one undone', () => {
  const saved = onServer('monopoly-classic', 12);
  unwrap(saved.match.undo([0, 1]));
  const undone = afterKill(saved);
  expect(stateAndMoves(undone)).toEqual(stateAndMoves(saved.match));
  unwrap(undone.submit(undone.status.toAct, undone.moveNumber, `offer ${1 - undone.status.toAct} give $5`));
  expect(stateAndMoves(afterKill(saved))).toEqual(stateAndMoves(undone));
});

test('the torn end of a write is left out, and the journal goes on from before it', () => {
  const saved = onServer('monopoly-classic', 12);
  appendFileSync(saved.journal, '{"number":13,"se');
  const match = afterKill(saved);
  expect(stateAndMoves(match)).toEqual(stateAndMoves(saved.match));
  advance(match, 2);
  expect(stateAndMoves(afterKill(saved))).toEqual(stateAndMoves(match));
});

test('a move whose events the rules do not give is not trusted', () => {
  const saved = onServer('monopoly-classic', 12);
  rewrite(saved.journal, (text) => text.replace(/("number":1,.*?"dice":\[)\d/, '$19'));
  expect(afterKill(saved).moveNumber).toBe(0);
});

test('moves that are made and undone again and again do not make the journal grow without end', () => {
  const saved = savedGame('uno-stack', { moves: 0, isExclusive: true });
  const { match } = saved;
  const lines = () => readFileSync(saved.journal, 'utf8').split('\n').length;
  for (let round = 0; round < 102; round++)
    match.batch(() => {
      while (match.moveNumber > 0) unwrap(match.undo([0]));
      while (match.moveNumber < 100) unwrap(match.submit(0, match.moveNumber, 'draw'));
    });
  expect(lines()).toBeLessThan(200);
  const opened = afterKill(saved);
  expect([stateAndMoves(opened), opened.notice]).toEqual([stateAndMoves(match), null]);
});
