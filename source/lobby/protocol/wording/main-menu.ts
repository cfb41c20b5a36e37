import type { BotId } from '../../../core/game/rivals.ts';
import { RIVALS } from '../../../core/game/rivals.ts';
import { at, sum } from '../../../core/lists.ts';
import { initialOptions, type Options } from '../../../core/options.ts';
import { formatCount } from '../../../core/text.ts';
import { type AnyGame, gameById } from '../../../games/catalog.ts';
import { FAMILIES, type Family, type Way } from '../../../games/ways.ts';
import { withBots } from '../../../match/players.ts';
import type { Settings } from '../../../storage/settings.ts';
import type { MenuPage, SaveSummary } from '../archive.ts';
import type { Command } from '../commands.ts';
import { defaultPerson, defaultRequest } from '../defaults.ts';
import type { GameSnapshot } from '../snapshot.ts';
import { countOpen, describeToday } from './puzzle-words.ts';
import { nextTable } from './tour-words.ts';
import { listWays } from './ways.ts';

/** The title of the main menu. */
export const TAGLINE = 'Monopoly and Uno in a terminal';

/** The game that the main menu suggests to a newcomer, and that a new room for friends starts with. */
export const FEATURED: AnyGame = gameById('monopoly-classic');

/** The solitaire that has a daily deal. */
export const DAILY_GAME: AnyGame = gameById('uno-stack');

/** The command that opens a new room for friends. */
export const NEW_TABLE: Command = { type: 'open', gameId: FEATURED.id, bots: [], isPrivate: true, start: false };

/** The rules and the bots of the game that the main menu suggests. `npm run bench -- first-game` measures them. */
export const FIRST_GAME: { readonly options: Options; readonly bots: readonly BotId[] } = {
  options: { ...initialOptions(FEATURED), rounds: '40', 'house-rules': 'speed-die,short-game' },
  bots: ['mags', 'hazel', 'moss'],
};

/** An entry of the main menu, which the full screen and plain-text mode both offer. */
export type MenuEntry = {
  readonly id: string;
  readonly label: string;
  /** A few words that follow the label. */
  readonly value?: string;
  readonly about?: string;
  /** The game that the entry is about, or that best illustrates it. */
  readonly game?: AnyGame;
} & (
  | { readonly kind: 'continue'; readonly saveId: string }
  | { readonly kind: 'ways'; readonly family: Family }
  | { readonly kind: 'first-game' | 'today' | 'tour' | 'friends' | 'saves' | 'records' | 'settings' | 'quit' }
);

const FIRST_GAME_ENTRY: MenuEntry = {
  kind: 'first-game',
  id: 'bots',
  label: 'Play against bots',
  value: 'your first game',
  about: 'Real Monopoly in about ten minutes. You go first against three bots: trade for a set, and build on it.',
  game: FEATURED,
};

/** Returns the entries of the main menu. Only the first comes and goes: a game to continue, or a newcomer's first. */
export function menuEntries({ latest, isNewcomer, today, tour }: MenuPage): MenuEntry[] {
  const next = nextTable(tour);
  const stars = sum(tour, (table) => table.stars);
  const rival = RIVALS[at(next.rivals, 0)].name;
  return [
    ...(latest !== null ? [continueEntry(latest)] : isNewcomer ? [FIRST_GAME_ENTRY] : []),
    ...FAMILIES.map(familyEntry),
    {
      kind: 'today',
      id: 'today',
      label: 'Today',
      value: describeToday(today),
      about: 'A Monopoly puzzle and a deal of Uno Stack, the same for everyone. New ones come at midnight UTC.',
    },
    {
      kind: 'tour',
      id: 'tour',
      label: 'The Tour',
      value: `next: ${rival}${stars === 0 ? '' : ` · ${formatCount(stars, 'star')}`}`,
      about: `${tour.length} short tables against the rivals, from gentle to hard. Next is "${next.title}".`,
      game: gameById(next.gameId),
    },
    {
      kind: 'friends',
      id: 'friends',
      label: 'Play with friends',
      value: 'ssh or a link',
      about: 'Host a table from here. Friends join from a terminal, a browser or a phone.',
      game: gameById('uno-classic'),
    },
    { kind: 'saves', id: 'saves', label: 'Saved games', about: 'Continue or delete any unfinished game.' },
    {
      kind: 'records',
      id: 'records',
      label: 'Records and replays',
      about: 'Ratings, head-to-head scores, personal bests and finished games.',
    },
    {
      kind: 'settings',
      id: 'settings',
      label: 'Settings',
      about: "Your name, the bots' pace, how games are shown, and what happens automatically.",
    },
    { kind: 'quit', id: 'quit', label: 'Quit' },
  ];
}

/** Returns the id of the entry that the main menu opens on: a game to play now, or else whatever is new. */
export function suggestedId({ latest, isNewcomer, today }: MenuPage): string {
  if (latest !== null) return 'continue';
  return isNewcomer ? FIRST_GAME_ENTRY.id : countOpen(today) > 0 ? 'today' : 'tour';
}

function continueEntry({ id, gameId, title, description }: SaveSummary): MenuEntry {
  const game = gameById(gameId);
  const about = `${title}, ${description}`;
  return { kind: 'continue', id: 'continue', label: 'Continue', value: title, about, game, saveId: id };
}

/** Returns the entry that opens a family's ways to play. A server's lobby has these entries too. */
export function familyEntry(family: Family): MenuEntry & { readonly kind: 'ways' } {
  const { title, note, ways } = family;
  const about = `${listWays(ways)}.`;
  return { kind: 'ways', id: title, label: title, value: note, about, game: ways[0]?.game, family };
}

/** Returns the command that opens a way to play at this keyboard: on its set-up, unless there is nothing to set up. */
export function openWay(way: Way, settings: Settings): Command {
  return { type: 'open-local', request: defaultRequest(way, settings), start: way.game.seats.max === 1 };
}

/** Returns the command that starts today's deal of Uno Stack, or goes on with it. */
export function openDailyDeal(settings: Settings): Command {
  const request = { ...defaultRequest({ game: DAILY_GAME, options: {} }, settings), daily: true, isPreset: true };
  return { type: 'open-local', request, start: true };
}

/** Returns the command that starts the game that the main menu suggests to a newcomer, who moves first in it. */
export function openFirstGame(settings: Settings): Command {
  const { options, bots } = FIRST_GAME;
  const players = withBots([defaultPerson(settings)], bots);
  return { type: 'open-local', request: { gameId: FEATURED.id, players, options, isPreset: true }, start: true };
}

/** Returns the page that a player comes back to from a game: the Tour or Today once one of theirs is over. */
export function originOf(game: GameSnapshot | null): 'menu' | 'today' | 'tour' {
  if (game === null || game.result === null) return 'menu';
  return game.tour !== null ? 'tour' : game.daily !== null ? 'today' : 'menu';
}
