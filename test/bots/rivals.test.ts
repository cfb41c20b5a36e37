import { describe, expect, test } from 'vitest';
import { levelOf, RIVAL_IDS } from '../../source/core/game/rivals.ts';
import { range } from '../../source/core/lists.ts';
import { CATALOG } from '../../source/games/catalog.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { finalState, starterFor } from '../support/games.ts';
import { MONOPOLY_HABITS, measureMonopoly, measureUno, UNO_HABITS } from '../support/habits.ts';
import { run } from '../support/piped.ts';

describe.each([
  ['Monopoly', measureMonopoly, MONOPOLY_HABITS, 40, ['pip', 'rusty', 'mags', 'bruno', 'vix']],
  ['Uno', measureUno, UNO_HABITS, 400, ['pip', 'moss', 'rusty', 'mags', 'bruno', 'vix']],
])('in %s', (_name, measure, habits, games, higher) => {
  test.each(RIVAL_IDS)('%s can be told from a plain bot of its level', (rival) => {
    const [own, plain] = [rival, levelOf(rival)].map((bot) => measure(bot, habits[rival], games).figure);
    const [more, less] = higher.includes(rival) ? [own, plain] : [plain, own];
    expect(more).toBeGreaterThan(1.2 * less);
  });
});

test.each(CATALOG)('every rival plays $id to its end', (game) => {
  for (const first of range(RIVAL_IDS.length)) {
    const players = range(Math.min(game.seats.max, 3)).map((seat) => RIVAL_IDS[(first + seat) % RIVAL_IDS.length]);
    const { state } = starterFor(game, { players })(`cast-${first}`);
    const bots = players.map((bot) => botOf(game, bot));
    expect(game.rules.status(finalState(game, state, 'cast', bots)).toAct).toBeNull();
  }
});

describe('on the command line', () => {
  const plain = (bots, input = '') =>
    run(['monopoly', '--players', 'Vix', '--bots', bots, '--plain', '--seed', 'a'], { input });

  test('a rival goes by its name in any case, greets in plain lines, and leaves a person their name', async () => {
    const { stdout } = await plain('Vix,hard');
    expect(stdout).toMatch(/^Vix 2: "[^"]+"$/m);
    expect(stdout).toContain('Bolt');
  });

  test('levels are plain bots, which say nothing', async () => {
    expect((await plain('easy,normal,hard')).stdout).not.toContain('"');
  });

  test('the help lists every rival', async () => {
    const { stdout } = await run(['--help']);
    for (const rival of RIVAL_IDS) expect(stdout).toMatch(new RegExp(`^  ${rival} +${levelOf(rival)}: `, 'm'));
  });

  test('simulate gives the level and the id of a rival', async () => {
    const { stdout } = await run('simulate uno --rules classic --bots vix,hard --games 4 --json'.split(' '));
    const bots = JSON.parse(stdout).bots.map(({ level, rival }) => [level, rival]);
    expect(bots).toEqual([
      ['hard', 'vix'],
      ['hard', undefined],
    ]);
  });
});
