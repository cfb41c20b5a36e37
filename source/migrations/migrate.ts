import type { Step } from '../core/game/outcome.ts';
import type { Result } from '../core/result.ts';
import type { AnyEvent } from '../games/catalog.ts';
import type { FileKind, Migration, OldMove, SaveOfJournal } from './migration.ts';
import { fromVersion1 } from './version-1.ts';
import { fromVersion2 } from './version-2.ts';
import { fromVersion3 } from './version-3.ts';
import { fromVersion4 } from './version-4.ts';
import { fromVersion5 } from './version-5.ts';

/** The migration from each earlier format version, oldest first. Adding one raises the format version. */
const MIGRATIONS: readonly Migration[] = [fromVersion1, fromVersion2, fromVersion3, fromVersion4, fromVersion5];

/** The format version of every file that this release writes. docs/save-format.md describes the format. */
export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Upgrades a stored file's JSON from its own format version to the current one. */
export function migrate(kind: FileKind, stored: unknown, version: number, save?: SaveOfJournal): unknown {
  return MIGRATIONS.slice(version - 1).reduce((json, { files }) => files[kind]?.(json, save) ?? json, stored);
}

/** Converts the result of replaying a saved move under the current rules into its result under an older version. */
export function replayAsVersion(
  version: number,
  today: Result<Step<unknown, AnyEvent>>,
  state: unknown,
  move: OldMove,
): Result<Step<unknown, AnyEvent>> {
  return MIGRATIONS.slice(version - 1).reduceRight((step, { replay }) => replay?.(step, state, move) ?? step, today);
}
