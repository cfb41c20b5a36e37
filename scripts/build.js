import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { bundlePage } from './bundle-page.js';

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
// Worker threads get bundles of their own, so that each thread loads little code. The simulator's tinypool package
// expects its worker entry point at entry/worker.js, relative to the bundle that contains tinypool.
await bundle({
  entryPoints: {
    'arena-worker': 'source/simulator/worker.ts',
    'screen-thread': 'source/cli/front-ends/screen-thread.ts',
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  outdir: 'dist/program',
  minify: true,
});
const page = await bundlePage('dist/page');
writeFileSync('dist/THIRD-PARTY.txt', notices([metafile, page]).join(`\n${'-'.repeat(72)}\n`));
writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport './program/cli.js';\n");
chmodSync('dist/cli.js', 0o755);
