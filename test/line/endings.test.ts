import { expect, test } from 'vitest';
import { Saves } from '../../source/storage/saves/saves.ts';
import { dataIn, Piped, run } from '../support/piped.ts';
import { skipOnWindows } from '../support/systems.ts';

test('Ctrl+C ends a game in lines normally, and leaves its save free', async () => {
  skipOnWindows('sends a signal that the program must catch');
  const game = new Piped(['uno', '--plain']);
  await game.lines.next();
  game.child.kill('SIGINT');
  expect(await game.exited).toMatchObject({ status: 0, stderr: '' });
  const saves = new Saves(dataIn(game.home));
  expect(saves.ids('playing').map((id) => saves.isOpenElsewhere(id))).toEqual([false]);
});

test('the last JSON line tells a game that was called off from one that was won', async () => {
  const { stdout } = await run([
    'monopoly',
    '--rules',
    'classic',
    '--bots',
    'easy,easy,easy,easy',
    '--json',
    '--seed',
    '1',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ toAct: null, calledOff: true, view: { round: 1000 } });
});

test.for([
  [['monopoly', '--rounds', '100000', '--bots', '5']],
  [['uno', '--rules', 'classic', '--points', '100000', '--bots', 'easy,easy']],
])('%j is called off at the limit on moves, with a small heap', async ([args]) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const { status, stdout } = await run([...args, '--json', '--seed', 'a'], { env });
  const { toAct, calledOff, events } = JSON.parse(stdout);
  expect([status, toAct, calledOff]).toEqual([0, null, true]);
  expect(events.find(({ type }) => type === 'called-off').text).toContain('the limit of 50,000 moves');
});
