import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { stringWidth } from './bundle.js';
import { patches } from './patches.js';

const STAND_INS = JSON.stringify(resolve('scripts/page-stand-ins.js'));

const FROM_STAND_INS = ['node:buffer', 'node:events', 'node:net', 'node:stream', 'node:tty', 'node:util'];

/** Modules that the page imports but never calls. Only a lobby needs the last one, for saves. */
const UNUSED = ['node:fs', 'node:os', 'cli-cursor', 'figures', 'patch-console', 'terminal-size', 'node:crypto'];

/** The source that replaces each module that needs Node. */
const REPLACEMENTS = {
  'node:process': `export { process as default, env, cwd } from ${STAND_INS};`,
  'signal-exit': 'export default () => () => {};',
  'stack-utils': 'export default class { static nodeInternals() {} }',
  ...Object.fromEntries(FROM_STAND_INS.map((name) => [name, `export * from ${STAND_INS};`])),
  ...Object.fromEntries(UNUSED.map((name) => [name, 'module.exports = {};'])),
};

/**
 * An esbuild plugin that replaces the modules that need Node. Any other module of Node's may be imported only by code
 * that the page does not use, which esbuild then drops.
 * @type {import('esbuild').Plugin}
 */
const withoutNode = {
  name: 'without-node',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path }) => {
      if (path in REPLACEMENTS) return { path, namespace: 'replaced' };
      return path.startsWith('node:') ? { path, external: true, sideEffects: false } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'replaced' }, ({ path }) => ({
      contents: REPLACEMENTS[path],
      resolveDir: '.',
    }));
  },
};

/**
 * Source files that the page imports but never calls, with an empty version of each: the readers of board files and
 * the parts of the bots that no review uses, which only a lobby needs, and the wording of plain lines. They are members
 * of objects that the page does use, so esbuild cannot drop them itself. The build fails if the page imports any other
 * name from them.
 */
const UNCALLED = {
  'bots/monopoly/quick/decisions.ts': 'export const decideQuickBuilding = null, decideQuickPurchase = null;',
  'bots/monopoly/trade/negotiation.ts':
    'export const answerOpenOffer = null, withdrawBefore = null, withdrawStaleOffer = null;',
  'bots/uno/stack/bots.ts': 'export const adviseDraw = null, advisePlay = null, chooseStackMove = null;',
  'bots/uno/stack/par/solver.ts': 'export const solvePar = null;',
  'games/monopoly/board/read-board.ts':
    'export const CLASSIC_FILES = [], QUICK_FILES = [], EDITION_FILE = null, readBoard = null;',
  'games/monopoly/text/plain/plain.ts': 'export const classicPlain = null, quickPlain = null;',
  'migrations/old-boards.ts':
    'export const asVersion1ReadThem = null, boardOfOldJournal = null, OldJournalHeader = null;',
};

/**
 * An esbuild plugin that makes the script smaller once it is compressed.
 * @type {import('esbuild').Plugin}
 */
const smaller = {
  name: 'smaller',
  setup(build) {
    for (const [file, contents] of Object.entries(UNCALLED))
      build.onLoad({ filter: new RegExp(`source/${file}$`.replaceAll('/', '[\\\\/]')) }, () => ({ contents }));
    // Base64 hides repeated bytes from gzip, so Yoga's WebAssembly is stored in hexadecimal, and converted on loading.
    build.onLoad({ filter: /yoga-wasm-base64-esm\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/;base64,([\w+/=]+)"/, (_match, base64) => {
        const hex = Buffer.from(base64, 'base64').toString('hex');
        return `;base64," + btoa("${hex}".replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))`;
      }),
    }));
  },
};

/** Bundles the web page, and writes each of its files compressed. Returns esbuild's record of what was bundled. */
export async function bundlePage(outdir) {
  const { metafile, outputFiles } = await build({
    entryPoints: ['page.ts', 'page.css', 'index.html', 'icon.svg'].map((name) => `source/page/${name}`),
    outdir,
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    format: 'esm',
    target: ['chrome112', 'firefox125', 'safari17'],
    jsx: 'automatic',
    // The content policy forbids `fetch`, with which Yoga would try to load its WebAssembly from a data URL.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    inject: [resolve('scripts/page-globals.js')],
    external: ['./devtools.js'],
    minify: true,
    metafile: true,
    write: false,
    plugins: [patches, stringWidth, withoutNode, smaller],
    logLevel: 'warning',
  });
  const needed = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const missing = needed.filter((path) => path.startsWith('node:'));
  if (missing.length > 0) throw new Error(`The web page uses ${missing.join(', ')}, which a browser does not have`);
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles)
    writeFileSync(join(outdir, `${basename(path)}.gz`), gzipSync(contents, { level: 9 }));
  return metafile;
}
