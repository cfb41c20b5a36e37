// Runs a development tool that is written in TypeScript, which Node 20 cannot load by itself.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.js';

const [entry] = process.argv.splice(2, 1);
// A tool's bundle is two folders deep, like test/support, so that the test helpers' paths to assets/ and dist/ work.
const outfile = `node_modules/.tools/${basename(entry, '.ts')}.mjs`;
await bundle({ entryPoints: [entry], outfile, packages: 'external' });
await import(pathToFileURL(outfile).href);
