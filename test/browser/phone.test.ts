import { describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { glance } from '../support/screen.ts';
import { startGame, tableOn } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { DEVICES, useChromium } from './tab.ts';

const newBrowser = useChromium();

/** Types as a phone's keyboard does, in whole words and with no key events. */
async function typeOnPhone(tab, text) {
  await eventually(async () => expect(await tab.hasKeyboard()).toBe(true));
  await tab.page.locator('#text').fill(text);
  await tab.until(text);
}

async function enter(tab) {
  await tab.tapButtons('Enter');
  await eventually(async () => expect(await tab.hasKeyboard()).toBe(false));
}

/** Amy's table, with Bob at it on a phone. */
async function table(device) {
  const server = await startWebServer();
  const { amy, room } = tableOn(server);
  const bob = await (await newBrowser(device)).open(amy.room.links[0]);
  await typeOnPhone(bob, 'Nob by');
  await typeOnPhone(bob, 'Bob');
  await enter(bob);
  await bob.until('Bob sat down.');
  return { server, amy, room, bob };
}

/** Amy makes her first choice and Bob taps, until the game is over or a screen of Bob's is the one that is wanted. */
async function playOn({ server, amy, room, bob }, isWanted = () => false) {
  const { match } = room.session;
  while (match.status.toAct !== null) {
    const { moveNumber } = match;
    if (match.status.toAct === 0) amy.move();
    else {
      await bob.until('Your turn');
      if (isWanted()) return;
      await bob.tapButtons('Enter');
      // Some moves take a second tap, and some wait a moment before they are made.
      await eventually(() => expect(match.moveNumber > moveNumber || bob.shows('Your turn')).toBe(true));
      server.clock.advance(match.moveNumber > moveNumber ? 0 : 100);
    }
    expect(await bob.hasKeyboard()).toBe(false);
  }
}

/** Goes on to the results, unless a spare tap at the end of the game has already. */
async function seeResults(tab) {
  await tab.until(/See the results|Ask the host/);
  await glance();
  if (tab.shows('See the results')) await tab.tap('See the results');
  await tab.until('Ask the host to play again');
}

describe.each(['upright', 'sideways'])('on a phone held %s', (device) => {
  test('a whole game of Monopoly is played by tapping, with an auction and a trade', async () => {
    const game = await table(device);
    const { amy, bob } = game;
    const { match } = startGame(
      game.room,
      'monopoly-classic',
      { rounds: '4', 'house-rules': 'dealt-deeds' },
      { seed: 'web' },
    );
    const movesOf = (seat) => match.moves.filter((move) => move.seat === seat).map(({ move }) => move);

    amy.move('roll').move('pass').move('bid 1');
    await bob.until('Up to $');
    await bob.photograph(`${device}-auction`);
    await bob.tap('Other');
    await bob.page.locator('#text').waitFor();
    expect(await bob.hasKeyboard()).toBe(false);
    await bob.tapButtons('Up', 'Up', 'Enter');
    await eventually(() => expect(movesOf(1)).toEqual([expect.stringMatching(/^bid /)]));
    amy.move('pass');

    await bob.tap('Trade');
    await bob.until('Trade with');
    await bob.tapButtons('Enter');
    await bob.tap('Cash $0');
    await bob.page.locator('#text').tap();
    await typeOnPhone(bob, '125');
    await bob.photograph(`${device}-amount`);
    await enter(bob);
    await bob.until('Cash $125');
    await bob.photograph(`${device}-trade`);
    await bob.tap('Send');
    await eventually(() => expect(movesOf(1).at(-1)).toMatch(/^offer 0 .*\$125/));
    amy.move('accept 1');

    await playOn(game);
    await seeResults(bob);
    await bob.photograph(`${device}-results`);
  });

  test('a whole game of Uno is played by tapping', async () => {
    const game = await table(device);
    const { match } = startGame(game.room, 'uno-classic', { points: '1' });
    await playOn(game, () => true);
    await game.bob.photograph(`${device}-uno`);
    await playOn(game);
    await seeResults(game.bob);
    expect(match.moves.filter(({ seat, move }) => seat === 1 && move.startsWith('play')).length).toBeGreaterThan(2);
  });

  test('the buttons are large, an arrow repeats, and the bottom row opens the chat', async () => {
    const { amy, bob } = await table(device);
    const { width, height } = DEVICES[device].viewport;
    for (const button of await bob.page.locator('#buttons button').all()) {
      const box = await button.boundingBox();
      expect([Math.min(box.width, box.height) >= 44, box.x + box.width <= width, box.y + box.height <= height]).toEqual(
        [true, true, true],
      );
    }
    const down = bob.page.getByRole('button', { name: 'Down' });
    await down.dispatchEvent('pointerdown');
    await bob.until('❯ Seat 2');
    await down.dispatchEvent('pointerup');

    await bob.tap('Chat');
    await typeOnPhone(bob, 'On my way');
    // What a keyboard leaves of the window.
    await bob.page.setViewportSize({ width, height: { upright: 340, sideways: 100 }[device] });
    await bob.photograph(`${device}-keyboard`);
    expect([await bob.hasKeyboard(), bob.raw.includes('too small')]).toEqual([true, false]);
    await enter(bob);
    expect(amy.room.chat.at(-1)).toMatchObject({ speaker: 'Bob', text: 'On my way' });
  });
});
