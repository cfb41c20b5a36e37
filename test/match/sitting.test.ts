import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { nextDecision } from '../../source/line/turns.ts';
import { describePar, reviewOf } from '../../source/match/aids.ts';
import { BotDriver, PACE_NAMES } from '../../source/match/bot-driver.ts';
import { humanSeats } from '../../source/match/players.ts';
import { Sitting } from '../../source/match/sitting.ts';
import { advance, matchOf, someMove, stateAndMoves } from '../support/matches.ts';

function sit(id, settings, { pace = 'instant', isPrivate = true } = {}) {
  const match = matchOf(id, settings);
  const { players } = match.config;
  const bots = new BotDriver(match, {
    levelOf: (seat) => players[seat].bot,
    pace: () => pace,
    onError: (error) => expect.unreachable(error.message),
  });
  onTestFinished(() => bots.stop());
  return { match, sitting: new Sitting(match, bots, humanSeats(players), isPrivate) };
}

async function move({ match, sitting }) {
  sitting.seat.submit(someMove(match), match.number);
  await nextDecision(sitting.seat);
}

function fakePauses() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
}

describe('bots', () => {
  test.each([
    ['monopoly-quick', { players: ['easy', 'normal', 'hard'], options: { rounds: '4' } }],
    ['monopoly-classic', { players: ['easy', 'hard'], options: { rounds: '4' } }],
    ['uno-classic', { players: ['easy', 'hard'] }],
    ['uno-stack', { players: ['normal'] }],
  ])('play the same game of %s from a seed at every pace', async (id, settings) => {
    fakePauses();
    const games = [];
    for (const pace of PACE_NAMES) {
      const { match } = sit(id, settings, { pace });
      while (match.status.toAct !== null) {
        await new Promise(setImmediate);
        vi.runOnlyPendingTimers();
      }
      games.push(stateAndMoves(match));
    }
    expect(games).toEqual(PACE_NAMES.map(() => games[0]));
  });

  test('wait for their pause, until a key skips ahead to the person', async () => {
    fakePauses();
    const { match, sitting } = sit('monopoly-quick', { players: ['easy', 'easy', null] }, { pace: 'slow' });
    while (vi.getTimerCount() === 0) await new Promise(setImmediate);
    expect(match.number).toBe(0);
    sitting.skip();
    expect((await nextDecision(sitting.seat)).toAct).toBe(2);
  });

  test('stand still while they are held', async () => {
    const { match, sitting } = sit('monopoly-quick', { players: ['easy', null] });
    const release = sitting.hold();
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    expect(match.number).toBe(0);
    release();
    expect((await nextDecision(sitting.seat)).toAct).toBe(1);
  });

  test('have their answers undone and redone with the move, and answer it the same way again', async () => {
    const table = sit('monopoly-quick', { players: [null, 'easy', 'hard'] });
    const { match, sitting } = table;
    let before = null;
    do {
      before = stateAndMoves(match);
      await move(table);
    } while (match.moves.at(-1).seat === 0);
    const after = stateAndMoves(match);
    expect([sitting.rewind('undo'), stateAndMoves(match)]).toEqual([null, before]);
    expect([sitting.rewind('redo'), stateAndMoves(match)]).toEqual([null, after]);
    sitting.rewind('undo');
    await move(table);
    expect(stateAndMoves(match)).toEqual(after);
  });
});

describe('help', () => {
  test.each(['monopoly-quick', 'monopoly-classic', 'uno-stack', 'uno-classic'])(
    'a hint in %s is one line, and marks the game without moving it',
    async (id) => {
      const { match, sitting } = sit(id);
      const before = stateAndMoves(match);
      expect(await sitting.hint()).toMatch(/^.{5,}$/);
      expect([stateAndMoves(match), match.marks]).toEqual([before, { undone: false, hinted: true }]);
    },
  );

  test('a hint that is overtaken by a move is dropped, and marks nothing', async () => {
    const { match, sitting } = sit('uno-stack');
    const hint = sitting.hint();
    advance(match, 1);
    expect([await hint, match.marks.hinted]).toEqual([null, false]);
  });

  test('there is no hint or undo when others are playing', async () => {
    const { match, sitting } = sit('monopoly-quick', {}, { isPrivate: false });
    advance(match, 2);
    expect(await sitting.hint()).toMatch(/no hints/);
    expect(sitting.rewind('undo')).toMatch(/no undo when others/);
    expect([match.number, match.marks]).toEqual([2, { undone: false, hinted: false }]);
  });

  test('there is no undo with hidden cards, or after the end', () => {
    const [hidden, over] = [sit('uno-classic'), sit('uno-stack')];
    advance(hidden.match, 2);
    advance(over.match);
    expect(hidden.sitting.rewind('undo')).toMatch(/hidden cards/);
    expect(over.sitting.rewind('undo')).toBe('the game is over');
  });
});

describe('par', () => {
  test.each(['a', 'b', 'c'])('of deal %s is told only at the end, with a line that reaches it', async (seed) => {
    const { match, sitting } = sit('uno-stack', { seed });
    expect([sitting.history(), await sitting.review(() => true)]).toEqual([null, null]);
    advance(match);
    const { atLeast, atMost, bestLine } = await sitting.review(() => true);
    expect(bestLine.view(0)).toMatchObject({ hand: [], drawn: atMost });
    expect(atLeast).toBe(atMost);
    expect(atMost).toBeLessThanOrEqual(match.view(0).drawn);
  });

  test('does not exist for a game with opponents', async () => {
    expect(await reviewOf(matchOf('monopoly-quick'), () => true)).toBeNull();
  });

  test.each([
    [3, 3, 3, 'Par is 3: a perfect game.'],
    [3, 3, 5, 'Par is 3: you were 2 over.'],
    [3, 8, 9, 'Par is not settled: its bounds are 3 and 8.'],
    [3, 8, 6, 'Par is not settled: its bounds are 3 and 6.'],
  ])('from %i to %i reads rightly beside a score of %i', (atLeast, atMost, score, words) => {
    expect(describePar({ atLeast, atMost }, score)).toBe(words);
  });
});
