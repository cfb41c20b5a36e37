// Builds dist/: the executable, the program with its worker threads, the web page, and the bundled packages' licences.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.js';
import { bundlePage } from './bundle-page.js';
import { thirdPartyNotices } from './licences.js';
import { checkPatches } from './patches.js';

rmSync('dist', { recursive: true, force: true });
// The executable targets an old Node, so that it can say when Node is too old.
const launcher = await bundle({
  entryPoints: { cli: 'scripts/launcher.js' },
  outdir: 'dist',
  target: 'node14.18',
  external: ['./program/cli.js'],
  banner: {},
  minify: true,
  metafile: true,
});
const program = await bundle({
  entryPoints: ['source/cli.tsx'],
  outdir: 'dist/program',
  splitting: true,
  minify: true,
  metafile: true,
});
// Worker threads get bundles of their own, so that each thread loads little code. The simulator's tinypool package
// expects its worker entry point at entry/worker.js, relative to the bundle that contains tinypool.
const workers = await bundle({
  entryPoints: {
    'arena-worker': 'source/simulator/worker.ts',
    'screen-thread': 'source/cli/front-ends/screen-thread.ts',
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  outdir: 'dist/program',
  minify: true,
  metafile: true,
});
const page = await bundlePage('dist/page');

checkPatches(program.metafile, JSON.parse(readFileSync('package.json', 'utf8')));
writeFileSync('dist/THIRD-PARTY.txt', thirdPartyNotices([launcher.metafile, program.metafile, workers.metafile, page]));
