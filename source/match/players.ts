import type { PlayerConfig } from '../core/game/config.ts';
import { type BotId, isRival, RIVALS, type RivalId } from '../core/game/rivals.ts';
import { at } from '../core/lists.ts';
import { Random, seedState } from '../core/random.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import { cleanText, quote } from '../core/text.ts';
import { clip, narrowWidthOf } from '../core/width.ts';
import { type GameChoice, seatRangeOf, teamsOf } from './teams.ts';

/** The maximum width of a player's name, in terminal columns. */
export const MAX_NAME_WIDTH = 16;

/** The maximum length of a name in UTF-16 units. A width limit is not enough, as combining marks take no columns. */
export const MAX_NAME_LENGTH = 64;

/** Matches invisible characters: joiners, variation selectors, fillers, and three that are drawn as blanks. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{16fe4}\u{1d159}]/gu;

const BOT_NAMES = ['Bolt', 'Cog', 'Dynamo', 'Echo', 'Fuse', 'Gizmo', 'Hex', 'Ion', 'Kilo', 'Lever', 'Nano', 'Ohm'];

/** The rivals of the `normal` level, in the order in which menus seat them. */
export const REGULARS: readonly RivalId[] = ['rusty', 'mags', 'bruno', 'hazel'];

/** Cleans and validates a player's name, which must be short, not empty, and unlike the other players' names. */
export function checkName(text: string, others: readonly PlayerConfig[]): Result<string> {
  const name = cleanText(text.slice(0, 4 * MAX_NAME_LENGTH));
  if (text.length > 4 * MAX_NAME_LENGTH || name.length > MAX_NAME_LENGTH || narrowWidthOf(name) > MAX_NAME_WIDTH) {
    return refuse(`the name ${quote(name)} is too long: at most ${MAX_NAME_WIDTH} letters fit, or fewer wide ones`);
  }
  if (narrowWidthOf(foldName(name)) === 0) return refuse('a name cannot be empty');
  return isTaken(name, others) ? refuse(`two players are called ${quote(name)}`) : ok(name);
}

/** Checks that a game can be played by a given number of players. */
export function checkPlayerCount(choice: GameChoice, count: number): Result {
  const { min, max } = seatRangeOf(choice);
  if (count >= min && count <= max) return OK;
  if (teamsOf(choice) !== null) return refuse(`teams are for ${max} players, not ${count}`);
  return refuse(`${choice.game.title} is for ${max === 1 ? 'one player' : `${min} to ${max} players`}, not ${count}`);
}

/** Returns a bot with a name that no other player has. */
export function newBot(bot: BotId, others: readonly PlayerConfig[]): PlayerConfig {
  if (isRival(bot)) return { name: uniqueName(RIVALS[bot].name, others), bot };
  return { name: BOT_NAMES.find((name) => !isTaken(name, others)) ?? `Bot ${others.length + 1}`, bot };
}

/** Returns the bot that a menu adds to some players: one of the regulars, or a plain one once they are all seated. */
export function nextBot(others: readonly PlayerConfig[]): BotId {
  const isFree = (rival: RivalId): boolean =>
    others.every(({ bot }) => bot !== rival) && !isTaken(RIVALS[rival].name, others);
  return REGULARS.find(isFree) ?? 'normal';
}

/** Returns a list of players with some bots added at its end. */
export function withBots(players: readonly PlayerConfig[], bots: readonly BotId[]): PlayerConfig[] {
  const all = [...players];
  for (const bot of bots) all.push(newBot(bot, all));
  return all;
}

/** Returns a human player with a default name, such as "Player 2", that no other player has. */
export function newPerson(others: readonly PlayerConfig[]): PlayerConfig {
  let number = others.filter(({ bot }) => bot === null).length + 1;
  while (isTaken(`Player ${number}`, others)) number++;
  return { name: `Player ${number}`, bot: null };
}

/** Returns whether a name is a default one such as "Player 2", rather than one that somebody chose. */
export function isDefaultName(name: string): boolean {
  return /^Player \d+$/.test(name);
}

/** Returns a name unchanged if it is free, or with a number appended if another player has it. */
export function uniqueName(name: string, others: readonly PlayerConfig[]): string {
  let free = name;
  for (let number = 2; isTaken(free, others); number++) free = `${clip(name, MAX_NAME_WIDTH - 3)} ${number}`;
  return free;
}

/** Builds and validates a game's list of players: the named people in order, followed by the bots. */
export function seatPlayers(
  choice: GameChoice,
  names: readonly string[],
  bots: readonly BotId[],
): Result<PlayerConfig[]> {
  const count = checkPlayerCount(choice, names.length + bots.length);
  if (!count.ok) return count;
  const people = checkNames(names.map((name) => ({ name, bot: null })));
  return people.ok ? ok(withBots(people.value, bots)) : people;
}

/** Validates a list of players that a client has sent, and returns it with the names cleaned and no pieces picked. */
export function checkPlayers(choice: GameChoice, given: readonly PlayerConfig[]): Result<PlayerConfig[]> {
  const count = checkPlayerCount(choice, given.length);
  return count.ok ? checkNames(given) : count;
}

function checkNames(given: readonly PlayerConfig[]): Result<PlayerConfig[]> {
  const players: PlayerConfig[] = [];
  for (const { name: text, bot } of given) {
    const name = checkName(text, players);
    if (!name.ok) return name;
    players.push({ name: name.value, bot });
  }
  return ok(players);
}

/** Shuffles the players using a seed, independently of the game's own random generator. Partners stay partners. */
export function shuffledPlayers(choice: GameChoice, players: readonly PlayerConfig[], seed: string): PlayerConfig[] {
  const random = new Random(seedState(`seats\0${seed}`));
  const teams = teamsOf(choice);
  if (teams === null) return random.shuffle(players);
  const drawn = random.shuffle(teams).flatMap((team) => random.shuffle(team));
  return players.map((_player, seat) => at(players, at(drawn, teams.flat().indexOf(seat))));
}

/** Returns the indices of the seats that belong to people rather than to bots. */
export function humanSeats(players: readonly PlayerConfig[]): number[] {
  return players.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
}

/** Returns whether two names are the same, ignoring case and invisible characters. */
export function isSameName(name: string, other: string): boolean {
  return name === other || foldName(name) === foldName(other);
}

/** Returns a name in the form in which names are compared: in lower case, and without invisible characters. */
export function foldName(name: string): string {
  return cleanText(name.replace(INVISIBLE, '')).toLowerCase();
}

function isTaken(name: string, others: readonly PlayerConfig[]): boolean {
  return others.some((other) => isSameName(other.name, name));
}
