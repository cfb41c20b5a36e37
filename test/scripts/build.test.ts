import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import module from 'node:module';
import { dirname, join, posix } from 'node:path';
import { Text } from 'ink';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { bundle } from '../../scripts/bundle.js';
import { thirdPartyNotices } from '../../scripts/licences.js';
import { checkPatches, readPatched } from '../../scripts/patches.js';
import { run } from '../support/piped.ts';
import { scratchFolder } from '../support/program.ts';
import { skipWithout } from '../support/systems.ts';

/** Writes a file of a made-up installation, and returns its path. */
function installed(file, text) {
  const path = join(scratchFolder(), 'node_modules', file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path.replaceAll('\\', '/');
}

async function metafileOf(contents) {
  return (await bundle({ stdin: { contents, resolveDir: '.' }, write: false, metafile: true })).metafile;
}

describe('a patch', () => {
  test.each([
    ['has gone', 'nothing here', 0],
    ['is there twice', '|| acceptedAuthSvc || acceptedAuthSvc', 2],
  ])('fails if its code %s', (_name, text, count) => {
    expect(() => readPatched(installed('ssh2/lib/server.js', text))).toThrow(`has ${count} places`);
  });

  test('fails if its file is not bundled, or its package is not pinned', async () => {
    const [inkAlone, both] = await Promise.all(
      ["export * from 'ink';", "export * from 'ink'; import 'ssh2';"].map(metafileOf),
    );
    expect(() => checkPatches(inkAlone, manifest)).toThrow(
      'no longer has ssh2/lib/protocol/Protocol.js, ssh2/lib/server.js,',
    );
    const devDependencies = { ...manifest.devDependencies, ssh2: '^2.0.0' };
    expect(() => checkPatches(both, { devDependencies })).toThrow('an exact version of ssh2');
  });

  test('of Ink is in the code that the tests run', () => {
    expect(Text.$$typeof).toBe(Symbol.for('react.memo'));
  });
});

describe('the licences', () => {
  test('must be there for every bundled package', () => {
    const input = installed('bare/package.json', '{ "name": "bare", "version": "1.0.0" }');
    expect(() => thirdPartyNotices([{ inputs: { [input]: {} } }])).toThrow('bare is bundled, but has no licence text');
  });

  test("include Yoga's, which its package lacks", () => {
    expect(readFileSync('dist/THIRD-PARTY.txt', 'utf8')).toMatch(
      /yoga-layout [\d.]+\s+MIT License\s+Copyright \(c\) Meta/,
    );
  });
});

test('the package has every page and picture that its pages link to', () => {
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }));
  const packed = files.map(({ path }) => path);
  const targets = packed
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, to]) =>
        posix.join(page, '..', to),
      ),
    );
  expect(targets).toContain('docs/recording.svg');
  expect(targets.filter((path) => !packed.some((file) => file.startsWith(path)))).toEqual([]);
});

test('an old Node is refused in one line', async () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '18.20.0' })";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretend)}` };
  expect(await run(['--version'], { env })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'stack-games-tui: Node 20 or later is needed, and this is Node 18.20.0\n',
  });
});

test("compiled code is cached in the user's own folder, and not in the shared temporary one", async () => {
  skipWithout('enableCompileCache' in module, 'Node 22.8');
  const [home, temporary] = [scratchFolder(), scratchFolder()];
  await run(['--version'], {
    home,
    env: { NODE_DISABLE_COMPILE_CACHE: undefined, TMPDIR: temporary, TEMP: temporary },
  });
  expect([readdirSync(home, { recursive: true }).join(), readdirSync(temporary)]).toEqual([
    expect.stringMatching(/stack-games-tui.*v\d+\.\d+/),
    [],
  ]);
});
