import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pageFolder } from '../../storage/folders.ts';
import { siteOf } from './headers.ts';

/** The only files that are served. A request's path is looked up in this list and never reaches the file system. */
const FILES = [
  { path: '/', name: 'index.html', type: 'text/html; charset=utf-8' },
  { path: '/page.js', name: 'page.js', type: 'text/javascript; charset=utf-8' },
  { path: '/page.css', name: 'page.css', type: 'text/css; charset=utf-8' },
  { path: '/icon.svg', name: 'icon.svg', type: 'image/svg+xml' },
];

/** The page's Content-Security-Policy. WebAssembly is allowed for Yoga, Ink's layout engine. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const UNKNOWN_HOST = {
  server:
    'This server does not go by that name. Use the link of your invitation, or ask its operator to give the name as --web-address.',
  home: 'This table does not go by that name. Ask its host for the link that the table shows now.',
};

/** The names under which the page is served. */
export interface PageNames {
  /** Returns the server's own origins, which a relay may change. */
  sites(): readonly string[];
  /** The origin that the page suggests to a browser that cannot connect to a bare address, if any. */
  readonly localSite: string | null;
  readonly place: keyof typeof UNKNOWN_HOST;
}

/** The web page's files, both plain and compressed. `build` is their digest, which the page names when it connects. */
export interface PageFiles {
  readonly build: string;
  readonly files: readonly {
    readonly path: string;
    readonly type: string;
    readonly gzipped: Buffer;
    readonly plain: Buffer;
  }[];
}

/** Reads the page's files, which the build has compressed. */
export function loadPageFiles(): PageFiles {
  const files = FILES.map(({ name, ...file }) => {
    const gzipped = readFileSync(join(pageFolder(), `${name}.gz`));
    return { ...file, gzipped, plain: gunzipSync(gzipped) };
  });
  const digest = createHash('sha256');
  for (const { plain } of files) digest.update(plain);
  return { files, build: digest.digest('hex').slice(0, 16) };
}

/** Returns an HTTP handler that serves the page's files. */
export function createPageHandler(
  { files, build }: PageFiles,
  { sites, localSite, place }: PageNames,
): (request: IncomingMessage, response: ServerResponse) => void {
  return (request, response) => {
    const site = siteOf(request, sites());
    const answer = (status: number, body: string | Buffer, headers: Readonly<Record<string, string>> = {}): void => {
      response.writeHead(status, {
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Length': Buffer.byteLength(body),
        'Content-Security-Policy': CONTENT_POLICY,
        'X-Content-Type-Options': 'nosniff',
        'Referrer-Policy': 'no-referrer',
        'Cross-Origin-Resource-Policy': 'same-origin',
        'Cache-Control': 'no-cache',
        Connection: 'close',
        ...headers,
      });
      response.end(body);
    };
    // The query string never decides which file is served, because chat apps add their own parameters to links.
    const [path, query] = request.url?.split('?') ?? [];
    const file = files.find((one) => one.path === path);
    if (site === null) answer(403, UNKNOWN_HOST[place]);
    else if (!['GET', 'HEAD'].includes(request.method ?? '')) answer(405, 'Only GET and HEAD.', { Allow: 'GET, HEAD' });
    else if (file === undefined) answer(404, 'There is no such page.');
    else if (file.path === '/') {
      const html = file.plain
        .toString()
        .replace('{localSite}', localSite ?? '')
        .replaceAll('{build}', build);
      answer(200, html, { 'Content-Type': file.type });
    } else {
      const takesGzip = /\bgzip\b/.test(String(request.headers['accept-encoding']));
      answer(200, takesGzip ? file.gzipped : file.plain, {
        'Content-Type': file.type,
        Vary: 'Accept-Encoding',
        ...(takesGzip && { 'Content-Encoding': 'gzip' }),
        // The page names its files together with the build, so a browser that has them need never ask again.
        ...(query === build && { 'Cache-Control': 'public, max-age=31536000, immutable' }),
      });
    }
  };
}
