// The schemas with which a client validates the snapshots that reach it over a wire, and rebuilds their objects. Each
// part that a screen may compare by identity is `memoized`, so it is the same object for as long as it is unchanged.
import * as v from 'valibot';
import { StoredOptions, StoredPlayers } from '../core/game/config.ts';
import { ok } from '../core/result.ts';
import { StoredCount as count, memoized, schemaOf, validate } from '../core/stored.ts';
import { type AnyGame, CATALOG } from '../games/catalog.ts';
import type { RecordsPage } from '../lobby/protocol/archive.ts';
import type { GameResult, GameSnapshot, RoomSnapshot, Snapshot } from '../lobby/protocol/snapshot.ts';
import { StoredMarks } from '../match/help-used.ts';
import type { LogEntry, MoveRecord } from '../match/history.ts';
import { StoredSettings } from '../storage/settings.ts';

type Schema<Output> = v.GenericSchema<unknown, Output>;

const text = v.string();
const flag = v.boolean();
const maybeText = v.nullable(text);
const maybeCount = v.nullable(count);

const listing = {
  id: text,
  gameId: v.picklist(CATALOG.map(({ id }) => id)),
  options: memoized(StoredOptions),
  names: listOf(text),
  hostName: maybeText,
  isPlaying: flag,
  isJoinable: flag,
};
const Listing = memoized(v.object(listing));

const Narration = v.object({ text, only: v.optional(count) });

const Room: Schema<RoomSnapshot> = v.object({
  ...listing,
  isLocal: flag,
  isAtHome: flag,
  code: text,
  sshLines: listOf(text),
  fingerprint: maybeText,
  links: listOf(text),
  relayNotice: maybeText,
  rejoinCode: maybeText,
  isHost: flag,
  isOwner: flag,
  saveId: maybeText,
  saveFailure: v.nullable(v.object({ cause: text, loss: text })),
  isPrivate: flag,
  isShuffled: flag,
  turnSeconds: count,
  board: memoized(
    v.nullable(
      v.object({
        title: text,
        colors: listOf(maybeText),
        defaults: StoredOptions,
        manual: listOf(text),
        remarks: listOf(text),
        choices: listOf(v.object({ name: text, value: text })),
        canNameFolder: flag,
      }),
    ),
  ),
  pieces: listOf(text),
  seats: listOf(
    v.object({
      ...StoredPlayers.item.entries,
      status: v.picklist(['bot', 'host', 'here', 'idle', 'away', 'covered', 'left']),
      isMine: flag,
      isKeptForMe: flag,
      isGivable: flag,
    }),
  ),
  spectators: listOf(v.object({ id: count, name: text, isMe: flag, wantsToPlay: flag })),
  requests: listOf(v.object({ memberId: count, name: text, seatName: maybeText, isReturning: flag, isMine: flag })),
  score: memoized(v.object({ games: count, winners: listOf(v.object({ name: text, wins: count })) })),
  chat: listOf(v.object({ id: count, speaker: maybeText, text })),
  maxChatLength: count,
  game: memoized(v.nullable(v.union(CATALOG.map(gameSchemaOf)))),
});

const rating = v.number();
const Ratings = listOf(v.object({ name: text, rating }));

const ServerRecords: Schema<RecordsPage> = v.object({
  page: v.literal('records'),
  people: listOf(
    v.object({
      name: text,
      games: count,
      wins: count,
      ruleSets: listOf(
        v.object({
          gameId: listing.gameId,
          games: count,
          wins: count,
          history: listOf(v.object({ date: text, rating, change: rating })),
          rivals: Ratings,
        }),
      ),
      opponents: listOf(v.object({ name: text, wins: count, losses: count })),
      bests: listOf(v.object({ label: text, text })),
    }),
  ),
  solo: v.null(),
  leaders: v.object({ lists: listOf(v.object({ gameId: listing.gameId, people: Ratings })), isListed: flag }),
  problem: maybeText,
});

/** The schema of a remote client's snapshot. Of the archive's pages, such a client can have only the records. */
export const RemoteSnapshot: Schema<Snapshot> = v.object({
  name: text,
  settings: memoized(StoredSettings),
  notice: maybeText,
  isGuest: flag,
  room: memoized(v.nullable(Room)),
  invitedTo: v.nullable(Listing),
  claimableNames: listOf(text),
  waitingAt: v.nullable(Listing),
  listedRooms: listOf(Listing),
  heldSeats: listOf(v.object({ room: Listing, seat: count, isAway: flag })),
  archive: memoized(v.nullable(ServerRecords)),
});

function gameSchemaOf({ id, codec }: AnyGame): Schema<GameSnapshot> {
  const Events = memoized(
    v.array(
      schemaOf<LogEntry>((stored) => {
        const [event, narration] = [codec.restoreEvent(stored), validate(Narration, stored)];
        if (!event.ok) return event;
        return narration.ok ? ok({ ...event.value, ...narration.value }) : narration;
      }),
    ),
  );
  return v.object({
    // The union of all games' schemas rejects another game's snapshot at this first field.
    gameId: v.literal(id),
    id: text,
    toAct: maybeCount,
    winners: listOf(count),
    calledOff: flag,
    players: listOf(StoredPlayers.item),
    botSeats: listOf(count),
    goal: text,
    hasTeams: flag,
    moveNumber: count,
    view: memoized(schemaOf(codec.restoreView)),
    isMyTurn: flag,
    log: memoized(v.array(Events)),
    handOverEvents: Events,
    seed: maybeText,
    daily: maybeText,
    helpUsed: memoized(StoredMarks),
    notice: maybeText,
    seats: listOf(count),
    quips: listOf(v.object({ moveNumber: count, seat: count, text, isKnockout: flag })),
    isAlone: flag,
    canUndo: flag,
    canSkip: flag,
    isPaused: flag,
    deadline: v.nullable(v.number()),
    minutesLeft: maybeCount,
    instructions: listOf(text),
    autoplayed: listOf(count),
    isIdle: flag,
    mutedSeats: listOf(count),
    isOut: flag,
    wantsToEnd: flag,
    hint: maybeText,
    chances: v.nullable(listOf(v.number())),
    dailyPar: maybeCount,
    // The Tour is played at the machine's own keyboard alone.
    tour: v.null(),
    news: listOf(text),
    result: memoized(v.nullable(resultSchemaOf(Events))),
  });
}

function resultSchemaOf(events: Schema<readonly LogEntry[]>): Schema<GameResult> {
  const moves: Schema<readonly MoveRecord[]> = listOf(
    v.object({ seat: maybeCount, move: text, events, isAutomatic: v.optional(flag), version: v.optional(count) }),
  );
  const board = v.nullable(v.looseObject({ notice: maybeText }));
  return v.object({
    history: memoized(
      v.object({ config: v.object({ players: StoredPlayers, options: StoredOptions, board }), seed: text, moves }),
    ),
    par: v.nullable(v.object({ atLeast: count, atMost: count, bestLine: moves })),
    share: maybeText,
  });
}

function listOf<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return memoized(v.array(memoized(item)));
}
