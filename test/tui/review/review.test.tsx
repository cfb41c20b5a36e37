import { expect, test, vi } from 'vitest';
import { apportionCells } from '../../../source/tui/proportions.ts';
import { ReviewScreen } from '../../../source/tui/review/review-screen.tsx';
import { eventually } from '../../support/eventually.ts';
import { TestLobby } from '../../support/lobby.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { blunderedGame } from '../../support/reviews.ts';
import { animated, atTable, InRoom, Mounted } from '../support.tsx';

const until = (screen, text) => eventually(() => expect(screen.refresh().words).toContain(text));
const AGAINST_A_BOT = { seats: { 1: { bot: true, cash: 100 } }, deeds: owned(1, [37, 39], { houses: 1 }) };

test('the results lead to the review, which shows its progress, the better choice, and a second try that waits for the player', async () => {
  const lobby = new TestLobby();
  const amy = lobby.seat(blunderedGame({ options: { rounds: '12' } }));
  const screen = new Mounted(<InRoom client={amy.client} />).press('enter').choose('Review');
  expect(screen.words).toMatch(/Going through the game… ░+ 0%/);
  await until(screen, 'Chance to win');
  expect(screen.words).toMatch(/❯ 1 Amy's worst R8 \? Amy gave.*2 Amy's best.*Better: .*1st, luck/);
  expect(screen.press('down').words).toMatch(/went from \d+% to \d+%/);
  screen.press('up').choose('Try it again', 'right');
  const { moveNumber } = amy.game;
  lobby.clock.advance(10_000);
  expect([/End the turn.*A second try, from round 8/.test(screen.refresh().words), amy.game.moveNumber]).toEqual([
    true,
    moveNumber,
  ]);
});

test('any round can be tried again', async () => {
  const amy = new TestLobby().seat(blunderedGame({ options: { rounds: '12' } }));
  const screen = new Mounted(<InRoom client={amy.client} />).press('enter').choose('Review');
  await until(screen, 'Chance to win');
  screen.choose('Try a round', 'right').choose('Round 3', 'up');
  expect(amy.game).toMatchObject({ view: { table: { round: 3 } }, isMyTurn: true, helpUsed: { secondTry: true } });
});

test('a journal that does not add up says so, and still offers its log', async () => {
  const match = blunderedGame({ options: { rounds: '9' } });
  const screen = new Mounted(<ReviewScreen history={{ ...match, seed: 'another' }} onClose={vi.fn()} />);
  await until(screen, 'This game cannot be reviewed: from move ');
  expect(screen.choose('Replay what').words).toContain('This is its log.');
});

test('a key or the menu turns the bar of chances on and off', () => {
  const screen = atTable(classic(AGAINST_A_BOT));
  const bar = /A \d+% +J \d+%/;
  expect(screen.text).not.toMatch(bar);
  expect(screen.press('w').text).toMatch(bar);
  expect(screen.press('escape').choose('Chances to win').press('escape').text).not.toMatch(bar);
});

test('the bar does not give a roll away before the piece arrives', () => {
  const screen = animated(
    classic({ ...AGAINST_A_BOT, seats: { ...AGAINST_A_BOT.seats, 0: { position: 34 } } }).load(2, 3),
  );
  const chanceIn = (words) => /A (\d+)%/.exec(words)[1];
  const before = chanceIn(screen.press('w').words);
  const frames = screen.press('enter').rest().map(chanceIn);
  expect(frames[0]).toBe(before);
  expect(Number(frames.at(-1))).toBeLessThan(Number(before));
});

test('shares always fill their cells', () => {
  expect(apportionCells([1 / 3, 1 / 3, 1 / 3], 10)).toEqual([3, 4, 3]);
  expect(apportionCells([0, 0.999, 0.001], 7)).toEqual([0, 7, 0]);
});
