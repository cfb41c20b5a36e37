import { describe, expect, test } from 'vitest';
import { READING_MS } from '../../source/core/exposure.ts';
import { playJson } from '../../source/line/json/json-game.ts';
import { inLines, plain } from '../support/lines.ts';
import { classic, owned } from '../support/monopoly-scenes.ts';
import { unoTable } from '../support/uno-scenes.ts';

const [FAIR, MEAN] = [900, 1].map((price) => `offer 1 give $${price} get 39`);
const owning = (table) => classic({ deeds: owned(1, [39]), table });

describe('in plain lines', () => {
  test.each([
    ['long', 5000],
    ['only just', 10],
  ])('an offer that had %s been made is not accepted on terms that changed just before Enter', async (_what, ms) => {
    const john = await inLines(plain, owning({ turn: 1 }));
    await john.other(1000, FAIR);
    expect(await john.other(ms, MEAN)).toMatch(/\$1 .*Type accept Amy/);
    expect(await john.type(100, 'accept 0')).toContain('Too late: the offer changed');
    expect(john.lastMove).toBe(MEAN);
    await john.type(100, 'accept 0');
    expect(john.lastMove).toBe('accept 0');
  });

  test.each([
    ['another line came in between', (john) => john.other(5000, MEAN).then(() => john.type(100, 'fly'))],
    ['it was withdrawn a while before', (john) => john.other(5000, 'withdraw 1').then(() => john.other(2000, MEAN))],
  ])('nor if %s', async (_what, change) => {
    const john = await inLines(plain, owning({ turn: 1 }));
    await john.other(1000, FAIR);
    await change(john);
    expect(await john.type(100, 'accept 0')).toContain('Too late');
  });

  test("nor if it changed as its maker's turn ended", async () => {
    const john = await inLines(plain, owning({}).landOn(10));
    await john.other(1000, FAIR);
    await john.other(5000, MEAN);
    await john.other(10, 'end');
    expect(await john.type(100, 'accept 0')).toContain('Too late');
  });

  test.each([
    ['a new offer is accepted at once', [FAIR], 0, 'accept 0'],
    ['a changed one after time to read it', [FAIR, MEAN], READING_MS, 'accept 0'],
    ['and no change of an offer holds up a roll', [FAIR, MEAN], 0, 'roll'],
  ])('%s', async (_what, offers, ms, move) => {
    const john = await inLines(plain, owning({ turn: 1 }));
    for (const offer of offers) await john.other(1000, offer);
    await john.type(ms, move);
    expect(john.lastMove).toBe(move);
  });

  test('a card of Uno is not played onto one that has only just been put down', async () => {
    const scene = unoTable(['Red 5, Blue 1, Blue 2', 'Red 1, Red 2, Green 3'], {
      house: 'jump-in',
      table: { turn: 1 },
    });
    const john = await inLines(plain, scene);
    await john.other(5000, 'play 1');
    expect(await john.type(100, '1')).toContain('Too late: Amy jumped in');
  });

  test('the cover between two people stays through an impatient Enter, and through any other line', async () => {
    const both = await inLines(plain, unoTable(['Red 1, Red 2, Red 3', 'Green 1, Green 2']), [0, 1]);
    await both.type(READING_MS, '');
    expect(await both.type(0, '1\n')).toMatch(/Hand over to John, then press Enter\.\nThat was too soon\..*\n$/);
    expect(await both.type(200, '')).toContain('too soon');
    expect(await both.type(5000, 'help')).toBe('Press Enter alone to go on, or type quit.\n');
    expect(await both.type(READING_MS, '')).toContain('Green 1');
  });

  test.each([
    ['resign', /^Resign from this game\? y or n\n$/, 'Amy resigned'],
    ['end game', /^End the game.* y or n\n$/, 'ended early'],
  ])('%s at a terminal waits for a yes', async (line, question, outcome) => {
    const both = await inLines(plain, classic(), [0, 1]);
    expect(await both.type(0, line)).toMatch(question);
    expect(await both.type(0, '')).toContain('Type y or n.');
    expect(await both.type(0, 'n')).toBe('Amy, you have $1,500. Press Enter to roll.\n');
    await both.type(0, line);
    expect(await both.type(0, 'y')).toContain(outcome);
  });

  test('so does autoplay, if nobody else is there to be waited for', async () => {
    const both = await inLines(plain, classic(), [0, 1]);
    expect(await both.type(0, 'autoplay')).toBe('Let a bot play the rest for you? y or n\n');
  });
});

describe('in JSON lines', () => {
  test('an answer to a line whose offer has changed since is refused', async () => {
    const john = await inLines(playJson, owning({}).landOn(10));
    await john.other(1000, FAIR);
    expect(JSON.parse(await john.other(1000, 'end')).view.offers).toMatchObject([{ give: { cash: 900 } }]);
    await john.other(1000, MEAN);
    expect(JSON.parse(await john.type(5000, 'accept 0')).refused).toContain('Too late');
    await john.type(0, 'accept 0');
    expect(john.lastMove).toBe('accept 0');
  });

  test('so is one that was sent before the line that tells of the offer', async () => {
    const john = await inLines(playJson, owning({}).landOn(10));
    await john.other(1000, FAIR);
    await john.type(1000, 'accept 0');
    await john.other(1000, MEAN);
    expect(await john.other(1000, 'end')).toContain('Too late: the offer changed');
    expect(john.lastMove).toBe('end');
  });

  test('and one that crossed the line with the change, but a second offer that follows an answer is taken at once', async () => {
    const john = await inLines(playJson, owning({}).landOn(10));
    for (const move of [FAIR, MEAN, 'end']) await john.other(move === MEAN ? 5000 : 10, move);
    expect(await john.type(100, 'accept 0')).toContain('Too late');
    await john.type(0, 'reject 0');
    await john.other(0, FAIR);
    await john.type(0, 'fly');
    await john.type(0, 'accept 0');
    expect(john.lastMove).toBe('accept 0');
  });

  test('other moves may still be sent ahead', async () => {
    const john = await inLines(playJson, owning({ turn: 1 }).load(1, 2));
    await john.type(0, 'roll\nbuy\nend');
    expect(john.lastMove).toBe('end');
  });
});
