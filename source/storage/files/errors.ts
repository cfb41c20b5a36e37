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

/** The system's code for an error, such as `ENOENT`, or an empty string. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in words that hold no path. */
export function describeFileError(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? `the system reported ${codeOf(error) || 'an error'}`;
}

/** The message of anything that was thrown, safe to print. */
export function messageOf(error: unknown): string {
  return sanitize(error instanceof Error ? error.message : String(error));
}
