import { Simulation } from '../bots/simulation.ts';
import { commas } from '../core/text.ts';
import { seatEntrants } from '../match/entrants.ts';
import { newCode } from '../match/seeds.ts';
import { think } from '../match/think.ts';
import { loadSetup } from '../storage/data-files.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import { printable } from '../terminal/printable.ts';
import { toAnsi } from '../tui/text/line.ts';
import type { Call } from './call.ts';
import { demand, UsageError } from './errors.ts';
import { botsOf, gameOf, numberOf, optionsOf, seedOf } from './game-flags.ts';
import { reportData, reportLines } from './simulation-report.ts';

const PROGRESS_MS = 200;

/** `simulate`: bots play one another with no screen. Ctrl+C stops it and prints the results so far. */
export async function simulate(call: Call): Promise<void> {
  const { flags } = call;
  const game = gameOf(call.args[0] ?? '', call);
  if (!flags.has('bots'))
    throw new UsageError(`simulate needs --bots, as in --bots ${game.seats.most === 1 ? 'hard' : 'hard,easy'}`);
  const levels = botsOf(game, call);
  const games = numberOf(call, 'games', 1000, 1, 1_000_000_000);
  const seed = seedOf(call) ?? newCode(6);
  const setup = demand(loadSetup(game, demand(seatEntrants(game, [], levels)), optionsOf(game, call)));
  const simulation = new Simulation(game, demand(game.prepare(setup)), levels);

  let isWanted = true;
  // Not `once`: under npm the signal comes twice, from the terminal and passed on.
  process.on('SIGINT', () => {
    isWanted = false;
  });
  const showProgress = (text: string): boolean =>
    process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(48)}\r`);
  const progress = setInterval(
    () =>
      showProgress(
        `${commas(simulation.games)} of ${commas(games)} games (${Math.floor((100 * simulation.games) / games)}%)`,
      ),
    PROGRESS_MS,
  );
  const started = performance.now();
  await think(simulation.play(games, seed), () => isWanted).finally(() => clearInterval(progress));
  const seconds = (performance.now() - started) / 1000;
  showProgress('');

  if (flags.has('json')) {
    process.stdout.write(`${JSON.stringify(reportData(simulation, seed, seconds))}\n`);
    return;
  }
  const isStyled = process.stdout.isTTY && !flags.has('plain') && process.env.TERM !== 'dumb';
  const abilities = abilitiesOf(process.env, flags.has('ascii'));
  process.stdout.write(
    reportLines(simulation, seed, seconds)
      .map((row) => `${printable(toAnsi(row), abilities, isStyled)}\n`)
      .join(''),
  );
}
