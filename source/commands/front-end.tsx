import { formatList, quote } from '../core/text.ts';
import { playJson } from '../line/json.ts';
import { LineIo } from '../line/line-io.ts';
import { PlainGame } from '../line/plain.ts';
import { LocalPlay } from '../local/local-play.ts';
import type { Review } from '../match/aids.ts';
import { PACE_NAMES } from '../match/bot-driver.ts';
import type { Seat } from '../match/seat.ts';
import type { Sitting } from '../match/sitting.ts';
import { dataFolder } from '../storage/folders.ts';
import type { Route } from '../tui/local-app.tsx';
import type { CommandLine } from './command-line.ts';
import { UsageError, warn } from './errors.ts';

/** The three ways to play on this machine, of which a call and its streams pick one. */
export class FrontEnd {
  readonly kind: 'screen' | 'plain' | 'json';
  readonly play: LocalPlay;
  readonly io = new LineIo(process.stdin, process.stdout);
  private readonly flags: CommandLine['flags'];

  constructor({ flags }: CommandLine) {
    const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
    this.flags = flags;
    this.kind = flags.has('json') ? 'json' : hasScreen && !flags.has('plain') ? 'screen' : 'plain';
    const wanted = flags.get('pace');
    const pace = PACE_NAMES.find((name) => name === wanted?.toLowerCase());
    if (wanted !== undefined && pace === undefined)
      throw new UsageError(`--pace must be ${formatList(PACE_NAMES, 'or')}, not ${quote(wanted)}`);
    this.play = new LocalPlay(dataFolder(), {
      saving: this.kind !== 'json' || flags.has('save'),
      // Lines are read at the reader's own pace.
      preferences:
        this.kind === 'screen'
          ? { ...(pace && { pace }), ...(flags.has('no-animation') && { animation: false }) }
          : { pace: 'instant' },
    });
  }

  /** Runs a command with a front end, and puts everything away afterwards. */
  static async use(commandLine: CommandLine, command: (front: FrontEnd) => Promise<void>): Promise<void> {
    const front = new FrontEnd(commandLine);
    // In lines, Ctrl+C comes as a signal, while a read is waiting.
    if (front.kind !== 'screen') {
      process.once('SIGINT', () => {
        front.play.leave();
        process.exit(0);
      });
    }
    try {
      await command(front);
    } finally {
      front.play.leave();
      await front.io.close();
    }
  }

  /** Opens the full-screen app. A daily result is printed afterwards, where it can be copied. */
  async show(first: Route): Promise<void> {
    const { play, flags } = this;
    // Loaded only now, so that play in lines does not wait for Ink.
    const [{ runOnTerminal }, { LocalApp }] = await Promise.all([
      import('../terminal/local.ts'),
      import('../tui/local-app.tsx'),
    ]);
    await runOnTerminal(<LocalApp play={play} first={first} />, {
      ascii: flags.has('ascii'),
      mouse: !flags.has('no-mouse'),
    });
    if (play.shared !== null) await this.io.write([play.shared]);
  }

  /** Plays a game that has been started or resumed. */
  sit(sitting: Sitting): Promise<void> {
    const share = (review: Review): string | null => this.play.share(review);
    if (this.kind === 'screen') return this.show({ to: 'game', sitting });
    passOnNotices(sitting.seat);
    if (this.kind === 'json') return playJson(sitting, this.io, share);
    const options = { showBoard: !this.flags.has('no-board'), isInteractive: process.stdin.isTTY, share };
    return new PlainGame(sitting, this.io, options).play();
  }
}

/** In lines, a match's notices go to standard error, each once, so that they stay out of the protocol. */
function passOnNotices(seat: Seat): void {
  let last: string | null = null;
  const check = (): void => {
    const { notice } = seat.snapshot();
    if (notice !== null && notice !== last) warn(notice);
    last = notice;
  };
  seat.subscribe(check);
  check();
}
