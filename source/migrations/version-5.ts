import { type Migration, withDefaults } from './migration.ts';

/**
 * The migration from format version 5 to version 6, which has the records, games from prepared positions and the
 * setting for a relay. A save's new fields are all optional, but an earlier release would replay a prepared game from
 * the usual start.
 */
export const fromVersion5: Migration = {
  files: { settings: (stored) => withDefaults(stored, { '': { relay: '' } }) },
};
