import { asSentence, formatCount } from '../../core/text.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import { describeRequest, describeScore, describeWait, secondsUntil } from '../../lobby/protocol/describe.ts';
import type { GameSnapshot, RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { GameGone, isConcluded, SAVED_AGAIN, saveWarningOf, waitForChange } from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { PlainGame, type PlainOptions } from './plain-game.ts';
import { readCommand } from './questions.ts';
import { chatLine, describeSetup, listInvitations, listTableCommands, runTableCommand } from './room-keywords.ts';

/** Something that is said again only when it changes. */
type Topic = 'set-up' | 'requests' | 'seats' | 'saving' | 'turn';

/** How a shared table in plain lines is shown. */
export interface PlainTableOptions extends PlainOptions {
  /** Whether the client came for one game, as with a game's command at home. */
  readonly isOneGame: boolean;
}

/** A shared table in plain lines. It tells what others do and say as it happens, and takes its commands at any time. */
export class PlainTable {
  private playing: { readonly id: number; readonly lines: PlainGame; isOver: boolean } | null = null;
  private lastMessageId = this.client.snapshot().room?.chat.at(-1)?.id ?? 0;
  private rejoinCode = this.client.snapshot().room?.rejoinCode;
  /** What was last said on each topic. */
  private readonly said = new Map<Topic, string>();

  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly options: PlainTableOptions,
  ) {}

  /** Stays at the table until the client is no longer at it. Says whether to go on, as opposed to quitting. */
  async stay(): Promise<boolean> {
    const { client, io } = this;
    try {
      for (let isFirst = true; ; isFirst = false) {
        const snapshot = client.snapshot();
        const { room } = snapshot;
        if (room === null) return true;
        if (isFirst && !this.options.isOneGame) await io.write(welcomeTo(room));
        if (!(await this.tell(room))) return false;
        if ((await waitForChange(client, snapshot, this.isBusy(room) ? undefined : io)) && !(await this.takeLine()))
          return false;
      }
    } catch (error) {
      if (error instanceof GameGone) return true;
      throw error;
    }
  }

  /** Alone with bots, lines wait their turn as they do at home, so that a script can send them all at once. */
  private isBusy({ game }: RoomSnapshot): boolean {
    if (!game?.isAlone || game.isMyTurn || game.isPaused || isConcluded(game)) return false;
    // Unhurried bots could take an hour to come to the end.
    return this.options.isOneGame || (game.autoplayed.length === 0 && !game.isOut);
  }

  /** Prints what is new, and says whether to go on. */
  private async tell(room: RoomSnapshot): Promise<boolean> {
    const { game, chat, requests } = room;
    const messages = chat.filter(({ id }) => id > this.lastMessageId);
    this.lastMessageId = messages.at(-1)?.id ?? this.lastMessageId;
    const asked = room.isHost ? requests : [];
    // The moves come first, since what the table announces follows from them.
    if (game !== null && game.id === this.playing?.id && (!game.isAlone || game.result !== null))
      await this.playing.lines.tellEvents(game);
    await this.io.write(messages.map(chatLine));
    if (room.rejoinCode !== this.rejoinCode) await this.io.write(listInvitations(room).slice(-1));
    this.rejoinCode = room.rejoinCode;
    await this.sayOnce('set-up', game === null ? [describeSetup(room)] : []);
    await this.sayOnce(
      'requests',
      asked.map((request) => `${describeRequest(request)}: type allow ${request.name}, or deny ${request.name}.`),
    );
    await this.sayOnce('seats', waysToASeat(room));
    await this.tellSaving(room);
    return game === null || this.isBusy(room) || this.tellGame(room, game);
  }

  /** A prompt that is about to be written has the warning in it already. */
  private async tellSaving({ saveFailure, game }: RoomSnapshot): Promise<void> {
    if (saveFailure === null && this.said.get('saving')) await this.io.write([SAVED_AGAIN]);
    if (saveFailure !== null && game?.isMyTurn && !this.playing?.lines.isAsking)
      this.said.set('saving', saveFailure.cause);
    await this.sayOnce('saving', saveWarningOf(this.client), saveFailure?.cause);
  }

  private async tellGame(room: RoomSnapshot, game: GameSnapshot): Promise<boolean> {
    if (this.playing?.id !== game.id) {
      this.playing = { id: game.id, lines: new PlainGame(this.client, this.io, this.options), isOver: false };
      await this.playing.lines.introduce(game);
    }
    const { playing } = this;
    if (isConcluded(game) && !playing.isOver) {
      playing.isOver = true;
      await playing.lines.show(game);
      if (this.options.isOneGame) return false;
      await this.io.write([describeScore(room) ?? [], whatIsNext(room)].flat());
    }
    if (game.result !== null) return true;
    playing.lines.follow(game);
    if (!game.isMyTurn || !game.isAlone) await playing.lines.tellEvents(game);
    await this.sayOnce('turn', game.isAlone || game.isPaused ? [] : whoseTurn(game), String(game.toAct));
    return !game.isMyTurn || playing.lines.isAsking || playing.lines.show(game);
  }

  private async sayOnce(topic: Topic, lines: readonly string[], key?: string): Promise<void> {
    const now = lines.length === 0 ? '' : (key ?? lines.join());
    if (now !== this.said.get(topic)) await this.io.write(lines);
    this.said.set(topic, now);
  }

  /** Reads a line and acts on it. Says whether to go on. */
  private async takeLine(): Promise<boolean> {
    const { client, io } = this;
    const line = await readCommand(io);
    const { room } = client.snapshot();
    if (line === null) return false;
    if (room === null) return true;
    const { game } = room;
    const isWaking = game !== null && (game.isIdle || (game.autoplayed.length > 0 && line.trim() === ''));
    if (isWaking) client.send(game.isIdle ? { type: 'wake' } : { type: 'autoplay', isOn: false });

    const answer = runTableCommand(line, room, client.send);
    const isHelp = ['help', '?'].includes(line.trim().toLowerCase());
    if (answer !== null) await io.write(answer.ok ? answer.value : [asSentence(answer.reason)]);
    else if (isWaking) return true;
    else if (game !== null && game.result === null && game.id === this.playing?.id) {
      if (isHelp) await io.write(listTableCommands(room));
      await this.playing.lines.answer(line);
    } else await io.write(isHelp ? listTableCommands(room) : [whatIsNext(room)]);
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

/** How a spectator could come to play. */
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

/** What can be done while no game is being played. */
function whatIsNext({ isHost, hostName, game }: RoomSnapshot): string {
  const own = game === null ? 'Type start to begin' : 'Type rematch to play again, reopen to change the game';
  return `${isHost ? own : `Waiting for ${hostName ?? 'the host'} to start a game. Type "say" and some words to chat`}, or help.`;
}

function whoseTurn({ toAct, players, seats, deadline }: GameSnapshot): string[] {
  const player = players[toAct ?? -1];
  if (toAct === null || player?.bot !== null) return [];
  const time = deadline === null ? '' : `, with ${formatCount(secondsUntil(deadline, Date.now()), 'second')} left`;
  return [`${seats.includes(toAct) ? 'Your turn' : `Waiting for ${player.name}`}${time}.`];
}
