import { type Summary, wilsonInterval } from '../bots/statistics.ts';
import { at } from '../core/lists.ts';
import { formatCount, formatNumber } from '../core/text.ts';
import type { Simulation } from '../match/simulation.ts';

/** A simulation's results as data. */
export function reportData(simulation: Simulation, seed: string, seconds: number): object {
  const { game, games, moves, unfinished, levels, wins, opening, landings } = simulation;
  const draws = simulation.scores.summary();
  return {
    game: game.command,
    rules: game.rules,
    seed,
    games,
    moves,
    seconds,
    unfinished,
    bots: levels.map((level, bot) => ({ level, wins: at(wins, bot), interval: wilsonInterval(at(wins, bot), games) })),
    movesPerGame: simulation.lengths.summary(),
    ...(opening?.kind === 'monopoly' && {
      roundsPerGame: simulation.rounds.summary(),
      landings: opening.table.squares.map(({ name, index }) => ({ name, share: landings.shareOf(index) })),
    }),
    ...(draws !== null && {
      draws,
      par: simulation.pars.summary(),
      overPar: simulation.overPar.summary(),
      atPar: simulation.overPar.shareOf(0),
    }),
  };
}

/** A simulation's results for a person. */
export function reportLines(simulation: Simulation, seed: string, seconds: number): string[] {
  const { game, games, moves, unfinished, levels, wins } = simulation;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const summary = (label: string, figures: Summary | null): string[] =>
    figures === null
      ? []
      : [
          `${label.padEnd(10)}mean ${figures.mean.toFixed(2)}, median ${figures.median}, from ${figures.least} to ${figures.most}`,
        ];
  const results = levels.map((level, bot) => {
    const won = at(wins, bot);
    const [low, high] = wilsonInterval(won, games).map(percent);
    return `${`${bot + 1} ${level}`.padEnd(10)}${won.toFixed(1).padStart(10)}${percent(won / (games || 1)).padStart(8)}   ${low} to ${high}`;
  });
  const isPuzzle = simulation.scores.summary() !== null;
  return [
    `${game.title}: ${formatCount(games, 'game')}, ${formatNumber(moves)} moves in ${seconds.toFixed(1)} s. Seed ${seed}`,
    '',
    ...(levels.length > 1 ? ['Bot             Wins   Share   95% interval', ...results, ''] : []),
    ...(unfinished > 0 ? [`${formatCount(unfinished, 'game')} stopped unfinished.`] : []),
    ...summary('Moves', simulation.lengths.summary()),
    ...summary('Rounds', simulation.rounds.summary()),
    ...summary('Draws', simulation.scores.summary()),
    ...summary('Par', simulation.pars.summary()),
    ...summary('Over par', simulation.overPar.summary()),
    ...(isPuzzle
      ? [
          `The ${levels[0]} bot made par in ${percent(simulation.overPar.shareOf(0))} of the deals whose par was settled.`,
        ]
      : []),
  ];
}
