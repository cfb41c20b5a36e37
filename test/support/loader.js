// Lets Node import TypeScript, and gives packages the patches that they ship with. Preloading this file registers it as
// a module hook, which Node runs in its own thread.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';
import { INK_STRING_WIDTH, PATCHED_PATH, readPatched } from '../../scripts/patches.js';

if (isMainThread) register(import.meta.url);

const tsconfigRaw = readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8');

/** Node's `resolve` hook. It replaces string-width inside packages, as the build does. */
export function resolve(specifier, context, nextResolve) {
  const isReplaced = specifier === 'string-width' && context.parentURL.includes('/node_modules/');
  return nextResolve(isReplaced ? pathToFileURL(INK_STRING_WIDTH).href : specifier, context);
}

/** Node's `load` hook. It patches packages, and compiles `.ts` and `.tsx` files with esbuild, as the build does. */
export async function load(url, context, nextLoad) {
  // A CommonJS module's `require` calls reach these hooks only if the hooks gave that module's source.
  if (url.includes('/node_modules/ssh2/lib/') || PATCHED_PATH.test(url))
    return { ...(await nextLoad(url, context)), source: readPatched(fileURLToPath(url)) };
  const loader = /\.(tsx?)$/.exec(new URL(url).pathname)?.[1];
  if (loader === undefined) return nextLoad(url, context);
  const options = { loader, tsconfigRaw, sourcefile: url, sourcemap: 'inline', sourcesContent: false };
  const { code } = await transform(readFileSync(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
