import { expect, test } from 'vitest';
import { gameOf, seatsAskedFor } from '../../../source/cli/arguments/game-flags.ts';
import { parseCommandLine } from '../../../source/cli/arguments/parse-command-line.ts';

test.each([
  ['uno', 1, 'uno-stack'],
  ['uno --players Amy', 1, 'uno-stack'],
  ['uno --bots hard', 0, 'uno-stack'],
  ['uno --rules stack --bots 1', 1, 'uno-stack'],
  ['uno --bots 1', 1, 'uno-classic'],
  ['uno --bots vix,pip', 0, 'uno-classic'],
  ['uno --players Amy,John', 0, 'uno-classic'],
  ['monopoly --bots 2', 1, 'monopoly-quick'],
])('"%s", with %i assumed to play, is %s', (call, people, id) => {
  const commandLine = parseCommandLine(call.split(' '));
  expect(gameOf(commandLine.subcommand, commandLine, seatsAskedFor(commandLine, people)).id).toBe(id);
});
