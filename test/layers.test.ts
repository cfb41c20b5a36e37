import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { checkImport } from '../scripts/layers.ts';

const IMPORTS = readdirSync('source', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => path.replaceAll(sep, '/'))
  .flatMap((from) =>
    [...readFileSync(`source/${from}`, 'utf8').matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'[;)]/gm)].map(
      ([, name]) => ({ from, to: name.startsWith('.') ? posix.join(from, '..', name) : name }),
    ),
  );

test('every import in the source respects the layers', () => {
  expect(IMPORTS.length).toBeGreaterThan(1000);
  const violations = IMPORTS.flatMap(({ from, to }) => {
    const reason = checkImport(from, to);
    return reason === null ? [] : `${from} imports ${to}, but ${reason}`;
  });
  expect(violations).toEqual([]);
});

test.each([
  ['match/match.ts', 'lobby/lobby.ts', 'lower layers'],
  ['tui/theme.ts', 'line/line-io.ts', 'lower layers'],
  ['tools/new.ts', 'core/game.ts', 'missing from LAYERS'],
  ['lobby/lobby.ts', 'games/uno/card.ts', 'catalog'],
  ['bots/uno/advice.ts', 'games/monopoly/game.ts', 'catalog'],
  ['lobby/lobby.ts', 'react', 'React'],
  ['server/transports.ts', 'tui/remote/remote-app.tsx', 'React'],
  ['storage/boards.ts', 'node:net', 'sockets'],
  ['bots/catalog.ts', 'node:fs', 'input or output'],
  ['bots/catalog.ts', 'core/codes.ts', 'seeded'],
  ['simulator/worker.ts', 'terminal/local.ts', 'draw nothing'],
  ['server/ssh/server.ts', 'line/line-io.ts', 'given its front ends'],
  ['server/ssh/server.ts', 'server/web/server.ts', 'independent'],
  ['server/shared/access.ts', 'server/ssh/keys.ts', 'independent'],
  ['tui/local-app.tsx', 'lobby/room/room.ts', 'snapshots and commands'],
  ['line/game-client.ts', 'match/match.ts', 'snapshots and commands'],
  ['tui/uno/layout.ts', 'games/uno/classic/state.ts', 'never its state'],
])('%s may not import %s', (from, to, reason) => {
  expect(checkImport(from, to)).toContain(reason);
});
