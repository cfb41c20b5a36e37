import { type Fault, playExternalGame } from './external/external-game.ts';
import { ExternalProgram } from './external/external-program.ts';
import { GameQueue } from './game-queue.ts';
import { Simulation, type SimulationSetup } from './simulation.ts';
import type { TallyData } from './tally.ts';

/** A run of the simulator, as plain data. */
export interface ArenaSetup extends SimulationSetup {
  readonly games: number;
  /** By bot: the command of an external one, and otherwise null. */
  readonly commands: readonly (string | null)[];
  /** For how long an external program may keep a game waiting. */
  readonly silenceMs: number;
}

/** What one thread is given: the run, and the memory of its `GameQueue`. */
export interface Job extends ArenaSetup {
  readonly memory: SharedArrayBuffer;
}

/** What one thread gives back. */
export interface JobResult {
  readonly tally: TallyData;
  readonly fault: Fault | null;
}

/** A thread's whole work: it starts its external programs, and plays games from the queue until there are none. */
export default async function playGames(job: Job): Promise<JobResult> {
  const queue = new GameQueue(job.games, job.memory);
  const simulation = new Simulation(job);
  const isStopped = (): boolean => queue.isStopped;
  const programs = job.commands.map((command) =>
    command === null ? null : new ExternalProgram(command, job.silenceMs),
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
    // A stop must not wait for a program's answer.
    const fault = await Promise.race([play(), queue.whenStopped().then(() => null)]);
    if (fault !== null) queue.stop();
    return { tally: simulation.tally, fault };
  } finally {
    await Promise.all(programs.map((program) => program?.close()));
  }
}
