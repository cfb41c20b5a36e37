import { OK, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import type { Client, OnAnswer, Send } from '../lobby/protocol/client.ts';
import type { Command, CommandType } from '../lobby/protocol/commands.ts';
import type { Snapshot } from '../lobby/protocol/snapshot.ts';
import { Emitter } from '../match/emitter.ts';
import { LASTING } from './lasting-commands.ts';
import { applyPatch } from './patch.ts';
import { RemoteSnapshot } from './snapshot-schema.ts';
import type { Update } from './update.ts';

/** The commands whose answers no key has to wait for, because what the next key does cannot depend on them. */
const BACKGROUND: readonly CommandType[] = [...LASTING, 'set-notice', 'note-tip', 'skip', 'wake'];

const OFFLINE = refuse('the connection was lost before the server answered');

/** The callbacks that connect a `RemoteClient` to its wire and its screen. */
export interface RemoteClientOptions {
  /** Sends a command over the wire. */
  transmit(command: Command): void;
  /** Reports whether the player's input must wait, because the answer to a command may change what it means. */
  onWaiting(isWaiting: boolean): void;
  /** Called if the lobby sends a snapshot that is not valid. */
  onError(error: Error): void;
}

/** A client of a lobby in another thread or on another machine. It keeps a copy of the snapshot, from updates. */
export class RemoteClient implements Client {
  private readonly changed = new Emitter();
  readonly subscribe = this.changed.subscribe;
  /** Whether commands can be sent: an update has arrived, and the wire has not broken since. */
  isConnected = false;
  /** The snapshot as plain data, with every update applied. `published` is its last validated form. */
  private data: unknown;
  private published: Snapshot | null = null;
  private isStale = false;
  private clockOffset = 0;
  private readonly unanswered: { readonly type: CommandType; readonly onAnswer: OnAnswer | undefined }[] = [];
  private readonly lasting = new Map<CommandType, Command>();

  constructor(private readonly options: RemoteClientOptions) {}

  /** Whether a snapshot has arrived, after which the client can be given to a screen. */
  get isReady(): boolean {
    return this.published !== null;
  }

  readonly snapshot = (): Snapshot => {
    if (this.published === null) throw new Error('No snapshot has arrived');
    return this.published;
  };

  readonly send: Send = (command, onAnswer) => {
    const { type } = command;
    if (LASTING.includes(type)) this.lasting.set(type, command);
    if (!this.isConnected) return onAnswer?.(OFFLINE);
    this.unanswered.push({ type, onAnswer });
    this.options.transmit(command);
    this.reportWaiting();
  };

  /** Returns the time on the lobby's clock, which this machine's clock may not agree with. */
  readonly now = (): number => Date.now() + this.clockOffset;

  /** Takes in an update from the lobby. Updates that arrive together are published, and so drawn, as one. */
  receive({ time, patch, answer }: Update): void {
    this.clockOffset = time - Date.now();
    if (patch !== null) {
      this.data = applyPatch(this.data, patch);
      if (!this.isStale) setImmediate(() => this.publish());
      this.isStale = true;
    }
    if (!this.isConnected) {
      this.isConnected = true;
      for (const command of this.lasting.values()) this.send(command);
      this.publish();
    }
    if (answer === undefined) return;
    this.publish();
    this.unanswered.shift()?.onAnswer?.(answer.refusal === null ? OK : refuse(answer.refusal));
    this.reportWaiting();
  }

  /** Refuses every unanswered command. None is sent again, because the lobby may have carried it out already. */
  disconnect(): void {
    this.isConnected = false;
    for (const { onAnswer } of this.unanswered.splice(0)) onAnswer?.(OFFLINE);
    this.reportWaiting();
  }

  private publish(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const snapshot = validate(RemoteSnapshot, this.data);
    if (snapshot.ok) {
      this.published = snapshot.value;
      this.changed.emit();
    } else this.options.onError(new Error(`A snapshot could not be read: ${snapshot.reason}`));
  }

  private reportWaiting(): void {
    this.options.onWaiting(this.unanswered.some(({ type }) => !BACKGROUND.includes(type)));
  }
}
