import * as v from 'valibot';
import type { Step } from '../core/game/outcome.ts';
import type { Result } from '../core/result.ts';
import type { AnyEvent, AnyGame } from '../games/catalog.ts';

/**
 * The kinds of file that the program stores, and may have to upgrade from an older format. `save` means a saved game's
 * game.json. `journal` means a saved game's list of moves, where only the header line is upgraded.
 * `entry` means one line of the records.
 */
export type FileKind = 'save' | 'journal' | 'settings' | 'room' | 'names' | 'bans' | 'unlisted' | 'entry';

/**
 * The data from a save's game.json that helps to upgrade the same save's journal (its list of moves): the type of game,
 * such as classic Monopoly, and the stored game state.
 */
export interface SaveOfJournal {
  readonly game: AnyGame;
  readonly state: unknown;
}

/** A move from a journal, with the events that the journal recorded for it. */
export interface OldMove {
  readonly seat: number | null;
  readonly move: string;
  readonly events: readonly AnyEvent[];
}

/** The steps that upgrade the program's stored files, such as saved games, from one format version to the next. */
export interface Migration {
  /** Each function upgrades a file's JSON to the next version. It passes damaged data on, for validation to refuse. */
  readonly files: Partial<Record<FileKind, (stored: unknown, save?: SaveOfJournal) => unknown>>;
  /** Converts the result of replaying a saved move under newer rules into its result under its original rules. */
  replay?(today: Result<Step<unknown, AnyEvent>>, state: unknown, move: OldMove): Result<Step<unknown, AnyEvent>>;
}

/**
 * Default values for the fields of stored JSON. Each key is the dotted path of an object, and `''` is the root.
 * A path that reaches an array applies to each of the array's items.
 */
export type Defaults = Readonly<Record<string, object>>;

const JsonObject = v.record(v.string(), v.unknown());

/** Returns stored JSON with default values for the fields that it lacks. */
export function withDefaults(stored: unknown, defaults: Defaults): unknown {
  return Object.entries(defaults).reduce(
    (json, [path, fields]) => addFields(json, path === '' ? [] : path.split('.'), fields),
    stored,
  );
}

/** Applies a change to stored JSON that matches a schema, and returns any other JSON unchanged. */
export function changeIfValid<Valid>(
  stored: unknown,
  schema: v.GenericSchema<unknown, Valid>,
  change: (valid: Valid) => unknown,
): unknown {
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  return parsed.success ? change(parsed.output) : stored;
}

function addFields(json: unknown, path: readonly string[], fields: object): unknown {
  // Arrays within arrays are left alone, because a damaged file could nest them deeply enough to overflow the stack.
  if (Array.isArray(json)) return json.map((item) => (Array.isArray(item) ? item : addFields(item, path, fields)));
  if (!v.is(JsonObject, json)) return json;
  const [key, ...rest] = path;
  return key === undefined ? { ...fields, ...json } : { ...json, [key]: addFields(json[key], rest, fields) };
}
