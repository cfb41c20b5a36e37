import { isPuzzle } from '../../bots/catalog.ts';
import type { BotId } from '../../core/game/rivals.ts';
import { initialOptions, type Options } from '../../core/options.ts';
import { type AnyGame, CATALOG, gameById } from '../../games/catalog.ts';
import { FAMILIES, type Family, type Way } from '../../games/ways.ts';
import { withBots } from '../../match/players.ts';
import type { Settings } from '../../storage/settings.ts';
import type { SaveSummary } from './archive.ts';
import type { Command, GameRequest } from './commands.ts';
import { defaultPerson, defaultRequest } from './defaults.ts';
import { listWays } from './ways.ts';

/** The title of the main menu. */
export const TAGLINE = 'Monopoly and Uno in a terminal';

/** The game that the main menu suggests to a newcomer, and that a new room for friends starts with. */
export const FEATURED: AnyGame = gameById('monopoly-classic');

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
  | { readonly kind: 'game'; requestFor(settings: Settings): GameRequest }
  | { readonly kind: 'ways'; readonly family: Family }
  | { readonly kind: 'friends' | 'saves' | 'records' | 'settings' | 'quit' }
);

/** Returns the entries of the main menu. `latest` is the unfinished game to offer first, if there is one. */
export function menuEntries(latest: SaveSummary | null): MenuEntry[] {
  return [
    ...(latest === null ? [] : [continueEntry(latest)]),
    {
      kind: 'game',
      id: 'bots',
      label: 'Play against bots',
      value: 'Monopoly',
      about: 'Real Monopoly in about ten minutes. You go first against three bots: trade for a set, and build on it.',
      game: FEATURED,
      requestFor: firstGame,
    },
    {
      kind: 'friends',
      id: 'friends',
      label: 'Play with friends',
      value: 'ssh or a link',
      about: 'Host a table from here. Friends join from a terminal, a browser or a phone.',
      game: gameById('uno-classic'),
    },
    ...FAMILIES.map(familyEntry),
    ...CATALOG.filter(isPuzzle).map(dailyEntry),
    { kind: 'saves', id: 'saves', label: 'Saved games', about: 'Continue or delete any unfinished game.' },
    {
      kind: 'records',
      id: 'records',
      label: 'Records and replays',
      about: 'Wins, streaks, draws over par and finished games.',
    },
    {
      kind: 'settings',
      id: 'settings',
      label: 'Settings',
      about: "Your name, the bots' pace, how games are shown, and what Monopoly does unasked.",
    },
    { kind: 'quit', id: 'quit', label: 'Quit' },
  ];
}

function continueEntry({ id, gameId, description }: SaveSummary): MenuEntry {
  const game = gameById(gameId);
  const about = `${game.title}, ${description}`;
  return { kind: 'continue', id: 'continue', label: 'Continue', value: game.title, about, game, saveId: id };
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

function dailyEntry(game: AnyGame): MenuEntry {
  return {
    kind: 'game',
    id: `daily ${game.id}`,
    label: `Daily ${game.title}`,
    about: 'The same deal for everyone today. Only your first attempt counts.',
    game,
    requestFor: (settings) => ({ ...defaultRequest({ game, options: {} }, settings), daily: true, isPreset: true }),
  };
}

/** Returns the request for the game that the main menu suggests to a newcomer, who moves first in it. */
function firstGame(settings: Settings): GameRequest {
  const { options, bots } = FIRST_GAME;
  return { gameId: FEATURED.id, players: withBots([defaultPerson(settings)], bots), options, isPreset: true };
}
