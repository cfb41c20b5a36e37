import { expect, test } from 'vitest';
import { Exposure } from '../../source/core/exposure.ts';

function shown(...times) {
  const exposure = new Exposure();
  for (const time of times) exposure.show(`at ${time}`, time);
  return exposure;
}

test.each([
  [-5, ['at 0', 'at 100', 'at 200']],
  [150, ['at 100', 'at 200']],
  [200, ['at 200']],
])('from the time %i on, a player has been shown %j', (time, values) => {
  expect(shown(0, 100, 200).shownSince(time)).toEqual(values);
});

test.each([
  ['one that came before the screen did', [990], [false]],
  ['a double tap', [1200], [false]],
  ['one after a glance', [1400], [true]],
  ['quick ones that began late enough', [1400, 1450, 1500], [true, true, true]],
  ['a run that began too soon, until it pauses', [1200, 1400, 1600, 2000], [false, false, false, true]],
])('of the inputs to a screen that came at 1000: %s', (_what, times, admitted) => {
  const exposure = shown(0, 1000);
  expect(times.map((time) => exposure.admits(time, 400))).toEqual(admitted);
});
