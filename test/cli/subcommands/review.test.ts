import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { Saves } from '../../../source/storage/saves/saves.ts';
import { launch } from '../../scenarios/playing.ts';
import { dataIn, expectRefusal, run } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { blunderedGame, reviewed } from '../../support/reviews.ts';
import { rewrite, savedGame } from '../../support/saves.ts';

const match = blunderedGame({ options: { rounds: '12' } });

function stored() {
  const home = scratchFolder();
  const saves = new Saves(dataIn(home));
  const { id } = saves.startSaving(match);
  return { home, id, saves, journal: `${dataIn(home)}/finished/${id}/journal.jsonl` };
}

test('review --json gives the chances, the moments and the luck of the latest classic game, a named one or a file', async () => {
  const { home, id, journal } = stored();
  savedGame('monopoly-quick', { folder: dataIn(home), moves: 5000 });
  const { chances, decisions, moments, luck } = reviewed(match);
  const wanted = {
    chances,
    luck,
    decisions: decisions.map(({ number, seat, change, text, better }) => ({
      number,
      seat,
      change,
      text,
      ...(better && { better }),
    })),
    moments: moments.map(({ number, seat, change, text }) => ({ number, seat, change, text })),
  };
  for (const args of [[], [id], [journal]]) {
    const { status, stdout, stderr } = await run(['review', ...args, '--json'], { home });
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject(wanted);
  }
});

test('in plain lines it tells the same story', async () => {
  const { stdout } = await run(['review'], stored());
  expect(stdout).toMatch(
    /^\w+ wins!\n\nDecisions.*\nAmy's worst, round 8: .*\nAmy's best, .*\nChance to win\nAt the start: Amy \d+%, John \d+%.*After round 12: /s,
  );
  expect(stdout).toMatch(/\nRound 8: Amy gave John .* for nothing\. Amy -\d+\. Better: .*\.\n/);
  expect(stdout).toMatch(/\nLuck with the dice and cards: Amy [-+]?\d+, .*\.\n$/);
});

test('a game of Uno is reviewed too', async () => {
  const home = scratchFolder();
  savedGame('uno-flip', { folder: dataIn(home), moves: 5000, players: [null, 'normal', 'hard'] });
  expect((await run(['review'], { home })).stdout).toMatch(
    /Chance to win the hand\n.*Where the hand turned.*\nCatches: .*\nBluffs: .*\nLargest penalty: /s,
  );
});

test('a game that version 1 saved is reviewed', async () => {
  const save = fileURLToPath(new URL('../../fixtures/saves/v1/finished/giveaway', import.meta.url));
  expect((await run(['review', save])).stdout).toContain('Max gave Bolt Baltic Avenue and Park Place for nothing.');
});

test('what cannot be reviewed gets one message', async () => {
  const { home, journal } = stored();
  expectRefusal(await run(['review']), 'there is no finished game of classic Monopoly');
  const quick = savedGame('monopoly-quick', { folder: dataIn(home), moves: 5000 });
  expectRefusal(await run(['review', quick.id], { home }), 'it is Quick Monopoly, which has no review');
  rewrite(journal, (text) => text.replace('{"number":3,', '#'));
  expectRefusal(await run(['review', journal], { home }), 'its journal is damaged at move 3');
});

test('on screen, a moment is watched, and then tried again as a new game that is marked', async () => {
  const { home, saves } = stored();
  const program = await launch(['review', '--no-animation'], { home, first: 'Chance to win' });
  await program.until(/❯ 1 Amy's worst R8 +\? Amy gave John/);
  program.press('enter');
  await program.until(`move ${match.beforeBlunder + 2} of`);
  program.press('escape');
  await program.until('Watch it');
  program.press('right', 'enter');
  await program.until('End the turn');
  const [{ saved }] = saves.readAll('playing');
  expect([saved.moves, saved.marks.secondTry, saves.ids('finished').length]).toEqual([
    match.beforeBlunder + 1,
    true,
    1,
  ]);
});
