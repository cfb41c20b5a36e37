import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { type AnyGame, findGame } from '../games/catalog.ts';
import { newRejoinCode } from '../match/seeds.ts';
import { makeFolder, readJson, replaceFile } from './files/files.ts';
import { type Lock, lockFolder } from './files/lock.ts';
import { FORMAT_VERSION, NEWER_VERSION, readVersioned, StoredOptions, StoredPlayers } from './saves/save-format.ts';

const StoredClaim = v.object({ user: StoredText, key: v.nullable(StoredText), rejoinCode: StoredText });

const StoredSeatNumbers = v.pipe(v.array(StoredCount), v.readonly());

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
      claim: v.nullable(StoredClaim),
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
  formerHolders: v.optional(v.pipe(v.array(v.object({ name: StoredText, claim: StoredClaim })), v.readonly()), []),
  seenHands: v.optional(v.object({ deal: StoredCount, left: StoredSeatNumbers, given: StoredSeatNumbers }), {
    deal: 0,
    left: [],
    given: [],
  }),
});

type StoredRoomData = v.InferOutput<typeof StoredRoom>;

/** What version 2 had of a claim beyond today's: the key that was last in the seat, if it had ever been taken again. */
const StoredLastKeys = v.object({
  version: v.literal(2),
  chairs: v.array(v.object({ claim: v.nullable(v.object({ lastKey: v.optional(v.nullable(StoredText)) })) })),
});

/** What is kept of a room beside its saved game, and who may claim each seat. */
export interface RoomData extends Omit<StoredRoomData, 'game' | 'chairs'> {
  readonly game: AnyGame;
  readonly seats: StoredRoomData['chairs'];
}

/** The files of shared rooms. */
export class RoomFiles {
  private readonly folder: string;
  private readonly locks: string;

  constructor(parent: string) {
    this.folder = join(parent, 'tables');
    this.locks = join(parent, 'table-locks');
  }

  /** Every stored room by its id, or why it cannot be read. */
  readAll(): [id: string, record: Result<RoomData>][] {
    const ids = existsSync(this.folder)
      ? readdirSync(this.folder).flatMap((entry) => /^(\w+)\.json$/.exec(entry)?.[1] ?? [])
      : [];
    return ids.map((id) => {
      const json = readJson(this.pathOf(id));
      const stored = readVersioned(StoredRoom, json);
      if (!stored.ok) return [id, stored];
      const old = readVersioned(StoredLastKeys, json);
      const { chairs: seats, ...rest } = old.ok ? withoutLoans(stored.value, old.value) : stored.value;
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
    for (const path of [this.pathOf(id), join(this.locks, id)]) rmSync(path, { force: true });
  }

  /** Keeps other programs from opening a room, or gives null if one has it open. Where that fails, the room goes unlocked. */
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

/**
 * Version 2 lent seats, and told the borrower the owner's rejoin code. It kept no sure record of that, so a new code goes to
 * every seat that has a key and was ever taken again, and to any whose loan is still in the chat. The old code then leads
 * only to the table, as after any change of holder.
 */
function withoutLoans(room: StoredRoomData, old: v.InferOutput<typeof StoredLastKeys>): StoredRoomData {
  const formerHolders = [...room.formerHolders];
  const chairs = room.chairs.map((seat, index) => {
    const { claim, name } = seat;
    const lastKey = old.chairs[index]?.claim?.lastKey;
    if (claim === null || lastKey === undefined) return seat;
    const isLoanInChat = room.chat.some(
      ({ speaker, text }) => speaker === null && text.includes(` plays on for ${name}.`),
    );
    if (claim.key === null && !isLoanInChat) return { ...seat, claim: { ...claim, key: lastKey } };
    formerHolders.push({ name, claim: { ...claim, key: null } });
    return { ...seat, claim: { ...claim, rejoinCode: newRejoinCode() } };
  });
  return { ...room, chairs, formerHolders };
}
