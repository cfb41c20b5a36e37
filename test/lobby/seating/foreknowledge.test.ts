import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { replayOf } from '../../../source/match/replay.ts';
import { Timeline } from '../../../source/match/timeline.ts';
import { readHistory } from '../../../source/storage/saves/saves.ts';
import { FakeClock } from '../../support/clock.ts';
import { unwrap } from '../../support/games.ts';
import { logIn, storingLobby, TestClient, TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { throughJson } from '../../support/test-game.ts';

const give = (host, name, taker) => host.run('give-seat', { name, memberId: taker.member.id });
const reshuffles = ({ moves }) => moves.filter(({ move }) => move.startsWith('reshuffle'));
/** The seats whose hands each reshuffle dealt afresh. */
const redealt = (match) => reshuffles(match).map(({ move }) => move.split(' ').slice(2).map(Number));

describe.each(['monopoly-quick', 'monopoly-classic'])('a latecomer to %s against a bot', (gameId) => {
  function seated(isUndone) {
    const lobby = new TestLobby();
    const amy = lobby.enter('Amy').run('open', { gameId, bots: ['easy'], isPrivate: false, start: false });
    const { match } = lobby.roomOf(amy.run('set-shuffle', { isShuffled: false }).run('start').member).session;
    const known = match.state.random;
    if (isUndone) amy.move('roll').run('undo');
    give(amy, 'Bolt', lobby.enter('Cy').run('join-by-code', { code: amy.room.code }));
    return { amy, match, known };
  }

  test('does not meet the dice that the host has seen and undone, and the table is told', () => {
    const { amy, match, known } = seated(true);
    expect(match.state.random).not.toEqual(known);
    expect(amy.lastMessage).toBe(
      'Cy took the seat of Bolt. Because of an earlier undo, the coming dice rolls are new.',
    );
    expect([match.redoStack, Timeline.of(advance(match, 20)).reason]).toEqual([[], undefined]);
  });

  test('changes nothing if nothing was undone', () => {
    const { match, known } = seated(false);
    expect([match.state.random, reshuffles(match)]).toEqual([known, []]);
  });
});

describe('a hand of Uno is dealt afresh', () => {
  /** Amy, Bolt and Bob, of whom Bob has left, and Cy has his seat. */
  function replaced(lobby = new TestLobby(), options = {}) {
    const table = lobby.game({ gameId: 'uno-classic', bots: ['easy'], options });
    table.bob.run('leave', { keepSeat: false });
    give(table.amy, 'Bob', table.cy);
    const comeIn = (name, at = lobby) => at.enter(name).run('join-by-code', { code: table.room.code });
    return { ...table, comeIn };
  }

  test('when someone who may have held it takes another seat', () => {
    const { amy, cy, match, comeIn } = replaced();
    const [seen, own] = [cy.game.view.hand, amy.game.view.hand];
    expect(redealt(match)).toEqual([]);
    give(amy, 'Bolt', comeIn('Not Bob'));
    expect([redealt(match), amy.game.view.hand, cy.game.view.hand.length]).toEqual([[[2]], own, seen.length]);
    expect(cy.game.view.hand).not.toEqual(seen);
    expect(amy.lastMessage).toContain('New cards for Cy: the old ones were seen.');
    expect(amy.game.log.at(-1).map(({ type }) => type)).toEqual(['redealt']);
    expect(match.game.codec.restore(throughJson(match.state)).ok).toBe(true);
    expect(Timeline.of(advance(match, 20)).reason).toBeUndefined();
  });

  test('when it is given a second time, even after a restart', () => {
    const folder = scratchFolder();
    const { lobby, cy, comeIn } = replaced(storingLobby(folder));
    cy.run('leave', { keepSeat: false });
    lobby.stop();
    const next = storingLobby(folder);
    give(next.enter('Amy', { key: 'key of Amy' }).run('arrive'), 'Cy', comeIn('Di', next));
    expect(redealt(next.rooms[0].session.match)).toEqual([[2]]);
  });

  test('when its holder was removed', () => {
    const { amy, cy, match } = new TestLobby().game({ gameId: 'uno-classic' });
    give(amy.run('remove-player', { name: 'Bob' }), 'Bob', cy);
    expect(redealt(match)).toEqual([[1]]);
  });

  test('when its holder keeps another seat', () => {
    const lobby = new TestLobby();
    const players = [null, null, 'easy'].map((bot, seat) => ({ name: ['Amy', 'Al', 'Bolt'][seat], bot }));
    const amy = lobby.enter('Amy').run('start-private', { request: { gameId: 'uno-classic', players, options: {} } });
    const [cy, di] = ['Cy', 'Di'].map((name) => lobby.enter(name).run('join-by-code', { code: amy.room.code }));
    give(amy, 'Bolt', cy).run('pause-game', { isPaused: true }).run('leave', { keepSeat: true });
    lobby.clock.advance(LIMITS.graceMs);
    give(cy, 'Al', di);
    expect(redealt(lobby.rooms[0].session.match)).toEqual([[1]]);
  });

  test('but not once another hand has been dealt', () => {
    const { amy, match, comeIn } = replaced(new TestLobby(), { points: '5000' });
    while (match.state.table.sheet.length === 0) advance(match, 1);
    give(amy, 'Bolt', comeIn('Di'));
    expect(redealt(match)).toEqual([]);
  });

  test('with a drawn card that its new holder can still play or keep', () => {
    const { amy, match } = replaced();
    amy.move('draw');
    match.reshuffle([0]);
    expect([amy.game.view.drawnIndex, amy.choices]).toEqual([expect.any(Number), expect.arrayContaining(['pass'])]);
  });
});

describe('a game that is hosted at home', () => {
  function window(folder) {
    const local = openLocalLobby(folder, { clock: new FakeClock(), saving: 'from-first-move', preferences: {} });
    onTestFinished(local.close);
    return { ...local, amy: new TestClient(local.client) };
  }

  function hosted() {
    const folder = scratchFolder();
    const first = window(folder);
    const { amy, lobby } = first;
    amy.run('set-name', { name: 'Amy' }).run('open', { gameId: 'uno-classic', bots: [], isPrivate: true });
    const { invitation } = lobby.rooms[0];
    logIn(lobby, invitation, { key: 'key of Bob' }).run('set-name', { name: 'Bob' }).run('arrive');
    const { saveId } = amy.run('start').room;
    // On Windows, a locked file cannot be read.
    cpSync(join(folder, 'playing', saveId), join(folder, 'playing', 'copy'), {
      recursive: true,
      filter: (path) => !path.endsWith('lock'),
    });
    return { first, folder, saveId, invitation };
  }

  test('cannot be opened in a second window, nor can a copy of its save', () => {
    const { folder, saveId } = hosted();
    const { amy, saves } = window(folder);
    const attempts = [{ saveId }, { saveId, withFriends: true }, { saveId: 'copy', withFriends: true }];
    expect(attempts.map((fields) => amy.send('resume', fields).reason)).toEqual(
      Array(3).fill(`game ${saveId} is being hosted in another window`),
    );
    expect(saves.ids('playing')).toHaveLength(2);
  });

  test.each(['itself', 'a copy'])('is never hosted again once %s has been opened at one keyboard', (which) => {
    const { first, folder, saveId, invitation } = hosted();
    first.close();
    const peek = window(folder);
    peek.amy.run('resume', { saveId: which === 'itself' ? saveId : 'copy' });
    expect(peek.amy.game.notice).toBe('This game now goes on at this keyboard, and cannot be hosted again.');
    peek.close();

    const { amy, lobby } = window(folder);
    expect([amy.run('resume', { saveId, withFriends: true }).room.isLocal, logIn(lobby, invitation).ok]).toEqual([
      true,
      false,
    ]);
    amy.run('leave', { keepSeat: false }).run('reopen-room', { id: amy.keptRooms[0].id });
    expect(logIn(lobby, invitation, { key: 'key of Bob' }).run('arrive').room).toMatchObject({ game: null });
  });

  test('shows no hand and no seed when its journal is replayed', () => {
    const { folder, saveId } = hosted();
    const history = unwrap(readHistory(join(folder, 'playing', saveId)));
    expect(unwrap(replayOf(history))(0)).toMatchObject({ seed: null, view: { seat: null, hand: [] } });
  });
});
