import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/advisor.ts';
import { findPar } from '../../../source/match/par.ts';
import { SMALLEST_SIZES } from '../../../source/terminal/output/frame.ts';
import { bigLetters } from '../../../source/tui/components/text/font.ts';
import { unoResultFacts } from '../../../source/tui/uno/classic/scores/result-facts.ts';
import { unwrap } from '../../support/games.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { unoTable } from '../../support/uno-scenes.ts';
import { atTable, USUAL } from '../support.tsx';
import { playing } from './support.tsx';

const daily = () => matchOf('uno-stack', { seed: 'daily-2026-12-26', daily: '2026-12-26' });
const showsLarge = ({ text }, words) => bigLetters(words, 1).every((row) => text.includes(row.trim()));

function atPar(match) {
  for (const { move } of runToEnd(findPar(match)).bestLine.slice(1)) unwrap(match.submit(0, match.moveNumber, move));
  return match;
}

describe("Uno Stack's results", () => {
  test('have the banner of a perfect game only at par, and none for giving up', () => {
    const givenUp = daily();
    unwrap(givenUp.submit(0, 0, 'resign'));
    const banners = [atPar(daily()), atPar(matchOf('uno-stack')), advance(daily()), givenUp].map((match) => {
      const screen = playing(match, USUAL);
      return ['Perfect!', 'Solved!'].find((words) => showsLarge(screen, words));
    });
    expect(banners).toEqual(['Perfect!', 'Perfect!', 'Solved!', undefined]);
  });

  test.each([...SMALLEST_SIZES, USUAL])('compare the draws with par at $columns x $rows', (size) => {
    expect(playing(atPar(daily()), size).words).toMatch(/at par.*Par is 1: a perfect game/);
  });

  test("copy a daily deal's result", () => {
    const screen = playing(atPar(daily())).choose('Copy the result', 'down');
    expect(screen.clipboard).toEqual([expect.stringMatching(/^Uno Stack 2026-12-26: 1 draw, par 1 \(perfect\)/)]);
  });

  test('name the seed only beside the replay, and never that of a daily deal', () => {
    const screen = playing(advance(matchOf('uno-stack', { seed: 'walnut' })));
    expect(screen.words).not.toContain('walnut');
    expect(screen.reach('Replay this game', 'down').words).toContain('Seed walnut');
    expect(playing(advance(daily())).reach('Replay this game', 'down').words).not.toContain('Seed');
  });
});

describe("classic Uno's results", () => {
  test('have the banner, and the cards that were left', () => {
    const screen = atTable(unoTable(['Red 1', 'Green 9, Blue Skip']), { seats: [0] }).press('enter', 'escape');
    expect(showsLarge(screen, 'Amy wins!')).toBe(true);
    expect(screen.words).toMatch(/went out with Red 1.*Green.*Blue.*The cards left in each hand/);
  });

  test('say who did the most of each thing that happened', () => {
    const scene = unoTable(['Red Draw Two, Red 1', 'Green 9', 'Red 2, Red 3, Red 4']);
    scene.moveBy(1, 'catch').play('Red Draw Two').move('catch').play('Red 2');
    expect(unoResultFacts({ log: [scene.events], view: scene.view })).toEqual([
      { label: 'Sharpest eye', text: 'Mia caught 1 missed call' },
      { label: 'Meanest', text: 'Amy played 1 draw card' },
      { label: 'Most drawn', text: 'Amy took 2 cards' },
      { label: 'Most skipped', text: 'John missed 1 turn' },
      { label: 'False catches', text: 'John made 1' },
      { label: 'Cards played', text: '2' },
    ]);
  });
});
