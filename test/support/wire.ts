import { EventEmitter } from 'node:events';
import { onTestFinished } from 'vitest';
import { BROWSER_CAPABILITIES } from '../../source/terminal/capabilities.ts';
import { TerminalDriver } from '../../source/terminal/driver.ts';
import { setModes } from '../../source/terminal/modes.ts';
import { RemoteScreen } from '../../source/tui/remote/remote-screen.tsx';
import { ClientLink } from '../../source/wire/client-link.ts';
import { RemoteClient } from '../../source/wire/remote-client.ts';
import { Screen } from './screen.ts';

function rethrow(error) {
  throw error;
}

/** The app as a page runs it, on an emulated terminal. `drafts` stands for the browser's storage. */
export class BrowserScreen extends Screen {
  constructor({ size = { columns: 80, rows: 24 }, drafts = new Map(), transmit, onEnd }) {
    super((keys) => this.app.driver?.receive(Buffer.from(keys)), size);
    this.receive(setModes(true));
    const output = Object.assign(new EventEmitter(), { writable: true, write: (text) => this.receive(text) });
    this.app = new RemoteScreen({
      size,
      transmit,
      startDriver: (app, options) =>
        new TerminalDriver(app, { ...options, capabilities: BROWSER_CAPABILITIES, mouse: true, output }),
      drafts: {
        getItem: (name) => drafts.get(name) ?? null,
        setItem: (name, text) => void drafts.set(name, text),
        removeItem: (name) => void drafts.delete(name),
      },
      onEnd: (error) => (error === undefined ? onEnd?.() : rethrow(error)),
    });
    onTestFinished(() => this.app.close());
  }
}

/** A remote client of a test's client, on a wire with no delay. `texts` lists all that the lobby has sent it. */
export function overWire(lobby, { client, member }) {
  const link = new ClientLink(client, member.allowance.work, lobby.options, rethrow);
  const remote = new RemoteClient({
    transmit: (command) => link.run(JSON.parse(JSON.stringify(command))),
    onWaiting: () => undefined,
    onError: rethrow,
  });
  const texts = [];
  const write = (text) => {
    texts.push(text);
    remote.receive(JSON.parse(text));
  };
  link.connect({ isBehind: () => false, write });
  onTestFinished(() => link.close());
  /** Returns the remote snapshot, once every change has crossed the wire. */
  const latest = () => {
    link.flush();
    remote.publish();
    return remote.snapshot();
  };
  return { link, remote, texts, latest };
}
