import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { patches } from './patches.js';

/** An esbuild plugin that puts the two stand-ins in the place of string-width. */
const stringWidth = {
  name: 'string-width',
  setup(build) {
    build.onResolve({ filter: /^string-width$/ }, ({ importer }) => ({
      path: resolve(
        'scripts',
        importer.endsWith(join('core', 'width.ts')) ? 'lazy-string-width.js' : 'ink-string-width.js',
      ),
    }));
  },
};

/** Bundles programs for Node with the settings that the product is built with. */
export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    define: {
      'process.env.NODE_ENV': '"production"',
      // The parser of arguments would refuse to load on a Node that is older than this.
      'process.env.YARGS_MIN_NODE_VERSION': 'undefined',
      // Yoga would fetch its WebAssembly from a data URL if it could, and loading Node's fetch doubles its start.
      fetch: 'undefined',
    },
    // Optional native helpers of ssh2, and Ink's developer tools. Each is only ever loaded if it is there.
    external: ['cpu-features', '*.node', './devtools.js'],
    // What CommonJS packages expect to find.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url),__dirname='.';",
    },
    // So that such patterns are built when their module is first used, not when the bundle is parsed.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    plugins: [patches, stringWidth, ...plugins],
    logLevel: 'warning',
    ...options,
  });
}
