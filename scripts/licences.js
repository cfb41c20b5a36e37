import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder with the licence of each bundled package that is published without one, as `NAME.txt`. */
const SUPPLIED = 'scripts/licences';

/**
 * Returns the licence text of every package in some bundles, because the licences require a copy to ship with the code.
 * Throws if a package has none.
 */
export function thirdPartyNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  return [...new Set(folders)]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(72)}\n`);
}

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const own = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const licences = [...own.map((file) => join(folder, file)), join(SUPPLIED, `${name}.txt`)].filter(existsSync);
  if (licences.length === 0) throw new Error(`${name} is bundled, but has no licence text. Add it to ${SUPPLIED}/`);
  // meow bundles its own dependencies, and has their licences in this file.
  const inherited = [join(folder, 'build', 'licenses.md')].filter(existsSync);
  return [`${name} ${version}`, ...[...licences, ...inherited].map((path) => readFileSync(path, 'utf8'))].join('\n\n');
}
