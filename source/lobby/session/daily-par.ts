import { exactPar } from '../../bots/advisor.ts';
import type { Match } from '../../match/match.ts';
import { findPar } from '../../match/par.ts';
import { type Clock, Timer } from '../clock.ts';

/** A daily deal's par, computed in the background so that play can begin. The moves that reach par are not kept. */
export class DailyPar {
  /** The deal's best possible score. Null for a game that is not a daily deal, and until it has been computed. */
  value: number | null = null;
  private readonly solver: Timer;

  constructor(match: Match, clock: Clock, onChange: () => void) {
    this.solver = new Timer(clock);
    if (match.daily === null) return;
    this.solver.run(findPar(match), (par) => {
      this.value = par && exactPar(par);
      onChange();
    });
  }

  /** Stops computing the deal's par. */
  stop(): void {
    this.solver.stop();
  }
}
