import { expect, test } from 'vitest';
import { keyOf } from '../../source/page/input/keyboard.ts';

test.for([
  ['a letter', { key: 'd' }, 'd'],
  ['a letter with AltGr', { key: '@', altKey: true, ctrlKey: true }, '@'],
  ['a symbol with Option', { key: '∂', altKey: true }, '∂'],
  ["the browser's Alt+D", { key: 'd', altKey: true }, undefined],
  ["the browser's Ctrl+D", { key: 'd', ctrlKey: true }, undefined],
  ["the browser's Cmd+D", { key: 'd', metaKey: true }, undefined],
  ['a key of a composition', { key: 'd', isComposing: true }, undefined],
])('the text that the page takes from %s', ([, event, text]) => {
  expect(keyOf(event)?.text).toBe(text);
});
