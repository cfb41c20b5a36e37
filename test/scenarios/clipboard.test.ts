import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/program.ts';
import { skipOnWindows } from '../support/systems.ts';
import { launch } from './playing.ts';

const OSC_52 = '\x1b]52;';

/** Opens a table, with stand-ins for the system's clipboard commands that end with `status`. */
async function host(status, env) {
  skipOnWindows('replaces the clipboard command with an sh script');
  const tools = scratchFolder();
  for (const name of ['pbcopy', 'xsel'])
    writeFileSync(join(tools, name), `#!/bin/sh\ncat > clipboard; exit ${status}\n`, { mode: 0o755 });
  const amy = await launch([], { env: { PATH: tools + delimiter + process.env.PATH, ...env } });
  await amy.choose('Play with friends');
  amy.press('Amy', 'enter');
  await amy.until('❯ Not now');
  amy.press('end', 'enter');
  return amy;
}

test("a local program copies with the system's clipboard, and says so", async () => {
  const amy = await host(0, { SSH_CONNECTION: '' });
  await amy.until('The ssh line is on your clipboard.');
  expect(readFileSync(join(amy.home, 'clipboard'), 'utf8')).toMatch(/^ssh -p \d+ join-\w{11}@127\.0\.0\.1$/);
  expect(amy.raw).not.toContain(OSC_52);
});

test.each([
  ['the clipboard command fails', 1, { SSH_CONNECTION: '' }],
  ['the program runs in an ssh session', 0, { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.2 22' }],
])('if %s, the terminal is asked and no copy is claimed', async (_name, status, env) => {
  const amy = await host(status, env);
  await amy.until('Not copied?');
  expect(amy.raw).toContain(OSC_52);
});
