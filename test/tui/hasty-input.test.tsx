import { useEffect, useLayoutEffect, useState } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GLANCE_MS, READING_MS } from '../../source/core/exposure.ts';
import { FullScreen } from '../../source/tui/components/layout/full-screen.tsx';
import { useKeys } from '../../source/tui/hooks/use-keys.ts';
import { eventually } from '../support/eventually.ts';
import { classic, owned } from '../support/monopoly-scenes.ts';
import { unoTable } from '../support/uno-scenes.ts';
import { Wired } from '../terminal/support.ts';
import { atTable, gameOf, PHONE, USUAL } from './support.tsx';

/** A scene's game in a real session, whose time stands still until an input lets some pass. */
async function wired(scene, { seats, size = USUAL } = {}) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const game = gameOf(scene, seats);
  const screen = new Wired(<FullScreen>{game.app}</FullScreen>, { size });
  await screen.settled();
  const after = async (ms, bytes) => {
    now += ms;
    screen.press(bytes);
    await screen.settled();
  };
  /** The bytes of a click on each cell of the last text that matches. */
  const clicksOn = (text) => {
    const row = screen.lines.slice(0, -1).findLastIndex((line) => line.includes(text));
    const first = screen.lines[row].lastIndexOf(text) + 1;
    return [...text].map((_letter, place) => `\x1b[<0;${first + place};${row + 1}M`);
  };
  return { ...game, screen, after, clicksOn };
}

const BUILDER = () => classic({ deeds: owned(0, [1, 3]) });
const UNO = () => unoTable(['Blue 1, Blue 2', 'Green 1, Green 2'], { pile: 'Red 9' });

describe.each([
  ['a terminal', USUAL],
  ['a phone', PHONE],
])('on %s', (_what, size) => {
  test.each([
    ['Build', BUILDER, []],
    ['Auction it', () => classic().landOn(39), ['pass']],
    ['Roll the dice', () => classic().load(1, 2), ['roll']],
    ['Draw', UNO, ['draw']],
  ])('a double click on "%s" does only that, wherever it lands', async (label, scene, moves) => {
    for (const place of [0, label.length - 1]) {
      const game = await wired(scene(), { seats: [0], size });
      const click = game.clicksOn(label)[place];
      await game.after(1000, click);
      const afterOne = game.screen.text;
      await game.after(200, click);
      await game.after(200, click);
      expect([game.moves(), game.screen.text]).toEqual([moves, afterOne]);
    }
  });
});

test('a click counts once its button has been there for a glance', async () => {
  const game = await wired(BUILDER(), { seats: [0] });
  await game.after(1000, game.clicksOn('Build')[0]);
  await game.after(GLANCE_MS, game.clicksOn('Mortgage')[0]);
  game.clock.advance();
  expect(game.moves()).toEqual(['mortgage 1']);
});

test("a click does not meet a button that another player's move has just put there", async () => {
  const game = await wired(classic({ table: { turn: 1 } }).landOn(10), { seats: [0] });
  await game.after(1000, 'ctrlL');
  game.match.submit(1, game.match.moveNumber, 'end');
  await game.screen.until('Roll the dice');
  await game.after(100, game.clicksOn('Roll the dice')[0]);
  expect(game.moves()).toEqual(['end']);
});

test('a card is still picked and played by a double click', async () => {
  const game = await wired(unoTable(['Red 1, Red 7, Blue 2', 'Green 1']), { seats: [0] });
  const [click] = game
    .clicksOn('Blue')
    .map((bytes) => bytes.replace(/;\d+;/, (cell) => `;${Number(cell.slice(1, -1)) - 6};`));
  await game.after(1000, click);
  await game.after(150, click);
  expect(game.moves()).toEqual(['play 2']);
});

test('keys are taken as fast as they come, and so is a click on what a key brought up', async () => {
  const game = await wired(classic().load(1, 2), { seats: [0] });
  await game.after(0, '\ry');
  await game.after(10, game.clicksOn('the turn')[0]);
  expect(game.moves()).toEqual(['roll', 'buy', 'end']);
});

describe('the cover between two people', () => {
  function passing() {
    const screen = atTable(unoTable(['Red 1, Red 2, Red 3', 'Green 1, Green 2'])).press('enter', '1');
    expect(screen.words).toContain('Pass the keyboard to John');
    return screen;
  }

  test.each([
    ['an impatient Enter', [200]],
    ['Enter that is hammered', Array(12).fill(350)],
    ['Enter that is held down', [660, ...Array(60).fill(30)]],
  ])('stays up through %s, and yields to the next that is meant', (_what, gaps) => {
    const screen = passing();
    for (const keyGapMs of gaps) Object.assign(screen, { keyGapMs }).press('enter');
    expect(screen.words).toMatch(/Too quick\. Pause.*Pass the keyboard to John/);
    expect(Object.assign(screen, { keyGapMs: READING_MS }).press('enter').words).toContain('John: 2 cards');
  });
});

test.each([
  [200, 'Amy has changed the terms', []],
  [READING_MS, '❯ Later', ['accept 0']],
])('an offer that is opened %i ms after it changed shows "%s"', (keyGapMs, shown, answers) => {
  const screen = atTable(classic({ deeds: owned(1, [39]) }), { seats: [1] }).other(0, 'offer 1 give $900 get 39');
  screen.now += 5000;
  screen.other(0, 'offer 1 give $1 get 39');
  expect(Object.assign(screen, { keyGapMs }).press('t').words).toContain(shown);
  expect(screen.press('y').moves().slice(2)).toEqual(answers);
});

test('a key goes to the screen that a timer has only just brought up', async () => {
  const names = [];
  function Page({ name }) {
    useKeys(() => names.push(name));
    useLayoutEffect(() => void (name === 'second' && queueMicrotask(() => screen.press('enter'))), [name]);
    return null;
  }
  function Pages() {
    const [name, setName] = useState('first');
    useEffect(() => void setTimeout(() => setName('second')), []);
    return <Page key={name} name={name} />;
  }
  const screen = new Wired(<Pages />);
  await eventually(() => expect(names).toHaveLength(1));
  expect(names).toEqual(['second']);
});
