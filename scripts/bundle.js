import { build } from 'esbuild';
import { boundedCaches } from './bounded-caches.js';

/** Bundles programs for Node with the settings that the product is built with. */
export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    // Yoga would fetch its WebAssembly from a data URL if it could, and loading Node's fetch doubles its start.
    define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
    // Optional native helpers of ssh2, and Ink's developer tools. Each is only ever loaded if it is there.
    external: ['cpu-features', '*.node', './devtools.js'],
    // What CommonJS packages expect to find.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url),__dirname='.';",
    },
    alias: { 'string-width': './scripts/lazy-string-width.js' },
    inject: ['./scripts/lazy-segmenter.js'],
    // So that such patterns are built when their module is first used, not when the bundle is parsed.
    supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
    plugins: [boundedCaches, ...plugins],
    logLevel: 'warning',
    ...options,
  });
}
