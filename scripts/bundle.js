import { build } from 'esbuild';
import { patches } from './patches.js';

/**
 * Bundles entry points for Node with the esbuild settings that the released program is built with.
 * @param {import('esbuild').BuildOptions} options
 */
export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    define: {
      'process.env.NODE_ENV': '"production"',
      // meow's argument parser throws on a Node older than `YARGS_MIN_NODE_VERSION`, so that variable is ignored.
      'process.env.YARGS_MIN_NODE_VERSION': 'undefined',
      // Yoga loads its WebAssembly with `fetch` if that exists, and loading Node's `fetch` doubles Yoga's start-up time.
      fetch: 'undefined',
    },
    // ssh2's native add-ons and Ink's developer tools stay out of the bundle. They are optional, so may be absent.
    external: ['cpu-features', '*.node', './devtools.js'],
    // Defines `require` and `__dirname`, which the CommonJS packages in this ES module bundle expect.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url),__dirname='.';",
    },
    // Turns Unicode regex literals into `RegExp` calls, so they compile when their module runs, not at start-up.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    plugins: [patches, ...plugins],
    logLevel: 'warning',
    ...options,
  });
}
