import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { expectRefusal, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';

test.each([
  ['chess', 'unknown command "chess"'],
  ['\x1b[2Jx\n', 'unknown command'],
  ['uno --fast', 'unknown flag "--fast"'],
  ['uno extra', 'unexpected argument "extra"'],
  ['--json', '--json needs a command'],
  ['uno --json=yes', '--json takes no value'],
  ['uno --daily false', '--daily takes no value'],
  ['uno --json --plain', 'cannot be used together'],
  ['uno --seed', '--seed needs a value'],
  ['uno --seed \t', '--seed needs a value'],
  ['uno --seed a --seed b', '--seed takes one value'],
  ['uno --rules quick', '--rules must be stack, classic, flip or no-mercy'],
  ['uno --points 100', '--points needs --rules classic'],
  ['uno --rounds 3', '--rounds does not go with uno'],
  ['uno --pace warp', '--pace must be'],
  ['uno --daily --seed a', '--daily cannot be used with'],
  ['uno --rules stack --players Amy,John', 'for one player, not 2'],
  ['uno --rules classic --bots 11', 'not 11'],
  ['monopoly --daily', '--daily does not go with'],
  ['monopoly --json', '--players'],
  ['monopoly --players Amy', '2 to 5 players, not 1'],
  ['monopoly --players a,b,c --bots 3', 'not 6'],
  ['monopoly --players Amy,amy', 'two players are called'],
  ['monopoly --players Amy,', 'cannot be empty'],
  ['monopoly --players Amy,\x1b[31mWolfeschlegelsteinhausen', 'too long'],
  ['monopoly --players Amy John', 'separate names with commas'],
  ['monopoly --bots genius', '"genius"'],
  ['monopoly --rounds 0', '--rounds must be a whole number'],
  ['monopoly --cash -5', '--cash must be a whole number'],
  ['monopoly --score luck', '--score must be cash or worth'],
  ['monopoly --rules classic --house-rules stacking', '"stacking"'],
  ['monopoly --board nowhere', 'cannot read the board folder nowhere'],
  ['continue', 'no unfinished game'],
  ['continue ../x', 'no saved game'],
  ['continue --seed a', '--seed does not go with continue'],
  ['replay', 'no finished game'],
  ['replay Nothing', 'no saved game or file "Nothing"'],
  ['board', 'needs init or check'],
  ['board check', 'needs a folder'],
  ['board check .', 'holds none of squares.txt'],
  ['simulate', 'name the game'],
  ['simulate uno', 'needs --bots'],
  ['simulate monopoly --bots hard', 'not 1'],
  ['simulate uno --bots hard --games 0', '--games must be'],
])('%j is a wrong call, and leaves nothing behind', async (call, cause) => {
  const home = scratchFolder();
  expectRefusal(await run(call.split(' '), { home }), cause);
  expect(readdirSync(home)).toEqual([]);
});

test.each(['--help', 'monopoly -h'])('%s names every command and flag within 80 columns', async (call) => {
  const { status, stdout, stderr } = await run(call.split(' '));
  const words = `uno monopoly continue replay board simulate serve --rules --daily --points --rounds --score --cash --board
    --games --host --port --authorized-keys --password-file --public --players --bots --house-rules --seed --plain
    --no-board --json --save --ascii --version`;
  expect([status, stderr]).toEqual([0, '']);
  expect(words.split(/\s+/).filter((word) => !stdout.includes(word))).toEqual([]);
  expect(stdout).not.toMatch(/.{81}/);
});

test('--version prints the version alone', async () => {
  expect(await run(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

const LONG = 'a b/'.repeat(25_000);

test.for([
  ...['board', 'rules', 'bots', 'players', 'seed', 'cash', 'pace'].map((flag) => ['monopoly', '--json', `--${flag}`]),
  ...['authorized-keys', 'password-file', 'address', 'port'].map((flag) => ['serve', `--${flag}`]),
  ['board', 'check'],
  ['board', 'init'],
  ['continue'],
  ['replay'],
])('a very long word after %s is refused in a short message', async (args) => {
  const refusal = await run([...args, LONG]);
  expectRefusal(refusal, /\w/);
  expect(refusal.stderr.length).toBeLessThan(530);
});
