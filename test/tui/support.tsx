import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { BROWSER_CAPABILITIES } from '../../source/terminal/capabilities.ts';
import { TerminalContext } from '../../source/terminal/context.ts';
import { FullScreen } from '../../source/tui/components/layout/full-screen.tsx';
import { useSnapshot } from '../../source/tui/hooks/use-snapshot.ts';
import { RoomScreen } from '../../source/tui/lobby/room/room-screen.tsx';
import { unwrap } from '../support/games.ts';
import { OnDemandInk } from '../support/ink.ts';
import { TestLobby } from '../support/lobby.ts';
import { matchFrom } from '../support/matches.ts';
import { arrowTowards, KEYS } from '../support/screen.ts';
import { abilitiesWith } from '../terminal/support.ts';

export const SMALL = { columns: 60, rows: 20 };
export const USUAL = { columns: 80, rows: 24 };
export const PHONE = { columns: 45, rows: 35 };
export const PANE = { columns: 90, rows: 14 };
export const LARGE = { columns: 160, rows: 48 };

/** The networks of a laptop, with addresses that are kept for documentation. */
export const NETWORKS = [
  { address: '203.0.113.20', name: 'wlan0', kind: 'local' },
  { address: '198.51.100.7', name: 'tailscale0', kind: 'private' },
  { address: '203.0.113.200', name: 'docker0', kind: 'virtual' },
];

/** The capabilities of the web page on a phone. */
export const TOUCH_CAPABILITIES = { ...BROWSER_CAPABILITIES, isTouch: true };

/** A screen in Ink's test renderer, which is at most 100 columns wide. Each key is rendered before the next. */
export class Mounted {
  clipboard = [];
  copyOutcome = 'copied';
  bells = 0;
  /** The terminal's time, and how much of it passes before each key. */
  now = 0;
  keyGapMs = 1000;

  constructor(screen, size = USUAL, colors = 'true') {
    const terminal = {
      size,
      capabilities: abilitiesWith(colors),
      isBusy: () => false,
      now: () => this.now,
      inputTime: () => this.now,
      admits: (exposure, neededMs) => exposure.admits(this.now, neededMs),
      copy: async (text) => {
        this.clipboard.push(text);
        return this.copyOutcome;
      },
      reportField: (field) => {
        this.field = field;
      },
      alerts: [],
      ringBell: () => void this.bells++,
    };
    this.ink = new OnDemandInk(render);
    this.ink.show(
      <TerminalContext value={terminal}>
        <FullScreen>{screen}</FullScreen>
      </TerminalContext>,
    );
  }

  get text() {
    // Ink draws about three times as fast without colours, which the text would not keep anyway.
    const { level } = chalk;
    chalk.level = 0;
    this.ink.draw();
    chalk.level = level;
    return stripVTControlCharacters(this.ink.instance.lastFrame());
  }

  /** Returns the text of every frame that is rendered while a function runs, including those that are replaced at once. */
  framesDuring(action) {
    const frames = [];
    this.ink.afterRender = () => frames.push(this.text);
    action();
    this.ink.afterRender = undefined;
    return frames;
  }

  /** The text on one line, so that it does not matter where sentences wrap or columns start. */
  get words() {
    return this.text.replace(/\s+/g, ' ');
  }

  /** Presses keys by name, and types anything else. */
  press(...keys) {
    for (const bytes of keys.flatMap((key) => KEYS[key] ?? [...key])) {
      this.now += this.keyGapMs;
      this.ink.instance.stdin.write(bytes);
      this.refresh();
    }
    return this;
  }

  /** Draws what has changed without a key. */
  refresh() {
    this.ink.show();
    return this;
  }

  paste(text) {
    this.ink.instance.stdin.write(`\x1b[200~${text}\x1b[201~`);
    return this.refresh();
  }

  /** Presses arrows until the cursor is on a label: the given one, or else whichever points at the label on screen. */
  reach(label, arrow) {
    for (let step = 0, { text } = this; !text.includes(`❯ ${label}`); step++, { text } = this) {
      if (step > 40) throw new Error(`The cursor never reached ${label}:\n${text}`);
      this.press(arrow ?? arrowTowards(label, text));
    }
    return this;
  }

  choose(label, arrow) {
    return this.reach(label, arrow).press('enter');
  }
}

/** The screen of the room that a client is in, with nothing around it. */
export function InRoom({ client }) {
  const snapshot = useSnapshot(client);
  const exit = { id: 'exit', label: 'Exit', onSelect: () => undefined };
  return <RoomScreen snapshot={snapshot} send={client.send} room={snapshot.room} menuItems={[]} exitItem={exit} />;
}

/** The screen of a scene's game, with a person in every seat that is not a bot's, and a function that gives the moves made on it. */
export function gameOf(scene, seats, settings = {}) {
  const match = matchFrom(
    scene,
    scene.shown.players?.map((_player, seat) => (scene.state.table.players?.[seat].bot ? 'normal' : null)),
  );
  const lobby = new TestLobby();
  const { client } = lobby.seat(match, { seats, ...settings });
  return {
    app: <InRoom client={client} />,
    match,
    client,
    clock: lobby.clock,
    moves: () => match.moves.slice(1).map(({ move }) => move),
  };
}

/** A scene's game, mounted. */
export function atTable(scene, { seats, size, colors, settings } = {}) {
  const { app, ...game } = gameOf(scene, seats, settings);
  const screen = new Mounted(app, size, colors);
  /** Lets the room's time pass, and draws what came of it. */
  const wait = (ms = 0) => {
    screen.refresh();
    game.clock.advance(ms);
    return screen.refresh();
  };
  /** Makes a move for a seat at another keyboard. */
  const other = (seat, move) => {
    unwrap(game.match.submit(seat, game.match.moveNumber, move));
    return screen.refresh();
  };
  return Object.assign(screen, game, { wait, other });
}

/** A scene's game, mounted with animation on fake timers. `rest` plays it out, and gives the words of each frame. */
export function animated(scene, { mount = atTable, ...options } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const screen = mount(scene, { ...options, settings: { animation: true } });
  const rest = () => {
    const seen = [screen.words];
    while (vi.getTimerCount() > 0) {
      vi.advanceTimersToNextTimer();
      seen.push(screen.refresh().words);
    }
    return seen;
  };
  return Object.assign(screen, { rest });
}
