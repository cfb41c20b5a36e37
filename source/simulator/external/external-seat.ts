import { OK, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import { parseMoveLine } from '../../line/game-client.ts';
import { type JsonEnding, jsonLine } from '../../line/json/json-output.ts';
import { UnseenEvents } from '../../line/unseen-events.ts';
import type { Match } from '../../match/match.ts';
import type { ParResult } from '../../match/par.ts';
import { Viewer } from '../../match/viewer.ts';
import type { ExternalProgram } from './external-program.ts';

/** An external program's seat in one match. The program is sent the same lines that `--json` prints for one player. */
export class ExternalSeat {
  /** The last JSON line that was sent to the external program. */
  line = '';
  private lines = 0;
  private readonly viewer = new Viewer(this.match, [this.seat]);
  private readonly unseen = new UnseenEvents();

  constructor(
    private readonly program: ExternalProgram,
    private readonly match: Match,
    private readonly seat: number,
  ) {}

  /** Asks the user's bot program for a move, and makes the move. On failure, returns an error ready to print. */
  async move(): Promise<Result> {
    const answer = await this.program.ask(this.nextLine(null));
    if (!answer.ok) return this.fault(answer.reason);
    const move = parseMoveLine(answer.value);
    const made = move.ok ? this.match.submit(this.seat, this.match.moveNumber, move.value) : move;
    return made.ok ? OK : this.fault(`answered ${quote(answer.value.trim())}. ${made.reason}`);
  }

  /**
   * Sends the user's bot program a final JSON line with the game's result. On failure, returns an error ready to print.
   */
  async finish(par: ParResult | null): Promise<Result> {
    const told = await this.program.tell(this.nextLine({ par, share: null }));
    return told.ok ? OK : this.fault(told.reason);
  }

  private nextLine(result: JsonEnding | null): string {
    this.lines++;
    this.line = JSON.stringify(jsonLine(this.viewer.snapshot(), this.unseen, result));
    return this.line;
  }

  private fault(what: string): Result<never> {
    const { match, lines, program } = this;
    return refuse(
      `at line ${lines} (above) of the game with seed ${match.seed}, ${quote(program.commandLine)} ${what}`,
    );
  }
}
