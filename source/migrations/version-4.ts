import * as v from 'valibot';
import { changeIfValid, type Migration, withDefaults } from './migration.ts';

const MonopolyFile = v.object({ game: v.picklist(['monopoly-quick', 'monopoly-classic']) });

/** The migration from format version 4 to version 5, which has the rivals and the prices that bots have named. */
export const fromVersion4: Migration = {
  files: {
    save: (stored) =>
      changeIfValid(stored, MonopolyFile, () => withDefaults(stored, { 'state.table': { quotes: [] } })),
    settings: (stored) => withDefaults(stored, { '': { rivalsTalk: true } }),
  },
};
