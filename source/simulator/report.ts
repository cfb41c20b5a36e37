import { isRival, levelOf } from '../core/game/rivals.ts';
import { at, sum } from '../core/lists.ts';
import type { Options } from '../core/options.ts';
import { formatCount, formatList, formatNumber } from '../core/text.ts';
import type { AnyGame, AnyView } from '../games/catalog.ts';
import { teamsOf } from '../match/teams.ts';
import type { BotKind } from './simulation.ts';
import { type Summary, wilsonInterval } from './statistics.ts';
import type { Tally } from './tally.ts';

/** The set-up and results of a finished simulation. */
export interface SimulationReport {
  readonly game: AnyGame;
  readonly options: Options;
  readonly bots: readonly BotKind[];
  readonly seed: string;
  /** The view at the start of a simulated game, from which the report takes the names of the board's squares. */
  readonly opening: AnyView;
  readonly tally: Tally;
  readonly seconds: number;
}

/** Returns a simulation's results as the object that `--json` prints. */
export function reportData(report: SimulationReport): object {
  const { game, bots, seed, opening, tally, seconds } = report;
  const { games, moves, unfinished, wins, landings } = tally;
  const draws = tally.scores.summary();
  return {
    game: game.subcommand,
    rules: game.variant,
    seed,
    games,
    moves,
    seconds,
    unfinished,
    bots: bots.map((kind, bot) => ({
      ...(kind !== 'external' && isRival(kind) ? { level: levelOf(kind), rival: kind } : { level: kind }),
      wins: at(wins, bot),
      interval: wilsonInterval(at(wins, bot), games),
    })),
    teams: teamsOf(report)?.map((team) => {
      const won = winsOf(team, tally);
      return { bots: team, wins: won, interval: wilsonInterval(won, games) };
    }),
    movesPerGame: tally.lengths.summary(),
    ...(game.track && {
      roundsPerGame: tally.rounds.summary(),
      landings: game.track.squareNames(opening).map((name, index) => ({ name, share: landings.shareOf(index) })),
    }),
    ...(draws !== null && {
      draws,
      par: tally.pars.summary(),
      overPar: tally.overPar.summary(),
      atPar: tally.overPar.shareOf(0),
    }),
  };
}

/** Formats a simulation's results as lines of text for a person to read. */
export function reportLines(report: SimulationReport): string[] {
  const { game, bots, seed, tally, seconds } = report;
  const { games, moves, unfinished } = tally;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const summary = (label: string, figures: Summary | null): string[] =>
    figures === null
      ? []
      : [
          `${label.padEnd(10)}mean ${figures.mean.toFixed(2)}, median ${figures.median}, from ${figures.least} to ${figures.most}`,
        ];
  const teams = teamsOf(report);
  const sides = teams ?? bots.map((_level, bot) => [bot]);
  const nameOf = (side: readonly number[]): string => formatList(side.map((bot) => `${bot + 1} ${at(bots, bot)}`));
  const nameWidth = Math.max(10, ...sides.map((side) => nameOf(side).length));
  const heading = `${(teams ? 'Team' : 'Bot').padEnd(nameWidth)}      Wins   Share   95% interval`;
  const results = sides.map((side) => {
    const won = winsOf(side, tally);
    const [low, high] = wilsonInterval(won, games).map(percent);
    return `${nameOf(side).padEnd(nameWidth)}${won.toFixed(1).padStart(10)}${percent(won / (games || 1)).padStart(8)}   ${low} to ${high}`;
  });
  const isSolitaire = tally.scores.summary() !== null;
  return [
    `${game.title}: ${formatCount(games, 'game')}, ${formatNumber(moves)} moves in ${seconds.toFixed(1)} s. Seed ${seed}`,
    '',
    ...(bots.length > 1 ? [heading, ...results, ''] : []),
    ...(unfinished > 0 ? [`${formatCount(unfinished, 'game')} stopped unfinished.`] : []),
    ...summary('Moves', tally.lengths.summary()),
    ...summary('Rounds', tally.rounds.summary()),
    ...summary('Draws', tally.scores.summary()),
    ...summary('Par', tally.pars.summary()),
    ...summary('Over par', tally.overPar.summary()),
    ...(isSolitaire
      ? [`The ${bots[0]} bot made par in ${percent(tally.overPar.shareOf(0))} of the deals whose par was settled.`]
      : []),
  ];
}

/** Returns the wins of a team of bots. The bots rotate by one seat between games, which keeps partners together. */
function winsOf(team: readonly number[], { wins }: Tally): number {
  return sum(team, (bot) => at(wins, bot));
}
