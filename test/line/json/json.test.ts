import { expect, test } from 'vitest';
import { FIXED_DATE, fixDate } from '../../support/date.ts';
import { Piped, run } from '../../support/piped.ts';

const [count, text, flag] = [Number, String, Boolean].map((kind) => expect.any(kind));
const player = { name: 'Amy', piece: text, cash: count, position: count, jailed: flag };

async function wholeGame(call) {
  const program = new Piped([...call.split(' '), '--json', '--seed', 'a-secret']);
  const lines = await program.play(await program.read());
  // The input is still open: the program must end by itself.
  const { status, stdout, stderr } = await program.exited;
  expect([status, stderr, stdout.trimEnd().split('\n').length]).toEqual([0, '', lines.length]);
  expect(lines.at(-1)).toMatchObject({ toAct: null, choices: [], winners: expect.arrayContaining([count]) });
  for (const line of lines.slice(0, -1)) {
    expect(Object.keys(line)).toEqual(['toAct', 'choices', 'view', 'events']);
    expect(JSON.stringify(line)).not.toContain('a-secret');
  }
  const events = lines.flatMap((line) => line.events);
  for (const event of events) expect(event).toMatchObject({ type: text, text });
  return { lines, events, choices: lines.flatMap((line) => line.choices) };
}

test('Uno Stack gives cards, the stack from its bottom, and par at the end', async () => {
  const { lines, choices } = await wholeGame('uno');
  const [first, last] = [lines[0].view, lines.at(-1).view];
  expect(first.hand).toEqual(Array(5).fill({ color: expect.stringMatching(/^(red|blue|yellow)$/), value: text }));
  expect(first).not.toHaveProperty('par');
  expect(last).toMatchObject({ hand: [], drawn: count, par: count });
  expect(last.par).toBeLessThanOrEqual(last.drawn);
  for (const { view } of lines) expect(view.stack[0]).toEqual(first.stack[0]);
  for (const choice of choices) expect(choice).toMatch(/^(draw|play [1-9]\d*)$/);
});

test('quick Monopoly asks only the people, and tells every roll and card', async () => {
  const { lines, events, choices } = await wholeGame('monopoly --players Amy,John --bots hard');
  expect(lines[0]).toMatchObject({ toAct: 0, choices: ['roll'], view: { round: 1, players: [player, {}, {}] } });
  expect(lines[0].view.squares).toEqual(
    Array(40).fill(expect.objectContaining({ name: text, owner: null, houses: 0 })),
  );
  expect(new Set(lines.map(({ toAct }) => toAct))).toEqual(new Set([0, 1, null]));
  expect(new Set(choices.map((choice) => choice.replace(/\d+/, 'N')))).toEqual(
    new Set(['roll', 'buy', 'pass', 'build N']),
  );
  expect(events).toContainEqual(expect.objectContaining({ type: 'rolled', seat: 2, dice: [count, count] }));
  expect(events).toContainEqual(expect.objectContaining({ type: 'drew', seat: count, card: text }));
  const { view, winners } = lines.at(-1);
  expect(view.players[winners[0]].cash).toBe(Math.max(...view.players.map(({ cash }) => cash)));
});

test('classic Monopoly adds its moves and fields', async () => {
  const { lines, choices } = await wholeGame('monopoly --rules classic --rounds 12 --players Amy --bots easy');
  expect(lines[0].view.players[0]).toMatchObject({ ...player, bankrupt: false });
  expect(lines[0].view.squares[1]).toMatchObject({ owner: null, houses: 0, mortgaged: false });
  expect(choices).toEqual(
    expect.arrayContaining(['end', expect.stringMatching(/^bid \d+$/), expect.stringMatching(/^mortgage \d+$/)]),
  );
  expect(choices.filter((choice) => choice.startsWith('trade'))).toEqual([]);
});

test('classic Uno shows each seat its own cards, and only counts of the rest', async () => {
  const { lines, events } = await wholeGame('uno --rules classic --players Amy,John --bots 2');
  for (const { toAct, view, events: lineEvents } of lines.slice(0, -1)) {
    const { hand, top, players, drawPile, discardPile, ...rest } = view;
    expect(players).toEqual(
      Array(4).fill({ name: text, cards: count, score: count, resigned: false, falseCatch: false }),
    );
    expect(hand).toHaveLength(players[toAct].cards);
    expect(players.reduce((sum, { cards }) => sum + cards, drawPile + discardPile)).toBe(108);
    for (const { color, value } of hand) expect(color === null).toBe(value.startsWith('wild'));
    expect(top.value).toMatch(/^(\d|skip|reverse|draw2|wild4?)$/);
    expect(JSON.stringify(rest)).not.toContain('"value"');
    for (const { only } of lineEvents.filter((event) => 'cards' in event)) expect(only).toBe(toAct);
  }
  expect(events.filter(({ type }) => type === 'received').length).toBeGreaterThan(0);
});

test('bots alone give one line', async () => {
  expect((await wholeGame('uno --rules classic --bots 3')).lines).toHaveLength(1);
});

test('every line gets exactly one answer, and a wrong one changes nothing', async () => {
  const wrong = [
    'fly',
    '',
    'play 99',
    'play 0',
    'undo',
    '\x1b[2J\x9b',
    'x'.repeat(200_000),
    `draw${' '.repeat(5000)}x`,
  ];
  const input = `${wrong.join('\n')}\n DRAW \r\ndraw`;
  const { status, stdout } = await run(['uno', '--json', '--seed', 'a'], { input });
  const [, ...answers] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(answers.slice(0, -2)).toEqual(wrong.map(() => ({ error: expect.stringMatching(/^Invalid move: \P{Cc}+$/u) })));
  expect([status, ...answers.slice(-2).map(({ view }) => view.drawn)]).toEqual([0, 1, 2]);
});

test('a reader that goes away is a quiet end', async () => {
  const program = new Piped(['uno', '--json']);
  await program.read();
  program.child.stdout.destroy();
  program.child.stdin.write('draw\n'.repeat(50));
  expect(await program.exited).toMatchObject({ status: 0, stderr: '' });
});

test('--daily is the deal of the UTC date, with a result that names no card', async () => {
  // At noon UTC, the local date in Kiritimati is already the next day.
  const program = new Piped(['uno', '--daily', '--json'], { env: { ...fixDate(), TZ: 'Pacific/Kiritimati' } });
  const lines = await program.play(await program.read());
  const { seed, share } = lines.at(-1);
  expect(seed.slice(0, 16)).toBe(`daily-${FIXED_DATE}`);
  expect(share).toMatch(
    /^Uno Stack [\d-]{10}: \d+ draws?, par [2-8] \((perfect|\+\d+)\)\. Streak 1\.\nPar [ ■]+\nDraws[ ■□…]+\nWeek [ ·]+●$/,
  );
});
