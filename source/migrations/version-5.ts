import type { Migration } from './migration.ts';

/**
 * The migration from format version 5 to version 6, which has the records and games from prepared positions. Its new
 * fields are all optional, but an earlier release would replay such a game from the usual start.
 */
export const fromVersion5: Migration = { files: {} };
