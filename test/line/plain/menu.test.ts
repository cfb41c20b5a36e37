import { expect, test } from 'vitest';
import { readSettings } from '../../../source/storage/settings-file.ts';
import { fixDate } from '../../support/date.ts';
import { dataIn, Piped, printed, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';

test('the menu has every entry of the full screen, and two lines start the first game', async () => {
  const text = await printed('', ['', 'Amy']);
  expect(text.match(/(?<=^\d+\) )[^:\n]*/gm)).toEqual([
    'Play against bots',
    'Monopoly',
    'Uno',
    'Today',
    'The Tour',
    'Play with friends',
    'Saved games',
    'Records and replays',
    'Settings',
    'Quit',
  ]);
  expect(text).toMatch(/What is your name\?.*House rule, Short game.*Round 1 of \d+.*Amy, you have/s);
});

test('help, back and quit are never taken for a name', async () => {
  const home = scratchFolder();
  const lines = ['help', 'bots', 'help', '?', 'Help!', 'back', 'settings', 'name', 'HELP', 'cancel', 'name quit', ''];
  const text = await printed('', [...lines, 'bots', 'exit', 'Amy'], { home });
  expect(text).toContain('"quit" is a command, and cannot be a name.');
  expect(text).toMatch(/What is your name\?.*\n$/);
  expect(readSettings(dataIn(home)).name).toBeNull();
});

test('a number is not taken for a name, and help explains the question for a value', async () => {
  expect(await printed('', ['', '3', 'back', 'settings', 'pace', 'help'])).toMatch(
    /"3" is a number, and cannot be a name\..*You are changing "Pace"\. Type the new value/s,
  );
});

test('a wrong or ambiguous choice is explained', async () => {
  expect(await printed('', ['12', 'play'])).toMatch(
    /"12" is not in the list: type a number from 0 to 9\..*"play" could be Play against bots or Play with friends\./s,
  );
});

test('a game is set up with people, bots and options, which are offered again', async () => {
  const home = scratchFolder();
  const changes = [
    'people Amy, help',
    'people Amy, Mary Jo',
    'bots hard easy',
    'bots 9',
    'house rules double go and jackpot',
  ];
  const more = ['rounds', 'x', '30', 'board nowhere', 'board london', 'cash 500', 'order listed', 'pieces raven', ''];
  const text = await printed('', ['classic monopoly', 'Amy', ...changes, ...more], { home });
  expect(text).toMatch(/"help" is a command.*not 11\..*Rounds must be a whole number.*Cannot read the board folder/s);
  expect(text).toMatch(
    /House rule, Free Parking jackpot.*Amy is the Raven.*Amy, you have £500\. Press Enter to roll\.\n$/s,
  );
  expect(await printed('', ['1', ''], { home })).toContain(
    '1) People: Amy, Mary Jo\n2) Bots: hard, easy\n3) Board: London\n4) Rounds: 30\n',
  );
});

test('a game is continued, listed and deleted', async () => {
  const home = scratchFolder();
  await printed('', ['uno stack', '0'], { home });
  expect(await printed('', [''], { home })).toMatch(/^0\) Continue: Uno Stack.*Drawn so far: 1/ms);
  expect(await printed('', ['saved', '1'], { home })).toMatch(/1 saved game\..*Drawn so far: 1/s);
  expect(await printed('', ['saved', 'delete', '1', 'n', 'delete', '1', 'y'], { home })).toMatch(
    /y or n\n1 saved game\..*y or n\nThere is no saved game\.\nMain menu\./s,
  );
});

test('a finished game can be played again, and is in the records with its replay, review and second try', async () => {
  const home = scratchFolder();
  expect(await printed('', ['', 'Amy', 'roll', 'end game', 'again'], { home })).toMatch(
    /Game over\..*Round 1 of \d+\./s,
  );
  await printed('monopoly --rules classic --players Amy --bots 1 --rounds 10 --seed a', ['autoplay'], { home });
  const { stdout, stderr } = await run([], { home, input: 'records\n1\nreplay\nreview\ny\nRound  3\n' });
  expect(stderr).toContain('A second try');
  expect(stdout).toMatch(
    /Classic Monopoly: \d of 2 won.*2 finished games\..*Round 10 of 10.*Chance to win.*round 1 to round.*Round 3 of 10/s,
  );
});

test('the daily deal asks for nothing, and has a result to share', async () => {
  expect(await printed('', ['today', 'uno', 'resign'])).toMatch(/: gave up, par \d+\. Streak 0\./);
});

test("today's puzzle is asked with its position, can be looked around in, and starts a streak", async () => {
  const [home, env] = [scratchFolder(), fixDate()];
  expect(await printed('', ['today', '', 'look go', '9', '1', 'back'], { home, env })).toMatch(
    /Monopoly puzzle of 2028-03-01\. You are Player 1\..*\?\n1\) .*GO.*"9" is not in the list.* is best.*Streak 1\..*Your streak is 1 day\./s,
  );
  expect(await printed('', [], { home, env })).toMatch(/3\) Today: 1 to play; streak 1\n.*Press Enter for Today/s);
});

test('a table of the Tour gives its lesson and objectives, and leads back to the Tour', async () => {
  expect(await printed('', ['tour', 'Amy', '3', 'score', 'autoplay', 'back'])).toMatch(
    /0 of 60 stars.*Three houses\. You own.*Goal: Have 9 houses\.\n.*Game over\..*(No star yet|You earned 1 star).*The Tour: [01] of 60/s,
  );
});

test('a rated game says what it did to the rating, unless its lines must repeat with its seed', async () => {
  const play = (flags) => printed(`monopoly --rules classic --players Amy,John ${flags}`, ['resign']);
  expect(await play('')).toMatch(/Amy is rated 9\d\d \(-\d+\)\.\nJohn is rated 10\d\d \(\+\d+\)\.\n$/);
  expect(await play('--seed a')).not.toContain('rated');
});

test('settings are stored, and the pace of plain lines is not', async () => {
  const home = scratchFolder();
  await printed('', ['settings', 'name Zoë', 'board off', 'end turns off', "bots' offers", 'off', ''], { home });
  expect(readSettings(dataIn(home))).toMatchObject({
    name: 'Zoë',
    plainBoard: 'off',
    autoEndTurn: false,
    botOffers: false,
    pace: 'normal',
  });
  const call = 'monopoly --rules classic --players Amy --bots 2 --seed s1';
  expect(await printed(call, ['', 'y'], { home })).toMatch(/Press Enter to end your turn\.\n$/);
});

test('a table is hosted for friends, and kept when its host leaves', async () => {
  const host = new Piped([]);
  await host.type('friends\nAmy', 'Who may reach your table?');
  await host.type('this machine only', /Invitation: ssh -p \d+ join-\w+@127\.0\.0\.1\nLink: /);
  await host.type('bot hard', 'Classic Monopoly, with no timer. The last player left wins. Players: Amy, Bolt.');
  await host.type('fly', '"fly" is not a command here. Type start');
  await host.type('leave', 'Main menu.');
  await host.type('friends', '1) Amy, Bolt: Classic Monopoly. No games yet');
  expect(await host.end()).toMatchObject({ status: 0, stderr: '' });
});

test('a game opens on its ways, and Enter takes the last one', async () => {
  const home = scratchFolder();
  expect(await printed('', ['monopoly', 'family', 'Amy', ''], { home })).toMatch(
    /1\) Short: .*About \d+ minutes against bots\..*House rules: Free Parking jackpot; No auctions; Double pay on GO\n/s,
  );
  expect(await printed('', ['monopoly', '', 'way ten', ''], { home })).toMatch(
    /Press Enter for Family rules.*Way to play: Ten rounds\..*Quick Monopoly\. Most cash/s,
  );
});

test.each([
  ['7 swaps, 0 passes and jumping in', 'House rules: 7 swaps, 0 passes; Jumping in.'],
  ['jump-in, seven zero', 'House rules: 7 swaps, 0 passes; Jumping in.'],
  ['jumping in and flying', '"Jumping in", not "flying".'],
])('the house rules "%s" are answered with: %s', async (typed, answer) => {
  expect(await printed('', ['classic uno', 'Amy', `house rules ${typed}`])).toContain(answer);
});

test('teams are arranged by name, and bots make way for people', async () => {
  expect(await printed('', ['uno', 'teams', 'Amy', 'people Amy, John', 'partners amy and john', 'bots 1'])).toMatch(
    /Partners: Amy and Mags against Rusty and Bruno\n.*Partners: Amy and John against .*Teams are for 4 players, not 3/s,
  );
});

test("a change to the bots' levels keeps the teams", async () => {
  const lines = ['uno', 'teams', 'Amy', 'people Amy, John', 'partners john', 'bots hard easy'];
  expect(await printed('', lines)).toMatch(/Bots: hard, easy\.\nPartners: Amy and John against Bolt and Cog\./);
});

test('a change to a name keeps the teams', async () => {
  const lines = ['uno', 'teams', 'Amy', 'people Amy, John', 'partners john', 'people Amy, Rob'];
  expect(await printed('', lines)).not.toMatch(/against (\w+ and )?Rob/);
});

test('a host chooses a way, a partner and a house rule', async () => {
  const host = new Piped([]);
  await host.type('friends\nAmy', 'Who may reach your table?');
  await host.type('this machine only', 'Link: ');
  await host.type('game uno\nways', 'Teams: Two against two');
  await host.type('way teams', 'Players: Amy and Mags against Rusty and Bruno.');
  await host.type('pair bruno', 'Players: Amy and Bruno against Rusty and Mags.');
  await host.type('set house rules jumping in', 'Classic Uno (custom), with house rules Jumping in');
  expect(await host.end()).toMatchObject({ status: 0, stderr: '' });
});

test('rivals who change seats keep their names, and none is seated twice', async () => {
  expect(await printed('', ['uno', 'teams', 'Amy', 'bots mags vix rusty'])).toMatch(
    /Amy and Vix against Mags and Rusty\./,
  );
});
