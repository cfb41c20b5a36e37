import { reportSaving } from '../../line/game-client.ts';
import { playJson } from '../../line/json/json.ts';
import { LineIo } from '../../line/line-io.ts';
import { PlainGame } from '../../line/plain/plain-game.ts';
import { systemClock } from '../../lobby/clock.ts';
import { type LocalLobby, openLocalLobby } from '../../lobby/local.ts';
import type { Client, Command } from '../../lobby/protocol/client.ts';
import { dataFolder, serverFolder } from '../../storage/folders.ts';
import { type Capabilities, capabilitiesOf, withGlyphs } from '../../terminal/capabilities.ts';
import type { FinishedGameRoute } from '../../tui/local-app.tsx';
import type { CommandLine } from '../arguments/command-line.ts';
import { frontEndKindOf, preferencesOf } from '../arguments/game-flags.ts';
import { orUsageError, warn } from '../errors.ts';
import { HomeServer } from './home-server.ts';

/** The signals after which play in lines says what was lost, and then dies as it would have. */
const FATAL_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The three ways to play on this machine, of which a command line and its streams pick one. */
export class LocalFrontEnd {
  readonly kind: 'screen' | 'plain' | 'json';
  readonly lobby: LocalLobby;
  readonly io = new LineIo(process.stdin, process.stdout);
  private readonly flags: CommandLine['flags'];
  private readonly capabilities: Capabilities;

  constructor(commandLine: CommandLine) {
    const { flags } = commandLine;
    const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
    this.flags = flags;
    this.capabilities = capabilitiesOf(process.env, flags.has('ascii'));
    this.kind = frontEndKindOf(commandLine, hasScreen);
    this.lobby = openLocalLobby(dataFolder(), {
      clock: systemClock,
      saving:
        this.kind === 'screen' ? 'from-first-move' : this.kind === 'plain' || flags.has('save') ? 'from-deal' : 'never',
      preferences: preferencesOf(commandLine, this.kind !== 'screen'),
    });
  }

  /** Runs a command with a front end, and puts everything away afterwards. */
  static async use(commandLine: CommandLine, command: (front: LocalFrontEnd) => Promise<void>): Promise<void> {
    const front = new LocalFrontEnd(commandLine);
    // In lines, Ctrl+C comes as a signal, while a read is waiting.
    if (front.kind !== 'screen') {
      process.once('SIGINT', () => process.exit());
      for (const signal of FATAL_SIGNALS) {
        process.once(signal, () => {
          front.close();
          process.kill(process.pid, signal);
        });
      }
    }
    // This also covers a reader that has gone, which ends the program at once.
    process.prependOnceListener('exit', () => front.close());
    try {
      await command(front);
    } finally {
      front.close();
      await front.io.close();
    }
  }

  /** Opens the full-screen app, on a finished game if one is given. A daily result is printed afterwards, to be copied. */
  async show(opening?: FinishedGameRoute): Promise<void> {
    const { flags, capabilities } = this;
    const { client, lobby } = this.lobby;
    const hosting = new HomeServer(lobby, serverFolder(dataFolder()));
    let share: string | undefined;
    client.subscribe(() => {
      share = client.snapshot().room?.game?.result?.share ?? share;
    });
    // Loaded only now, so that play in lines does not wait for Ink.
    const [{ runOnTerminal }, { LocalApp }] = await Promise.all([
      import('../../terminal/local.ts'),
      import('../../tui/local-app.tsx'),
    ]);
    try {
      await runOnTerminal(<LocalApp {...{ client, hosting, opening }} />, {
        capabilities,
        mouse: !flags.has('no-mouse'),
      });
    } finally {
      // The table first, so that any friends are told why their connections end.
      this.close();
      await hosting.stop();
    }
    if (share !== undefined) await this.io.write([withGlyphs(share, capabilities.glyphs)]);
  }

  /** Opens a room, and plays in it. */
  play(command: Command<'open-local' | 'resume'>): Promise<void> {
    const { client } = this.lobby;
    orUsageError(client.send(command));
    if (this.kind === 'screen') return this.show();
    reportNotices(client);
    // On a terminal, plain lines would show it twice.
    if (this.kind === 'json' || !process.stdout.isTTY) reportSaving(client, warn);
    if (this.kind === 'json') return playJson(client, this.io);
    return new PlainGame(client, this.io, {
      showBoard: !this.flags.has('no-board'),
      isInteractive: process.stdin.isTTY,
      glyphs: this.capabilities.glyphs,
    }).play();
  }

  /** Puts any game away. If it could not be saved, that is said, and the program does not end as a success. */
  private close(): void {
    const loss = this.lobby.close();
    if (loss === null) return;
    warn(loss);
    process.exitCode ||= 1;
  }
}

/** In lines, a match's notices go to standard error, each once, so that they stay out of the protocol. */
function reportNotices(client: Client): void {
  let last: string | null = null;
  const check = (): void => {
    const notice = client.snapshot().room?.game?.notice ?? null;
    if (notice !== null && notice !== last) warn(notice);
    last = notice;
  };
  client.subscribe(check);
  check();
}
