import { expect, test } from 'vitest';
import { logTail, wholeLog } from '../../../../source/tui/play/log/log-lines.ts';

const players = ['Amy', 'Amy Lee'].map((name) => ({ name, bot: null }));
const storyOf = (...moves) => ({ players, log: moves.map((texts) => texts.map((text) => ({ type: 'said', text }))) });

test.each([
  [['Amy rolled 1 and 2.', 'Amy paid $5.'], 'Amy rolled 1 and 2, then paid $5.'],
  [['Amy rolled 1 and 2.', 'Amy moved.', 'Amy paid $5.'], 'Amy rolled 1 and 2, then moved. Amy paid $5.'],
  [['Amy is out, and all goes to the bank.', 'Amy paid $5.'], 'Amy is out, and all goes to the bank. Amy paid $5.'],
  [['Amy rolled 1 and 2.', 'Amy Lee paid $5.'], 'Amy rolled 1 and 2. Amy Lee paid $5.'],
  [['Amy played Red 1. "Uno!"', 'Amy passed.'], 'Amy played Red 1. "Uno!" Amy passed.'],
  [['Round 2.', 'Round 3.'], 'Round 2. Round 3.'],
])('sentences run together only when they are about the same player: %j', (texts, expected) => {
  expect(wholeLog(storyOf(texts), 78)).toEqual([expected]);
});

test('the tail passes over silent moves, marks the latest, and stops scrolling at the start', () => {
  const story = storyOf(['One.'], ['Two.'], ['Three.'], []);
  expect(logTail(story, 20, 2, 0)).toMatchObject([
    { text: 'Two.', isLatest: false },
    { text: 'Three.', isLatest: true },
  ]);
  expect(logTail(story, 20, 2, 9).map(({ text }) => text)).toEqual(['One.', 'Two.']);
});
