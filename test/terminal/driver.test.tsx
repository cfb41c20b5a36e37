import { Text } from 'ink';
import { useState } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { Emitter } from '../../source/match/emitter.ts';
import { InkApp } from '../../source/terminal/ink/ink-app.tsx';
import { useInputEvents, useKeys } from '../../source/tui/hooks/use-keys.ts';
import { useSnapshot } from '../../source/tui/hooks/use-snapshot.ts';
import { abilitiesWith, Wired } from './support.ts';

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

test.each([
  ['Enter', { kind: 'key', name: 'Enter', sequence: '\r' }, 0],
  ['a digit', { kind: 'text', text: '3' }, 0],
  ['an arrow', { kind: 'key', name: '↓', sequence: '\x1b[B' }, 1],
])('%s comes before a change from elsewhere that is waiting, unless it is an arrow', (_name, input, expected) => {
  const changed = new Emitter();
  let version = 0;
  const met = [];
  function Screen() {
    const shown = useSnapshot({ subscribe: changed.subscribe, snapshot: () => version });
    useKeys(() => met.push(shown));
    return <Text>{shown}</Text>;
  }
  const host = { redraws: { add: () => undefined }, onFrame: () => undefined, onError: fail };
  const app = new InkApp(<Screen />, { columns: 10, rows: 2 }, abilitiesWith('none'), host);
  app.deliver({ input: { kind: 'text', text: 'x' }, since: 0 });
  version++;
  changed.emit();
  app.deliver({ input, since: 0 });
  expect([met.at(-1), app.frame[0][0].text]).toEqual([expected, '1']);
  app.close();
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
])('an error in %s ends the app and restores the terminal', async (_place, app) => {
  const screen = new Wired(app);
  screen.press('x');
  expect(await screen.ended).toEqual(new Error('broken'));
  await screen.settled();
  expect(screen.terminal.buffer.active.type).toBe('normal');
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
