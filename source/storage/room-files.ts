import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { type AnyGame, findGame } from '../games/catalog.ts';
import { readJson, replaceFile } from './files.ts';
import { FORMAT_VERSION, NEWER_VERSION, readVersioned, StoredOptions, StoredPlayers } from './save-format.ts';

const StoredRoom = v.object({
  code: StoredText,
  invitation: v.optional(StoredText),
  game: v.string(),
  options: StoredOptions,
  isPrivate: v.boolean(),
  isShuffled: v.optional(v.boolean(), true),
  turnSeconds: StoredCount,
  // The seats. Version 1 of the format calls them so.
  chairs: v.array(
    v.object({
      ...StoredPlayers.item.entries,
      claim: v.nullable(
        v.object({
          user: StoredText,
          key: v.nullable(StoredText),
          lastKey: v.optional(v.nullable(StoredText)),
          rejoinCode: StoredText,
        }),
      ),
    }),
  ),
  save: v.nullable(v.string()),
  emptySince: v.nullable(StoredCount),
  host: v.optional(v.nullable(StoredText), null),
  isPaused: v.optional(v.boolean(), false),
  chat: v.optional(v.array(v.object({ speaker: v.nullable(StoredText), text: StoredText })), []),
  score: v.optional(
    v.object({
      games: StoredCount,
      winners: v.pipe(v.array(v.object({ name: StoredText, wins: StoredCount })), v.readonly()),
    }),
    { games: 0, winners: [] },
  ),
  removedKeys: v.optional(v.pipe(v.array(v.nullable(StoredText)), v.readonly()), []),
});

/** What is kept of a room beside its saved game, and who may claim each seat. */
export interface RoomData extends Omit<v.InferOutput<typeof StoredRoom>, 'game' | 'chairs'> {
  readonly game: AnyGame;
  readonly seats: v.InferOutput<typeof StoredRoom>['chairs'];
}

/** The files of shared rooms. */
export class RoomFiles {
  private readonly folder: string;

  constructor(parent: string) {
    this.folder = join(parent, 'tables');
  }

  /** Every stored room by its id, or why it cannot be read. */
  readAll(): [id: string, record: Result<RoomData>][] {
    const ids = existsSync(this.folder)
      ? readdirSync(this.folder).flatMap((entry) => /^(\w+)\.json$/.exec(entry)?.[1] ?? [])
      : [];
    return ids.map((id) => {
      const stored = readVersioned(StoredRoom, readJson(this.pathOf(id)));
      if (!stored.ok) return [id, stored];
      const { chairs: seats, ...rest } = stored.value;
      const game = findGame(rest.game);
      return [id, game === undefined ? refuse(NEWER_VERSION) : ok({ ...rest, game, seats })];
    });
  }

  /** Stores a room. */
  write(id: string, { game, seats, ...rest }: RoomData): void {
    replaceFile(this.pathOf(id), JSON.stringify({ version: FORMAT_VERSION, game: game.id, ...rest, chairs: seats }));
  }

  /** Forgets a room. */
  remove(id: string): void {
    rmSync(this.pathOf(id), { force: true });
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
