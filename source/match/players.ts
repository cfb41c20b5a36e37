import type { Level, PlayerConfig } from '../core/game.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { cleanText, quote } from '../core/text.ts';
import { clip, widthOf } from '../core/width.ts';
import type { AnyGame } from '../games/catalog.ts';

/** The most columns that a name may take. */
export const MAX_NAME_WIDTH = 16;

/** The most UTF-16 units in a name. Marks and joiners take no columns, so their number needs a limit of its own. */
export const MAX_NAME_LENGTH = 64;

const BOT_NAMES = ['Bolt', 'Cog', 'Dynamo', 'Echo', 'Fuse', 'Gizmo', 'Hex', 'Ion', 'Kilo', 'Lever', 'Nano', 'Ohm'];

/** A name as it is kept, or why it cannot be used beside the others. */
export function checkName(text: string, others: readonly string[]): Result<string> {
  const name = cleanText(text.slice(0, 4 * MAX_NAME_LENGTH));
  if (text.length > 4 * MAX_NAME_LENGTH || name.length > MAX_NAME_LENGTH || widthOf(name) > MAX_NAME_WIDTH) {
    return refuse(`the name ${quote(name)} is too long: at most ${MAX_NAME_WIDTH} columns fit`);
  }
  if (widthOf(name) === 0) return refuse('a name cannot be empty');
  return isTaken(name, others) ? refuse(`two players are called ${quote(name)}`) : ok(name);
}

/** Why a game cannot be played by this many, or null if it can. */
export function seatsRefusal({ title, seats }: AnyGame, count: number): string | null {
  if (count >= seats.min && count <= seats.max) return null;
  return `${title} is for ${seats.max === 1 ? 'one player' : `${seats.min} to ${seats.max} players`}, not ${count}`;
}

/** A bot with a name that nobody at the table has. */
export function newBot(level: Level, others: readonly PlayerConfig[]): PlayerConfig {
  const names = others.map(({ name }) => name);
  return { name: BOT_NAMES.find((name) => !isTaken(name, names)) ?? `Bot ${names.length + 1}`, bot: level };
}

/** A person with a stand-in name that nobody at the table has. */
export function newPerson(others: readonly PlayerConfig[]): PlayerConfig {
  const names = others.map(({ name }) => name);
  let number = others.filter(({ bot }) => bot === null).length + 1;
  while (isTaken(`Player ${number}`, names)) number++;
  return { name: `Player ${number}`, bot: null };
}

/** Whether a name is one that `newPerson` gives, not one that somebody chose. */
export function isDefaultName(name: string): boolean {
  return /^Player \d+$/.test(name);
}

/** A name as it is, or with a number after it if someone at the table has it. */
export function uniqueName(name: string, others: readonly PlayerConfig[]): string {
  const names = others.map((other) => other.name);
  let free = name;
  for (let number = 2; isTaken(free, names); number++) free = `${clip(name, MAX_NAME_WIDTH - 3)} ${number}`;
  return free;
}

/** The people in seat order and then the bots, or what is wrong with them. */
export function seatPlayers(game: AnyGame, names: readonly string[], bots: readonly Level[]): Result<PlayerConfig[]> {
  const reason = seatsRefusal(game, names.length + bots.length);
  if (reason !== null) return refuse(reason);
  const players: PlayerConfig[] = [];
  for (const text of names) {
    const name = checkName(
      text,
      players.map((player) => player.name),
    );
    if (!name.ok) return name;
    players.push({ name: name.value, bot: null });
  }
  for (const level of bots) players.push(newBot(level, players));
  return ok(players);
}

/** The seats in which people sit. */
export function humanSeats(players: readonly PlayerConfig[]): number[] {
  return players.flatMap(({ bot }, seat) => (bot === null ? [seat] : []));
}

function isTaken(name: string, others: readonly string[]): boolean {
  return others.some((other) => other.toLowerCase() === name.toLowerCase());
}
