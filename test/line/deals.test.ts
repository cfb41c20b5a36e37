import { describe, expect, test } from 'vitest';
import { expectRefusal, Piped, printed, run } from '../support/piped.ts';

const CLASSIC = 'monopoly --rules classic --house-rules dealt-deeds --seed 4';
const started = (flags) => new Piped(`${CLASSIC} --json ${flags}`.split(' '));
const typesOf = ({ events }) => events.map(({ type }) => type);

describe('in JSON lines', () => {
  test('a debtor cannot give everything away', async () => {
    const program = started('--players Max --bots 2 --cash 0');
    await program.read();
    await program.send('roll');
    expect((await program.send('trade 1 give 3 37')).error).toMatch(/Max owes \$6/);
  });

  test("a bot's counter comes on the next line, stands outside the choices, and can be accepted", async () => {
    const program = started('--players Max --bots 2');
    const { choices } = await program.read();
    const line = await program.send('offer 2 give $10 get 6');
    expect([typesOf(line), line.choices]).toEqual([['offered', 'rejected', 'offered'], choices]);
    expect(line.view.offers).toMatchObject([{ from: 2, to: 0, give: { deeds: [6] } }]);
    expect((await program.send('accept 2')).view).toMatchObject({ offers: [], squares: { 6: { owner: 0 } } });
  });

  test('the turn still waits for end, and resigning plays the game out', async () => {
    const program = started('--players Max --bots 2 --rounds 5');
    await program.read();
    expect((await program.send('roll')).choices[0]).toBe('end');
    expect(await program.send('resign')).toMatchObject({ toAct: null, view: { players: { 0: { bankrupt: true } } } });
  });

  test('--shuffle seats the players by the seed, and without it they sit as listed', async () => {
    const order = async (flags) =>
      (await started(`--players A,B,C,D,E,F ${flags}`.trim()).read()).view.players.map(({ name }) => name).join('');
    const [listed, shuffled, again] = await Promise.all(['', '--shuffle', '--shuffle'].map(order));
    expect([listed, [...shuffled].sort().join(''), again]).toEqual(['ABCDEF', 'ABCDEF', shuffled]);
    expect(shuffled).not.toBe(listed);
  });
});

describe('in plain lines', () => {
  test('a price is asked for, listed with what it would do, and accepted', async () => {
    const text = await printed(`${CLASSIC} --players Max --bots 2 --no-board`, [
      'ask cog get oriental',
      'offers',
      'accept Cog',
      'offers',
    ]);
    expect(text).toMatch(
      /Cog offered Max Oriental Avenue for \$\d+\. For Max: 1 of 3 Light Blue, rent \$6\..*Type accept Cog or reject Cog\./,
    );
    expect(text).toMatch(/Max accepted Cog's offer of Oriental Avenue for \$\d+\.\n.*No offer stands\./s);
  });

  test('a limit bids through a whole auction', async () => {
    const text = await printed('monopoly --rules classic --seed 4 --players Max --bots 2 --no-board', [
      '',
      'n',
      'limit 9000',
      'limit 900',
    ]);
    expect(text.match(/is at auction/g)).toHaveLength(2);
    expect(text).toMatch(/Invalid move: that costs \$9,000.*Max bought/s);
    expect(text).not.toContain('outbid');
  });

  test('a player whose limit is passed hears so', async () => {
    const text = await printed('monopoly --rules classic --seed 4 --players Max --bots 2', ['', 'n', 'limit 20']);
    expect(text).toMatch(/\nMax bid up to \$\d+, and was outbid\.\n\w+ bought /);
  });

  test('a standing offer is read once, then recalled in short, and not at all after a typo', async () => {
    const text = await printed(`${CLASSIC} --players Max --bots 2`, ['ask cog get oriental', 'fly', 'mortgage baltic']);
    expect(text.match(/Cog offered Max Oriental|Cog's offer still stands/g)).toEqual([
      'Cog offered Max Oriental',
      "Cog's offer still stands",
    ]);
  });

  test.each([
    ['monopoly --players Amy,John', 'resign', /Amy resigned.*1\. John: \$1,500\n2\. Amy: resigned/s],
    ['monopoly --players Amy,John', 'end game', /ended early.*1\. Amy.*\n1\. John/s],
    ['monopoly --players Amy --bots 1', 'autoplay', /Round 10 of 10.*Game over/s],
    ['uno --rules classic --players Amy --bots 1', 'resign', /Bolt won the game/],
    ['uno --rules classic --players Amy --bots 1', 'end game', /ended early.*Game over/s],
    ['uno', 'resign', /You gave up.*Par is \d+\.\n/s],
    ['uno', 'end game', /Uno Stack cannot be ended early/],
    ['uno --daily', 'resign', /: gave up, par \d\. Streak 0\./],
  ])('%s takes %s', async (call, answer, wanted) => {
    expect(await printed(call, [answer])).toMatch(wanted);
  });
});

test.each([
  ['monopoly --minutes 5', /--minutes needs --rules classic/],
  ['monopoly --rules classic --minutes 0', /--minutes must be a whole number from 1 to 1,440/],
  ['simulate monopoly --rules classic --bots 2 --minutes 5', /--minutes does not go with simulate/],
])('%s is refused', async (call, cause) => {
  expectRefusal(await run(call.split(' ')), cause);
});
