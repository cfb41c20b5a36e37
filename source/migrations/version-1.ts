import * as v from 'valibot';
import { changeIfValid, type Migration } from './migration.ts';
import { asVersion1ReadThem, OldJournalHeader } from './old-boards.ts';

const OldSettings = v.looseObject({
  setups: v.record(v.string(), v.looseObject({ options: v.record(v.string(), v.string()) })),
});

/** The migration from format version 1 to version 2. */
export const fromVersion1: Migration = {
  files: {
    journal: (stored) =>
      changeIfValid(stored, OldJournalHeader, (header) => ({ ...header, files: asVersion1ReadThem(header.files) })),
    settings: (stored) => changeIfValid(stored, OldSettings, upgradeSetups),
  },
};

/**
 * Makes two changes to a version 1 settings file. It builds the list of recent boards, which version 1 lacked, from the
 * options remembered for each game. It also clears a remembered starting cash of 1500. Version 1 stored that default as
 * if the player had chosen it, and it would now override a board's own starting cash.
 */
function upgradeSetups(settings: v.InferOutput<typeof OldSettings>): object {
  const setups = Object.entries(settings.setups).map(([id, setup]) => [
    id,
    setup.options.cash === '1500' ? { ...setup, options: { ...setup.options, cash: '' } } : setup,
  ]);
  const boards = new Set(Object.values(settings.setups).flatMap(({ options }) => options.board || []));
  return { ...settings, boards: [...boards], setups: Object.fromEntries(setups) };
}
