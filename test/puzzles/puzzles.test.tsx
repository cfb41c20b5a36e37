import { expect, onTestFinished, test } from 'vitest';
import { MIN_LOSS, movesOf, Playouts } from '../../scripts/puzzles/playouts.ts';
import { range } from '../../source/core/lists.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { Match } from '../../source/match/match.ts';
import { PUZZLES } from '../../source/puzzles/catalog.ts';
import { loadPuzzleSetup } from '../../source/storage/prepared-setup.ts';
import { readPuzzles } from '../../source/storage/puzzle-files.ts';
import { LocalApp } from '../../source/tui/local-app.tsx';
import { FakeClock } from '../support/clock.ts';
import { unwrap } from '../support/games.ts';
import { TestClient } from '../support/lobby.ts';
import { scratchFolder } from '../support/program.ts';
import { Mounted } from '../tui/support.tsx';

const [DAILY, PRACTICE] = ['daily', 'practice'].map((set) => unwrap(readPuzzles(set)));
const ALL = [...DAILY, ...PRACTICE];
const bestOf = ({ chances }) => chances.indexOf(Math.max(...chances));

function home(folder = scratchFolder()) {
  const clock = new FakeClock();
  const local = openLocalLobby(folder, { clock, saving: 'from-first-move', preferences: { animation: false } });
  onTestFinished(local.close);
  const amy = new TestClient(local.client).run('set-name', { name: 'Amy' });
  const open = (request) => amy.run('read-archive', { request: { page: 'puzzle', ...request } }).snapshot.archive;
  return { ...local, amy, clock, open };
}

test('no position is used twice, and in each the best choice is far ahead', () => {
  expect(new Set(ALL.map(({ position }) => JSON.stringify(position))).size).toBe(ALL.length);
  for (const { id, chances } of ALL) {
    const [best, second] = chances.toSorted((a, b) => b - a);
    expect(best - second, id).toBeGreaterThan(MIN_LOSS);
  }
});

test('in every puzzle the person is to move, each choice is legal, and all the words are whole', () => {
  for (const puzzle of ALL) {
    const setup = unwrap(loadPuzzleSetup(puzzle, { name: 'Amy', bot: null }, 'a'));
    const seat = setup.config.players.findIndex(({ bot }) => bot === null);
    const { question, choices, explain } = PUZZLES.wordsFor(unwrap(Match.start(setup)).view(seat), puzzle.choices);
    expect(choices.map(({ move }) => move)).toEqual(puzzle.choices);
    expect(new Set(choices.map(({ label }) => label)).size).toBe(choices.length);
    expect([question, ...explain(puzzle.choices[bestOf(puzzle)])].join(' ')).not.toMatch(/undefined|NaN|-\$/);
    for (const choice of puzzle.choices) {
      const match = unwrap(Match.start(setup));
      for (const move of movesOf(choice)) unwrap(match.submit(seat, match.moveNumber, move));
    }
  }
});

test.each(['trade', 'bid', 'build', 'jail'])('the answer to a puzzle on a %s holds with other dice', (kind) => {
  const puzzle = DAILY.find(({ id }) => id.startsWith(kind));
  expect(new Playouts(puzzle, 'normal', 'test').extendTo(250).best).toBe(bestOf(puzzle));
});

test('no answer to a trade is right so often that it could be given blindly', () => {
  const answers = DAILY.filter(({ id }) => id.startsWith('trade')).map(bestOf);
  expect(Math.abs(answers.filter(Boolean).length / answers.length - 0.5)).toBeLessThan(0.15);
});

test('a date has one puzzle for everyone, and a year has none twice', () => {
  const [one, other] = [home(), home()];
  expect(one.open({ isDaily: true }).id).toBe(other.open({ isDaily: true }).id);
  expect(DAILY.length).toBeGreaterThanOrEqual(366);
  const places = range(3).map(() => {
    one.clock.advance(86_400_000);
    const { id } = one.open({ isDaily: true });
    return DAILY.findIndex((puzzle) => puzzle.id === id);
  });
  expect(places).toEqual(range(3).map((day) => places[0] + day));
});

test('the answer is not in the page, nor can the position be played on, until an answer is given', () => {
  const { amy, open } = home();
  const page = open({ isDaily: true });
  expect([page.verdict, JSON.stringify(page).includes('chances')]).toEqual([null, false]);
  expect(amy.send('play-puzzle').reason).toBe('answer the puzzle first');
  amy.run('answer-puzzle', { move: page.choices[0].move }).run('play-puzzle');
  expect(amy.game).toMatchObject({ isMyTurn: true, view: page.snapshot.view });
});

test('only the first answer to a daily puzzle counts', () => {
  const { amy, open } = home();
  const { id, choices } = open({ isDaily: true });
  const best = bestOf(DAILY.find((puzzle) => puzzle.id === id));
  amy.run('answer-puzzle', { move: choices[Number(best === 0)].move });
  open({ isDaily: true });
  const { verdict } = amy.run('answer-puzzle', { move: choices[best].move }).snapshot.archive;
  expect(verdict).toMatchObject({ chosen: best, share: expect.stringContaining('missed. Streak 1.') });
});

test('on the screen, Enter alone answers nothing, and an answer leads back to Today', () => {
  const screen = new Mounted(<LocalApp client={home().client} />).choose('Today').press('enter', 'enter', 'enter');
  expect(screen.words).toContain('❯ Choose:');
  expect(screen.press('right', 'enter').words).toMatch(/is best.*games played out/);
  expect(screen.press('enter').words).toMatch(/Monopoly puzzle (solved|missed).*❯ Uno Stack new/);
  expect(screen.choose('Copy the result').clipboard).toEqual([expect.stringMatching(/^Monopoly puzzle 2028-03-01/)]);
});
