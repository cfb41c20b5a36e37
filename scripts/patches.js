import { readFileSync } from 'node:fs';

const MAX_CACHED = 4096;

/** Build-time patches to bundled packages: for each file, the code to find and its replacement. */
const PATCHES = {
  // Ink 6 caches every text that it measures or wraps. Without a size limit, a long game would leak memory.
  'ink/build/measure-text.js': {
    'cache.set(text, dimensions);': `if (cache.size >= ${MAX_CACHED}) cache.clear(); $&`,
  },
  'ink/build/wrap-text.js': {
    'cache[cacheKey] = wrappedText;': `wrapText.added = ((wrapText.added ?? 0) + 1) % ${MAX_CACHED};
      if (wrapText.added === 0) for (const key in cache) delete cache[key];
      $&`,
  },
  // Chalk builds a new function, slowly, for each use of a hex colour, and Ink asks for two in every text.
  'ink/build/colorize.js': {
    'const colorize =': 'const styles = { hex: {}, bgHex: {} }; $&',
    'chalk.hex(color)': '(styles.hex[color] ??= $&)',
    'chalk.bgHex(color)': '(styles.bgHex[color] ??= $&)',
  },
  // A `Text` that renders again has to be styled and painted again, although its props are usually the same.
  'ink/build/components/Text.js': {
    'export default function Text(': 'export default React.memo(Text); function Text(',
  },
  'ink/build/utils.js': {
    // The environment variable DEV=true would make Ink load its developer tools, which are not in the bundle.
    "process.env['DEV'] === 'true'": 'false',
  },
  'ssh2/lib/protocol/Protocol.js': {
    // ssh2's list of signature algorithms lacks a comma, so clients never try P-521, or RSA with SHA-512. The patch
    // also removes SHA-1 and DSA, which this server rejects.
    "'rsa-sha2-512,rsa-sha2-256,ssh-rsa,ssh-dss'": "',rsa-sha2-512,rsa-sha2-256'",
  },
  'ssh2/lib/server.js': {
    // The paramiko client requests the authentication service before each attempt. OpenSSH allows that, but unpatched
    // ssh2 disconnects.
    '|| acceptedAuthSvc': '',
    // An ssh server's reply that accepts an RSA key must name the requested hash, or Dropbear signs with SHA-1.
    'authPKOK(this.key.algo,': "authPKOK(this.hashAlgo?.replace('sha', 'rsa-sha2-') ?? this.key.algo,",
  },
};

/**
 * An esbuild plugin that patches bundled packages. The build fails if the code to be replaced is missing.
 * @type {import('esbuild').Plugin}
 */
export const patches = {
  name: 'patches',
  setup(build) {
    for (const [file, changes] of Object.entries(PATCHES)) {
      build.onLoad({ filter: new RegExp(`node_modules/${file}$`.replaceAll('/', '[\\\\/]')) }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [before, after] of Object.entries(changes)) {
          if (!contents.includes(before)) throw new Error(`${file} no longer has ${before}, which the build patches`);
          contents = contents.replaceAll(before, after);
        }
        return { contents };
      });
    }
  },
};
