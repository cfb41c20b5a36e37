import { type Fault, playExternalGame } from './external/external-game.ts';
import { ExternalProgram } from './external/external-program.ts';
import { GameQueue } from './game-queue.ts';
import { Simulation, type SimulationSetup } from './simulation.ts';
import type { TallyData } from './tally.ts';

/** The full set-up of a simulator run, as plain data that can be sent to a worker thread. */
export interface ArenaSetup extends SimulationSetup {
  readonly games: number;
  /** The command line of each bot that is an external program, or null for a built-in bot. */
  readonly commandLines: readonly (string | null)[];
  /** The milliseconds for which an external program may keep a game waiting before the simulation fails. */
  readonly silenceMs: number;
}

/** The input of one worker thread: the simulation's set-up, and the shared memory of the queue of games. */
export interface Job extends ArenaSetup {
  readonly memory: SharedArrayBuffer;
}

/** The output of one worker thread: the tally of its games, and the fault of any external program. */
export interface JobResult {
  readonly tally: TallyData;
  readonly fault: Fault | null;
}

/** The entry point of a worker thread, which starts its external programs and plays games until the queue is empty. */
export default async function playGames(job: Job): Promise<JobResult> {
  const queue = new GameQueue(job.games, job.memory);
  const simulation = new Simulation(job);
  const isStopped = (): boolean => queue.isStopped;
  const programs = job.commandLines.map((commandLine) =>
    commandLine === null ? null : new ExternalProgram(commandLine, job.silenceMs),
  );
  const hasPrograms = programs.some((program) => program !== null);

  const play = async (): Promise<Fault | null> => {
    for (const number of queue) {
      if (!hasPrograms) simulation.play(number, isStopped);
      else {
        const fault = await playExternalGame(simulation, number, programs, isStopped);
        if (fault !== null) return fault;
      }
    }
    return null;
  };
  try {
    // Stopping the simulation must not have to wait for an external program's answer.
    const fault = await Promise.race([play(), queue.whenStopped().then(() => null)]);
    if (fault !== null) queue.stop();
    return { tally: simulation.tally, fault };
  } finally {
    await Promise.all(programs.map((program) => program?.close()));
  }
}
