// Changes to bundled packages. The build and the tests' module loader both apply them, so the tests run what ships.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const MAX_CACHED = 4096;

/**
 * For each patched file, the code to find and its replacement.
 * @type {Record<string, Record<string, string>>}
 */
const PATCHES = {
  // Ink 6 caches every text that it measures or wraps. Without a size limit, a long game would leak memory.
  'ink/build/measure-text.js': {
    'cache.set(text, dimensions);': `if (cache.size >= ${MAX_CACHED}) cache.clear(); $&`,
  },
  'ink/build/wrap-text.js': {
    'cache[cacheKey] = wrappedText;': `wrapText.added = ((wrapText.added ?? 0) + 1) % ${MAX_CACHED};
      if (wrapText.added === 0) for (const key in cache) delete cache[key];
      $&`,
  },
  // Chalk builds a new function, slowly, for each use of a hex colour, and Ink asks for two in every text.
  'ink/build/colorize.js': {
    'const colorize =': 'const styles = [0, 1, 2, 3].map(() => ({ hex: {}, bgHex: {} })); $&',
    'chalk.hex(color)': '(styles[chalk.level].hex[color] ??= $&)',
    'chalk.bgHex(color)': '(styles[chalk.level].bgHex[color] ??= $&)',
  },
  // A `Text` that renders again has to be styled and painted again, although its props are usually the same.
  'ink/build/components/Text.js': {
    'export default function Text(': 'export default React.memo(Text); function Text(',
  },
  'ink/build/utils.js': {
    // The environment variable DEV=true would make Ink load its developer tools, which are not in the bundle.
    "process.env['DEV'] === 'true'": 'false',
  },
  'ssh2/lib/protocol/Protocol.js': {
    // ssh2 tells clients that they may sign with SHA-1 and DSA, which this server rejects.
    ",ssh-rsa,ssh-dss'": "'",
  },
  'ssh2/lib/server.js': {
    // The paramiko client requests the authentication service before each attempt. OpenSSH allows that, but unpatched
    // ssh2 disconnects.
    '|| acceptedAuthSvc': '',
  },
};

/** The module that replaces string-width inside other packages, so that Ink measures text as our painter does. */
export const INK_STRING_WIDTH = resolve('scripts/ink-string-width.js');

/** The files that a bundle of the whole program must contain, or else a patch has been lost. */
const REQUIRED_FILES = [...Object.keys(PATCHES), 'scripts/ink-string-width.js'];

/** The packages that are patched, or whose internals the build relies on, and which must have an exact version. */
const PINNED = [
  ...new Set(Object.keys(PATCHES).map((file) => file.replace(/\/.*/, ''))),
  'meow',
  'string-width',
  'tinypool',
  'yoga-layout',
];

/**
 * Returns a file's source with its patches. Throws unless the code that each patch replaces occurs exactly once.
 * @param {string} path
 */
export function readPatched(path) {
  const file = path.replaceAll('\\', '/').replace(/^.*node_modules\//, '');
  let source = readFileSync(path, 'utf8');
  for (const [before, after] of Object.entries(PATCHES[file] ?? {})) {
    const count = source.split(before).length - 1;
    if (count !== 1) throw new Error(`${file} has ${count} places for the patch of ${before}, not 1`);
    source = source.replace(before, after);
  }
  return source;
}

/** Matches the path of any patched file, with either kind of slash. */
export const PATCHED_PATH = new RegExp(`node_modules/(${Object.keys(PATCHES).join('|')})$`.replaceAll('/', '[\\\\/]'));

/**
 * Throws if a patched file is missing from the program's bundle, or if a patched package's version is not exact.
 * @param {import('esbuild').Metafile} metafile
 * @param {{ devDependencies: Record<string, string> }} manifest
 */
export function checkPatches({ outputs }, { devDependencies }) {
  const bundled = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const lost = REQUIRED_FILES.filter((file) => !bundled.some((path) => `/${path}`.endsWith(`/${file}`)));
  if (lost.length > 0) throw new Error(`The bundle no longer has ${lost.join(', ')}, so a patch is lost`);
  const loose = PINNED.filter((name) => !/^\d+\.\d+\.\d+$/.test(devDependencies[name] ?? ''));
  if (loose.length > 0) throw new Error(`package.json must give an exact version of ${loose.join(', ')}`);
}

/**
 * An esbuild plugin that applies the patches. It also replaces string-width: with a lazy loader in our own code, and
 * with our own measure in other packages.
 * @type {import('esbuild').Plugin}
 */
export const patches = {
  name: 'patches',
  setup(build) {
    build.onLoad({ filter: PATCHED_PATH }, ({ path }) => ({ contents: readPatched(path) }));
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) => ({
      path: importer === resolve('source/core/width.ts') ? resolve('scripts/lazy-string-width.js') : INK_STRING_WIDTH,
    }));
  },
};
