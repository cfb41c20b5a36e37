import { expect, test } from 'vitest';
import {
  capitalize,
  cleanText,
  formatCount,
  formatList,
  formatNumber,
  formatTimes,
  parseWholeNumber,
  quote,
  sanitize,
  withArticle,
  wordsOf,
} from '../../source/core/text.ts';
import { shorten } from '../../source/core/width.ts';

test.each([
  ['an escape sequence', 'a\u001b[2Jb', 'a[2Jb'],
  ['an eight-bit control', 'a\u009bb\u0007', 'ab'],
  ['line breaks and tabs', 'a\tb\r\nc', 'a b  c'],
  ['a change of direction', 'a\u202eb', 'ab'],
  ['half a surrogate pair', 'a\ud83db', 'ab'],
  ['a joined emoji', '👩\u200d🚀', '👩\u200d🚀'],
  ['other scripts', '李明 Zoë مريم', '李明 Zoë مريم'],
])('sanitized text from %s', (_name, text, expected) => {
  expect(sanitize(text)).toBe(expected);
});

test.each([
  ['  Mary \t Ann ', 'Mary Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['\u0301\u200d Amy', 'Amy'],
  ['\u001b\u0007', ''],
])('tidy(%j) is %j', (text, expected) => {
  expect(cleanText(text)).toBe(expected);
});

test.each([
  ['fly', '"fly"'],
  ['a\u001bb', '"ab"'],
  ['x'.repeat(60), `"${'x'.repeat(60)}"`],
  ['x'.repeat(61), `"${'x'.repeat(60)}..."`],
  [`${'x'.repeat(59)}😀`, `"${'x'.repeat(59)}..."`],
])('quote %#', (text, expected) => {
  expect(quote(text)).toBe(expected);
});

test('commas separate the thousands', () => {
  expect([0, 999, 1500, 1234567, -1200].map(formatNumber)).toEqual(['0', '999', '1,500', '1,234,567', '-1,200']);
});

test('only one of a thing is singular', () => {
  expect([0, 1, 1000].map((count) => formatCount(count, 'card'))).toEqual(['0 cards', '1 card', '1,000 cards']);
  expect([1, 2, 3].map(formatTimes)).toEqual(['once', 'twice', '3 times']);
});

test.each([
  [[], undefined, ''],
  [['a'], undefined, 'a'],
  [['a', 'b'], undefined, 'a and b'],
  [['a', 'b', 'c'], 'or', 'a, b or c'],
])('%j listed with %s', (words, last, expected) => {
  expect(formatList(words, last)).toBe(expected);
});

test('capitalize changes only the first letter', () => {
  expect(['', 'light blue'].map(capitalize)).toEqual(['', 'Light blue']);
});

test('digits are a whole number', () => {
  expect(['0', '007', '1500'].map(parseWholeNumber)).toEqual([0, 7, 1500]);
});

test.each([undefined, '', '-1', '1.5', '1e3', '0x10', ' 1', '1\n', '٣', '9'.repeat(16)])(
  '%j is no whole number',
  (text) => {
    expect(parseWholeNumber(text)).toBeNull();
  },
);

test('a typed move is read in any case and spacing', () => {
  expect(wordsOf('  Play\t3   RED ')).toEqual(['play', '3', 'red']);
});

test.each(['a 7', 'an 8', 'an 11', 'an 18', 'a 110', 'an Orange', 'a utility', 'a Skip'])(
  '%s has its article',
  (phrase) => {
    expect(withArticle(phrase.replace(/^an? /, ''))).toBe(phrase);
  },
);

test.each([
  ['bought it for $60.', 17, 'bought it for …'],
  ['paid $1,200 in rent', 8, 'paid …'],
  ['paid $120 in rent', 10, 'paid $120…'],
  ['123456789', 5, '1234…'],
])('%j is shortened to %i columns without cutting a number', (text, columns, short) => {
  expect(shorten(text, columns)).toBe(short);
});
