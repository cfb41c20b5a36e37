// Prepares a clone of the repository to run: installs the packages and builds the program, unless they are up to date.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built';

function run(command) {
  try {
    // Install and build output goes to standard error, so that `npm start --silent -- uno --json` prints only JSON.
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    process.exit(1);
  }
}

function isInstalled() {
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  const locked = Object.entries(read('package-lock.json').packages);
  return locked.every(
    ([folder, { version, optional }]) =>
      folder === '' || optional || read(join(folder, 'package.json')).version === version,
  );
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  const files = paths.flatMap((path) =>
    statSync(path).isFile() ? [path] : readdirSync(path, { recursive: true }).map((entry) => join(path, entry)),
  );
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

// Install scripts are skipped: no dependency needs one, and ssh2's would look for a compiler. `npm ci` inherits the
// flags of a parent npm process, so flags that would install the packages elsewhere, or not at all, are overridden.
if (!isInstalled())
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --no-dry-run --prefix .');

const wanted = fingerprint(['package.json', 'package-lock.json', 'source', 'scripts']);
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  run('node scripts/build.js');
  writeFileSync(STAMP, wanted);
}
