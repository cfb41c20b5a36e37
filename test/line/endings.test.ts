import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataIn, Piped, run } from '../support/piped.ts';

test('Ctrl+C ends a game in lines normally, and leaves its save free', async () => {
  const game = new Piped(['uno', '--plain']);
  await game.lines.next();
  game.child.kill('SIGINT');
  expect(await game.exited).toMatchObject({ status: 0, stderr: '' });
  const files = readdirSync(dataIn(game.home), { recursive: true }).join();
  expect(files).toContain('game.json');
  expect(files).not.toContain('lock-');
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
