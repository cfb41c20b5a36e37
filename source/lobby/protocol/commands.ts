import * as v from 'valibot';
import { BOT_IDS } from '../../core/game/rivals.ts';
import { StoredCount } from '../../core/stored.ts';
import { cleanText } from '../../core/text.ts';
import { MAX_SEED_LENGTH } from '../../match/seeds.ts';
import { StoredPreferences } from '../../storage/settings.ts';
import { ArchiveRequest } from './archive.ts';

/** The time limits for a turn, in seconds, that a host can choose from. 0 means no limit. */
export const TURN_SECONDS: readonly number[] = [0, 15, 30, 60, 120, 300];

const text = v.string();
const flag = v.boolean();
const optionalFlag = v.optional(flag);
const [seat, memberId, moveNumber] = [StoredCount, StoredCount, StoredCount];
const bot = v.picklist(BOT_IDS);
const options = v.pipe(v.record(text, text), v.readonly());

const GameRequest = v.object({
  gameId: text,
  players: listOf(v.object({ name: text, bot: v.nullable(bot), piece: v.optional(text) })),
  options,
  seed: v.optional(v.pipe(text, v.maxLength(MAX_SEED_LENGTH), v.transform(cleanText))),
  daily: optionalFlag,
  /** Whether the order of the players is shuffled using the seed, rather than kept as listed. */
  isShuffled: optionalFlag,
  /** Whether to start today's daily deal afresh, rather than resume an unfinished first attempt at it. */
  isFresh: optionalFlag,
  /** Whether this is a ready-made game from the main menu, whose players and options must not become the defaults. */
  isPreset: optionalFlag,
});

/** A request for a game at one keyboard. The seed defaults to a random one, or to today's if `daily` is set. */
export type GameRequest = Readonly<v.InferOutput<typeof GameRequest>>;

/** The schema of every command that a client can send. Handlers and permissions are in `lobby/commands/`. */
export const AnyCommand = v.variant('type', [
  command('set-preferences', { preferences: v.partial(StoredPreferences) }),
  // Sets the message on the client's lobby screen, or clears the message if `notice` is omitted.
  command('set-notice', { notice: v.optional(text) }),
  command('note-tip', { tip: v.pipe(text, v.maxLength(40)) }),

  command('set-name', { name: text }),
  // Returns the client to its reserved seat, or else takes it to the room that it was invited to, if any.
  command('arrive', {}),
  // `open` and `open-local` create a room and show its set-up screen, or start its game at once if `start` is set.
  command('open', { gameId: text, options: v.optional(options), bots: listOf(bot), isPrivate: flag, start: flag }),
  command('open-local', { request: GameRequest, start: flag }),
  command('start-private', { request: GameRequest }),
  // Resumes a saved game. With `withFriends`, a game that was hosted from this machine also reopens its room.
  command('resume', { saveId: text, withFriends: optionalFlag }),
  // Loads data from disk, such as a list of saved games or the records, into the client's snapshot as `archive`.
  command('read-archive', { request: ArchiveRequest }),
  // Answers the puzzle that the client's `archive` shows, with one of its choices.
  command('answer-puzzle', { move: text }),
  // Opens a room in which the position of that puzzle is played on.
  command('play-puzzle', {}),
  // Opens a room for a table of the Tour, and goes on with an unfinished attempt at it if the player has one.
  command('open-tour', { id: text }),
  // Lets the player be among a server's leaders, or keeps them off its lists.
  command('set-listed', { isListed: flag }),
  command('delete-save', { saveId: text }),
  // Reopens a closed room that was hosted from this machine, given its id from the main menu's list of such rooms.
  command('reopen-room', { id: text }),
  command('delete-room', { id: text }),
  // Opens a new room in which a finished game is played again from a chosen move. `source` is the id of the game's save
  // or the path of its journal. A client that is still in the finished game's room uses `second-try` instead.
  command('open-second-try', { source: text, moveNumber }),
  command('join', { roomId: text, watch: flag }),
  command('join-by-code', { code: text, watch: flag }),
  command('rejoin', { roomId: text, seat }),
  // Asks the host of the room that the client is invited to for an absent player's seat, as being that player.
  command('claim-seat', { name: text }),

  command('say', { text }),
  command('leave', { keepSeat: flag }),
  // Seats a spectator in their own reserved seat or in a free one, or else puts them on the list for the next game.
  command('sit-down', {}),
  // Asks the host for a seat. Seats are named by player, because seat indices shift as people come and go.
  command('ask-for-seat', { name: text }),

  command('pause-game', { isPaused: flag }),
  command('set-timer', { seconds: StoredCount }),
  command('play-turn', { seat }),
  command('remove-player', { name: text }),
  command('remove-spectator', { memberId }),
  command('give-seat', { name: text, memberId }),
  command('answer-request', { memberId, isYes: flag }),
  command('pass-hosting', { name: text }),

  // Changes the game, and its options too if they are given. The board stays as it is.
  command('choose-game', { gameId: text, options: v.optional(options) }),
  command('set-options', { options }),
  command('set-private', { isPrivate: flag }),
  command('set-shuffle', { isShuffled: flag }),
  // Picks the playing piece for a seat. A null piece means that one is assigned at random.
  command('set-piece', { seat, piece: v.nullable(text) }),
  command('add-bot', {}),
  // Puts a bot in a seat. A null `bot` gives the seat to another person at the same keyboard.
  command('set-bot', { seat, bot: v.nullable(bot) }),
  command('rename-seat', { seat, name: text }),
  command('remove-seat', { seat }),
  // Makes two players partners, in a game that is played in teams.
  command('pair', { name: text, partner: text }),
  command('start', {}),

  // Makes a move. `moveNumber` is from the snapshot that the player saw. `seat` defaults to the seat being viewed.
  command('move', { move: text, moveNumber, seat: v.optional(seat) }),
  // Makes a routine move after a fixed pause, such as ending a turn. A null `move` cancels the pending move.
  command('move-after-pause', { move: v.nullable(text), moveNumber }),
  // Queues automatic moves for a player, such as bidding up to a limit. Each move is made as soon as it is allowed. If
  // `replaces` is true, the moves that the player queued earlier are cancelled. `moveNumber` is from the snapshot that
  // the player saw, and keeps a bid from landing in a later auction. It defaults to the latest move.
  command('instruct', {
    moves: listOf(text),
    moveNumber: v.optional(moveNumber),
    seat: v.optional(seat),
    replaces: optionalFlag,
  }),
  command('undo', {}),
  command('redo', {}),
  // Asks for a suggested move, or for an assessment of the given `move`.
  command('hint', { move: v.optional(text), seat: v.optional(seat) }),
  // Shows or hides the bar of each player's chance to win. Showing the bar counts as using a hint.
  command('show-chances', { isOn: flag }),
  command('skip', {}),
  command('pause-bots', { isPaused: flag }),
  command('autoplay', { isOn: flag }),
  // Takes a seat back from the bot that took over after the player missed several turns.
  command('wake', {}),
  command('mute-offers', { seat, isMuted: flag }),
  command('end-game', { isFor: flag }),

  command('rematch', { sameDeal: flag }),
  command('second-try', { moveNumber }),
  command('reopen', {}),
]);

type CommandUnion = v.InferOutput<typeof AnyCommand>;

/** The name of a command that a client can send. */
export type CommandType = CommandUnion['type'];

/** A request that a client sends to the lobby: the command's type together with its fields. */
export type Command<Type extends CommandType = CommandType> = {
  [One in Type]: { readonly type: One } & Extract<CommandUnion, { type: One }>;
}[Type];

function command<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined> }, undefined> {
  return v.object({ ...fields, type: v.literal(type) });
}

function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}
