import * as v from 'valibot';
import { type Result, refuse } from '../../core/result.ts';
import { StoredCount, validate } from '../../core/stored.ts';
import { FORMAT_VERSION, migrate } from '../../migrations/migrate.ts';
import type { FileKind, SaveOfJournal } from '../../migrations/migration.ts';

/** Validates a stored file's format version number. */
export const StoredVersion = v.pipe(StoredCount, v.minValue(1));

const VersionedFile = v.object({ version: StoredVersion });

/** Migrates a file's JSON to the current format and validates it. The caller prefixes any error with the file's name. */
export function readVersioned<Output>(
  kind: FileKind,
  schema: v.GenericSchema<unknown, Output>,
  json: Result<unknown>,
  save?: SaveOfJournal,
): Result<Output> {
  if (!json.ok) return refuse(`is damaged: ${json.reason}`);
  const header = validate(VersionedFile, json.value);
  if (header.ok && header.value.version > FORMAT_VERSION) return refuse(NEWER_VERSION);
  const output = header.ok ? validate(schema, migrate(kind, json.value, header.value.version, save)) : header;
  return output.ok ? output : refuse(`is damaged: ${output.reason}`);
}

/** The error message for a file that was written by a later release of the program. */
export const NEWER_VERSION = 'is from a newer version of the program';
