import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pageFolder } from '../../storage/folders.ts';
import { siteOf } from './headers.ts';

/** The only files that are served. A request's path is looked up in this list and never reaches the file system. */
const FILES = [
  { path: '/', name: 'index.html', type: 'text/html; charset=utf-8' },
  { path: '/page.js', name: 'page.js', type: 'text/javascript; charset=utf-8' },
  { path: '/page.css', name: 'page.css', type: 'text/css; charset=utf-8' },
  { path: '/icon.svg', name: 'icon.svg', type: 'image/svg+xml' },
];

const UNKNOWN_HOST =
  'This server does not go by that name. Use the link of your invitation, or ask its operator to give the name as --web-address.';

/** Loads the page's files and returns an HTTP handler that serves them. `sites` lists the server's own origins. */
export function createPageHandler(
  sites: readonly string[],
): (request: IncomingMessage, response: ServerResponse) => void {
  const files = FILES.map(({ path, name, type }) => {
    const text = readFileSync(join(pageFolder(), name), 'utf8');
    return { path, type, text, etag: `"${createHash('sha256').update(text).digest('base64url')}"` };
  });
  return (request, response) => {
    const site = siteOf(request, sites);
    const nonce = randomBytes(16).toString('base64');
    const answer = (status: number, text: string, headers: Readonly<Record<string, string>> = {}): void => {
      response.writeHead(status, {
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Length': Buffer.byteLength(text),
        'Content-Security-Policy': contentPolicy(site, nonce),
        'X-Content-Type-Options': 'nosniff',
        'Referrer-Policy': 'no-referrer',
        'Cross-Origin-Resource-Policy': 'same-origin',
        'Cache-Control': 'no-cache',
        Connection: 'close',
        ...headers,
      });
      response.end(text);
    };
    // Ignore the query string, because chat apps add their own parameters to links.
    const file = files.find(({ path }) => path === request.url?.split('?')[0]);
    if (site === null) answer(403, UNKNOWN_HOST);
    else if (!['GET', 'HEAD'].includes(request.method ?? '')) answer(405, 'Only GET and HEAD.', { Allow: 'GET, HEAD' });
    else if (file === undefined) answer(404, 'There is no such page.');
    else if (file.path === '/') answer(200, file.text.replace('{nonce}', nonce), { 'Content-Type': file.type });
    else {
      const isCached = request.headers['if-none-match'] === file.etag;
      answer(isCached ? 304 : 200, file.text, { 'Content-Type': file.type, ETag: file.etag });
    }
  };
}

/**
 * Returns the page's Content-Security-Policy. The nonce allows the styles that xterm.js injects, and WebAssembly is
 * allowed for libsodium. The WebSocket URL is listed because `'self'` does not cover it before Safari 16.
 */
function contentPolicy(site: string | null, nonce: string): string {
  const socket = site === null || site.includes('[') ? '' : ` ${site.replace(/^http/, 'ws')}`;
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    `connect-src 'self'${socket}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
