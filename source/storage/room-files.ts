import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { StoredOptions, StoredPlayers } from '../core/game/config.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { type AnyGame, findGame } from '../games/catalog.ts';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { makeFolder, readJson, replaceFile } from './files/files.ts';
import { type Lock, lockFolder } from './files/lock.ts';
import { NEWER_VERSION, readVersioned } from './files/versioned.ts';

const StoredClaim = v.object({ user: StoredText, key: v.nullable(StoredText), rejoinCode: StoredText });

const StoredSeatNumbers = v.pipe(v.array(StoredCount), v.readonly());

const StoredRoom = v.object({
  code: StoredText,
  invitation: StoredText,
  game: v.string(),
  options: StoredOptions,
  isPrivate: v.boolean(),
  isShuffled: v.boolean(),
  turnSeconds: StoredCount,
  // The room's seats, which the file format calls `chairs`.
  chairs: v.array(
    v.object({
      ...StoredPlayers.item.entries,
      claim: v.nullable(StoredClaim),
    }),
  ),
  save: v.nullable(v.string()),
  emptySince: v.nullable(StoredCount),
  host: v.nullable(StoredText),
  isPaused: v.boolean(),
  chat: v.array(v.object({ speaker: v.nullable(StoredText), text: StoredText })),
  score: v.object({
    games: StoredCount,
    winners: v.pipe(v.array(v.object({ name: StoredText, wins: StoredCount })), v.readonly()),
  }),
  removedKeys: v.pipe(v.array(v.nullable(StoredText)), v.readonly()),
  formerHolders: v.pipe(v.array(v.object({ name: StoredText, claim: StoredClaim })), v.readonly()),
  seenHands: v.object({ deal: StoredCount, left: StoredSeatNumbers, given: StoredSeatNumbers }),
});

type StoredRoomData = v.InferOutput<typeof StoredRoom>;

/** The stored data of a room, including who is entitled to rejoin each seat. The room's game is saved separately. */
export interface RoomData extends Omit<StoredRoomData, 'game' | 'chairs'> {
  readonly game: AnyGame;
  readonly seats: StoredRoomData['chairs'];
}

/** Reads, writes and locks the files in which shared rooms are stored. */
export class RoomFiles {
  private readonly folder: string;
  private readonly locks: string;

  constructor(parent: string) {
    this.folder = join(parent, 'tables');
    this.locks = join(parent, 'table-locks');
  }

  /** Reads every stored room. Returns each room's id with its data, or with the reason why its file is unreadable. */
  readAll(): [id: string, record: Result<RoomData>][] {
    const ids = existsSync(this.folder)
      ? readdirSync(this.folder).flatMap((entry) => /^(\w+)\.json$/.exec(entry)?.[1] ?? [])
      : [];
    return ids.map((id) => {
      const stored = readVersioned('room', StoredRoom, readJson(this.pathOf(id)));
      if (!stored.ok) return [id, stored];
      const { chairs: seats, ...rest } = stored.value;
      const game = findGame(rest.game);
      return [id, game === undefined ? refuse(NEWER_VERSION) : ok({ ...rest, game, seats })];
    });
  }

  /** Writes a room's file. */
  write(id: string, { game, seats, ...rest }: RoomData): void {
    replaceFile(this.pathOf(id), JSON.stringify({ version: FORMAT_VERSION, game: game.id, ...rest, chairs: seats }));
  }

  /** Deletes a room's file and its lock file. */
  remove(id: string): void {
    for (const path of [this.pathOf(id), join(this.locks, id)]) rmSync(path, { force: true });
  }

  /**
   * Locks a room against other processes, or returns null if another process holds the lock. If the lock file cannot be
   * created, the room is used without a lock.
   */
  lock(id: string): Lock | null {
    try {
      makeFolder(this.locks);
      return lockFolder(this.locks, id);
    } catch {
      return { isEnforced: false, release: () => undefined };
    }
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
