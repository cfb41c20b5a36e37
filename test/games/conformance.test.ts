import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { sanitize } from '../../source/core/text.ts';
import { CATALOG, gameById } from '../../source/games/catalog.ts';
import { starterFor, unwrap } from '../support/games.ts';
import { randomPlay, throughJson } from '../support/test-game.ts';

const WORDS = [
  'roll',
  'buy',
  'pass',
  'end',
  'pay',
  'card',
  'accept',
  'reject',
  'bankrupt',
  'draw',
  'challenge',
  'catch',
];
const NUMBERED = ['play', 'swap', 'build', 'sell', 'mortgage', 'unmortgage'];
const MOVES = [
  ...WORDS,
  ...NUMBERED.flatMap((verb) => [0, 1, 2, 3, 39, 999].map((number) => `${verb} ${number}`)),
  ...['color red', 'play 1 uno', 'play 2 blue', 'play 1 red uno'],
];

function valuesOf(option) {
  const names = (option.values ?? []).map(({ value }) => value);
  if (option.kind === 'choice') return fc.constantFrom(...names);
  if (option.kind === 'switches') return fc.subarray(names).map(String);
  return fc.constantFrom(option.initial, ...(option.kind === 'number' ? [String(option.min), ...option.presets] : []));
}

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function expectReadable(lines) {
  expect(
    lines.filter((line) => line === '' || line !== sanitize(line) || /undefined|null|NaN|\[object/.test(line)),
  ).toEqual([]);
}

describe.each(CATALOG)('$id', (game) => {
  const settings = fc.record({
    players: fc.integer({ min: game.seats.min, max: game.seats.max }),
    options: fc.record(Object.fromEntries(game.options.map((option) => [option.flag, valuesOf(option)]))),
    seed: fc.string(),
  });
  const forGames = (numRuns, check) =>
    fc.assert(
      fc.property(settings, (chosen) => {
        check({ ...chosen, start: starterFor(game, chosen) });
      }),
      { seed: 1, numRuns, endOnFailure: true },
    );
  const forMoves = (numRuns, moves, check) =>
    forGames(numRuns, ({ start, seed, players }) => {
      for (const step of randomPlay(game, start(seed).state, { seed, moves })) check(step, players);
    });

  test('is found by its id', () => {
    expect(gameById(game.id)).toBe(game);
  });

  test('starts the same game from the same seed, and another from another', () => {
    forGames(4, ({ start, seed }) => {
      expect(JSON.stringify(start(seed))).toBe(JSON.stringify(start(seed)));
      expect(JSON.stringify(start(seed))).not.toBe(JSON.stringify(start(`${seed}!`)));
    });
  });

  test('applies each listed choice, also as a string, and changes no state in doing so', () => {
    forMoves(5, 70, ({ before, seat }) => {
      const choices = game.choices(game.view(frozen(before), seat));
      const moves = choices.map(game.formatAction);
      expect(moves.map((move) => unwrap(game.parseAction(move)))).toEqual(choices);
      expect(new Set(moves).size).toBe(moves.length);
      expect(choices.flatMap((action) => game.apply(before, seat, frozen(action)).reason ?? [])).toEqual([]);
    });
  });

  test('refuses with a reason, and without a change, what is not listed or not in turn', () => {
    const actions = MOVES.flatMap((move) => game.parseAction(move).value ?? []);
    forMoves(4, 50, ({ before, seat, action }, players) => {
      const listed = game.choices(game.view(frozen(before), seat)).map(game.formatAction);
      const unlisted = actions.filter((other) => !listed.includes(game.formatAction(other)));
      const others = range(players).filter((other) => other !== seat);
      const results = [
        ...unlisted.map((other) => game.apply(before, seat, other)),
        ...others.map((other) => game.apply(before, other, action)),
      ];
      expect(results.filter(({ ok }) => ok)).toEqual([]);
      expectReadable(results.map(({ reason }) => reason));
      expect([null, ...others].flatMap((other) => game.choices(game.view(before, other)))).toEqual([]);
    });
  });

  test('goes on from a save exactly as it would have', () => {
    forMoves(4, 40, ({ before, seat, action, state, events }) => {
      const restored = unwrap(game.restore(throughJson(before)));
      const step = unwrap(game.apply(restored, seat, action));
      expect(JSON.stringify([step.state, step.events])).toBe(JSON.stringify([state, events]));
    });
  });

  test.each([null, 7, 'save', [], {}])('refuses %j as a save', (stored) => {
    expect(game.restore(stored).ok).toBe(false);
  });

  test('has words for every event and prompt', () => {
    forGames(4, ({ start, seed }) => {
      const opening = start(seed);
      for (const { state, events } of [opening, ...randomPlay(game, opening.state, { seed, moves: 120 })]) {
        const { toAct } = game.status(state);
        const view = game.view(state, toAct);
        const prompt = toAct === null ? [] : [...game.plain.board(view), ...game.plain.prompt(view)];
        const scores = game.standings(view).map(({ text }) => text);
        expectReadable([
          ...events.map((event) => game.narrate(event, view)),
          ...prompt,
          ...scores,
          game.progress(view),
        ]);
      }
    });
  });

  test('lets someone act until it is over, and then names the leader a winner', () => {
    const choose = (choices, _view, random) => (random.below(4) > 0 ? choices[0] : random.pick(choices));
    let finished = 0;
    forGames(16, ({ start, seed }) => {
      const { state, seat, action } = [...randomPlay(game, start(seed).state, { seed, moves: 400, choose })].at(-1);
      const { toAct, winners } = game.status(state);
      const view = game.view(state, toAct ?? seat);
      expect(game.choices(view).length > 0).toBe(toAct !== null);
      if (toAct !== null) return;
      finished++;
      expect(winners).toContain(game.standings(view)[0].seat);
      expect(game.apply(state, seat, action).reason).toBe('the game is over');
      expect(game.status(unwrap(game.restore(throughJson(state)))).winners).toEqual(winners);
    });
    expect(finished).toBeGreaterThan(3);
  });
});
