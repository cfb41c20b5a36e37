import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../source/bots/task.ts';
import { findPar } from '../../../source/match/par.ts';
import { SMALLEST_SIZES } from '../../../source/terminal/output/frame.ts';
import { bigLetters } from '../../../source/tui/components/text/font.ts';
import { unoResultFacts } from '../../../source/tui/uno/classic/scores/result-facts.ts';
import { unwrap } from '../../support/games.ts';
import { advance, matchOf } from '../../support/matches.ts';
import { unoTable } from '../../support/uno-scenes.ts';
import { atTable, PANE, PHONE, SMALL, USUAL } from '../support.tsx';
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

  test.each([...SMALLEST_SIZES, USUAL])('celebrate par, without a sentence about it, at $columns x $rows', (size) => {
    const screen = playing(atPar(daily()), size);
    expect(showsLarge(screen, 'Perfect!')).toBe(true);
    expect(screen.words).toMatch(/at par.*1 draw,.*par 1.*\(perfect\).*Par ■.*Draws ■.*Week/);
    expect(screen.words).not.toMatch(/Par is|You took/);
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
    expect(screen.words).toMatch(/went out with Red 1.*Green.*Blue.*Cards left in hand/);
  });

  const SIX = ['Red 1', 'Green 1', 'Green 2', 'Green 3', 'Green 4', 'Blue 9'];
  const resultsOf = (hands, options, size) =>
    atTable(unoTable(hands, options), { seats: [0], size }).press('enter', 'escape');

  test.each([SMALL, PHONE])('have the banner for six players at $columns x $rows', (size) => {
    expect(showsLarge(resultsOf(SIX, {}, size), 'Amy wins!')).toBe(true);
  });

  test.each([SMALL, PANE, PHONE])("show six players' cards at $columns x $rows", (size) => {
    expect(resultsOf(SIX, {}, size).words).toMatch(/went out.*Blue 9/);
  });

  test('name the winner once when the name is too long for block letters', () => {
    const scene = unoTable(SIX.toReversed(), { table: { turn: 5 } });
    const screen = atTable(scene, { seats: [5], size: PHONE }).press('enter', 'escape');
    expect(screen.words.match(/Quinn wins!/g)).toHaveLength(1);
    expect(showsLarge(screen, 'Winner!')).toBe(true);
  });

  test.each([24, 30, 36, 42, 48])("have each player's name and points in line with their track in %i rows", (rows) => {
    const { text } = resultsOf(['Red 1', 'Wild, Wild', 'Blue 9'], { points: '100' }, { columns: 100, rows });
    expect(text).toMatch(/J +John +·+│·* +0/);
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
