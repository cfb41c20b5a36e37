import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { glance, Screen } from '../support/screen.ts';
import { LOOPBACK } from '../support/ssh.ts';

const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

/** Windows as their pages get them, without the browser's own bars. */
export const DEVICES = {
  desktop: { viewport: { width: 1440, height: 800 } },
  upright: { ...PHONE, viewport: { width: 390, height: 664 } },
  sideways: { ...PHONE, viewport: { width: 750, height: 342 } },
};

function findChromium() {
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (path === undefined) throw new Error('These tests need Chromium: install it, or give its path in CHROMIUM');
  return path;
}

/** Runs Chromium for a file's tests. The function that it returns opens a browser that has never been used. */
export function useChromium(flags = []) {
  let browser = null;
  beforeAll(async () => {
    // WebGL without a graphics card, and no name looked up but those that a test maps to loopback.
    const args = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync', '--no-proxy-server'];
    const names = `--host-resolver-rules=MAP *.test ${LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`;
    browser = await chromium.launch({ executablePath: findChromium(), args: [...args, names, ...flags] });
  });
  afterAll(() => browser?.close());
  return async (device = 'desktop') => {
    const context = await browser.newContext(DEVICES[device]);
    onTestFinished(() => context.close());
    return { open: (link) => Tab.open(context, link) };
  };
}

/** Runs in the page. It catches the xterm.js terminal as its constructor sets a field, and reports what it is given. */
function reportTerminal() {
  Object.defineProperty(Object.prototype, '_addonManager', {
    set(value) {
      Object.defineProperty(this, '_addonManager', { value });
      const { write } = this;
      this.write = (text) => {
        window.overhear(text, this.cols, this.rows);
        write.call(this, text);
      };
    },
  });
}

/** A real page. Its terminal is a canvas, so what it shows is read from a copy that is fed the same bytes. */
class Tab extends Screen {
  /** What the page has thrown, or its content policy has blocked. */
  errors = [];
  requests = [];

  static async open(context, link) {
    const tab = new Tab(await context.newPage());
    onTestFinished(() => expect(tab.errors).toEqual([]));
    await tab.page.exposeFunction('overhear', (...written) => tab.overhear(...written));
    await tab.page.addInitScript(reportTerminal);
    await tab.page.goto(link);
    return tab;
  }

  constructor(page) {
    super(null);
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/i.test(message.text()) && this.errors.push(message.text()),
    );
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('websocket', (socket) => this.requests.push(socket.url()));
  }

  /** Takes what the page has written to its terminal. */
  overhear(text, columns, rows) {
    this.terminal.resize(columns, rows);
    this.receive(text);
  }

  /** The card in front of the terminal. */
  get notice() {
    return this.page.locator('#notice');
  }

  /** Waits until that card says something, or with null until it has gone. */
  untilNotice(text) {
    return text === null ? this.notice.waitFor({ state: 'hidden' }) : this.notice.getByText(text).waitFor();
  }

  /** Whether a phone would be showing its keyboard. */
  hasKeyboard() {
    return this.page.evaluate(() => document.activeElement.matches('input, textarea:not([inputmode=none])'));
  }

  /** Taps some of the large buttons. */
  async tapButtons(...names) {
    for (const name of names) await this.page.getByRole('button', { name, exact: true }).tap();
  }

  /** Taps the middle of a text on the terminal, once it shows. */
  async tap(text) {
    await this.until(text);
    await glance();
    await this.page.touchscreen.tap(...(await this.pointOf(text)));
  }

  /** Clicks there with the mouse. */
  async pick(text) {
    await this.until(text);
    await glance();
    await this.page.mouse.click(...(await this.pointOf(text)));
  }

  /** Types a line on a real keyboard. */
  async typeLine(text) {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** Keeps a picture in screenshots/, once the page has drawn what it was sent. */
  async photograph(name) {
    await this.page.waitForTimeout(200);
    return this.page.screenshot({ path: join('screenshots', `${name}.png`) });
  }

  async pointOf(text) {
    await this.until(text);
    const { x, y, width, height } = await this.page.locator('.xterm-screen').boundingBox();
    const row = this.lines.findIndex((line) => line.includes(text));
    const column = this.lines[row].indexOf(text) + Math.floor(text.length / 2);
    return [x + ((column + 0.5) * width) / this.terminal.cols, y + ((row + 0.5) * height) / this.terminal.rows];
  }
}

/** Opens a link in a browser, gives a name and sits down. */
export async function sitDown(browser, link, name) {
  const tab = await browser.open(link);
  await tab.untilNotice(null);
  await tab.until('What is your name?');
  await tab.typeLine(name);
  await tab.until('sat down.');
  return tab;
}
