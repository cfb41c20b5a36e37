import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { glance } from '../support/screen.ts';
import { startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { DEVICES, sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();

/** Amy's table, with Bob at it on a phone. */
async function table(device = 'upright') {
  const { amy, room } = tableOn(await startWebServer());
  return { amy, room, bob: await sitDown(await newBrowser(device), amy.room.links[0], 'Bob') };
}

/** A game of classic Monopoly in which Amy is to roll, and each player has been dealt some deeds. */
async function monopoly(device) {
  const seated = await table(device);
  const { match } = startGame(seated.room, 'monopoly-classic', { 'house-rules': 'dealt-deeds' }, { seed: 'web' });
  await seated.bob.until('Waiting for Amy');
  return { ...seated, match };
}

test('a name is asked for in one box, which takes the words that a keyboard rewrites', async () => {
  const { amy } = tableOn(await startWebServer());
  const bob = await (await newBrowser('upright')).open(amy.room.links[0]);
  await bob.until('What is your name?');
  await bob.typeOnPhone('Nob by');
  await bob.typeOnPhone('Bob');
  await bob.photograph('upright-typing');
  expect(await bob.page.locator('input:visible').count()).toBe(1);
  await bob.page.keyboard.press('Enter');
  await bob.until('Bob sat down.');
  expect(await bob.hasKeyboard()).toBe(false);
});

test.for(['upright', 'sideways'])('the chat is read and reacted to without a keyboard: %s', async (device) => {
  const { amy, bob } = await table(device);
  await bob.tap('Chat');
  await bob.tap('Well played!');
  await eventually(() => expect(amy.lastMessage).toBe('Well played!'));
  await bob.tap('Chat');
  await bob.until('Good game!');
  expect(await bob.hasKeyboard()).toBe(false);

  await bob.typeOnPhone('On my way');
  await bob.photograph(`${device}-chat`);
  const { viewport } = DEVICES[device];
  // What a keyboard leaves of the window, in the browsers that shrink it.
  await bob.page.setViewportSize({ ...viewport, height: viewport.height / 2 });
  await glance();
  expect([await bob.hasKeyboard(), bob.raw.includes('too small')]).toEqual([true, false]);
  await bob.page.setViewportSize(viewport);
  await bob.tap('Send');
  await eventually(() => expect(amy.room.chat.at(-1)).toMatchObject({ speaker: 'Bob', text: 'On my way' }));
});

test('a phone that is turned with its keyboard up fills the window once that is down', async () => {
  const { bob } = await table('tall');
  await bob.tap('Chat');
  await bob.typeOnPhone('On my way');
  for (const height of [180, 390]) {
    await bob.page.setViewportSize({ width: 844, height });
    await glance();
  }
  expect(await bob.page.locator('canvas').boundingBox()).toMatchObject({ height: expect.closeTo(390, 0) });
  expect(await bob.page.locator('#text').inputValue()).toBe('On my way');
});

test('a tap on a square shows its deed', async () => {
  const { bob } = await monopoly();
  await glance();
  await bob.tapAt(bob.find('Board'), 0);
  await bob.until('DARK BLUE SET');
  await bob.photograph('upright-deed');
  await bob.tap('Previous');
  await bob.until('Luxury Tax');
});

test('a button works while a text box is open, and what was typed counts', async () => {
  const { bob, match } = await monopoly();
  await bob.tap('Trade');
  await bob.tap('Cash $0');
  await bob.typeOnPhone('125');
  await bob.photograph('upright-amount');
  await bob.tap('Send');
  await eventually(() => expect(match.moves.at(-1).move).toBe('offer 0 give $125'));
});

test('a swipe scrolls a list and a page, and chooses nothing', async () => {
  const { amy, bob } = await monopoly('small-sideways');
  await bob.tap('Menu');
  await bob.until(/▼ \d+ more/);
  await bob.swipe(200);
  await bob.until(/▲ \d+/);
  await bob.swipe(-300);
  await bob.tap('Rules');
  await bob.until('Rules of Classic Monopoly');
  await bob.swipe(100);
  await bob.until(() => !bob.shows('Rules of Classic Monopoly'));
  expect(amy.statuses).toEqual(['host', 'here']);
});

test('the Back gesture goes back a screen, and leaves the page only when it is repeated', async () => {
  const { amy, bob } = await monopoly();
  const link = bob.page.url();
  await bob.tap('Menu');
  await bob.tap('Chat');
  await bob.until('Good game!');
  await bob.page.goBack();
  await bob.until('Back to the game');
  await bob.page.goBack();
  await bob.until('Waiting for Amy');
  expect([bob.page.url(), amy.statuses]).toEqual([link, ['host', 'here']]);
  await bob.page.goBack();
  await bob.page.goBack();
  await bob.page.waitForURL('about:blank');
});

test.for([
  [null, ['sound', 'vibration']],
  ['Sound', ['vibration']],
  ['Vibration', ['sound']],
])('a turn is announced by the alerts that are on, with this turned off: %s', async ([turnedOff, expected]) => {
  const { amy, bob } = await monopoly();
  if (turnedOff !== null) {
    await bob.tap('Menu');
    await bob.until('Back to the game');
    await bob.swipe(400);
    await bob.tap(turnedOff);
    await bob.until(new RegExp(`${turnedOff} +off`));
    await bob.photograph('upright-alerts');
    await bob.page.reload();
  }
  await bob.tap('Chat');
  await bob.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.alerts = new Set();
    navigator.vibrate = () => alerts.add('vibration');
    OscillatorNode.prototype.start = function (time) {
      alerts.add('sound');
      start.call(this, time);
    };
  });
  await bob.tap('Back');
  while (amy.game.isMyTurn) amy.move();
  await bob.until('Your turn');
  await glance();
  expect(await bob.page.evaluate(() => [...alerts].sort())).toEqual(expected);
});
