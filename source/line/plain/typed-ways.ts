import { at } from '../../core/lists.ts';
import { matchNames, pickOne, pickSeat } from '../../core/names.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { FAMILIES, type Family, type Way } from '../../games/ways.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { RoomSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeWay, listRules, listWays, type WayMenu } from '../../lobby/protocol/wording/ways.ts';
import { isSameName } from '../../match/players.ts';
import { choose } from './menu/choices.ts';
import type { Dialog } from './questions.ts';

/** Lists a game's ways to play, and asks for one. Returns null if the player goes back or quits. */
export async function askWay(dialog: Dialog, { title }: Family, { ways, preferred }: WayMenu): Promise<Way | null> {
  const items = ways.map((way) => ({ way, label: way.name, value: describeWay(way) }));
  const chosen = await choose(dialog, {
    title: [`Ways to play ${title}.`],
    items,
    preferred: items.find(({ way }) => way === preferred),
    unlisted: (line) => items.find(({ way }) => way === wayTitled(line)),
    question: `Press Enter for ${preferred?.name}, or type a number, a name or back.`,
  });
  return chosen?.way ?? null;
}

/** Returns the way that is a rule set with its defaults, if a typed text is that rule set's title. */
export function wayTitled(text: string): Way | undefined {
  return FAMILIES.flatMap(({ ways }) => ways).find(
    (way) => listRules(way).length === 0 && isSameName(way.game.title, text),
  );
}

/** Finds the way of a family that a typed text names. */
export function readWay({ ways }: Family, text: string): Result<Way> {
  const matches = matchNames(ways, text);
  if (matches.length > 0) return pickOne(matches, text);
  const titled = ways.find((way) => way === wayTitled(text));
  return titled ? ok(titled) : refuse(`the way must be ${listWays(ways)}, not ${quote(text)}`);
}

/** Reads `Amy and Bob` as the command that makes them partners. A single name is the player's own partner. */
export function readPair(text: string, { names, seats }: RoomSnapshot): Result<Command> {
  const everyone = [...names.keys()];
  const parts = names.some((name) => isSameName(name, text)) ? [text] : text.split(/\s+(?:and|with)\s+|\s*,\s*/i);
  if (parts.length > 2) return refuse('name two players, as in Amy and Bob');
  const own = Math.max(
    0,
    seats.findIndex(({ isMine }) => isMine),
  );
  const first = parts.length > 1 ? pickSeat(names, at(parts, 0), everyone) : ok(own);
  const second = pickSeat(names, parts.at(-1) ?? '', everyone);
  if (!first.ok) return first;
  return second.ok ? ok({ type: 'pair', name: at(names, first.value), partner: at(names, second.value) }) : second;
}
