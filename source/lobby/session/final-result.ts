import type { Task } from '../../bots/task.ts';
import { withBoard } from '../../core/options.ts';
import type { Match } from '../../match/match.ts';
import { findPar } from '../../match/par.ts';
import { DailyRecord } from '../../records/daily.ts';
import { shareOf } from '../../records/share.ts';
import { entryOf, type Records } from '../../storage/records/records.ts';
import { summaryFieldsOf } from '../../storage/saves/save-format.ts';
import { type Clock, Timer } from '../clock.ts';
import type { GameResult } from '../protocol/snapshot.ts';

/** A finished game's result. A solitaire's best possible score, and any text to share, are computed in the background. */
export class FinalResult {
  value: GameResult;
  private readonly solver: Timer;

  /** The `onChange` callback is called when a solitaire's best possible score has been added to the game's result. */
  constructor(match: Match, clock: Clock, records: Records | null, onChange: () => void) {
    const { game, config, seed, moves } = match;
    // A board's option can be a path on this machine, which guests must not learn. Replays use the parsed board.
    const options = withBoard(game, config.options, '');
    this.value = { history: { config: { ...config, options }, seed, moves }, par: null, share: null };
    this.solver = new Timer(clock);
    this.solver.run(judgeSolitaire(match, records), (judged) => {
      if (judged === null) return;
      this.value = { ...this.value, ...judged };
      onChange();
    });
  }

  /** Stops computing the solitaire's best possible score. */
  stop(): void {
    this.solver.stop();
  }
}

function* judgeSolitaire(match: Match, records: Records | null): Task<Pick<GameResult, 'par' | 'share'> | null> {
  const par = yield* findPar(match);
  if (par === null) return null;
  const { daily } = match;
  const own = entryOf('', summaryFieldsOf(match));
  if (daily === null || own === null) return { par, share: null };
  // The result is that of the first attempt. This game is not among a server's records, so it is added for the streak.
  const record = new DailyRecord([...(records?.entries() ?? []), own]);
  return { par, share: yield* shareOf(record, daily, record.deals.get(daily) ?? own) };
}
