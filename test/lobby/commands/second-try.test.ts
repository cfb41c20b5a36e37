import { expect, test } from 'vitest';
import { describeHelpUsed } from '../../../source/match/help-used.ts';
import { Match } from '../../../source/match/match.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { unwrap } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { matchOf, stateAndMoves } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { autoplay, blunderedGame } from '../../support/reviews.ts';
import { reopen } from '../../support/saves.ts';

const finished = blunderedGame();
const { beforeBlunder } = finished;

test('a second try has the same table and new luck, and saves and replays like any game', () => {
  const [match, another] = [0, 1].map(() => unwrap(Match.secondTry(finished, beforeBlunder)));
  const then = unwrap(Timeline.of(finished)).stateAfter(beforeBlunder);
  expect(match.state.table).toEqual(then.table);
  expect(new Set([then, match.state, another.state].map(({ random }) => random.join())).size).toBe(3);

  const saves = new Saves(scratchFolder());
  const autosave = saves.startSaving(match);
  const resumed = reopen(saves, autosave);
  resumed.autosave.close();
  expect(stateAndMoves(resumed.match)).toEqual(stateAndMoves(match));
  expect(describeHelpUsed(resumed.match.helpUsed)).toBe('a second try');
  expect(unwrap(Timeline.of(resumed.match)).last.random).toEqual(match.state.random);
});

test('it is refused where nobody could play on', () => {
  const bots = autoplay(matchOf('monopoly-classic', { players: ['easy', 'easy'], options: { rounds: '3' } }));
  expect(Match.secondTry(bots, 2).reason).toBe('no person was playing by then');
  expect(Match.secondTry(finished, finished.moveNumber).reason).toBe('no person was playing by then');
  for (const number of [-2, -1, 1.5, 1e9])
    expect(Match.secondTry(finished, number).reason).toBe('the game has no such move');
  expect(Match.secondTry(autoplay(matchOf('uno-stack')), 2).reason).toMatch(/cannot be played again/);
});

test("in Uno the person keeps their hand, and the bots' are dealt again", () => {
  const played = autoplay(matchOf('uno-classic', { players: [null, 'normal', 'normal'] }));
  const [before, again] = [unwrap(Timeline.of(played)).stateAfter(2), unwrap(Match.secondTry(played, 2)).state];
  expect(again.hands[0]).toEqual(before.hands[0]);
  expect(again.hands.map(({ length }) => length)).toEqual(before.hands.map(({ length }) => length));
  expect(again.hands[1]).not.toEqual(before.hands[1]);
});

test('a room starts one for a player who is alone, but not when others play', () => {
  const alone = new TestLobby().seat(finished).run('second-try', { moveNumber: beforeBlunder });
  expect(alone.game).toMatchObject({ isMyTurn: true, moveNumber: beforeBlunder + 1, helpUsed: { secondTry: true } });
  const shared = blunderedGame({ players: [null, 'normal', null, 'normal'], options: { rounds: '9' } });
  const { reason } = new TestLobby().seat(shared, { seats: [0] }).send('second-try', { moveNumber: 2 });
  expect(reason).toBe('there is no second try when others are playing');
});

test('the bar of chances is for one keyboard against bots, and counts as a hint', () => {
  const seated = (id, players, seats) => new TestLobby().seat(matchOf(id, { players }), { seats });
  const amy = seated('monopoly-classic', [null, 'hard']);
  expect([amy.game.chances, amy.game.helpUsed.hinted]).toEqual([null, false]);
  expect(amy.run('show-chances', { isOn: true }).game.chances).toHaveLength(2);
  expect([amy.run('show-chances', { isOn: false }).game.chances, amy.game.helpUsed.hinted]).toEqual([null, true]);
  for (const other of [
    seated('monopoly-classic', [null, null]),
    seated('monopoly-classic', [null, null, 'hard'], [0]),
    seated('monopoly-quick', [null, 'hard']),
  ]) {
    expect([other.send('show-chances', { isOn: true }).ok, other.game.helpUsed.hinted]).toEqual([false, false]);
  }
});
