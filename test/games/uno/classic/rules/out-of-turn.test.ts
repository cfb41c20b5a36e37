import { describe, expect, test } from 'vitest';
import { range } from '../../../../../source/core/lists.ts';
import { unwrap } from '../../../../support/games.ts';
import { matchFrom } from '../../../../support/matches.ts';
import { throughJson } from '../../../../support/test-game.ts';
import { unoTable } from '../../../../support/uno-scenes.ts';

const forgot = () => unoTable(['Red 1, Red 2', 'Red 3, Green 1, Green 2', 'Yellow 1, Yellow 2']).play('Red 1');

describe('a missing call of Uno', () => {
  test.each([1, 2])('is caught by seat %i, and play goes on where it was', (seat) => {
    const scene = forgot().moveBy(seat, 'catch');
    expect([scene.toAct, scene.handSizes]).toEqual([1, [3, 3, 2]]);
    expect(scene.moveBy(3 - seat, 'catch').handSizes).toEqual([3, 3, 2]);
    expect(scene.refusal('uno', 0)).toBe('Uno is called with your second-last card');
  });

  test('is mended by a late call, which is not listed', () => {
    const scene = forgot();
    expect(scene.game.rules.choices(scene.game.rules.view(scene.state, 0))).toEqual([]);
    expect(scene.moveBy(0, 'uno').log.at(-1)).toBe('Amy called "Uno!" in time.');
    expect([scene.toAct, scene.moveBy(2, 'catch').handSizes]).toEqual([1, [1, 3, 2]]);
  });

  test('is safe once the next player has moved', () => {
    const scene = forgot().move('draw');
    expect([scene.moveBy(2, 'catch').handSizes, scene.refusal('uno', 0)]).toEqual([
      [1, 4, 2],
      'nobody can catch you now',
    ]);
  });

  test.each([
    [0, 'uno', [5, 1, 1]],
    [2, 'catch', [7, 1, 1]],
  ])('leaves a challenge open when seat %i says %s', (seat, move, handSizes) => {
    const scene = unoTable(['Red 1, Wild Draw Four', 'Green 1', 'Blue 1']).play('Wild Draw Four', 'blue');
    expect(scene.moveBy(seat, move).move('challenge').handSizes).toEqual(handSizes);
  });
});

describe('a false catch', () => {
  const BARRED = 'after a false catch, you cannot catch until the next card is played';
  const calm = () => unoTable(['Red 1, Red 2', 'Red 3, Green 1', 'Yellow 1, Yellow 2'], { pile: 'Red 9' });

  test('is announced, bars only its maker, and changes nothing else', () => {
    const scene = calm();
    const { players, ...before } = scene.shown;
    expect(scene.choices).not.toContain('catch');
    expect(scene.moveBy(2, 'catch').log).toEqual([
      'Mia made a false catch, and cannot catch until the next card is played.',
    ]);
    expect(scene.shown).toEqual({ ...before, players: players.with(2, { ...players[2], falseCatch: true }) });
    expect([scene.refusal('catch', 2), scene.refusal('catch', 1)]).toEqual([BARRED, null]);
  });

  test('bars its maker through draws, passes and a save, until a card is played', () => {
    const scene = calm().moveBy(2, 'catch').move('draw', 'pass');
    scene.state = unwrap(scene.game.codec.restore(throughJson(scene.state)));
    expect(scene.refusal('catch', 2)).toBe(BARRED);
    expect(scene.play('Red 3').moveBy(2, 'catch').handSizes).toEqual([3, 3, 2]);
  });

  test('leaves a drawn card playable', () => {
    expect(calm().move('draw', 'catch').play('Red 9').toAct).toBe(1);
  });

  test('does not save a player who has missed the call', () => {
    expect(forgot().moveBy(0, 'catch').moveBy(2, 'catch').handSizes).toEqual([3, 3, 2]);
  });

  test('by every other seat does not spoil the move that is on its way', () => {
    const match = matchFrom(unoTable(['Red 1, Red 2', ...range(9).map((place) => `Blue ${place + 1}`)]));
    for (const place of range(9)) unwrap(match.submit(place + 1, 0, 'catch'));
    expect(match.submit(0, 0, 'play 1').ok).toBe(true);
  });

  test.each([
    [forgot, 0, 'uno'],
    [forgot, 1, 'catch'],
    [forgot, 1, 'draw'],
    [calm, 0, 'play 1 uno'],
    [calm, 0, 'play 1'],
  ])('is not what a catch becomes by arriving late: %#', (scene, seat, move) => {
    const match = matchFrom(scene());
    unwrap(match.submit(seat, 0, move));
    expect(match.submit(2, 0, 'catch').reason).toMatch(/^Too late/);
    expect(match.state.table.falseCatchers).toEqual([]);
  });
});

describe('jump-in', () => {
  const table = (twin, settings) =>
    unoTable(['Red 1, Red 2', 'Green 1', `${twin}, Blue 8, Blue 9`, 'Green 2'], {
      top: twin,
      house: 'jump-in',
      ...settings,
    });

  test.each([
    ['Red 5', 3, [2, 1, 2, 1]],
    ['Red Skip', 0, [2, 1, 2, 1]],
    ['Red Reverse', 1, [2, 1, 2, 1]],
    ['Red Draw Two', 0, [2, 1, 2, 3]],
  ])('with %s acts from the jumper on', (twin, toAct, handSizes) => {
    const scene = table(twin).moveBy(2, 'play 1');
    expect([scene.toAct, scene.handSizes, scene.log[0]]).toEqual([toAct, handSizes, 'Mia jumped in!']);
  });

  test('ends the turn of a player who has drawn', () => {
    expect(table('Red 5').move('draw').moveBy(2, 'play 1').shown).toMatchObject({ phase: 'play', drawnCard: null });
  });

  test('can win the hand', () => {
    expect(unoTable(['Red 1', 'Blue 1', 'Red 5'], { house: 'jump-in' }).moveBy(2, 'play 1').status.winners).toEqual([
      2,
    ]);
  });

  test.each([
    ['without the rule', 'Red 5', { house: '' }, 'play 1', /^it is not your turn$/],
    ['with another card', 'Blue 5', {}, 'play 2', /only the twin/],
    ['with a wild', 'Wild', { table: { color: 'red' } }, 'play 3 red', /a wild cannot/],
    [
      'during a penalty',
      'Red Draw Two',
      { table: { phase: { kind: 'penalty', cards: 2, challengeable: null } } },
      'play 1',
      /pending/,
    ],
    ['during a swap', 'Red 7', { table: { phase: { kind: 'swap' } } }, 'play 1', /pending/],
  ])('is refused %s', (_when, twin, settings, move, reason) => {
    expect(table(twin, settings).refusal(move, 2)).toMatch(reason);
  });
});

describe('of two moves that answer the same position', () => {
  const race = (scene, [seat, move], [other, late]) => {
    const match = matchFrom(scene);
    expect(match.submit(seat, 0, move).ok).toBe(true);
    return match.submit(other, 0, late).reason ?? match.moves.at(-1).events[0].text;
  };
  const twins = () => unoTable(['Red 1, Blue 2', 'Green 1', 'Red 5, Blue 8, Blue 9'], { house: 'jump-in' });

  test.each([
    [forgot, [2, 'catch'], [0, 'uno'], /^Too late: Mia caught Amy/],
    [forgot, [0, 'uno'], [2, 'catch'], /^Too late: Amy called "Uno!" in time\.$/],
    [forgot, [1, 'catch'], [2, 'catch'], /^Too late: John caught Amy/],
    [forgot, [1, 'play 1'], [2, 'catch'], /^Too late: John played Red 3\.$/],
    [twins, [0, 'play 1'], [2, 'play 1'], /^Too late: Amy played Red 1\.$/],
    [twins, [2, 'play 1'], [0, 'play 1'], /^Too late: Mia jumped in! Mia played Red 5\.$/],
    [twins, [2, 'play 1'], [0, 'draw'], /^Too late: Mia jumped in/],
    [twins, [2, 'play 1'], [0, 'play 2'], /^Invalid move: Blue 2 is neither/],
    [twins, [0, 'draw'], [0, 'pass'], /^Invalid move: the game has moved on/],
  ])('the first stands and the second is told why: %#', (scene, first, second, told) => {
    expect(race(scene(), first, second)).toMatch(told);
  });

  test.each([
    [forgot, [2, 'catch'], [1, 'play 1'], 'John played Red 3.'],
    [forgot, [0, 'uno'], [1, 'draw'], 'John drew 1 card.'],
    [twins, [0, 'draw'], [2, 'play 1'], 'Mia jumped in!'],
  ])('both stand if what the second answered has not changed: %#', (scene, first, second, told) => {
    expect(race(scene(), first, second)).toBe(told);
  });

  test('a Wild Draw Four does not become a bluff by cards that its player has not seen', () => {
    const scene = unoTable(['Red Skip, Wild Draw Four', 'Green 1'], { pile: 'Red 1, Red 2' }).move('play 1');
    expect(race(scene, [1, 'catch'], [0, 'play 1 blue'])).toMatch(/^Too late: John caught Amy/);
  });

  test('the move that is blamed is the one that was in the way', () => {
    const scene = unoTable(['Red 1, Red 2', 'Red 3, Green 1', 'Red 1, Blue 2'], { house: 'jump-in' }).play('Red 1');
    const match = matchFrom(scene);
    match.submit(2, 0, 'catch');
    match.submit(2, 1, 'play 1');
    expect(match.submit(1, 0, 'play 1').reason).toMatch(/^Too late: Mia jumped in/);
  });

  test('a card that is drawn as a penalty does not shift the one that was picked', () => {
    const scene = unoTable(['Red Skip, Red 9', 'Green 1'], { pile: 'Red 1, Red 2' }).move('play 2');
    expect(race(scene, [1, 'catch'], [0, 'play 1'])).toBe('Amy played Red 9.');
  });
});

test('the end of a hand reveals every other hand, with its worth', () => {
  const scene = unoTable(['Red 1', 'Green 9, Wild', 'Blue Skip']).play('Red 1');
  expect(scene.log.slice(1, 4)).toEqual([
    'John was left with Green 9 and Wild, worth 59 points.',
    'Mia was left with Blue Skip, worth 20 points.',
    'Amy went out and scored 79 points, for a total of 79.',
  ]);
});
