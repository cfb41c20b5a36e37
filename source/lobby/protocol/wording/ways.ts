import { isSolitaire } from '../../../bots/catalog.ts';
import { chosenValues, describeOption, type Option, type Options } from '../../../core/options.ts';
import { asSentence, formatList } from '../../../core/text.ts';
import { findGame, gameById } from '../../../games/catalog.ts';
import { type Family, findWay, type Way } from '../../../games/ways.ts';
import { checkPlayerCount, humanSeats } from '../../../match/players.ts';
import { type GameChoice, seatRangeOf } from '../../../match/teams.ts';
import type { Settings } from '../../../storage/settings.ts';
import type { Command } from '../commands.ts';
import { defaultBots, rememberedOptions } from '../defaults.ts';
import type { RoomListing, RoomSnapshot } from '../snapshot.ts';

/** Some ways to play that a menu offers, and the one that it starts on. */
export interface WayMenu {
  readonly ways: readonly Way[];
  readonly preferred: Way | undefined;
}

/** Returns a family's ways, and then each set-up of the player's own. The way that was played last is preferred. */
export function wayMenuOf(family: Family, settings: Settings): WayMenu {
  const played = Object.keys(settings.setups)
    .flatMap((id) => findGame(id) ?? [])
    .filter((game) => family.ways.some((way) => way.game === game))
    .map((game) => wayOf({ game, options: rememberedOptions(game, settings) }));
  return { ways: [...new Set([...family.ways, ...played])], preferred: played.at(-1) ?? family.ways[0] };
}

/** Returns the way that a rule set with these options is. If it has no name, its line lists what has been changed. */
export function wayOf({ game, options }: GameChoice): Way {
  const line = listRules({ game, options }).join('; ');
  return findWay(game, options) ?? { name: `Custom ${game.title}`, line, minutes: null, game, options };
}

/** Formats the names of some ways as alternatives. */
export function listWays(ways: readonly Way[]): string {
  return formatList(
    ways.map(({ name }) => name),
    'or',
  );
}

/** Returns a room's rule set and options. */
export function choiceIn({ gameId, options }: RoomListing): GameChoice {
  return { game: gameById(gameId), options };
}

/** Returns a room's game with its way to play, such as "Classic Monopoly (Short)", unless the title says it all. */
export function describeGame(room: RoomListing): string {
  const choice = choiceIn(room);
  const { title } = choice.game;
  if (listRules(choice).length === 0) return title;
  return `${title} (${findWay(choice.game, choice.options)?.name ?? 'custom'})`;
}

/** Returns a phrase for each rule in which some options differ from their rule set's defaults. The board is no rule. */
export function listRules({ game, options }: GameChoice): string[] {
  return game.options.flatMap((option) =>
    (options[option.flag] ?? option.initial) === option.initial ? [] : phrasesFor(option, options),
  );
}

/** Formats how long a way to play takes, such as "about 10 minutes", or returns an empty text if that is unknown. */
export function describeLength({ minutes }: Way): string {
  return minutes === null ? '' : `about ${minutes} minutes`;
}

/** Formats what a way to play is like and how long it takes, as one or two sentences. */
export function describeWay(way: Way): string {
  const length = describeLength(way) + (way.minutes === null || isSolitaire(way.game) ? '' : ' against bots');
  return [way.line, length].flatMap((part) => (part === '' ? [] : asSentence(part))).join(' ');
}

/** Formats how many can play, such as "2 to 8 players". */
export function describeSeatRange(choice: GameChoice): string {
  const { min, max } = seatRangeOf(choice);
  return max === 1 ? '1 player' : `${min === max ? max : `${min} to ${max}`} players`;
}

/** Returns the reason why a room's people are too many for a way to play, or undefined if they fit. */
export function refusalOf(way: Way, { seats }: RoomSnapshot): string | undefined {
  const people = humanSeats(seats).length;
  return people > seatRangeOf(way).max ? checkPlayerCount(way, people).reason : undefined;
}

/** Returns the command that changes a room to a way to play. */
export function chooseWay({ game, options }: Way): Command {
  return { type: 'choose-game', gameId: game.id, options };
}

/** Returns the command that opens a private room on a server, in which a person plays alone or against bots. */
export function openAlone(way: Way, start: boolean): Command {
  return { type: 'open', gameId: way.game.id, options: way.options, bots: defaultBots(way), isPrivate: true, start };
}

function phrasesFor(option: Option, options: Options): string[] {
  if (option.kind === 'board') return [];
  if (option.kind === 'toggle') return [option.label];
  if (option.kind === 'switches') return chosenValues(option, options).map(({ label }) => label);
  return [`${option.label}: ${describeOption(option, options).toLowerCase()}`];
}
