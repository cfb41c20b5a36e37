import { useState } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../source/storage/settings.ts';
import { Buttons } from '../../source/tui/components/controls/buttons.tsx';
import { FullScreen } from '../../source/tui/components/layout/full-screen.tsx';
import { Pane } from '../../source/tui/components/layout/pane.tsx';
import { useTextField } from '../../source/tui/hooks/use-text-field.ts';
import { ReplayScreen } from '../../source/tui/play/replay-screen.tsx';
import { SettingsScreen } from '../../source/tui/screens/settings-screen.tsx';
import { advance, matchOf } from '../support/matches.ts';
import { classic, owned, speedy } from '../support/monopoly-scenes.ts';
import { numbersOf, unoTable } from '../support/uno-scenes.ts';
import { abilitiesWith, Wired } from '../terminal/support.ts';
import { gameOf, TOUCH_CAPABILITIES } from './support.tsx';

/** The grids of a small phone. */
const UPRIGHT = { columns: 48, rows: 42 };
const SIDEWAYS = { columns: 85, rows: 24 };

/** An app on a touch screen. A second passes before each input, so that none counts as hasty. */
async function onPhone(app, capabilities = TOUCH_CAPABILITIES, size = UPRIGHT) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const screen = new Wired(<FullScreen>{app}</FullScreen>, { size, capabilities });
  const input = async (event, gapMs = 1000) => {
    now += gapMs;
    screen.driver.enqueue([event]);
    await screen.settled();
  };
  const tap = (text, gapMs) => {
    const y = screen.lines.findLastIndex((line) => line.includes(text));
    expect(y, `${text} in\n${screen.text}`).toBeGreaterThanOrEqual(0);
    return input({ kind: 'click', x: screen.lines[y].indexOf(text), y }, gapMs);
  };
  await screen.settled();
  return Object.assign(screen, { tap, input, swipe: (by) => input({ kind: 'swipe', by }) });
}

test.for([
  ['a touch screen', TOUCH_CAPABILITIES, /More/],
  ['a terminal', abilitiesWith('true'), /[▼▲]/],
])('on %s, every button that does not fit can be turned to', async ([, capabilities, sign]) => {
  const choices = ['Apples', 'Bananas', 'Cherries', 'Dates', 'Elderberries'].map((label) => ({ label }));
  const chosen = [];
  const buttons = <Buttons groups={[choices]} width={30} maxRows={1} onChoose={({ label }) => chosen.push(label)} />;
  const screen = await onPhone(buttons, capabilities);
  for (const { label } of [...choices, choices[0]]) {
    if (!screen.shows(label)) await screen.tap(sign.exec(screen.text)[0]);
    await screen.tap(label);
  }
  expect(chosen).toEqual([...choices, choices[0]].map(({ label }) => label));
});

test('an upright phone shows all four sides of the board, with owners and houses', async () => {
  const { app } = gameOf(classic({ deeds: { ...owned(0, [37, 39], { houses: 2 }), ...owned(1, [16]) } }), [0]);
  const screen = await onPhone(app);
  for (const part of ['Med', 'Charl.', 'Ken', 'Pacif.', 'J $14', 'A $600', '▲▲Board.'])
    expect(screen.text).toContain(part);
});

test.for([UPRIGHT, SIDEWAYS])('tapping the spot of "Sell" again and again only sells, at %o', async (size) => {
  const game = gameOf(classic({ deeds: owned(0, [37, 39], { houses: 5 }) }), [0]);
  const screen = await onPhone(game.app, TOUCH_CAPABILITIES, size);
  await screen.tap('Build');
  const y = screen.lines.findIndex((line) => line.includes('Sell'));
  const x = screen.lines[y].indexOf('Sell');
  for (let taps = 0; taps < 10; taps++) {
    await screen.input({ kind: 'click', x, y });
    game.clock.advance();
    await screen.settled();
  }
  expect(game.moves().map((move) => move.split(' ')[0])).toEqual(Array(10).fill('sell'));
  expect(screen.lines[y]).toMatch(/Build\b.*\(Sell\)/);
});

test('the speed die marks a narrow square with its whole amount', async () => {
  const screen = await onPhone(gameOf(speedy().roll(2, 2, 2), [0]).app);
  expect(screen.text).toMatch(/Card.*-200/);
});

test('a bot is given the seat only after a question', async () => {
  const { app, client } = gameOf(classic(), [0]);
  const screen = await onPhone(app);
  await screen.tap('Menu');
  await screen.tap('Let a bot play');
  expect(client.snapshot().room.game.autoplayed).toEqual([]);
  await screen.tap('Yes, let it play');
  expect(client.snapshot().room.game.autoplayed).toEqual([0]);
});

test('a card is played by a tap that selects it and a tap that confirms it', async () => {
  const { app, moves } = gameOf(unoTable(['Red 1, Red Skip, Blue 2', 'Green 1'], { top: 'Red 9' }), [0]);
  const screen = await onPhone(app);
  await screen.tap('Skip▌');
  expect(moves()).toEqual([]);
  await screen.tap(' Play  ');
  expect(moves()).toEqual(['play 2']);
});

test('a swipe brings the rest of a large hand into view, and plays nothing', async () => {
  const hand = `${numbersOf(16, ['Red', 'Yellow'])}, ${numbersOf(16)}`;
  const { app, moves } = gameOf(unoTable([hand, 'Blue Skip'], { top: 'Red Skip' }), [0]);
  const screen = await onPhone(app);
  expect([screen.shows('▲'), screen.shows('▼')]).toEqual([false, true]);
  await screen.swipe(60);
  expect([screen.shows('▲'), screen.shows('▼'), moves()]).toEqual([true, false, []]);
});

test('the replay has buttons that step, play and pause', async () => {
  const history = advance(matchOf('monopoly-quick'));
  const screen = await onPhone(<ReplayScreen history={history} startsPlaying={false} isAnimated={false} />);
  await screen.tap('+10');
  await screen.tap('◄');
  expect(screen.text).toContain('Move 9 of');
  await screen.tap('Play');
  await screen.until('Move 10 of');
  await screen.tap('Pause');
  expect(screen.text).toContain('Play');
});

describe.each([
  ['a touch screen', TOUCH_CAPABILITIES],
  ['a terminal', abilitiesWith('true')],
])('while a text field is open on %s', (_what, capabilities) => {
  const type = async (screen, text) => {
    for (const letter of text) await screen.input({ kind: 'text', text: letter });
  };

  test('a click goes to its own button, although the answer has changed the buttons', async () => {
    const screen = await onPhone(gameOf(classic({ deeds: owned(1, [16]) }), [0]).app, capabilities);
    await type(screen, 't50');
    await screen.tap('Close');
    expect(screen.text).toContain('Roll the dice');
  });

  test('a click on the row that is being edited keeps its text', async () => {
    const screen = await onPhone(<SettingsScreen snapshot={{ settings: DEFAULT_SETTINGS }} />, capabilities);
    await screen.tap('Relay');
    await type(screen, 'me@host');
    await screen.tap('Relay');
    expect(screen.text).toContain('me@host');
  });

  test('a button that has only just changed ignores a click', async () => {
    const [chosen, question] = [[], { id: 'any', initial: '', maxLength: 9 }];
    let setLabel = null;
    function Changing() {
      const [label, set] = useState('Wait');
      setLabel = set;
      return (
        <Pane field={useTextField(undefined, question)}>
          <Buttons groups={[[{ id: 'one', label }]]} width={30} maxRows={1} onChoose={() => chosen.push(label)} />
        </Pane>
      );
    }
    const screen = await onPhone(<Changing />, capabilities);
    await screen.swipe(1);
    setLabel('Accept');
    await screen.until('Accept');
    await screen.tap('Accept', 10);
    expect(chosen).toEqual([]);
    await screen.tap('Accept');
    expect(chosen).toEqual(['Accept']);
  });
});
