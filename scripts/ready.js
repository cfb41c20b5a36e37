// Makes a clone ready to run: installs and builds, each only if what it depends on has changed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function fingerprint(paths) {
  const hash = createHash('sha256');
  const files = paths.flatMap((path) =>
    statSync(path).isFile() ? [path] : readdirSync(path, { recursive: true }).map((entry) => join(path, entry)),
  );
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function ensure(stamp, inputs, command) {
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  try {
    // To standard error, so that `npm start --silent -- uno --json` prints nothing but JSON.
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

// No package here needs its install script, and ssh2's would look for a compiler.
ensure('node_modules/.installed', ['package-lock.json'], 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
ensure('dist/.built', ['package.json', 'package-lock.json', 'source', 'scripts'], 'node scripts/build.js');
