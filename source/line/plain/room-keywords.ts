import { BOT_IDS } from '../../core/game/rivals.ts';
import { describeOption } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatCount, formatList, parseWholeNumber, quote } from '../../core/text.ts';
import { CATALOG, gameById } from '../../games/catalog.ts';
import { FAMILIES, familyOf } from '../../games/ways.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { ChatMessage, RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeRequest, describeScore, describeSeat, describeTeams } from '../../lobby/protocol/wording/describe.ts';
import { chooseWay, describeGame, describeWay } from '../../lobby/protocol/wording/ways.ts';
import { isSameName, nextBot } from '../../match/players.ts';
import { checkTypedName, splitKeyword } from './questions.ts';
import { readOption } from './typed-options.ts';
import { readPair, readWay } from './typed-ways.ts';

/** A keyword that can be typed in a room in plain-text mode, such as `say`. No game move starts with the same word. */
interface RoomKeyword {
  /** What a player types in a room, such as `mute NAME`. Optional arguments are in square brackets. */
  readonly usage: string;
  readonly group: 'everyone' | 'host' | 'set-up';
  /** Carries out a typed line such as `mute NAME`, and returns the reply. The room itself announces any changes. */
  run(subject: string, room: RoomSnapshot, client: Client): Promise<Result<readonly string[]>>;
}

type CommandFor = (subject: string, room: RoomSnapshot) => Command | Result<Command>;

const KEYWORDS: readonly RoomKeyword[] = [
  commandKeyword('say WORDS', 'everyone', (text) => ({ type: 'say', text })),
  queryKeyword('who', listPeople),
  queryKeyword('chat', ({ chat }) => chat.map(chatLine)),
  queryKeyword('invite', listInvitations),
  commandKeyword('sit [PLAYER]', 'everyone', (name) =>
    name === '' ? { type: 'sit-down' } : { type: 'ask-for-seat', name },
  ),
  commandKeyword('mute NAME', 'everyone', mute(true), (name) => `${name} can make you no more offers.`),
  commandKeyword('unmute NAME', 'everyone', mute(false), (name) => `${name} can make you offers again.`),
  commandKeyword('name NAME', 'everyone', setName),
  commandKeyword('leave', 'everyone', () => ({ type: 'leave', keepSeat: false })),
  commandKeyword('pause', 'host', () => ({ type: 'pause-game', isPaused: true })),
  commandKeyword('resume', 'host', () => ({ type: 'pause-game', isPaused: false })),
  commandKeyword('timer SECONDS', 'host', (text) => ({
    type: 'set-timer',
    seconds: text === 'off' ? 0 : (parseWholeNumber(text) ?? Number.NaN),
  })),
  commandKeyword('hurry', 'host', (_subject, { game }) => ({ type: 'play-turn', seat: game?.toAct ?? -1 })),
  commandKeyword('remove NAME', 'host', remove),
  commandKeyword('allow NAME', 'host', answer(true)),
  commandKeyword('deny NAME', 'host', answer(false)),
  commandKeyword('give PLAYER to NAME', 'host', give),
  commandKeyword('host NAME', 'host', (name) => ({ type: 'pass-hosting', name })),
  commandKeyword('rematch', 'host', () => ({ type: 'rematch', sameDeal: false })),
  commandKeyword('reopen', 'host', () => ({ type: 'reopen' })),
  commandKeyword('start', 'set-up', () => ({ type: 'start' })),
  commandKeyword('game NAME', 'set-up', chooseGame),
  queryKeyword('ways', listWaysIn),
  commandKeyword('way NAME', 'set-up', setWay),
  commandKeyword('pair PLAYER and PLAYER', 'set-up', readPair),
  { usage: 'bot [LEVEL]', group: 'set-up', run: addBot },
  commandKeyword('set OPTION VALUE', 'set-up', setOption),
];

/** Carries out a line that starts with a keyword such as `say` or `mute`, and returns the reply, or else null. */
export async function runRoomKeyword(
  line: string,
  room: RoomSnapshot,
  client: Client,
): Promise<Result<readonly string[]> | null> {
  const [word, subject] = splitKeyword(line);
  const keyword = KEYWORDS.find(({ usage }) => usage.split(' ')[0] === word);
  if (keyword === undefined) return null;
  // Extra words after a keyword, as in "leave it" or "start soon", suggest chat, so the keyword is not carried out.
  const isMisspelt = subject === '' ? / [A-Z]/.test(keyword.usage) : !keyword.usage.includes(' ');
  return isMisspelt ? refuse(`type it as: ${keyword.usage}`) : keyword.run(subject, room, client);
}

/** Returns help lines that list the keywords which the player can use in a room. */
export function listRoomKeywords({ isHost, game, gameId, board }: RoomSnapshot): string[] {
  const flags = isHost && game === null ? gameById(gameId).options.map(({ label }) => label.toLowerCase()) : [];
  const usages = (wanted: RoomKeyword['group']): string =>
    KEYWORDS.flatMap(({ usage, group }) => (group === wanted ? usage : [])).join(', ');
  return [
    `At this table, at any time: ${usages('everyone')}, quit. Quitting keeps your seat, and leaving gives it up.`,
    ...(isHost ? [`As the host: ${usages('host')}. Hurry has a bot play the current turn.`] : []),
    ...(isHost && game === null ? [`Before the game: ${usages('set-up')}.`] : []),
    ...(flags.length > 0 ? [`An option is ${formatList(flags, 'or')}, and the value none unsets it.`] : []),
    ...(isHost && board !== null ? [`The boards are ${formatList(board.choices.map(({ name }) => name))}.`] : []),
  ];
}

/** Formats a chat message. A person's message always starts with their name, so it cannot pass for an announcement. */
export function chatLine({ speaker, text }: ChatMessage): string {
  return speaker === null ? text : `${speaker} says: ${text}`;
}

/** Returns a line that describes the game being set up in a room, with its options and players. */
export function describeSetup(room: RoomSnapshot): string {
  const game = gameById(room.gameId);
  const { board, options, turnSeconds } = room;
  // The goal says what a choice of scoring means, and an option that is not set needs no word.
  const settings = game.options.flatMap((option) => {
    const { flag, kind, label } = option;
    if (!options[flag] || kind === 'choice' || kind === 'toggle') return [];
    return `${label.toLowerCase()} ${kind === 'board' ? board?.title : describeOption(option, options)}`;
  });
  const timer = turnSeconds === 0 ? 'no timer' : `${formatCount(turnSeconds, 'second')} for a turn`;
  const rules = `${describeGame(room)}, with ${[...settings, timer].join(', ')}. ${game.text.goal(options)}`;
  return `${rules} Players: ${describeTeams(room) ?? room.names.join(', ')}.`;
}

/** Returns lines with a room's ssh lines and links, after any news of its relay. */
export function listAddresses({ relayNotice, sshLines, links }: RoomSnapshot): string[] {
  return [
    relayNotice ?? [],
    sshLines.map((line) => `Invitation: ${line}`),
    links.map((link) => `Link: ${link}`),
  ].flat();
}

/** Returns lines with a room's invitations, links and code, and the player's own code for rejoining their seat. */
export function listInvitations(room: RoomSnapshot): string[] {
  const { code, rejoinCode, isAtHome } = room;
  return [
    ...listAddresses(room),
    ...(isAtHome ? [] : [`Table code ${code.toUpperCase()}`]),
    ...(rejoinCode === null ? [] : [`Your rejoin code ${rejoinCode.toUpperCase()}: keep it to yourself.`]),
  ];
}

/** Returns lines that list a room's players, spectators and pending requests, and its running score. */
function listPeople(room: RoomSnapshot): string[] {
  const { seats, spectators, requests } = room;
  const lines = [
    seats.map((_seat, index) => describeSeat(room, index)),
    spectators.length === 0 ? [] : `Watching: ${formatList(spectators.map(({ name }) => name))}`,
    describeTeams(room) ?? [],
    requests.map(describeRequest),
    describeScore(room) ?? [],
  ];
  return lines.flat().map((line) => `${line}.`);
}

function queryKeyword(usage: string, linesOf: (room: RoomSnapshot) => string[]): RoomKeyword {
  return { usage, group: 'everyone', run: async (_subject, room) => ok(linesOf(room)) };
}

function commandKeyword(
  usage: string,
  group: RoomKeyword['group'],
  commandFor: CommandFor,
  confirm?: (subject: string) => string,
): RoomKeyword {
  const run: RoomKeyword['run'] = async (subject, room, client) => {
    const made = commandFor(subject, room);
    const command = 'type' in made ? ok(made) : made;
    const sent = command.ok ? await sendAndWait(client, command.value) : command;
    return sent.ok ? ok(confirm === undefined ? [] : [confirm(subject)]) : sent;
  };
  return { usage, group, run };
}

function setName(name: string): Command | Result<Command> {
  const checked = checkTypedName(name);
  return checked.ok ? { type: 'set-name', name } : checked;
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

/** Builds the command to remove someone by name. Spectators match first, as one may be impersonating a player. */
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

/** Builds the command to change the game, which is named as a family such as Uno, or as one of its rule sets. */
function chooseGame(name: string): Command | Result<Command> {
  const family = FAMILIES.find(({ title }) => isSameName(title, name));
  const game = family?.ways[0]?.game ?? CATALOG.find(({ title }) => isSameName(title, name));
  const titles = [...FAMILIES, ...CATALOG].map(({ title }) => title);
  return game === undefined
    ? refuse(`the game must be ${formatList(titles, 'or')}`)
    : { type: 'choose-game', gameId: game.id };
}

function listWaysIn({ gameId }: RoomSnapshot): string[] {
  return familyOf(gameById(gameId)).ways.map((way) => `${way.name}: ${describeWay(way)}`);
}

function setWay(name: string, { gameId }: RoomSnapshot): Command | Result<Command> {
  const way = readWay(familyOf(gameById(gameId)), name);
  return way.ok ? chooseWay(way.value) : way;
}

async function addBot(subject: string, { seats }: RoomSnapshot, client: Client): Promise<Result<readonly string[]>> {
  const bot = subject === '' ? nextBot(seats) : BOT_IDS.find((name) => name === subject.toLowerCase());
  if (bot === undefined) return refuse(`the bot must be ${formatList(BOT_IDS, 'or')}`);
  const added = await sendAndWait(client, { type: 'add-bot' });
  if (!added.ok) return added;
  const set = await sendAndWait(client, { type: 'set-bot', seat: seats.length, bot });
  return set.ok ? ok([]) : set;
}

/** Builds the command to set an option, which is named by its label or its flag. */
function setOption(subject: string, { gameId, options }: RoomSnapshot): Command | Result<Command> {
  const all = gameById(gameId).options;
  const named = all
    .flatMap((option) => [option.label.toLowerCase(), option.flag].map((name) => ({ option, name })))
    .find(({ name }) => `${subject.toLowerCase()} `.startsWith(`${name} `));
  const labels = all.map(({ label }) => label.toLowerCase());
  if (named === undefined) return refuse(`the option must be ${formatList(labels, 'or') || 'one that the game has'}`);
  const text = subject.slice(named.name.length).trim();
  const value = text === '' ? refuse('type it as: set OPTION VALUE') : readOption(named.option, text);
  return value.ok ? { type: 'set-options', options: { ...options, [named.option.flag]: value.value } } : value;
}
