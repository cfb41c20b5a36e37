import type { ReactElement } from 'react';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { AppDriver, DriverOptions } from '../../terminal/app-driver.ts';
import type { Size } from '../../terminal/output/frame.ts';
import { RemoteClient } from '../../wire/remote-client.ts';
import type { Update } from '../../wire/update.ts';
import { RemoteApp } from './remote-app.tsx';
import { type DraftStore, DraftStoreContext } from './use-draft.ts';
import { LobbyClockContext } from './use-lobby-clock.ts';

/** The driver that draws a remote player's app, and the wire that leads to the lobby. */
export interface RemoteScreenOptions<Driver> extends Pick<DriverOptions, 'size' | 'onEnd'> {
  startDriver(app: ReactElement, options: Pick<DriverOptions, 'size' | 'onEnd'>): Driver;
  readonly drafts: DraftStore;
  transmit(command: Command): void;
}

/** Runs the full-screen app away from its lobby: in a browser, or in one of a server's worker threads. */
export class RemoteScreen<Driver extends AppDriver> {
  readonly client = new RemoteClient({
    transmit: this.options.transmit,
    onWaiting: (isWaiting) => this.driver?.holdInput(isWaiting),
    onError: (error) => this.close(error),
  });
  /** The driver of the app, which starts when the first snapshot arrives. */
  driver: Driver | null = null;
  private size = this.options.size;
  private isClosed = false;
  /** Closing unmounts every component, but their drafts must stay for the app that takes over. */
  private readonly drafts: DraftStore = {
    ...this.options.drafts,
    removeItem: (name) => void (this.isClosed || this.options.drafts.removeItem(name)),
  };

  constructor(private readonly options: RemoteScreenOptions<Driver>) {}

  /** Whether the app has started, and its wire is not broken. */
  get isConnected(): boolean {
    return this.driver !== null && this.client.isConnected;
  }

  /** Takes in an update from the lobby. */
  update(update: Update): void {
    const { client, options, size } = this;
    client.receive(update);
    if (this.driver !== null || !client.isReady) return;
    const app = (
      <DraftStoreContext value={this.drafts}>
        <LobbyClockContext value={client.now}>
          <RemoteApp client={client} />
        </LobbyClockContext>
      </DraftStoreContext>
    );
    this.driver = options.startDriver(app, { size, onEnd: options.onEnd });
  }

  /** Draws the app at a new size. */
  resize(size: Size): void {
    this.size = size;
    this.driver?.resize(size);
  }

  /** Notes that the wire is broken. Waiting input is dropped, so that it cannot answer a much later question. */
  disconnect(): void {
    this.driver?.dropInput();
    this.client.disconnect();
  }

  /** Ends the app. */
  close(error?: unknown): void {
    this.isClosed = true;
    if (this.driver === null) this.options.onEnd(error);
    else this.driver.close(error);
  }
}
