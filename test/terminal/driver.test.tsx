import { Text } from 'ink';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { useInputEvents, useKeys } from '../../source/tui/hooks/use-keys.ts';
import { Wired } from './support.ts';

/** Counts inputs from the state of its last render, so that an input that meets a stale render is lost. */
function Counter({ onKey }) {
  const [count, setCount] = useState(0);
  useInputEvents((input) => {
    onKey?.(input);
    setCount(count + 1);
  });
  return <Text>count {count}.</Text>;
}

async function counter(options, onKey) {
  const screen = new Wired(<Counter onKey={onKey} />, options);
  await screen.until('count 0.');
  return screen;
}

function fail() {
  throw new Error('broken');
}

test('held input waits, in order, and then meets what was rendered meanwhile', async () => {
  const met = [];
  let setAnswer = null;
  function Asker() {
    const [answer, set] = useState('none');
    setAnswer = set;
    useKeys(({ text }) => met.push(`${text} ${answer}`) === 1 && screen.driver.holdInput(true));
    return <Text>{answer}</Text>;
  }
  const screen = new Wired(<Asker />);
  screen.press('abc');
  await screen.settled();
  expect(met).toEqual(['a none']);
  setAnswer('yes');
  screen.driver.holdInput(false);
  await screen.settled();
  expect(met).toEqual(['a none', 'b yes', 'c yes']);
});

test('each key of a held key meets the render of the one before', async () => {
  const screen = await counter();
  screen.press('\x1b[Bx'.repeat(100));
  await screen.settled();
  expect(screen.lines[0]).toBe('count 200.');
});

test('a lone Esc is delivered once no more follows', async () => {
  const screen = await counter();
  await screen.act('escape');
  expect(screen.lines[0]).toBe('count 1.');
});

test('Ctrl+C does not wait behind a long queue', async () => {
  const onKey = vi.fn();
  const screen = await counter({}, onKey);
  screen.press('x'.repeat(5000), 'ctrlC');
  expect(await screen.ended).toBeUndefined();
  expect(onKey.mock.calls.length).toBeLessThan(500);
});

test.each([
  [true, 'count 3.'],
  [false, 'count 1.'],
])('with mouse %s, a click, the wheel and a key make %s', async (mouse, shown) => {
  const screen = await counter({ mouse });
  screen.press('\x1b[<0;1;1M\x1b[<64;1;1Mx');
  await screen.settled();
  expect(screen.lines[0]).toBe(shown);
});

test.each([
  ['a key handler', <Counter key="app" onKey={fail} />],
  ['the first render', <Broken key="app" />],
])('an error in %s ends the app', async (_place, app) => {
  const screen = new Wired(app);
  screen.press('x');
  expect(await screen.ended).toEqual(new Error('broken'));
});

function Broken() {
  return fail();
}

test('a closed driver leaves no listener on the process', async () => {
  const count = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = count();
  (await counter()).driver.close();
  expect(count()).toEqual(before);
});

describe('a stalled terminal', () => {
  async function stalled() {
    const screen = await counter();
    screen.stalled = [];
    await screen.act('x');
    return screen;
  }

  test.each([
    ['keys', (screen) => screen.press('x'), 'count 21.'],
    ['redraws', (screen) => screen.press('ctrlL'), 'count 1.'],
    ['resizes', (screen, round) => screen.resize({ columns: 20 + round, rows: 4 }), 'count 1.'],
  ])('is sent nothing for %s, and then only the newest frame', async (_name, disturb, newest) => {
    const screen = await stalled();
    const waiting = screen.output.writableLength;
    for (let round = 0; round < 20; round++) {
      disturb(screen, round);
      await screen.settled();
    }
    expect(screen.output.writableLength).toBe(waiting);

    screen.stalled.pop()();
    await screen.settled();
    expect(screen.stalled).toHaveLength(1);
    expect(screen.lines[0].trim()).toBe(newest);
  });

  test('can still be left with Ctrl+C', async () => {
    const screen = await stalled();
    screen.press('ctrlC');
    expect(await screen.ended).toBeUndefined();
  });
});
