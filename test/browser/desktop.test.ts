import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { Program } from '../support/program.ts';
import { openTable, startGame } from '../support/ssh.ts';
import { startWebServer } from '../support/web.ts';
import { sitDown, useChromium } from './tab.ts';

const newBrowser = useChromium();
const LINK = /http:\S+#join-\w+/;

test('a friend opens the link of a table at home, and it comes to their clipboard too', async () => {
  const amy = new Program();
  onTestFinished(() => amy.stop());
  await amy.pick('Play with friends');
  await amy.until('What is your name?');
  amy.press('Amy', 'enter');
  await amy.pick('This machine only');
  await amy.until(LINK);
  const [link] = LINK.exec(amy.text);
  const bob = await sitDown(await newBrowser(), `${link}).`, 'Zoë 李');
  await amy.until('Zoë 李 sat down.');
  await bob.page.context().grantPermissions(['clipboard-read']);
  await bob.page.keyboard.press('c');
  await eventually(async () => expect(await bob.page.evaluate(() => navigator.clipboard.readText())).toBe(link));
  await bob.photograph('desktop-table');
  const { host } = new URL(link);
  expect(bob.requests.filter((url) => new URL(url).host !== host || /join-/.test(url.split('#')[0]))).toEqual([]);
});

test('a browser and an ssh player talk and play a whole game, and the title says whose turn it is', async () => {
  const server = await startWebServer();
  const amy = await openTable(server, 'Amy');
  const bob = await sitDown(await newBrowser(), LINK.exec(amy.text)[0], 'Bob');
  const { match } = startGame(server.lobby.rooms[0], 'monopoly-quick');
  await bob.until('has begun');
  amy.say('<b>Hello</b>');
  await bob.until('<b>Hello</b>');
  await bob.typeLine('mGood luck');
  await amy.until('Bob: Good luck');
  while (match.status.toAct !== null) {
    const { moveNumber, status } = match;
    const player = [amy, bob][status.toAct];
    await player.until('Your turn');
    await eventually(async () =>
      expect(await bob.page.title()).toBe(['Stack Games', '● Your turn · Stack Games'][status.toAct]),
    );
    if (moveNumber === 20) await bob.photograph('desktop-monopoly');
    const before = player.text;
    if (status.toAct === 0) amy.press('enter');
    else await bob.page.keyboard.press('Enter');
    // A page ignores an Enter that comes before its next question has been drawn.
    await player.until(() => match.moveNumber > moveNumber && player.text !== before);
  }
  await bob.pick('See the results');
  await bob.until('Ask the host to play again');
});
