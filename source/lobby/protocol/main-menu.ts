import { isPuzzle } from '../../bots/catalog.ts';
import { initialOptions } from '../../core/options.ts';
import { type AnyGame, CATALOG, gameById } from '../../games/catalog.ts';
import type { Settings } from '../../storage/settings.ts';
import type { SaveSummary } from './archive.ts';
import type { Command, GameRequest } from './commands.ts';
import { againstBots, defaultPerson, defaultRequest } from './defaults.ts';

/** The title of the main menu. */
export const TAGLINE = 'Monopoly and Uno in a terminal';

/** The game that the main menu suggests to a newcomer, and that a new room for friends starts with. */
export const FEATURED: AnyGame = gameById('monopoly-classic');

/** The command that opens a new room for friends. */
export const NEW_TABLE: Command = { type: 'open', gameId: FEATURED.id, bots: [], isPrivate: true, start: false };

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
  | {
      readonly kind: 'game';
      /** Whether the players and options are offered for change before the game starts. */
      readonly hasSetup: boolean;
      requestFor(settings: Settings): GameRequest;
    }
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
      about: 'A short classic game against two bots: 20 rounds, two deeds each to start, and most worth wins.',
      game: FEATURED,
      hasSetup: false,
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
    ...CATALOG.map(gameEntry),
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

function gameEntry(game: AnyGame): MenuEntry {
  const { min, max } = game.seats;
  return {
    kind: 'game',
    id: game.id,
    label: game.title,
    value: max === 1 ? '1 player' : `${min}-${max} players`,
    about: game.summary,
    game,
    hasSetup: max > 1,
    requestFor: (settings) => defaultRequest(game, settings),
  };
}

function dailyEntry(game: AnyGame): MenuEntry {
  return {
    kind: 'game',
    id: `daily ${game.id}`,
    label: `Daily ${game.title}`,
    about: 'The same deal for everyone today. Only your first attempt counts.',
    game,
    hasSetup: false,
    requestFor: (settings) => ({ ...defaultRequest(game, settings), daily: true }),
  };
}

/** Returns the game that the main menu suggests to a newcomer: a short one, in which buying every deed is good play. */
function firstGame(settings: Settings): GameRequest {
  return {
    gameId: FEATURED.id,
    players: againstBots(FEATURED, defaultPerson(settings)),
    options: { ...initialOptions(FEATURED), rounds: '20', 'house-rules': 'dealt-deeds' },
    isShuffled: true,
    isPreset: true,
  };
}
