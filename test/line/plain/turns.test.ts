import { describe, expect, test } from 'vitest';
import { inLines, plain } from '../../support/lines.ts';
import { classic, owned } from '../../support/monopoly-scenes.ts';
import { printed } from '../../support/piped.ts';
import { scratchFolder } from '../../support/program.ts';
import { unoTable } from '../../support/uno-scenes.ts';

const CLASSIC = 'monopoly --rules classic --players Amy --bots 2 --seed s1';

describe('a move that needs no decision', () => {
  test('is made unasked, and undo goes back past it to the last decision', async () => {
    const text = await printed(CLASSIC, ['board off', '', 'y', 'undo', 'redo', 'undo', 'y']);
    expect(text).not.toContain('end your turn');
    expect(text.match(/The last move is undone\.\nAmy, you have \$1,500\. Buy Baltic/g)).toHaveLength(2);
    expect(text.match(/Round 2\.\nAmy, you have \$1,440\. Press Enter to roll\./g)).toHaveLength(3);
  });

  test('is explained if it is a pass', async () => {
    const text = await printed('monopoly --rules classic --players Amy,Bo,Cy --seed m1 --cash 100', ['', 'n', '100']);
    expect(text.match(/^\w+(?= cannot raise the \$101 .*, and so passes\.$)/gm)).toEqual(['Bo', 'Cy']);
    expect(text).not.toContain('left the auction');
    expect(text).toMatch(/Bo, you have \$100\. Press Enter to roll\.\n$/);
  });

  test('is made at a shared table after a pause', async () => {
    const amy = await inLines(plain, classic({ seats: { 0: { position: 7 } } }).load(1, 2), [0]);
    expect(await amy.type(0, '')).toBe('Amy rolled 1 and 2, and landed on Jail/Just Visiting.\n');
    expect(await amy.type(0, '')).toBe('You have nothing to decide just now.\n');
    expect(await amy.wait(2000)).toBe('Waiting for John.\n');
    expect(amy.lastMove).toBe('end');
  });

  test('waits for as long as the player can build on a new set', async () => {
    const scene = classic({ deeds: owned(0, [1]), seats: { 0: { cash: 260 } } }).load(1, 2);
    const amy = await inLines(plain, scene, [0]);
    await amy.type(0, '');
    expect(await amy.type(0, 'y')).toMatch(/Your turn waits.*type build Purple\. Press Enter to end your turn\.\n$/);
    expect(await amy.type(0, 'build baltic')).toContain('Your turn waits');
    expect(await amy.type(0, 'build purple purple purple')).toMatch(
      /^Invalid move: nothing was done.*\nAmy, you have \$150/,
    );
    expect(await amy.type(0, 'build purple purple')).toBe(
      'Amy built 3 houses on Mediterranean Avenue and Baltic Avenue for $150 and has $0.\n',
    );
    await amy.wait(2000);
    expect(amy.lastMove).toBe('end');
  });
});

test('an accepted trade is told with its terms, and the set that it completes', async () => {
  const amy = await inLines(plain, classic({ deeds: { ...owned(0, [37]), ...owned(1, [39]) } }), [0]);
  await amy.type(0, 'offer john give $500 get boardwalk');
  expect(await amy.other(1000, 'accept 0', 1)).toMatch(
    /^John accepted Amy's offer of \$500 for Boardwalk\. Amy now has the whole .*Blue set\.\n/,
  );
});

test('the board is turned off by a request, which the start mentions and the next game remembers', async () => {
  const home = scratchFolder();
  const boards = (text) => text.match(/^ 39 Boardwalk/gm)?.length ?? 0;
  const first = await printed(CLASSIC, ['board off', '', 'y'], { home });
  const second = await printed(CLASSIC, ['', 'y', 'board maybe', 'board on', 'board'], { home });
  expect([boards(first), boards(second), boards(await printed(CLASSIC, [], { home }))]).toEqual([1, 1, 1]);
  expect(first).toContain('Type board off to stop that.');
  expect(second).toMatch(/Type board on.*The board can be on, changes or off, not "maybe"\..* 39 Boardwalk/s);
});

test('the rounds that bots play after the last person is out are not read out', async () => {
  const text = await printed(`${CLASSIC} --rounds 30`, ['resign']);
  expect(text).toMatch(/Amy resigned\..*\nThe bots played on to round \d+\.\n.* wins.*\nGame over\./s);
  expect(text).not.toContain('Round 3 ');
});

describe('jumping in', () => {
  const twins = () => unoTable(['Red 1, Blue 1, Blue 2', 'Green 1, Green 2', 'Red 1, Green 3'], { house: 'jump-in' });

  test('is offered at a shared table to whoever holds the twin', async () => {
    const mia = await inLines(plain, twins(), [2]);
    expect(mia.opening).toContain('You are asked whenever you can jump in.');
    expect(await mia.other(1000, 'play 1')).toContain(
      'You also hold a Red 1. Type jump to play it out of turn, jump uno',
    );
    expect(await mia.type(1000, 'jump uno')).toContain('Mia jumped in!\nMia played Red 1. "Uno!"');
  });

  test('is offered once for each card', async () => {
    const mia = await inLines(plain, twins(), [2]);
    await mia.other(1000, 'play 1');
    expect(await mia.type(1000, '')).toBe('');
    expect(await mia.other(1000, 'draw', 1)).not.toContain('jump');
  });

  test('is said to be for bots alone if people share the keyboard', async () => {
    expect((await inLines(plain, twins(), [0, 1, 2])).opening).toContain('only bots can jump in');
  });

  test('makes the bots wait for the answer', async () => {
    const call = 'uno --rules classic --players Amy --bots 3 --house-rules jump-in --seed j1';
    const [taken, declined] = await Promise.all([printed(call, ['jump']), printed(call, [''])]);
    expect(taken).toMatch(/press Enter to keep it\.\nAmy jumped in!/);
    expect(declined).toMatch(/press Enter to keep it\.\n(?!Amy jumped).*Amy to play/s);
  });
});
