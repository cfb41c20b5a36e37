import { expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { unoClassicAdvisor } from '../../../source/bots/uno/classic/advisor.ts';
import { handChances } from '../../../source/bots/uno/classic/review/chances.ts';
import { range, sum } from '../../../source/core/lists.ts';
import { Random, seedState } from '../../../source/core/random.ts';
import { gameById } from '../../../source/games/catalog.ts';
import { ImaginedGame } from '../../../source/games/uno/classic/rules/what-if.ts';
import { botOf } from '../../../source/match/bot-loop.ts';
import { playOut, starterFor, unwrap } from '../../support/games.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { reviewed } from '../../support/reviews.ts';
import { unoTable } from '../../support/uno-scenes.ts';

const RULE_SETS = ['uno-classic', 'uno-flip', 'uno-no-mercy'];

/** Returns the review of some moves by Amy, at a table with the given hands and a Red 5 on top. */
function reviewOfMoves(hands, ...moves) {
  const { game, state: first } = unoTable(hands, { top: 'Red 5' });
  const reviewer = unoClassicAdvisor.reviewer(game.rules.view(first, null), [0]);
  moves.reduce((state, move, place) => {
    const action = unwrap(game.codec.parseAction(move));
    const { state: next, events } = unwrap(game.rules.apply(state, 0, action));
    const [before, after] = [game.rules.view(state, 0), game.rules.view(next, null)];
    reviewer.add({ number: place + 1, seat: 0, action, events, before, after });
    return next;
  }, first);
  return runToEnd(reviewer.finish(() => undefined));
}

test('a missed call is a mistake, whatever the others really held, but a late call is none', () => {
  const [one, other] = ['Red 7, Red 8, Red 9', 'Blue 1, Blue 3, Green 4'].map(
    (hidden) => reviewOfMoves(['Red 1, Red 2', hidden], 'play 1').decisions,
  );
  expect(one).toMatchObject([{ text: 'Amy did not call Uno with Red 1.', better: expect.stringMatching(/call Uno$/) }]);
  expect([one[0].change < -0.06, other]).toEqual([true, one]);
  expect(reviewOfMoves(['Red 1, Red 1', 'Blue 1, Blue 3'], 'play 1', 'uno').decisions).toEqual([]);
});

test('a bluff is counted although nobody challenged it', () => {
  const { facts } = reviewOfMoves(['Red 1, Red 2, Wild Draw Four', 'Blue 1, Blue 3'], 'play 3 red');
  expect(facts).toContainEqual({ label: 'Bluffs', text: 'Amy 1' });
});

test.each(RULE_SETS)('an imagined game of %s looks to its player as the real one does', (id) => {
  const match = matchOf(id, { players: 4 });
  for (; match.status.toAct !== null && match.moveNumber < 150; advance(match, 1)) {
    const view = match.view(match.status.toAct);
    if (!['play', 'drawn'].includes(view.table.phase.kind)) continue;
    const imagined = ImaginedGame.from(view, new Random(seedState('imagined'))).view();
    expect(imagined).toEqual({ ...view, given: null });
  }
});

test.each(RULE_SETS)('in %s the chances from the numbers of cards say more than even chances do', (id) => {
  const game = gameById(id);
  const start = starterFor(game, { players: 3 });
  const gains = range(200).flatMap((seed) => {
    const steps = [...playOut(game, start(`${seed}`).state, `${seed}`, Array(3).fill(botOf(game, 'normal')))];
    const [winner] = game.rules.status(steps.pop().state).winners;
    return steps.map(({ state }) => {
      const chances = handChances(game.rules.view(state, null));
      return Math.log(chances[winner] * chances.filter(Boolean).length);
    });
  });
  expect(sum(gains, (gain) => gain)).toBeGreaterThan(0);
});

test('a game of several hands in teams has whole chances, turning points and hands to try again', () => {
  const match = advance(
    matchOf('uno-classic', { players: [null, 'normal', 'normal', 'normal'], options: { teams: 'on', points: '200' } }),
  );
  const { chances, moments, stages, luck } = reviewed(match);
  for (const row of chances) expect(sum(row, (chance) => chance)).toBeCloseTo(1, 9);
  expect([moments.length, luck]).toEqual([3, []]);
  expect(stages.map(({ when }) => when)).toEqual(match.state.table.sheet.map((_hand, place) => `Hand ${place + 1}`));
});
