import { LEVELS } from '../../core/game/config.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, parseWholeNumber, quote } from '../../core/text.ts';
import { CATALOG, gameById } from '../../games/catalog.ts';
import type { Command, Send } from '../../lobby/protocol/client.ts';
import { describeRequest, describeScore, describeSeat, describeTimer } from '../../lobby/protocol/describe.ts';
import type { ChatMessage, RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { isSameName } from '../../match/players.ts';
import { splitCommand } from './questions.ts';

/** Something that can be typed at a shared table in plain lines. No move starts with its word. */
interface TableCommand {
  /** Its word, and then what may follow. */
  readonly usage: string;
  readonly group: 'everyone' | 'host' | 'set-up';
  /** Returns the lines that answer it. What it changes, the table announces. */
  run(subject: string, room: RoomSnapshot, send: Send): Result<readonly string[]>;
}

type CommandFor = (subject: string, room: RoomSnapshot) => Command | Result<Command>;

const COMMANDS: readonly TableCommand[] = [
  sending('say WORDS', 'everyone', (text) => ({ type: 'say', text })),
  telling('who', listPeople),
  telling('chat', ({ chat }) => chat.map(chatLine)),
  telling('invite', listInvitations),
  sending('sit [PLAYER]', 'everyone', (name) => (name === '' ? { type: 'sit-down' } : { type: 'ask-for-seat', name })),
  sending('mute NAME', 'everyone', mute(true), (name) => `${name} can make you no more offers.`),
  sending('unmute NAME', 'everyone', mute(false), (name) => `${name} can make you offers again.`),
  sending('name NAME', 'everyone', (name) => ({ type: 'set-name', name })),
  sending('leave', 'everyone', () => ({ type: 'leave', keepSeat: false })),
  sending('pause', 'host', () => ({ type: 'pause-game', isPaused: true })),
  sending('resume', 'host', () => ({ type: 'pause-game', isPaused: false })),
  sending('timer SECONDS', 'host', (text) => ({
    type: 'set-timer',
    seconds: text === 'off' ? 0 : (parseWholeNumber(text) ?? Number.NaN),
  })),
  sending('hurry', 'host', (_subject, { game }) => ({ type: 'play-turn', seat: game?.toAct ?? -1 })),
  sending('remove NAME', 'host', remove),
  sending('allow NAME', 'host', answer(true)),
  sending('deny NAME', 'host', answer(false)),
  sending('give PLAYER to NAME', 'host', give),
  sending('host NAME', 'host', (name) => ({ type: 'pass-hosting', name })),
  sending('rematch', 'host', () => ({ type: 'rematch', sameDeal: false })),
  sending('reopen', 'host', () => ({ type: 'reopen' })),
  sending('start', 'set-up', () => ({ type: 'start' })),
  sending('game NAME', 'set-up', chooseGame),
  { usage: 'bot [LEVEL]', group: 'set-up', run: addBot },
  sending('set OPTION VALUE', 'set-up', setOption),
];

/** Carries out a line that is a table's command, and gives the answer. Null for any other line. */
export function runTableCommand(line: string, room: RoomSnapshot, send: Send): Result<readonly string[]> | null {
  const [word, subject] = splitCommand(line);
  const command = COMMANDS.find(({ usage }) => usage.split(' ')[0] === word);
  if (command === undefined) return null;
  // "leave it" or "start soon" was more likely meant for the chat, and must not cost a seat or start a game.
  const isMisspelt = subject === '' ? / [A-Z]/.test(command.usage) : !command.usage.includes(' ');
  return isMisspelt ? refuse(`type it as: ${command.usage}`) : command.run(subject, room, send);
}

/** The commands that a member has, in a sentence for each kind. */
export function listTableCommands({ isHost, game, board }: RoomSnapshot): string[] {
  const usages = (wanted: TableCommand['group']): string =>
    COMMANDS.flatMap(({ usage, group }) => (group === wanted ? usage : [])).join(', ');
  return [
    `At this table, at any time: ${usages('everyone')}, quit. Quitting keeps your seat, and leaving gives it up.`,
    ...(isHost ? [`As the host: ${usages('host')}. To hurry is to have a bot play the turn in play.`] : []),
    ...(isHost && game === null ? [`Before the game: ${usages('set-up')}.`] : []),
    ...(isHost && board !== null ? [`The boards are ${formatList(board.choices.map(({ name }) => name))}.`] : []),
  ];
}

/** A message as a line. A person's words always follow their name, so they cannot pass for the table's own. */
export function chatLine({ speaker, text }: ChatMessage): string {
  return speaker === null ? text : `${speaker} says: ${text}`;
}

/** The game that is set up, with its options and its players. */
export function describeSetup(room: RoomSnapshot): string {
  const game = gameById(room.gameId);
  const { board } = room;
  const options = game.options.flatMap(({ flag, kind }) => {
    if (kind !== 'board') return `${flag} ${room.options[flag] || board?.defaults[flag] || 'none'}`;
    return room.options[flag] ? `${flag} ${board?.title}` : [];
  });
  const settings = [...options, `timer ${describeTimer(room.turnSeconds)}`].join(', ');
  return `${game.title}, with ${settings}. Players: ${room.names.join(', ')}.`;
}

/** The lines that lead others to a table, and its member back to their seat. */
export function listInvitations({ sshLines, links, code, rejoinCode, isAtHome }: RoomSnapshot): string[] {
  return [
    ...sshLines.map((line) => `Invitation: ${line}`),
    ...links.map((link) => `Link: ${link}`),
    ...(isAtHome ? [] : [`Table code ${code.toUpperCase()}`]),
    ...(rejoinCode === null ? [] : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself.`]),
  ];
}

/** Who is at a table, what is being asked for, and the score. */
function listPeople(room: RoomSnapshot): string[] {
  const { seats, spectators, requests } = room;
  const lines = [
    seats.map((_seat, index) => describeSeat(room, index)),
    spectators.length === 0 ? [] : `Watching: ${formatList(spectators.map(({ name }) => name))}`,
    requests.map(describeRequest),
    describeScore(room) ?? [],
  ];
  return lines.flat().map((line) => `${line}.`);
}

function telling(usage: string, linesOf: (room: RoomSnapshot) => string[]): TableCommand {
  return { usage, group: 'everyone', run: (_subject, room) => ok(linesOf(room)) };
}

function sending(
  usage: string,
  group: TableCommand['group'],
  commandFor: CommandFor,
  confirm?: (subject: string) => string,
): TableCommand {
  const run: TableCommand['run'] = (subject, room, send) => {
    const made = commandFor(subject, room);
    const command = 'type' in made ? ok(made) : made;
    const sent = command.ok ? send(command.value) : command;
    return sent.ok ? ok(confirm === undefined ? [] : [confirm(subject)]) : sent;
  };
  return { usage, group, run };
}

function answer(isYes: boolean): CommandFor {
  return (name, { requests }) => {
    const request = requests.find((one) => isSameName(one.name, name));
    return request === undefined
      ? refuse(`nobody called ${quote(name)} is asking for anything`)
      : { type: 'answer-request', memberId: request.memberId, isYes };
  };
}

function mute(isMuted: boolean): CommandFor {
  return (name, { names }) => ({
    type: 'mute-offers',
    seat: names.findIndex((other) => isSameName(other, name)),
    isMuted,
  });
}

/** A spectator comes before a seat of the same name, since that is how somebody would pass for its player. */
function remove(name: string, { spectators, seats, game }: RoomSnapshot): Command {
  const spectator = spectators.find((one) => isSameName(one.name, name));
  const botSeat = seats.findIndex((seat) => seat.bot !== null && isSameName(seat.name, name));
  if (spectator !== undefined) return { type: 'remove-spectator', memberId: spectator.id };
  return botSeat >= 0 && game === null ? { type: 'remove-seat', seat: botSeat } : { type: 'remove-player', name };
}

function give(subject: string, { spectators }: RoomSnapshot): Command | Result<Command> {
  const [, name, taker] = /^(.+?) to (.+)$/i.exec(subject) ?? [];
  if (name === undefined || taker === undefined) return refuse('type it as: give PLAYER to NAME');
  const spectator = spectators.find((one) => isSameName(one.name, taker));
  return spectator === undefined
    ? refuse(`nobody called ${quote(taker)} is watching`)
    : { type: 'give-seat', name, memberId: spectator.id };
}

function chooseGame(name: string): Command | Result<Command> {
  const game = CATALOG.find(({ title }) => isSameName(title, name));
  const titles = CATALOG.map(({ title }) => title);
  return game === undefined
    ? refuse(`the game must be ${formatList(titles, 'or')}`)
    : { type: 'choose-game', gameId: game.id };
}

function addBot(subject: string, { seats }: RoomSnapshot, send: Send): Result<readonly string[]> {
  const level = LEVELS.find((name) => name === (subject.toLowerCase() || 'normal'));
  if (level === undefined) return refuse(`the level must be ${formatList(LEVELS, 'or')}`);
  const added = send({ type: 'add-bot' });
  if (!added.ok) return added;
  const set = send({ type: 'set-bot', seat: seats.length, level });
  return set.ok ? ok([]) : set;
}

function setOption(subject: string, { gameId, options }: RoomSnapshot): Command | Result<Command> {
  const [flag = '', ...words] = subject.toLowerCase().split(/\s+/);
  const flags = gameById(gameId).options.map((option) => option.flag);
  if (!flags.includes(flag)) return refuse(`the option must be ${formatList(flags, 'or') || 'one that the game has'}`);
  const value = words.join(' ');
  return { type: 'set-options', options: { ...options, [flag]: value === 'none' ? '' : value } };
}
