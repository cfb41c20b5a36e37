import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { hostThrough, startRelay } from '../support/relay.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium(['--ignore-certificate-errors']);

/** Zoë, on a phone, is playing Uno with Amy through a relay. */
async function playing() {
  const relay = await startRelay({ delayMs: 20 });
  const home = await hostThrough(relay);
  const browser = await newBrowser('upright');
  const zoe = await sitDown(browser, await home.untilLink(), 'Zoë');
  home.amy.run('start');
  const isBack = () => eventually(() => expect(home.amy.lastMessage).toBe('Zoë is back.'));
  const dropAndRename = async () => {
    relay.drop();
    relay.rename();
    await home.untilNotice('dropped');
    home.clock.advance(2000);
    return home.untilLink();
  };
  return { ...home, relay, browser, zoe, isBack, dropAndRename };
}

test('a page outlasts a dropped tunnel', async () => {
  const { relay, amy, clock, zoe, untilNotice } = await playing();
  relay.drop();
  await Promise.all([zoe.untilNotice('The connection was lost.'), untilNotice('dropped')]);
  clock.advance(2000);
  await zoe.untilNotice(null);
  expect(amy.lastMessage).toContain('has begun');
});

test('a page follows the relay to its new name, and keeps no code in its address', async () => {
  const { relay, amy, zoe, isBack, untilLink } = await playing();
  relay.rename();
  await isBack();
  await zoe.page.waitForURL(await untilLink());
  await zoe.page.reload();
  await zoe.untilNotice(null);
  expect([amy.statuses.includes('here'), amy.room.spectators]).toEqual([true, []]);
});

test('a page that was cut off takes the new link, and no other', async () => {
  const { zoe, isBack, dropAndRename } = await playing();
  const link = await dropAndRename();
  const field = zoe.page.getByLabel('New link');
  await field.fill('https://other.test/#join-another');
  await field.press('Enter');
  expect(await field.evaluate((input) => input.validationMessage)).toBe('That is not a link to this table.');
  await field.fill(`Here it is: ${link}.`);
  await zoe.photograph('upright-new-link');
  await zoe.page.getByRole('button', { name: 'Go', exact: true }).tap();
  await isBack();
});

test('a friend who opens the new link afresh is let back into their seat', async () => {
  const { amy, browser, isBack, dropAndRename } = await playing();
  const tab = await browser.open(await dropAndRename());
  await tab.until('I am Zoë');
  await tab.photograph('upright-i-am');
  await tab.pick('I am Zoë');
  await tab.until('Waiting for Amy');
  amy.run('answer-request', { memberId: amy.room.requests[0].memberId, isYes: true });
  await isBack();
});
