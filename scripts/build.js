import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundle } from './bundle.js';
import { patches } from './patches.js';

/** Returns the licence text of each bundled package, because the licences require a copy to ship with the code. */
function notices(metafiles) {
  const folders = new Set(
    metafiles
      .flatMap(({ inputs }) => Object.keys(inputs))
      .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = [...readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file)), join('build', 'licenses.md')];
    const texts = files
      .filter((file) => existsSync(join(folder, file)))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
  });
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await bundle({
  entryPoints: ['source/cli.tsx'],
  outdir: 'dist/program',
  splitting: true,
  minify: true,
  metafile: true,
});
// The simulator's worker threads get bundles of their own, so that each thread loads little code. The tinypool package
// expects its worker entry point at entry/worker.js, relative to the bundle that contains tinypool.
await bundle({
  entryPoints: {
    'arena-worker': 'source/simulator/worker.ts',
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  outdir: 'dist/program',
  minify: true,
});
const page = await build({
  entryPoints: ['page.ts', 'page.css', 'index.html', 'icon.svg'].map((name) => `source/server/web/page/${name}`),
  outdir: 'dist/page',
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  format: 'esm',
  target: ['chrome100', 'firefox100', 'safari15'],
  minify: true,
  metafile: true,
  plugins: [patches],
  logLevel: 'warning',
});
writeFileSync('dist/THIRD-PARTY.txt', notices([metafile, page.metafile]).join(`\n${'-'.repeat(72)}\n`));
writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport './program/cli.js';\n");
chmodSync('dist/cli.js', 0o755);
