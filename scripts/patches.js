import { readFileSync } from 'node:fs';

const MAX_CACHED = 4096;

const WITH_NONCE = 'Object.assign($&, { nonce: document.querySelector("[nonce]").nonce })';

/** For each file of a bundled package that the build changes: pieces of its code, and what takes their place. */
const PATCHES = {
  // Ink 6 remembers every text that it has measured or wrapped, so a long game would leak.
  'ink/build/measure-text.js': {
    'cache.set(text, dimensions);': `if (cache.size >= ${MAX_CACHED}) cache.clear(); $&`,
  },
  'ink/build/wrap-text.js': {
    'cache[cacheKey] = wrappedText;': `wrapText.added = ((wrapText.added ?? 0) + 1) % ${MAX_CACHED};
      if (wrapText.added === 0) for (const key in cache) delete cache[key];
      $&`,
  },
  'ink/build/utils.js': {
    // DEV=true would have Ink load its developer tools, which are not in the bundle.
    "process.env['DEV'] === 'true'": 'false',
  },
  '@xterm/xterm/lib/xterm.mjs': {
    // xterm.js writes styles in two ways that a content policy without 'unsafe-inline' blocks.
    'n.mainDocument.createElement("style")': WITH_NONCE,
    'this._document.createElement("style")': WITH_NONCE,
    '_addStyle(t,e){': '$& t.style.cssText += e; return;',
  },
  '@xterm/addon-webgl/lib/addon-webgl.mjs': {
    // This is meant to round the canvas to whole pixels. Firefox at some scales, and Chromium when it emulates a phone,
    // report another size altogether, and only a corner of the screen is then drawn.
    '_setCanvasDevicePixelDimensions(t,n){': '$& if (Math.abs(t - this.dimensions.device.canvas.width) > 2) return;',
  },
  'ssh2/lib/protocol/Protocol.js': {
    // A comma is missing from the signatures that a server announces, so clients never try P-521, or RSA with SHA-512.
    // The list also has SHA-1 and DSA, which this server turns down.
    "'rsa-sha2-512,rsa-sha2-256,ssh-rsa,ssh-dss'": "',rsa-sha2-512,rsa-sha2-256'",
  },
  'ssh2/lib/server.js': {
    // paramiko asks for the login service again before each attempt. OpenSSH allows that, and ssh2 would hang up.
    '|| acceptedAuthSvc': '',
    // The answer to an RSA key must name the hash that was asked about, or Dropbear signs with SHA-1.
    'authPKOK(this.key.algo,': "authPKOK(this.hashAlgo?.replace('sha', 'rsa-sha2-') ?? this.key.algo,",
  },
};

/** An esbuild plugin that mends bundled packages. The build fails if one no longer has the code to be mended. */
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
