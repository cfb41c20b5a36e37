// Lets Node import TypeScript. Preloading this file registers it as a module hook, which Node runs in its own thread.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

if (isMainThread) register(import.meta.url);

const tsconfigRaw = readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8');

/** Node's `load` hook. It compiles `.ts` and `.tsx` files with esbuild, as the build does. */
export async function load(url, context, nextLoad) {
  const loader = /\.(tsx?)$/.exec(new URL(url).pathname)?.[1];
  if (loader === undefined) return nextLoad(url, context);
  const options = { loader, tsconfigRaw, sourcefile: url, sourcemap: 'inline', sourcesContent: false };
  const { code } = await transform(readFileSync(new URL(url), 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
