import type { Task } from '../../bots/advisor.ts';
import { withBoard } from '../../core/options.ts';
import type { Match } from '../../match/match.ts';
import { findPar } from '../../match/par.ts';
import type { Saves } from '../../storage/saves/saves.ts';
import { type Clock, Timer } from '../clock.ts';
import type { GameResult } from '../protocol/snapshot.ts';
import { dailyShare } from './daily-share.ts';

/** A finished game's result. A puzzle's best possible score, and any text to share, are computed in the background. */
export class FinalResult {
  value: GameResult;
  private readonly solver: Timer;

  /** The `onChange` callback is called when a puzzle's best possible score has been added to the game's result. */
  constructor(match: Match, clock: Clock, saves: Saves | null, onChange: () => void) {
    const { game, config, seed, moves } = match;
    // A board's option can be a path on this machine, which guests must not learn. Replays use the parsed board.
    const options = withBoard(game, config.options, '');
    this.value = { history: { config: { ...config, options }, seed, moves }, par: null, share: null };
    this.solver = new Timer(clock);
    this.solver.run(judgePuzzle(match, saves), (judged) => {
      if (judged === null) return;
      this.value = { ...this.value, ...judged };
      onChange();
    });
  }

  /** Stops computing the puzzle's best possible score. */
  stop(): void {
    this.solver.stop();
  }
}

function* judgePuzzle(match: Match, saves: Saves | null): Task<Pick<GameResult, 'par' | 'share'> | null> {
  const par = yield* findPar(match);
  if (par === null) return null;
  return { par, share: match.daily && (yield* dailyShare(match, match.daily, par.atMost, saves)) };
}
