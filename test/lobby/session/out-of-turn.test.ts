import { describe, expect, test } from 'vitest';
import { TestLobby } from '../../support/lobby.ts';
import { matchFrom } from '../../support/matches.ts';
import { unoTable } from '../../support/uno-scenes.ts';

function sit(scene, players, seating) {
  const lobby = new TestLobby();
  const match = matchFrom(scene, players);
  const moves = () => match.moves.slice(1).map(({ seat, move }) => `${seat} ${move}`);
  return { match, moves, clock: lobby.clock, player: lobby.seat(match, seating) };
}

const lastButOne = () => unoTable(['Red 1, Red 2', 'Red 3, Green 3, Green 4', 'Yellow 1, Yellow 2']);

describe.each(['slow', 'normal', 'fast'])('at the pace %s', (pace) => {
  test.each(['play 1', 'play 1 uno'])('bots wait two seconds after "%s" leaves one card', (move) => {
    const { moves, clock, player } = sit(lastButOne(), [null, 'hard', 'hard'], { pace });
    player.move(move);
    clock.advance(1999);
    expect(moves()).toEqual([`0 ${move}`]);
    clock.advance(1000);
    expect(moves()[1]).toBe(move === 'play 1' ? '2 catch' : '1 play 1');
  });

  test('a late call is in time, and does not cut the wait short', () => {
    const { moves, clock, player } = sit(lastButOne(), [null, 'hard', 'hard'], { pace });
    player.move('play 1');
    clock.advance(100);
    player.move('uno');
    clock.advance(1899);
    expect(moves()).toHaveLength(2);
    clock.advance(1500);
    expect(moves().slice(0, 3)).toEqual(['0 play 1', '0 uno', '1 play 1']);
  });

  test('a bot catches while a person thinks, and that person can still play what they had chosen', () => {
    const { moves, clock, player } = sit(lastButOne(), [null, null, 'hard'], { pace });
    player.move('play 1');
    clock.advance(2000);
    player.run('move', { move: 'play 1', moveNumber: 1 });
    expect(moves()).toEqual(['0 play 1', '2 catch', '1 play 1']);
  });

  test('false catches, however often they are tried, do not hold the bots up', () => {
    const timeOfReply = (isSpamming) => {
      const { match, clock, player, moves } = sit(lastButOne(), [null, 'hard', 'hard'], { pace });
      player.move('play 1 uno');
      let ms = 0;
      for (; !moves().includes('1 play 1'); ms += 100) {
        if (isSpamming) player.send('move', { move: 'catch', moveNumber: match.moveNumber });
        clock.advance(100);
      }
      return [ms, moves().filter((move) => move === '0 catch').length];
    };
    expect(timeOfReply(true)).toEqual([timeOfReply(false)[0], 1]);
  });

  test('a person has a head start before a bot jumps in on their turn', () => {
    const { moves, clock, player } = sit(
      unoTable(['Red 1', 'Blue 1', 'Red 5, Blue 2, Blue 3'], { house: 'jump-in' }),
      [null, 'hard', 'hard'],
      { pace },
    );
    clock.advance(1499);
    expect([moves(), player.game.isMyTurn]).toEqual([[], true]);
    clock.advance(1);
    expect(moves()).toEqual(['2 play 1']);
  });
});

describe('at an unpaced table', () => {
  test('the person to act has the first chance to catch', () => {
    const { clock, player } = sit(lastButOne(), [null, null, 'hard']);
    player.move('play 1');
    clock.advance(60_000);
    expect(player.choices).toContain('catch');
  });

  test('a person is not asked when a bot is about to jump in', () => {
    const { moves, clock, player } = sit(unoTable(['Red 1', 'Red 5, Blue 2, Blue 3'], { house: 'jump-in' }), [
      null,
      'hard',
    ]);
    expect(player.game.isMyTurn).toBe(false);
    clock.advance();
    expect([moves(), player.game.isMyTurn]).toEqual([['1 play 1'], true]);
  });
});

test('a client moves only for its own seats', () => {
  const { player } = sit(lastButOne(), [null, null, null], { seats: [1] });
  expect(player.send('move', { move: 'draw', moveNumber: 0, seat: 0 }).reason).toMatch(/not yours/);
});

test('a bot takes as long over a drawn card that fits as over one that does not', () => {
  const times = ['Red 9', 'Blue 9'].map((pile) => {
    const { match, clock } = sit(unoTable(['Green 1, Green 2', 'Green 3'], { pile }), ['normal', null], {
      pace: 'normal',
    });
    let ms = 0;
    for (; match.moveNumber < 2; ms += 10) clock.advance(10);
    return [ms, match.moves[2].move.slice(0, 4)];
  });
  expect(times).toEqual([
    [times[0][0], 'play'],
    [times[0][0], 'pass'],
  ]);
});

test('a pass that is held back is dropped if someone jumps in first', () => {
  const scene = unoTable(['Green 1', 'Red 5, Blue 2'], { pile: 'Blue 9', house: 'jump-in' });
  const { match, moves, clock, player } = sit(scene, [null, null], { seats: [0] });
  player.move('draw').run('move-after-pause', { move: 'pass', moveNumber: 1 });
  match.submit(1, 1, 'play 1');
  clock.advance(60_000);
  expect(moves()).toEqual(['0 draw', '1 play 1']);
});

test("a move out of turn does not restart the turn's timer", () => {
  const lobby = new TestLobby();
  const { amy, room } = lobby.table({ turnSeconds: 30 });
  const match = matchFrom(unoTable(['Red 1, Red 2', 'Green 1']).play('Red 1'));
  room.startSession(match, null);
  const { deadline } = amy.game;
  lobby.clock.advance(10_000);
  amy.move('uno');
  expect([amy.game.deadline, match.status.toAct]).toEqual([deadline, 1]);
  expect(deadline).toBe(lobby.clock.now() + 20_000);
});
