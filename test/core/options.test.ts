import { expect, test } from 'vitest';
import { checkOption, checkOptions, enabledSwitches, houseRulesOption } from '../../source/core/options.ts';

const valuesOf = (...names) => names.map((value) => ({ value, about: value }));
const rounds = { kind: 'number', flag: 'rounds', initial: '10', min: 1, max: 1000 };
const OPTIONS = {
  rounds,
  limit: { ...rounds, unset: 'no limit' },
  score: { kind: 'choice', flag: 'score', initial: 'cash', values: valuesOf('cash', 'worth') },
  house: houseRulesOption(valuesOf('a', 'b', 'c')),
  board: { kind: 'board', flag: 'board', initial: '' },
};

test.each([
  ['rounds', '1', '1'],
  ['rounds', '1000', '1000'],
  ['rounds', ' 007 ', '7'],
  ['limit', '', ''],
  ['score', ' Worth ', 'worth'],
  ['house', '', ''],
  ['house', 'C, a,,a', 'a,c'],
  ['board', ' My Town ', ' My Town '],
])('%s given as %j is %j', (name, text, value) => {
  expect(checkOption(OPTIONS[name], text)).toEqual({ ok: true, value });
});

test.each([
  ...['0', '1001', '', '-1', '2.5', 'ten'].map((text) => [
    'rounds',
    text,
    `must be a whole number from 1 to 1,000, not "${text}"`,
  ]),
  ['score', '', 'must be cash or worth, not ""'],
  ['score', 'cash,worth', 'must be cash or worth, not "cash,worth"'],
  ['house', 'a,d\u001b', 'must be a, b or c, not "d"'],
])('%s given as %j %s', (name, text, reason) => {
  expect(checkOption(OPTIONS[name], text)).toEqual({ ok: false, reason });
});

test('options that are not given take their initial values', () => {
  expect(checkOptions([rounds, OPTIONS.score], { score: 'WORTH' }).value).toEqual({ rounds: '10', score: 'worth' });
});

test('a refusal names the flag', () => {
  expect(checkOptions([OPTIONS.score, rounds], { rounds: '0' }).reason).toMatch(/^--rounds must be/);
});

test('no switches are on when there is no value', () => {
  expect(enabledSwitches(undefined)).toEqual([]);
});
