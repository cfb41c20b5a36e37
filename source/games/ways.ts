import { initialOptions, type Options, TOGGLE_ON } from '../core/options.ts';
import { type AnyGame, type GameId, gameById } from './catalog.ts';

/** A named way to play, which is a rule set with its options. */
export interface Way {
  readonly name: string;
  /** What the game is like, in a line of at most 40 columns. */
  readonly line: string;
  /** How long one person and the default bots take, as `npm run bench -- ways` measures it, or null if unknown. */
  readonly minutes: number | null;
  readonly game: AnyGame;
  readonly options: Options;
}

/** What a player calls one game, such as Uno, with its ways to play. Its rule sets share a subcommand. */
export interface Family {
  readonly title: string;
  /** A few words for the menus, which name the rule set that people look for under another title. */
  readonly note: string;
  readonly ways: readonly Way[];
}

/** Every family of games, in menu order. */
export const FAMILIES: readonly Family[] = [
  {
    title: 'Monopoly',
    note: 'also Quick Monopoly',
    ways: [
      way('Short', 'Free deeds, and one bankruptcy ends it', 6, 'monopoly-classic', {
        rounds: '30',
        'house-rules': 'short-game',
      }),
      way('Official', 'By the book, until one player is left', 10, 'monopoly-classic'),
      way('Family rules', 'A jackpot, double on GO, no auctions', 9, 'monopoly-classic', {
        'house-rules': 'jackpot,no-auctions,double-go',
      }),
      way('Speed die', 'A third die hurries the full game along', 8, 'monopoly-classic', {
        'house-rules': 'speed-die',
      }),
      way('Express', 'The short game, with the speed die', 6, 'monopoly-classic', {
        rounds: '40',
        'house-rules': 'speed-die,short-game',
      }),
      way('Ten rounds', 'Quick Monopoly: only cash counts', 2, 'monopoly-quick'),
    ],
  },
  {
    title: 'Uno',
    note: 'also Uno Stack',
    ways: [
      way('Classic', 'One hand, won by the first to go out', 2, 'uno-classic'),
      way('To 500', 'Hand after hand, scored by the book', 23, 'uno-classic', { points: '500' }),
      way('Family rules', 'Stack draw cards, swap hands, jump in', 2, 'uno-classic', {
        'house-rules': 'stacking,seven-zero,jump-in',
      }),
      way('Teams', 'Two against two, with partners opposite', 2, 'uno-classic', { teams: TOGGLE_ON }),
      way('Flip', 'Two-sided cards, with a harsh dark side', 2, 'uno-flip'),
      way('No Mercy', 'Huge penalties, and 25 cards put you out', 3, 'uno-no-mercy'),
      way('Uno Stack', 'A puzzle for one: draw as few as you can', 2, 'uno-stack'),
    ],
  },
];

/** Returns the family that a rule set belongs to. */
export function familyOf({ id, subcommand }: AnyGame): Family {
  const family = FAMILIES.find(({ ways }) => ways.some(({ game }) => game.subcommand === subcommand));
  if (family === undefined) throw new RangeError(`No way to play ${id}`);
  return family;
}

/** Returns the named way that a rule set with these options is, on any board, or undefined if it has no name. */
export function findWay(game: AnyGame, options: Options): Way | undefined {
  const isSame = (other: Way): boolean =>
    game.options.every(
      ({ kind, flag, initial }) => kind === 'board' || (options[flag] ?? initial) === other.options[flag],
    );
  return familyOf(game).ways.find((other) => other.game === game && isSame(other));
}

function way(name: string, line: string, minutes: number, id: GameId, changes: Options = {}): Way {
  const game = gameById(id);
  return { name, line, minutes, game, options: { ...initialOptions(game), ...changes } };
}
