import { ok, type Result, refuse } from '../../core/result.ts';
import { sanitize } from '../../core/text.ts';

const CAUSES: ReadonlyMap<string, string> = new Map([
  ['ENOENT', 'it does not exist'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'the file would be too large'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['ENOTDIR', 'a file stands where a folder should be'],
  ['EEXIST', 'a file is in the way'],
  ['EISDIR', 'it is a folder'],
  ['EIO', 'the disk reports an error'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['EBUSY', 'another program is using it'],
]);

/** Returns an error's system code, such as `ENOENT`, or an empty string if it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Describes why a file operation failed, without revealing the file's path. */
export function describeFileError(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? `the system reported ${codeOf(error) || 'an error'}`;
}

/** Runs a file operation, and returns its value, or a description of why the operation failed instead of throwing. */
export function tryFileOperation<Value>(operation: () => Value): Result<Value> {
  try {
    return ok(operation());
  } catch (error) {
    return refuse(describeFileError(error));
  }
}

/** Returns the message of any thrown value, sanitized for printing to a terminal. */
export function messageOf(error: unknown): string {
  return sanitize(error instanceof Error ? error.message : String(error));
}
