import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { widthOf } from '../../source/core/width.ts';
import { glance, Screen } from '../support/screen.ts';
import { LOOPBACK } from '../support/ssh.ts';

const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

/** Windows as their pages get them. The first two phones' are what a browser's own bars leave. */
export const DEVICES = {
  desktop: { viewport: { width: 1440, height: 800 } },
  upright: { ...PHONE, viewport: { width: 390, height: 664 } },
  sideways: { ...PHONE, viewport: { width: 844, height: 300 } },
  tall: { ...PHONE, deviceScaleFactor: 3, viewport: { width: 390, height: 844 } },
  wide: { ...PHONE, deviceScaleFactor: 3, viewport: { width: 844, height: 390 } },
  'small-upright': { ...PHONE, deviceScaleFactor: 2.625, viewport: { width: 360, height: 640 } },
  'small-sideways': { ...PHONE, deviceScaleFactor: 2.625, viewport: { width: 640, height: 360 } },
};

/** How far from its aim a finger lands. Each tap misses by this much, in another direction. */
const MISS = { pixels: 12, turn: 2.4 };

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
    // No name is looked up but those that a test maps to loopback.
    const args = ['--disable-quic', '--disable-sync', '--no-proxy-server'];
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

/** Runs in the page, and reports its rows of text whenever they change. */
function reportRows() {
  const report = () => window.overhear([...document.querySelectorAll('#cells > *')].map((row) => row.textContent));
  new MutationObserver(report).observe(document, { childList: true, subtree: true });
}

/** A real page, which is read by the text that lies over its canvas. */
class Tab extends Screen {
  rows = [];
  taps = 0;
  /** What the page has thrown, or its content policy has blocked. */
  errors = [];
  requests = [];

  static async open(context, link) {
    const tab = new Tab(await context.newPage());
    onTestFinished(() => expect(tab.errors).toEqual([]));
    await tab.page.exposeFunction('overhear', (rows) => tab.overhear(rows));
    await tab.page.addInitScript(reportRows);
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

  overhear(rows) {
    this.rows = rows;
    this.raw += rows.join('\n');
    for (const watcher of [...this.watchers]) watcher();
  }

  get lines() {
    return this.rows;
  }

  /** The card in front of the screens. */
  get notice() {
    return this.page.locator('#notice');
  }

  /** Waits until that card says something, or with null until it has gone. */
  untilNotice(text) {
    return text === null ? this.notice.waitFor({ state: 'hidden' }) : this.notice.getByText(text).waitFor();
  }

  /** Whether a phone would be showing its keyboard. */
  hasKeyboard() {
    return this.page.evaluate(() => document.activeElement.matches('input'));
  }

  /** Returns the row and column of the middle of a text, or undefined. `isButton` skips any text that is not on one. */
  find(text, isButton = false) {
    const places = this.rows.flatMap((line, row) =>
      [...line.matchAll(new RegExp(text.replace(/\W/g, '\\$&'), 'g'))].map(({ index }) => ({
        row,
        column: widthOf(line.slice(0, index)) + Math.floor(widthOf(text) / 2),
      })),
    );
    return places.find(({ row, column }) => !isButton || this.rows[row - 1]?.[column] === '▆');
  }

  /** Taps a button, once it has been there for a glance. */
  async tap(label) {
    await this.until(() => this.find(label, true) !== undefined);
    await glance();
    await this.until(() => this.find(label, true) !== undefined);
    await this.tapAt(this.find(label, true));
  }

  /** Aims a finger at a cell. */
  async tapAt(cell, miss = MISS.pixels) {
    const [x, y] = await this.pointAt(cell);
    const angle = MISS.turn * this.taps++;
    await this.page.touchscreen.tap(x + miss * Math.cos(angle), y + miss * Math.sin(angle));
  }

  /** Slides a finger up the middle of the screen, or down it for a negative distance. */
  async swipe(pixels) {
    const { width, height } = this.page.viewportSize();
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...ys) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x: width / 3, y })) });
    const start = (height + pixels) / 2;
    await touch('touchStart', start);
    for (let step = 1; step <= 10; step++) await touch('touchMove', start - (pixels * step) / 10);
    await touch('touchEnd');
    // The list glides on, and a tap before it has come to rest would only stop it.
    for (let seen = ''; seen !== this.text; await glance()) seen = this.text;
  }

  /** Types as a phone's keyboard does, in whole words and with no key events. */
  async typeOnPhone(text) {
    await this.page.locator('#text').tap();
    await this.page.locator('#text').fill(text);
  }

  /** Clicks on a text with the mouse. */
  async pick(text) {
    await this.until(text);
    await glance();
    await this.page.mouse.click(...(await this.pointAt(this.find(text))));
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

  /** Returns the size of a cell in CSS pixels. */
  async cell() {
    const { width, height } = await this.page.locator('canvas').boundingBox();
    return { width: width / widthOf(this.rows[0]), height: height / this.rows.length };
  }

  async pointAt({ row, column }) {
    const { width, height } = await this.cell();
    return [(column + 0.5) * width, (row + 0.5) * height];
  }

  /** Returns the number of colours and the brightness of some rectangles of a photograph, which are given in cells. */
  async measure(picture, areas) {
    return this.page.evaluate(
      async ([bytes, rectangles, { width, height }]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        return rectangles.map((rectangle) => {
          const pixels = rectangle.map((cells, place) => cells * (place % 2 ? height : width) * devicePixelRatio);
          const { data } = canvas.getImageData(...pixels);
          const total = data.reduce((sum, value, place) => (place % 4 < 3 ? sum + value : sum), 0);
          return { colors: new Set(new Uint32Array(data.buffer)).size, brightness: total / (0.75 * data.length) };
        });
      },
      [picture.toString('base64'), areas, await this.cell()],
    );
  }
}

/** Opens a link in a browser, gives a name and sits down. */
export async function sitDown(browser, link, name) {
  const tab = await browser.open(link);
  await tab.untilNotice(null);
  await tab.until('What is your name?');
  if (await tab.page.evaluate(() => navigator.maxTouchPoints === 0)) await tab.typeLine(name);
  else {
    await tab.typeOnPhone(name);
    await tab.tap('OK');
  }
  await tab.until('sat down.');
  return tab;
}
