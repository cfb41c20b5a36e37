import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixDate } from '../../support/date.ts';
import { dataIn, expectRefusal, Piped, printed, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { savedGame } from '../../support/saves.ts';

async function answer(args, place, options) {
  const program = new Piped(['puzzle', '--json', ...args], options);
  const asked = await program.read();
  const [refusal, verdict] = [await program.send('fly'), await program.send(asked.choices[place])];
  return { asked, refusal, verdict, ...(await program.end()) };
}

test('in JSON lines a seed gives one puzzle, a wrong line is refused, and the verdict is the last line', async () => {
  const home = scratchFolder();
  const [first, second] = await Promise.all([0, 1].map((place) => answer(['--seed', 'a'], place, { home })));
  expect(first.asked).toMatchObject({ question: second.asked.question, view: { players: expect.any(Array) } });
  expect([first.refusal.error, first.status]).toEqual([expect.stringContaining('"fly" is not one of the choices'), 0]);
  for (const [place, { asked, verdict }] of [first, second].entries()) {
    expect([verdict.best, verdict.text]).toEqual([first.verdict.best, expect.stringContaining('is best')]);
    expect(asked.choices[place] === verdict.best ? verdict.loss === 0 : verdict.loss > 0.05).toBe(true);
  }
  expect(existsSync(`${dataIn(home)}/records.jsonl`)).toBe(false);
});

test('the daily puzzle counts even without --save', async () => {
  const options = { home: scratchFolder(), env: fixDate() };
  expect((await answer(['--daily'], 0, options)).verdict.share).toMatch(/^Monopoly puzzle 2028-03-01: .*Streak 1/);
  expect(JSON.parse(await printed('records --json', [], options))).toMatchObject({ people: [], streak: 1 });
});

test('in plain lines the position can be played on', async () => {
  expect(await printed('puzzle --seed a', ['1', 'play on'])).toMatch(/is best.*games played out.*Classic Monopoly\. /s);
});

test('a daily puzzle takes no seed', async () => {
  expectRefusal(await run(['puzzle', '--daily', '--seed', 'a']), '--daily cannot be used with --seed');
});

test('records lists the people with their ratings, as JSON and in plain lines', async () => {
  const home = scratchFolder();
  savedGame('uno-classic', { folder: dataIn(home), moves: 5000 });
  savedGame('uno-stack', { folder: dataIn(home), moves: 5000 });
  const ratings = { 'uno-classic': expect.any(Number) };
  expect(JSON.parse(await printed('records --json', [], { home })).people).toEqual([
    expect.objectContaining({ name: 'Amy', games: 2, ratings }),
    expect.objectContaining({ name: 'John', games: 1, ratings }),
  ]);
  expect(await printed('records', [], { home })).toMatch(
    /^Amy: 2 games, \d won\.\nClassic Uno: \d of 1 won, rated \d+\..*against John.*Other deals: \d of the last 1 at par/s,
  );
});
