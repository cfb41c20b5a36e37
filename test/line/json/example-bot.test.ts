import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { run } from '../../support/piped.ts';
import { PROGRAM } from '../../support/program.ts';

const command = [process.execPath, fileURLToPath(new URL('../../../examples/bot.js', import.meta.url))];

test('the example bot buys, builds and plays to the end', async () => {
  const { status, stdout, stderr } = await run([process.execPath, PROGRAM, '--seed', 'example'], { command });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Robin bought.*Robin built.* w[io]ns?\b[^\n]*\n$/s);
});

test('it says so when the game is not installed', async () => {
  const { status, stderr } = await run([], { command, env: { PATH: '' } });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot run stack-games-tui: .*\n$/)]);
});
