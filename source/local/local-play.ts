import type { PlayerConfig } from '../core/game.ts';
import { at } from '../core/lists.ts';
import type { Options } from '../core/options.ts';
import { ok, type Result } from '../core/result.ts';
import type { AnyGame } from '../games/catalog.ts';
import type { Review } from '../match/aids.ts';
import { BotDriver } from '../match/bot-driver.ts';
import type { MatchSetup } from '../match/history.ts';
import { Match } from '../match/match.ts';
import { humanSeats } from '../match/players.ts';
import { dailySeed, newSeed, utcDate } from '../match/seeds.ts';
import { Sitting } from '../match/sitting.ts';
import type { Autosave } from '../storage/autosave.ts';
import { loadConfig } from '../storage/data-files.ts';
import { shareText } from '../storage/records.ts';
import { Saves } from '../storage/saves.ts';
import { changeSettings, type Preferences, readSettings, type Settings } from '../storage/settings.ts';

/** A game that someone wants to start. Without a seed it gets a fresh one, or the day's if it is `daily`. */
export interface Wish {
  readonly game: AnyGame;
  readonly players: readonly PlayerConfig[];
  readonly options: Options;
  readonly seed?: string;
  readonly daily?: boolean;
}

/** How this run of the program differs from the stored settings. */
export interface Manner {
  /** Whether new games are saved, and their players remembered. */
  readonly saving: boolean;
  readonly preferences: Partial<Preferences>;
}

/** The games played on this machine, one at a time, with their bots and their saves. */
export class LocalPlay {
  readonly saves: Saves;
  settings: Settings;
  /** The latest daily result, to be printed when the program ends. */
  shared: string | null = null;
  private readonly folder: string;
  private readonly saving: boolean;
  private current: { readonly match: Match; readonly bots: BotDriver; readonly autosave: Autosave | null } | null =
    null;

  constructor(folder: string, { saving, preferences }: Manner) {
    this.folder = folder;
    this.saving = saving;
    this.saves = new Saves(folder);
    this.settings = { ...readSettings(folder), ...preferences };
  }

  /** Starts a new game, and remembers its players and options. */
  start({ game, players, options, seed, daily }: Wish): Result<Sitting> {
    const config = loadConfig(game, players, options);
    if (!config.ok) return config;
    const date = daily ? utcDate(Date.now()) : null;
    const sitting = this.deal(
      { game, config: config.value, seed: date === null ? (seed ?? newSeed(players.length)) : dailySeed(date) },
      date,
    );
    if (sitting.ok && this.saving) {
      this.remember((settings) => ({
        ...settings,
        setups: { ...settings.setups, [game.id]: { players, options: config.value.options } },
      }));
    }
    return sitting;
  }

  /** Starts a game from a deal, such as one that was played before. */
  deal(deal: MatchSetup, daily: string | null = null): Result<Sitting> {
    const match = Match.start(deal, daily);
    if (!match.ok) return match;
    return ok(this.sit(match.value, this.saving ? this.saves.startSaving(match.value).autosave : null));
  }

  /** Goes on with a saved game. */
  resume(id: string): Result<Sitting> {
    const saved = this.saves.resume(id);
    return saved.ok ? ok(this.sit(saved.value.match, saved.value.autosave)) : saved;
  }

  /** Changes how games are shown, now and next time. */
  prefer(preferences: Partial<Preferences>): void {
    this.remember((settings) => ({ ...settings, ...preferences }));
  }

  /** The result to pass on, if the current game is a finished daily deal. */
  share(review: Review): string | null {
    const match = this.current?.match;
    if (match === undefined || match.daily === null) return null;
    const { game, daily, marks } = match;
    this.shared = shareText(
      { title: game.title, daily, marks, draws: at(game.standings(match.view(null)), 0).points },
      review,
      this.saves,
    );
    return this.shared;
  }

  /** Puts the current game away. It is already saved. */
  leave(): void {
    this.current?.bots.stop();
    this.current?.autosave?.close();
    this.current = null;
  }

  private remember(change: (settings: Settings) => Settings): void {
    this.settings = change(this.settings);
    changeSettings(this.folder, change);
  }

  private sit(match: Match, autosave: Autosave | null): Sitting {
    this.leave();
    const { players } = match.config;
    const bots = new BotDriver(match, {
      levelOf: (seat) => at(players, seat).bot,
      pace: () => this.settings.pace,
      onError: (error) => {
        throw error;
      },
    });
    this.current = { match, bots, autosave };
    return new Sitting(match, bots, humanSeats(players), true);
  }
}
