// Differences between immutable JSON values. Unchanged parts are recognised by identity, so finding a difference costs
// time in proportion to what changed, and they keep their identity when it is applied, which lets screens memoise.
// The JSON Patch libraries visit every element of a log, and cannot say that the items of a list have shifted.
import * as v from 'valibot';
import { StoredCount } from '../core/stored.ts';

/** How many items of a list may have been removed in a row, for the items after them to still be recognised. */
const LOOKAHEAD = 8;

/**
 * The change from one value to another: a whole new `value`, changes to an object's `fields`, or a list's new `items`.
 * A patch without any of the three removes a field.
 */
export interface Patch {
  readonly value?: unknown;
  readonly fields?: Readonly<Record<string, Patch>>;
  /** The parts of a new list in order: runs of the old list, and changes to the old item that had the same index. */
  readonly items?: readonly (Run | Patch)[];
}

type Run = [start: number, count: number];

/** The schema of a patch. */
export const Patch: v.GenericSchema<unknown, Patch> = v.object({
  value: v.optional(v.unknown()),
  fields: v.optional(v.lazy(() => Fields)),
  items: v.optional(v.lazy(() => Items)),
});
const Fields = v.record(v.string(), Patch);
const Items = v.array(v.union([v.tuple([StoredCount, StoredCount]), Patch]));

/**
 * Returns the patch from one value to another, as `JSON.stringify` would write them, or null if they are equal. Objects
 * whose `id` fields differ are different things, so no part of one is reused for the other.
 */
export function diff(before: unknown, after: unknown): Patch | null {
  if (Object.is(before, after)) return null;
  const [old, now] = [toData(before), toData(after)];
  if (Array.isArray(old) && Array.isArray(now)) return diffLists(old, now);
  return isRecord(old) && isRecord(now) && old.id === now.id ? diffRecords(old, now) : { value: now };
}

/** Returns the result of applying a patch to a JSON value, which is left unchanged. */
export function applyPatch(before: unknown, { value, fields, items }: Patch): unknown {
  if (fields !== undefined) {
    const after: Record<string, unknown> = isRecord(before) ? { ...before } : {};
    for (const [name, patch] of Object.entries(fields)) {
      after[name] = applyPatch(after[name], patch);
      if (after[name] === undefined) delete after[name];
    }
    return after;
  }
  if (items === undefined) return value;
  const old: unknown[] = Array.isArray(before) ? before : [];
  const after: unknown[] = [];
  for (const part of items) {
    if (Array.isArray(part)) for (const item of old.slice(part[0], part[0] + part[1])) after.push(item);
    else after.push(applyPatch(old[after.length], part));
  }
  return after;
}

function diffRecords(old: Record<string, unknown>, now: Record<string, unknown>): Patch | null {
  let fields: Record<string, Patch> | undefined;
  for (const name in now) {
    const patch = diff(old[name], now[name]);
    if (patch === null) continue;
    fields ??= {};
    fields[name] = patch;
  }
  for (const name in old) if (!(name in now) && old[name] !== undefined) fields = { ...fields, [name]: {} };
  return fields === undefined ? null : { fields };
}

function diffLists(old: readonly unknown[], now: readonly unknown[]): Patch | null {
  const items: (Run | Patch)[] = [];
  let run: Run | null = null;
  let next = 0;
  for (let index = 0; index < now.length; index++) {
    const found = findNear(old, now[index], next);
    const patch = found === null ? diff(old[index], now[index]) : null;
    const source = found ?? index;
    if (patch !== null) {
      run = null;
      items.push(patch);
    } else if (run !== null && source === next) run[1]++;
    else {
      run = [source, 1];
      items.push(run);
    }
    if (patch === null) next = source + 1;
  }
  const isSame = old.length === now.length && (run?.[1] ?? 0) === now.length && items.length <= 1;
  return isSame ? null : { items };
}

/** Returns the index of an item in a list, if it is at `from` or shortly after. */
function findNear(list: readonly unknown[], item: unknown, from: number): number | null {
  const end = Math.min(list.length, from + LOOKAHEAD + 1);
  for (let index = from; index < end; index++) if (list[index] === item) return index;
  return null;
}

function toData(value: unknown): unknown {
  return isRecord(value) && typeof value.toJSON === 'function' ? value.toJSON() : value;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
