import { readFileSync } from 'node:fs';
import type { BoardData, BoardSummary, Boards, DataFiles } from '../../source/core/game/boards.ts';
import type { GameConfig } from '../../source/core/game/config.ts';
import type { Game } from '../../source/core/game/game.ts';
import type { Step } from '../../source/core/game/outcome.ts';
import { type BotId, isRival, RIVALS } from '../../source/core/game/rivals.ts';
import { at, range } from '../../source/core/lists.ts';
import { checkOptions, type Options } from '../../source/core/options.ts';
import type { Result } from '../../source/core/result.ts';
import type { AnyEvent, AnyGame, AnyView, GameId } from '../../source/games/catalog.ts';
import { type Bot, playBots } from '../../source/match/bot-loop.ts';

/** The texts of board files, by file name. */
type FileTexts = Readonly<Record<string, string>>;

/** The parts of a game's set-up that differ from its defaults. */
export interface GameSettings {
  /** A count of people, or a bot level (or null for a person) for each seat. */
  readonly players?: number | readonly (BotId | null)[];
  readonly options?: Options;
  readonly files?: FileTexts;
}

/** The value of a result that must be a success. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** Narrows a game's state, which matches and the bots' loop hold as `unknown`, to its class. Throws for another class. */
export function stateAs<State>(StateClass: new (fields: never) => State, state: unknown): State {
  if (!(state instanceof StateClass)) throw new TypeError(`The state is not a ${StateClass.name}`);
  return state;
}

/** A game's standard data files, with some replaced by the given texts. */
export function filesFor({ boards }: { boards: Boards }, own: FileTexts = {}): DataFiles {
  const names = [...boards.files, ...boards.optionalFiles.filter((name) => name in own)];
  return Object.fromEntries(
    names.map((name) => [
      name,
      own[name] !== undefined
        ? { source: name, text: own[name], standard: false }
        : {
            source: `the standard ${name}`,
            text: readFileSync(new URL(`../../assets/${name}`, import.meta.url), 'utf8'),
            standard: true,
          },
    ]),
  );
}

const parsedBoards = new Map<string, Result<BoardSummary>>();

/** Returns a game's parsed board. Boards are cached, because parsing one takes longer than most tests do. */
function boardDataFor({ id, boards }: AnyGame, files: FileTexts, options: Options, players: number): BoardData | null {
  if (boards === undefined) return null;
  const key = JSON.stringify([id, files, options, players]);
  const parsed = parsedBoards.get(key) ?? boards.read(filesFor({ boards }, files), options, players);
  parsedBoards.set(key, parsed);
  return structuredClone(unwrap(parsed).data);
}

const NAMES = ['Amy', 'John', 'Mia', 'Omar', 'Pia', 'Quinn', 'Rosa', 'Sam', 'Tess', 'Uma'];

/** Returns the config of a game with the given settings. */
export function configFor(
  game: AnyGame,
  { players = game.seats.min, options = {}, files = {} }: GameSettings = {},
): GameConfig {
  const levels = typeof players === 'number' ? range(players).map(() => null) : players;
  const checked = unwrap(checkOptions(game.options, options));
  return {
    players: levels.map((bot, seat) => ({ name: isRival(bot) ? RIVALS[bot].name : at(NAMES, seat), bot })),
    options: checked,
    board: boardDataFor(game, files, checked, levels.length),
  };
}

/** The function that starts games of one set-up from a seed. */
export function starterFor<State>(
  game: Game<State, AnyView, unknown, AnyEvent, GameId>,
  settings?: GameSettings,
): (seed: string) => Step<State, AnyEvent> {
  return unwrap(game.rules.prepare(configFor(game, settings)));
}

/** Every step of a game that is played to its end with a bot in each seat. */
export function* playOut(
  game: AnyGame,
  state: unknown,
  seed: string,
  bots: readonly Bot[],
): Generator<Step<unknown, AnyEvent>> {
  for (const move of playBots({ game, state, seed, moveNumber: 0 }, (seat) => at(bots, seat)))
    if (move) yield move.step;
}

/** Plays a game to its end with a bot in each seat, and returns its last state. */
export function finalState(game: AnyGame, first: unknown, seed: string, bots: readonly Bot[]): unknown {
  let last = first;
  for (const { state } of playOut(game, first, seed, bots)) last = state;
  return last;
}
