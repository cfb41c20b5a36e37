import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { systemClock } from '../../source/lobby/clock.ts';
import { eventually } from '../support/eventually.ts';
import { hostThrough, startRelay } from '../support/relay.ts';
import { glance } from '../support/screen.ts';
import { startGame } from '../support/ssh.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium(['--ignore-certificate-errors']);

const ROUND_TRIP_MS = 300;

/** How many taps in a game may make no move, as one that only picks up a wild card does. */
const MOST_SPARE_TAPS = 20;

/** A game between Amy, at home, and Bob, on a phone at the far end of a slow relay. */
async function farApart(device, gameId, options, seed) {
  const relay = await startRelay({ delayMs: ROUND_TRIP_MS / 2 });
  const { amy, room, untilLink } = await hostThrough(relay, { gameId, clock: systemClock });
  const bob = await sitDown(await newBrowser(device), await untilLink(), 'Bob');
  const { match } = startGame(room, gameId, options, { seed });
  const bobsMoves = () => match.moves.filter(({ seat }) => seat === 1).map(({ move }) => move);
  return { device, amy, bob, match, bobsMoves };
}

/** Returns the first of some labels that is on a button, with its cell. */
function findButton(bob, labels) {
  return labels.map((label) => ({ label, cell: bob.find(label, true) })).find(({ cell }) => cell !== undefined);
}

/**
 * Plays until the game is over. Amy makes her first choice, and Bob taps what `findTarget` finds on his screen. Each
 * kind of target is photographed once.
 */
async function playOn({ device, amy, bob, match }, findTarget) {
  const photographed = new Set();
  for (let steps = 0; match.status.toAct !== null; steps++) {
    expect(steps, bob.text).toBeLessThan(match.moveNumber + MOST_SPARE_TAPS);
    if (match.status.toAct === 0) amy.move();
    else {
      await sleep(ROUND_TRIP_MS);
      await glance();
      const target = findTarget();
      if (match.status.toAct !== 1) continue;
      expect(target, bob.text).toBeDefined();
      if (!photographed.has(target.label)) await bob.photograph(`${device}-${target.label.replace(/\W/g, '')}`);
      photographed.add(target.label);
      await bob.tapAt(target.cell);
      await sleep(ROUND_TRIP_MS);
    }
  }
  expect(await bob.hasKeyboard()).toBe(false);
}

async function seeResults({ bob }, name) {
  await bob.tap('See the results');
  await bob.until('Ask the host');
  await bob.photograph(name);
}

test.for(['tall', 'small-sideways'])('Monopoly is played by tapping, through a slow relay: %s', async (device) => {
  const options = { rounds: '6', cash: '300', 'house-rules': 'dealt-deeds' };
  const game = await farApart(device, 'monopoly-classic', options, 'tap53');
  const { amy, bob, bobsMoves } = game;

  amy.move('roll').move('pass').move('bid 1');
  await bob.until('Up to $');
  await bob.photograph(`${device}-auction`);
  await bob.tap('Up to $');
  await eventually(() => expect(bobsMoves()).toEqual([expect.stringMatching(/^bid /)]));
  amy.move('pass');

  await bob.tap('Trade');
  await bob.tap('Cash $0');
  await bob.tap('+100');
  await bob.tap('+100');
  await bob.photograph(`${device}-trade`);
  await bob.tap('Send');
  await eventually(() => expect(bobsMoves().at(-1)).toBe('offer 0 give $200'));
  amy.move('accept 1');

  await playOn(game, () => findButton(bob, [', pay', 'Roll', ' Buy for', 'Auction it', 'Pass', 'End']));
  await seeResults(game, `${device}-monopoly-results`);
  // Bob mortgages nothing except to pay a debt.
  expect(bobsMoves()).toContain('mortgage 9');
});

test.for(['small-upright', 'wide'])('Flip is played by tapping, through a slow relay: %s', async (device) => {
  const game = await farApart(device, 'uno-flip', { points: '1' }, 'tap104');
  const { bob, bobsMoves } = game;
  await playOn(game, () => {
    const mark = bob.find(' Play  ');
    const card = mark && { label: 'Play', cell: { ...mark, row: mark.row - 2 } };
    const call = card && bob.shows(/Uno!.* 2 cards/) ? ['Uno!'] : [];
    return findButton(bob, ['Red', 'Pink', ...call]) ?? card ?? findButton(bob, ['Draw']);
  });
  await seeResults(game, `${device}-flip-results`);
  // Pink is a colour of the dark side.
  expect(bobsMoves().join()).toMatch(/pink.*draw.*uno/);
});
