import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { unoStackAdvisor } from '../../../source/bots/uno/stack/par/advisor.ts';
import { OK } from '../../../source/core/result.ts';
import { Monopoly } from '../../../source/games/monopoly/rules/monopoly.ts';
import { describePar, findPar } from '../../../source/match/par.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { PACES } from '../../../source/storage/settings.ts';
import { unwrap } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { advance, matchOf, someMove, stateAndMoves } from '../../support/matches.ts';

const HOUR = 3_600_000;

function sit(id, settings, seating) {
  const lobby = new TestLobby();
  const match = matchOf(id, settings);
  return { match, clock: lobby.clock, player: lobby.seat(match, seating) };
}

function move({ match, clock, player }) {
  player.move(someMove(match));
  clock.advance();
}

describe('bots', () => {
  test.each([
    ['monopoly-quick', { players: ['easy', 'normal', 'hard'], options: { rounds: '4' } }],
    ['monopoly-classic', { players: ['easy', 'hard'], options: { rounds: '4' } }],
    ['uno-classic', { players: ['easy', 'hard'] }],
    ['uno-stack', { players: ['normal'] }],
  ])('play the same game of %s from a seed at every pace', (id, settings) => {
    const games = [];
    for (const pace of PACES) {
      const { match, clock } = sit(id, settings, { pace });
      clock.advance(HOUR);
      expect(match.status.toAct).toBeNull();
      games.push(stateAndMoves(match));
    }
    expect(games).toEqual(PACES.map(() => games[0]));
  });

  test('wait for their pause, until a key skips ahead to the person', () => {
    const { match, clock, player } = sit('monopoly-quick', { players: ['easy', 'easy', null] }, { pace: 'slow' });
    clock.advance(500);
    expect(match.moveNumber).toBe(0);
    player.run('skip');
    clock.advance();
    expect(player.game.toAct).toBe(2);
  });

  test('take about a second over a routine turn of Monopoly, and longer over one that matters', () => {
    const { match, clock } = sit(
      'monopoly-classic',
      { players: ['normal', 'normal', 'normal'], options: { rounds: '40' } },
      { pace: 'normal' },
    );
    const turns = [{ ms: 0, types: new Set() }];
    for (let seen = 1; match.status.toAct !== null; turns.at(-1).ms += 10) {
      clock.advance(10);
      for (const { move, events } of match.moves.slice(seen)) {
        seen++;
        if (move === 'roll') turns.push({ ms: 0, types: new Set() });
        for (const { type } of events) turns.at(-1).types.add(type);
      }
    }
    const timesOf = (isWanted) => turns.slice(1, -1).flatMap(({ ms, types }) => (isWanted([...types]) ? ms : []));
    const routine = timesOf((types) => types.every((type) => ['rolled', 'moved', 'paid', 'round'].includes(type)));
    const grave = timesOf((types) => types.includes('jailed') || types.includes('drew'));
    expect(routine.toSorted((a, b) => a - b)[routine.length >> 1]).toBeLessThan(1200);
    expect(Math.min(...routine)).toBeGreaterThan(700);
    expect(grave.length).toBeGreaterThan(5);
    expect(Math.min(...grave)).toBeGreaterThan(1700);
  });

  test('stand still while they are paused', () => {
    const { match, clock, player } = sit('monopoly-quick', { players: ['easy', null] });
    player.run('pause-bots', { isPaused: true });
    clock.advance(HOUR);
    expect(match.moveNumber).toBe(0);
    player.run('pause-bots', { isPaused: false });
    clock.advance();
    expect(player.game.toAct).toBe(1);
  });

  test('have their answers undone and redone with the move, and answer it the same way again', () => {
    const table = sit('monopoly-quick', { players: [null, 'easy', 'hard'] });
    const { match, player } = table;
    let before = null;
    do {
      before = stateAndMoves(match);
      move(table);
    } while (match.moves.at(-1).seat === 0);
    const after = stateAndMoves(match);
    expect([player.send('undo'), stateAndMoves(match)]).toEqual([OK, before]);
    expect([player.send('redo'), stateAndMoves(match)]).toEqual([OK, after]);
    player.send('undo');
    move(table);
    expect(stateAndMoves(match)).toEqual(after);
  });
});

test.each([
  { out: [], seats: [0], maySkip: false },
  { out: [0], seats: [0], maySkip: false },
  { out: [0, 1], seats: [0], maySkip: true },
  { out: [0, 1], seats: [], maySkip: false },
])('at a shared table, a player may skip the bots once every person is out: %j', ({ out, seats, maySkip }) => {
  const match = matchOf('monopoly-classic', { players: [null, null, 'easy', 'easy'] });
  const players = match.state.table.players.map((player, seat) => (out.includes(seat) ? player.goBankrupt() : player));
  match.state = new Monopoly({ ...match.state, table: { ...match.state.table, players } });
  const player = new TestLobby().seat(match, { seats });
  expect([player.game.canSkip, player.send('skip').ok]).toEqual([maySkip, maySkip]);
});

describe('help', () => {
  test.each(['monopoly-quick', 'monopoly-classic', 'uno-stack', 'uno-classic'])(
    'a hint in %s is one line, and marks the game without moving it',
    (id) => {
      const { match, clock, player } = sit(id);
      const before = stateAndMoves(match);
      player.run('hint');
      clock.advance();
      expect(player.game.hint).toMatch(/^.{5,}$/);
      expect([stateAndMoves(match), match.helpUsed]).toEqual([before, { undone: false, hinted: true }]);
    },
  );

  test('a hint that is overtaken by a move is dropped, and marks nothing', () => {
    const { match, clock, player } = sit('uno-stack');
    player.run('hint');
    advance(match, 1);
    clock.advance();
    expect([player.game.hint, match.helpUsed.hinted]).toEqual([null, false]);
  });

  test('a held hint key thinks only once', () => {
    const thinking = vi.spyOn(unoStackAdvisor, 'hint');
    onTestFinished(() => thinking.mockRestore());
    const { clock, player } = sit('uno-stack');
    player.run('hint').run('hint');
    clock.advance();
    player.run('hint');
    clock.advance();
    expect(player.game.hint).toContain('best line');
    expect(thinking).toHaveBeenCalledTimes(1);
  });

  test('there is no hint or undo when others are playing', () => {
    const { match, player } = sit('monopoly-quick', {}, { seats: [0] });
    advance(match, 2);
    expect(player.send('hint').reason).toMatch(/no hints/);
    expect(player.send('undo').reason).toMatch(/no undo when others/);
    expect([match.moveNumber, match.helpUsed]).toEqual([2, { undone: false, hinted: false }]);
  });

  test('there is no undo with hidden cards, or after the end', () => {
    const [hidden, over] = [sit('uno-classic'), sit('uno-stack')];
    advance(hidden.match, 2);
    advance(over.match);
    expect(hidden.player.send('undo').reason).toMatch(/hidden cards/);
    expect(over.player.send('undo').reason).toBe('the game is over');
  });
});

describe('par', () => {
  test.each(['a', 'b', 'c'])('of deal %s is told only at the end, with a line that reaches it', (seed) => {
    const { match, clock, player } = sit('uno-stack', { seed });
    expect(player.game.result).toBeNull();
    advance(match);
    clock.advance();
    const { atLeast, atMost, bestLine } = player.game.result.par;
    expect(unwrap(Timeline.of({ ...match, moves: bestLine })).last).toMatchObject({ hand: [], drawn: atMost });
    expect(atLeast).toBe(atMost);
    expect(atMost).toBeLessThanOrEqual(match.view(0).drawn);
  });

  test('of a daily deal is told as a number soon after the start, and of no other deal', () => {
    const daily = sit('uno-stack', { seed: 'daily-2026-12-26', daily: '2026-12-26' });
    const other = sit('uno-stack', { seed: 'a' });
    expect(daily.player.game.dailyPar).toBeNull();
    for (const { clock } of [daily, other]) clock.advance();
    expect(daily.player.game).toMatchObject({ dailyPar: runToEnd(findPar(daily.match)).atMost, result: null });
    expect(other.player.game.dailyPar).toBeNull();
  });

  test('does not exist for a game with opponents', () => {
    expect(runToEnd(findPar(matchOf('monopoly-quick')))).toBeNull();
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
