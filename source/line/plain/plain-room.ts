import { asSentence, formatCount, quote } from '../../core/text.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { GameSnapshot, RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeRequest, describeScore, describeWait, secondsUntil } from '../../lobby/protocol/wording/describe.ts';
import { GameGoneError, isConcluded, SAVED_AGAIN, saveWarningOf, waitForChange } from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { PlainGame, type PlainOptions } from './plain-game.ts';
import { isHelp, readLine } from './questions.ts';
import {
  chatLine,
  describeSetup,
  listAddresses,
  listInvitations,
  listRoomKeywords,
  runRoomKeyword,
} from './room-keywords.ts';

/** The subject of a status message in plain-text mode. Each subject's message is reprinted only when it changes. */
type Topic = 'addresses' | 'set-up' | 'requests' | 'seats' | 'saving' | 'turn';

interface Playing {
  readonly id: string;
  readonly lines: PlainGame;
  isOver: boolean;
}

/** The options for a room in plain-text mode. */
export interface PlainRoomOptions extends PlainOptions {
  /** Whether the player connected to play a single game, as with `ssh HOST uno`, rather than to use the lobby. */
  readonly isOneGame: boolean;
}

/** A room in plain-text mode. Prints other people's moves and chat as they happen, and accepts input at any time. */
export class PlainRoom {
  private playing: Playing | null = null;
  private lastMessageId = this.client.snapshot().room?.chat.at(-1)?.id ?? 0;
  private rejoinCode = this.client.snapshot().room?.rejoinCode;
  /** The status message last printed on each topic, so that an unchanged message is not repeated. */
  private readonly printed = new Map<Topic, string>();

  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly options: PlainRoomOptions,
  ) {}

  /** Runs until the client is no longer in the room. Returns false if the connection should end. */
  async run(): Promise<boolean> {
    const { client, io } = this;
    try {
      for (let isFirst = true; ; isFirst = false) {
        const snapshot = client.snapshot();
        const { room } = snapshot;
        if (room === null) return true;
        if (isFirst) this.printed.set('addresses', listAddresses(room).join());
        if (isFirst && !this.options.isOneGame) await io.write(welcomeTo(room));
        if (!(await this.printChanges(room))) return false;
        if (
          (await waitForChange(client, snapshot, this.defersInput(room) ? undefined : io)) &&
          !(await this.takeLine())
        )
          return false;
      }
    } catch (error) {
      if (error instanceof GameGoneError) return true;
      throw error;
    }
  }

  /** Returns whether to leave input unread while bots move in a solo game, so that scripts can pipe in moves early. */
  private defersInput({ game }: RoomSnapshot): boolean {
    if (!game?.isAlone || this.playing?.lines.isAsked(game) || game.isPaused || isConcluded(game)) return false;
    // If only bots are left playing, input is read so that the user can leave: bots could take an hour to finish.
    return this.options.isOneGame || (game.autoplayed.length === 0 && !game.isOut);
  }

  /** Prints whatever has changed in the room. Returns false if the connection should end. */
  private async printChanges(room: RoomSnapshot): Promise<boolean> {
    const { game, chat, requests } = room;
    const messages = chat.filter(({ id }) => id > this.lastMessageId);
    this.lastMessageId = messages.at(-1)?.id ?? this.lastMessageId;
    const asked = room.isHost ? requests : [];
    // Game events are printed before chat, because the room's announcements in the chat result from those events.
    if (game !== null && game.id === this.playing?.id && (!game.isAlone || game.result !== null))
      await this.playing.lines.printEvents(game);
    await this.io.write(messages.map(chatLine));
    if (room.rejoinCode !== this.rejoinCode) await this.io.write(listInvitations(room).slice(-1));
    this.rejoinCode = room.rejoinCode;
    await this.printIfChanged('addresses', listAddresses(room));
    await this.printIfChanged('set-up', game === null ? [describeSetup(room)] : []);
    await this.printIfChanged(
      'requests',
      asked.map((request) => `${describeRequest(request)}: type allow ${request.name}, or deny ${request.name}.`),
    );
    await this.printIfChanged('seats', waysToASeat(room));
    await this.printSaveStatus(room);
    if (game === null) return true;
    const playing = await this.follow(game);
    await playing.lines.makeRoutineMove(game);
    return this.defersInput(room) || this.printGame(room, game, playing);
  }

  /** Prints a message when saving starts to fail or recovers, unless the next prompt will include the same warning. */
  private async printSaveStatus({ saveFailure, game }: RoomSnapshot): Promise<void> {
    if (saveFailure === null && this.printed.get('saving')) await this.io.write([SAVED_AGAIN]);
    if (saveFailure !== null && game?.isMyTurn && !this.playing?.lines.hasOpenPrompt)
      this.printed.set('saving', saveFailure.cause);
    await this.printIfChanged('saving', saveWarningOf(this.client), saveFailure?.cause);
  }

  /** Returns the printer of a room's game, after introducing the game if it is new. */
  private async follow(game: GameSnapshot): Promise<Playing> {
    if (this.playing?.id !== game.id) {
      this.playing = { id: game.id, lines: new PlainGame(this.client, this.io, this.options), isOver: false };
      await this.playing.lines.introduce(game);
    }
    return this.playing;
  }

  private async printGame(room: RoomSnapshot, game: GameSnapshot, playing: Playing): Promise<boolean> {
    if (isConcluded(game) && !playing.isOver) {
      playing.isOver = true;
      await playing.lines.show(game);
      if (this.options.isOneGame) return false;
      await this.io.write([describeScore(room) ?? [], whatIsNext(room)].flat());
    }
    if (game.result !== null) return true;
    playing.lines.update(game);
    if (!game.isMyTurn || !game.isAlone) await playing.lines.printEvents(game);
    const isAsked = playing.lines.isAsked(game);
    if (isAsked || !game.isMyTurn)
      await this.printIfChanged('turn', game.isAlone || game.isPaused ? [] : whoseTurn(game), String(game.toAct));
    return !isAsked || playing.lines.hasOpenPrompt || playing.lines.show(game);
  }

  private async printIfChanged(topic: Topic, lines: readonly string[], key?: string): Promise<void> {
    const now = lines.length === 0 ? '' : (key ?? lines.join());
    if (now !== this.printed.get(topic)) await this.io.write(lines);
    this.printed.set(topic, now);
  }

  /** Reads and handles one line of input. Returns false if the player quits or the input ends. */
  private async takeLine(): Promise<boolean> {
    const { client, io } = this;
    const line = await readLine(io);
    const { room } = client.snapshot();
    if (line === null) return false;
    if (room === null) return true;
    const { game } = room;
    const isWaking = game !== null && (game.isIdle || (game.autoplayed.length > 0 && line.trim() === ''));
    if (isWaking) client.send(game.isIdle ? { type: 'wake' } : { type: 'autoplay', isOn: false });

    const answer = await runRoomKeyword(line, room, client);
    if (answer !== null) await io.write(answer.ok ? answer.value : [asSentence(answer.reason)]);
    else if (isWaking) return true;
    else if (game !== null && game.result === null && game.id === this.playing?.id) {
      if (isHelp(line)) await io.write(listRoomKeywords(room));
      return this.playing.lines.handleLine(line);
    } else if (isHelp(line)) await io.write(listRoomKeywords(room));
    else
      await io.write([
        `${line.trim() === '' ? '' : `${quote(line.trim())} is not a command here. `}${whatIsNext(room)}`,
      ]);
    return true;
  }
}

function welcomeTo(room: RoomSnapshot): string[] {
  const own = room.seats.find(({ isMine }) => isMine);
  return [
    own === undefined ? `You are watching ${room.names.join(', ')}.` : `You are at the table as ${own.name}.`,
    ...listInvitations(room),
    ...(room.game === null ? [whatIsNext(room)] : ['Type "say" and some words to chat.']),
    ...(room.game?.isPaused ? ['The game is paused.'] : []),
  ];
}

/** Returns the lines that tell a spectator how to get a seat. */
function waysToASeat(room: RoomSnapshot): string[] {
  const { spectators, seats, requests, isJoinable } = room;
  const own = spectators.find(({ isMe }) => isMe);
  if (own === undefined) return [];
  if (seats.some(({ isKeptForMe }) => isKeptForMe)) return ['To go back to your seat, type sit.'];
  const asked = requests.find(({ isMine }) => isMine);
  const free = seats.filter(({ isGivable }) => isGivable).map(({ name }) => `sit ${name}`);
  const ways = [
    asked === undefined ? [] : `You have asked for the seat of ${asked.seatName}.`,
    asked === undefined && free.length > 0 ? `To ask for a seat, type ${free.join(', or ')}.` : [],
    describeWait(room) ?? [],
  ];
  const next = isJoinable ? 'To take a free seat, type sit.' : 'To play in the next game, type sit.';
  return [...ways.flat(), own.wantsToPlay ? 'You will play in the next game, if it has room.' : next];
}

/** Returns the line that tells a player what they can do while no game is in progress. */
function whatIsNext({ isHost, hostName, game }: RoomSnapshot): string {
  const own =
    game === null
      ? 'Type start to begin, ways for other ways to play'
      : 'Type rematch to play again, reopen to change the game';
  return `${isHost ? own : `Waiting for ${hostName ?? 'the host'} to start a game. Type "say" and some words to chat`}, or help.`;
}

function whoseTurn({ toAct, players, seats, deadline }: GameSnapshot): string[] {
  const player = players[toAct ?? -1];
  if (toAct === null || player?.bot !== null) return [];
  const time = deadline === null ? '' : `, with ${formatCount(secondsUntil(deadline, Date.now()), 'second')} left`;
  return [`${seats.includes(toAct) ? 'Your turn' : `Waiting for ${player.name}`}${time}.`];
}
