import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

const MAX_ENTRIES = 4096;

/** For each of Ink's modules: the statement that adds to its cache, and one that first empties a full cache. */
const EDITS = {
  'measure-text.js': ['cache.set(text, dimensions);', `if (cache.size >= ${MAX_ENTRIES}) cache.clear();`],
  'wrap-text.js': [
    'cache[cacheKey] = wrappedText;',
    `if (++wrapText.added % ${MAX_ENTRIES} === 0) for (const key in cache) delete cache[key];`,
    'wrapText.added = 0;',
  ],
};

/** An esbuild plugin. Ink 6 remembers every text that it has measured or wrapped, so a long game would leak. */
export const boundedCaches = {
  name: 'bounded-caches',
  setup(build) {
    build.onLoad({ filter: /[\\/]ink[\\/]build[\\/](measure|wrap)-text\.js$/ }, ({ path }) => {
      const [statement, bound, ending = ''] = EDITS[basename(path)];
      const code = readFileSync(path, 'utf8');
      if (!code.includes(statement)) throw new Error(`${path} no longer has the cache that the build bounds`);
      return { contents: `${code.replace(statement, `${bound}\n${statement}`)}\n${ending}` };
    });
  },
};
