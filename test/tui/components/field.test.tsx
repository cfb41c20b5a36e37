import { expect, test, vi } from 'vitest';
import { OK } from '../../../source/core/result.ts';
import { Menu } from '../../../source/tui/components/controls/menu.tsx';
import { useTextField } from '../../../source/tui/hooks/use-text-field.ts';
import { Mounted } from '../support.tsx';

function Form({ question }) {
  const field = useTextField();
  const item = { id: 'name', label: 'Name', value: 'closed', onSelect: () => field.ask(question) };
  return <Menu title="Form" items={[item]} field={field} />;
}

function openField(more) {
  const answer = vi.fn(() => OK);
  const question = { id: 'name', initial: '', maxLength: 60, answer: (text, reply) => reply(answer(text)), ...more };
  return { screen: new Mounted(<Form question={question} />).press('enter'), answer };
}

test.each([
  ['', ['hjkl q?1'], 'hjkl q?1'],
  ['', ['Zoë李😀'], 'Zoë李😀'],
  ['Amy', ['backspace'], 'Am'],
  ['Amy', ['delete'], 'Amy'],
  ['Amy', ['left', 'ctrlU', 'Bo'], 'Bo'],
  ['Amy', ['home', 'delete'], 'my'],
  ['Amy', ['home', 'backspace', 'S', 'end', '!'], 'SAmy!'],
  ['Amy', ['left', 'left', 'right', 'm'], 'Ammy'],
  ['Amy', ['up', 'down', 'tab', 'pageUp'], 'Amy'],
  ['a👩‍👩‍👧', ['backspace'], 'a'],
  ['e\u0301b', ['home', 'delete'], 'b'],
])('%j edited with %j is %j', (initial, keys, text) => {
  const { screen, answer } = openField({ initial });
  screen.press(...keys, 'enter');
  expect(answer.mock.calls).toEqual([[text]]);
  expect(screen.text).toContain('closed');
});

test.each([
  [['1.5'], '1.5'],
  [['up', 'up', 'pageUp', 'down'], '110'],
  [['5', 'down'], '0'],
  [['995', 'up'], '999'],
  [['12345'], '123'],
])('an amount of three digits typed as %j is %j', (keys, text) => {
  const { screen, answer } = openField({ isAmount: true, maxLength: 3 });
  screen.press(...keys, 'enter');
  expect(answer.mock.calls).toEqual([[text]]);
});

test('a paste goes in at the cursor without its control codes, and does not press Enter', () => {
  const { screen, answer } = openField({ initial: '<>' });
  screen.press('left').paste('A\x07my\rLee\n');
  expect(answer).not.toHaveBeenCalled();
  expect(screen.text).toContain('<Amy Lee>');
});

test('Esc closes it without an answer', () => {
  const { screen, answer } = openField();
  expect(screen.press('Amy', 'escape').text).toContain('closed');
  expect(answer).not.toHaveBeenCalled();
});

test('a long text scrolls with the cursor', () => {
  const { screen } = openField({ initial: `start${'-'.repeat(45)}end` });
  expect(screen.text).toContain('-end');
  expect(screen.press('home').text).toContain('start-');
});
