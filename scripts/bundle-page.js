import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { patches } from './patches.js';

const STAND_INS = JSON.stringify(resolve('scripts/page-stand-ins.js'));

const FROM_STAND_INS = ['node:buffer', 'node:events', 'node:net', 'node:stream', 'node:tty', 'node:util'];

/** Modules that the page imports but never calls. Only a lobby needs the last two, for saves and board files. */
const UNUSED = [
  'node:fs',
  'node:os',
  'cli-cursor',
  'figures',
  'patch-console',
  'terminal-size',
  'node:crypto',
  'csv-parse/sync',
];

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
    plugins: [patches, withoutNode],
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
