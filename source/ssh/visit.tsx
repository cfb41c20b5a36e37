import type { ServerChannel } from 'ssh2';
import { capabilitiesOf } from '../terminal/capabilities.ts';
import type { Size } from '../terminal/frame.ts';
import { TerminalSession } from '../terminal/session.ts';
import { RemoteApp } from '../tui/lobby/remote-app.tsx';
import { Allowance } from './allowance.ts';
import type { Guest } from './guest.ts';
import type { Lobby } from './lobby.ts';
import type { Request } from './request.ts';

/** A session may take a quarter of the process's time at most. */
const REST = 3;

/** How a client asked for its screen. */
export interface Screen {
  readonly size: Size;
  readonly env: Readonly<Record<string, string>>;
  readonly request: Request;
}

/** How a visit ended. */
export interface Parting {
  /** Why the server ended it, or null if the guest did. */
  readonly reason: string | null;
  /** The lines on coming back, if a seat is kept. They hold the rejoin code, so they are for the guest alone. */
  readonly wayBack: readonly string[];
  /** Undefined unless an error ended it. */
  readonly error: unknown;
}

/** One guest's time on the server, from the first frame until their terminal is restored. */
export class Visit {
  private readonly guest: Guest;
  private readonly lobby: Lobby;
  private readonly session: TerminalSession;
  private farewell: string | null = null;

  constructor(
    channel: ServerChannel,
    guest: Guest,
    lobby: Lobby,
    { size, env, request }: Screen,
    onEnd: (handOverEvents: Parting) => void,
  ) {
    const { limits } = lobby;
    const input = new Allowance(limits.inputBurst, limits.inputPerSecond);
    const idle = setTimeout(
      () => this.end(`No key was pressed for ${Math.round(limits.idleMs / 60_000)} minutes.`),
      limits.idleMs,
    );
    this.guest = guest;
    this.lobby = lobby;
    guest.preferences = { ...guest.preferences, animation: request.animation };
    // Before the arrival, so that a notice about the window does not replace one about a wrong code.
    const firstSize = this.allowed(size);
    lobby.arrive(guest, request.table);
    // Ahead of the session's own listener, so that a flood is never worked through.
    channel.on('data', (chunk: Buffer) => {
      idle.refresh();
      if (!input.spend(chunk.length) || this.session.backlog > limits.inputBurst) {
        this.end(`Too much input: the limit is ${limits.inputPerSecond} bytes a second.`);
      }
    });
    this.session = new TerminalSession(<RemoteApp lobby={lobby} guest={guest} />, {
      input: channel,
      output: channel,
      size: firstSize,
      capabilities: capabilitiesOf(request.color ? env : { ...env, NO_COLOR: '1' }, request.ascii),
      mouse: request.mouse,
      rest: REST,
      redraws: lobby.redraws,
      onEnd: (error) => {
        clearTimeout(idle);
        const code = lobby.roomOf(guest)?.chairOf(guest)?.claim?.rejoinCode.toUpperCase();
        // On one line with the sentence before it, the code would be split at column 80.
        const how = `${guest.identity.key === null ? 'Come back with' : 'Come back with this key or'} the rejoin code ${code}.`;
        const reason = error === undefined ? this.farewell : 'Your connection ran into an error on the server.';
        lobby.depart(guest);
        onEnd({ reason, wayBack: code === undefined ? [] : ['Your seat is kept.', how], error });
      },
    });
  }

  /** Follows the client's window. */
  resize(size: Size): void {
    this.session.resize(this.allowed(size));
  }

  /** Ends the visit, with a reason to show if there is one. */
  end(farewell: string | null): void {
    this.farewell ??= farewell;
    this.session.close();
  }

  private allowed({ columns, rows }: Size): Size {
    const { limits } = this.lobby;
    const notice = `Windows are limited to ${limits.columns}x${limits.rows}, so only that much of yours is used.`;
    if ((columns > limits.columns || rows > limits.rows) && this.guest.notice !== notice) this.guest.update({ notice });
    return { columns: Math.min(columns || 80, limits.columns), rows: Math.min(rows || 24, limits.rows) };
  }
}
