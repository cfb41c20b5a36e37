import { reportSaving } from '../../line/game-client.ts';
import { playJson } from '../../line/json/json-game.ts';
import { LineIo } from '../../line/line-io.ts';
import type { MenuContext } from '../../line/plain/menu/context.ts';
import { PlainGame, type PlainOptions } from '../../line/plain/plain-game.ts';
import { Dialog } from '../../line/plain/questions.ts';
import { systemClock } from '../../lobby/clock.ts';
import { type LocalLobby, openLocalLobby } from '../../lobby/local.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { dataFolder, serverFolder } from '../../storage/folders.ts';
import { readSettings } from '../../storage/settings-file.ts';
import { type Capabilities, withGlyphs } from '../../terminal/capabilities.ts';
import { ENDING_SIGNALS, endBySignal } from '../../terminal/signals.ts';
import type { FinishedGameRoute } from '../../tui/local-app.tsx';
import type { CommandLine } from '../arguments/command-line.ts';
import { frontEndKindOf, preferencesOf } from '../arguments/game-flags.ts';
import { orUsageError, UsageError, warn } from '../errors.ts';
import { localCapabilities } from '../local-capabilities.ts';
import { HomeServer } from './home-server.ts';

/** The user interface for play on this machine: full-screen, plain text or JSON, chosen by the flags and terminal. */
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
    this.capabilities = localCapabilities({ flags });
    this.kind = frontEndKindOf(commandLine, hasScreen);
    this.lobby = openLocalLobby(dataFolder(), {
      clock: systemClock,
      saving:
        this.kind === 'screen' ? 'from-first-move' : this.kind === 'plain' || flags.has('save') ? 'from-deal' : 'never',
      preferences: preferencesOf(commandLine, this.kind !== 'screen'),
    });
  }

  /** Creates the user interface for local play, passes it to a function, and closes it afterwards. */
  static async use(commandLine: CommandLine, work: (front: LocalFrontEnd) => Promise<void>): Promise<void> {
    const front = new LocalFrontEnd(commandLine);
    // In plain and JSON modes, Ctrl+C arrives as a signal while the program is waiting for a line.
    if (front.kind !== 'screen') {
      process.once('SIGINT', () => process.exit());
      for (const signal of ENDING_SIGNALS) {
        process.once(signal, () => {
          front.close();
          endBySignal(signal);
        });
      }
    }
    // Clean up on `exit` too, because a closed output pipe ends the program at once and skips the `finally` block.
    process.prependOnceListener('exit', () => front.close());
    try {
      await work(front);
    } finally {
      front.close();
      await front.io.close();
    }
  }

  /** Runs the full-screen app, opening a finished game if given one. On exit, prints any daily result to share. */
  async show(opening?: FinishedGameRoute): Promise<void> {
    const { flags, capabilities } = this;
    const { client, lobby } = this.lobby;
    const hosting = new HomeServer(lobby, serverFolder(dataFolder()));
    let share: string | undefined;
    client.subscribe(() => {
      const { room, archive } = client.snapshot();
      share = (archive?.page === 'puzzle' ? archive.verdict : room?.game?.result)?.share ?? share;
    });
    // The UI code is imported on demand, so that plain-text and JSON modes do not have to load Ink.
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
      // The room is closed before the server, so that any friends are told why their connections end.
      this.close();
      await hosting.stop();
    }
    if (share !== undefined) await this.io.write([withGlyphs(share, capabilities.glyphs)]);
  }

  /** Opens or resumes a local game, and plays it in the chosen mode: full-screen, plain text or JSON. */
  async play(command: Command<'open-local' | 'resume'>): Promise<void> {
    const { client } = this.lobby;
    orUsageError(await sendAndWait(client, command));
    if (this.kind === 'screen') return this.show();
    // A game that was hosted for friends comes back at its table, since playing it here would reveal every hand.
    if (client.snapshot().room?.isLocal === false) {
      if (this.kind === 'plain') return this.showPlainMenu();
      throw new UsageError('that game was hosted for friends, so continue it without --json');
    }
    this.reportProblems();
    if (this.kind === 'json') await playJson(client, this.io);
    else await new PlainGame(client, this.io, this.plainOptions).play();
  }

  /** Runs the plain-text main menu. It is imported on demand, so that it does not slow down other front ends' start. */
  async showPlainMenu(): Promise<void> {
    return this.showPlain((await import('../../line/plain/menu/main-menu.ts')).runPlainMenu);
  }

  /** Runs a page of the plain-text menu, such as the main one, and whatever is chosen there. */
  async showPlain(page: (context: MenuContext) => Promise<void>): Promise<void> {
    const { client, lobby, override } = this.lobby;
    const hosting = new HomeServer(lobby, serverFolder(dataFolder()));
    const setPaced = (isPaced: boolean): void =>
      override({ pace: isPaced ? readSettings(dataFolder()).pace : 'instant' });
    this.reportProblems();
    try {
      await page({ client, hosting, setPaced, dialog: new Dialog(this.io), options: this.plainOptions });
    } finally {
      this.close();
      await hosting.stop();
    }
  }

  private get plainOptions(): PlainOptions {
    return { isInteractive: process.stdin.isTTY, glyphs: this.capabilities.glyphs, isSeeded: this.flags.has('seed') };
  }

  /** Has notices and failures to save printed on standard error, in plain-text and JSON modes. */
  private reportProblems(): void {
    reportNotices(this.lobby.client);
    // Plain-text mode reports a failure to save in its prompt, so on a terminal a warning on stderr would repeat it.
    if (this.kind === 'json' || !process.stdout.isTTY) reportSaving(this.lobby.client, warn);
  }

  /** Closes any open game. If the game could not be saved, prints what was lost and sets a failing exit status. */
  private close(): void {
    const loss = this.lobby.close();
    if (loss === null) return;
    warn(loss);
    process.exitCode ||= 1;
  }
}

/** Prints each new notice about the game on standard error, to keep notices out of plain-text and JSON output. */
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
