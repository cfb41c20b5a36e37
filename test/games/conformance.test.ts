import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rankOf } from '../../source/core/game/outcome.ts';
import { range } from '../../source/core/lists.ts';
import { sanitize } from '../../source/core/text.ts';
import { CATALOG, gameById } from '../../source/games/catalog.ts';
import { starterFor, unwrap } from '../support/games.ts';
import { randomPlay, seatsOf, throughJson } from '../support/test-game.ts';

const WORDS = ['roll', 'buy', 'pass', 'end', 'pay', 'card', 'accept', 'reject', 'bankrupt', 'draw', 'challenge'];
const NUMBERED = ['play', 'swap', 'build', 'sell', 'mortgage', 'unmortgage', 'go'];
const MOVES = [
  ...WORDS,
  ...NUMBERED.flatMap((verb) => [0, 1, 2, 3, 39, 999].map((number) => `${verb} ${number}`)),
  ...['color red', 'play 1 uno', 'play 2 blue', 'play 1 red uno'],
];

/** Patterns for the ways that a prompt suggests answers, each with a function that extracts those answers. */
const OFFERS = [
  [/Press Enter/g, () => ''],
  [/\b0 to draw/g, () => '0'],
  [/Type (accept \w+) or (reject \w+)/g, (match) => match.slice(1)],
  [/[Tt]ype (reject \w+)/g, (match) => match[1]],
  [/y or n/g, () => ['y', 'n']],
  [/[Tt]ype (n|pass|accept|bankrupt|pay|card|catch)\b(?! [A-Z])/g, (match) => match[1]],
  [/or (pass|challenge|card)\./g, (match) => match[1]],
  [/bid from \$([\d,]+) to \$([\d,]+)/g, (match) => match.slice(1).map((amount) => amount.replaceAll(',', ''))],
  [/number or name \((.+?), or (.+?)\)/g, (match) => match.slice(1)],
  [/(?:colour|call it) \((.+?)\)/g, (match) => match[1]],
  [/^ +(\d+)\) (?!Wild).* \(playable\)$/gm, (match) => match[1]],
  [/(?:Bus stops at:|\);) (\d+), /g, (match) => [match[1], `go ${match[1]}`]],
  [/go to any square/g, () => 'go 0'],
  [/For houses, type (.+?)\. Press/g, (match) => match[1].split(/, | or /)],
  [/To raise cash, type (.+?), or help/g, (match) => match[1].split(' or ')],
  [/(swap \w+)/g, (match) => match[1]],
  [/Name the colour: (.*)\./g, (match) => match[1].split(', ')],
];

function valuesOf(option) {
  const names = (option.values ?? []).map(({ value }) => value);
  if (option.kind === 'toggle') return fc.constantFrom('', 'on');
  if (option.kind === 'choice') return fc.constantFrom(...names);
  if (option.kind === 'switches') return fc.subarray(names).map(String);
  return fc.constantFrom(option.initial, ...(option.kind === 'number' ? [String(option.min), ...option.presets] : []));
}

/** Picks an action, usually a play without a call of Uno, so that hands run low and players can be caught. */
function chooseLively(choices, _view, random) {
  const plays = choices.filter(({ type, uno }) => type === 'play' && !uno);
  return random.pick(plays.length > 0 && random.below(8) > 0 ? plays : choices);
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
  const settings = fc
    .record({
      players: fc.integer({ min: game.seats.min, max: game.seats.max }),
      options: fc.record(Object.fromEntries(game.options.map((option) => [option.flag, valuesOf(option)]))),
      seed: fc.string(),
    })
    .map((chosen) => ({ ...chosen, players: game.teams?.lineUp(chosen.options)?.flat().length ?? chosen.players }));
  const forGames = (numRuns, check) =>
    fc.assert(
      fc.property(settings, (chosen) => {
        check({ ...chosen, start: starterFor(game, chosen) });
      }),
      { seed: 1, numRuns, endOnFailure: true },
    );
  const forMoves = (numRuns, moves, check) =>
    forGames(numRuns, ({ start, seed, players }) => {
      const steps = randomPlay(game, start(seed).state, { seed, moves, choose: chooseLively, isOutOfTurn: true });
      for (const step of steps) check(step, players);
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
      const choices = game.rules.choices(game.rules.view(frozen(before), seat));
      const moves = choices.map(game.codec.formatAction);
      expect(moves.map((move) => unwrap(game.codec.parseAction(move)))).toEqual(choices);
      expect(new Set(moves).size).toBe(moves.length);
      expect(choices.flatMap((action) => game.rules.apply(before, seat, frozen(action)).reason ?? [])).toEqual([]);
    });
  });

  test('refuses with a reason, and without a change, what is not listed for a seat', () => {
    const actions = MOVES.flatMap((move) => game.codec.parseAction(move).value ?? []);
    forMoves(4, 50, ({ before, seat: mover, action }, players) => {
      const wasListed = game.rules
        .choices(game.rules.view(before, mover))
        .map(game.codec.formatAction)
        .includes(game.codec.formatAction(action));
      const results = range(players).flatMap((seat) => {
        const listed = game.rules.choices(game.rules.view(frozen(before), seat)).map(game.codec.formatAction);
        const unlisted = [...(wasListed ? [action] : []), ...actions].filter(
          // A false catch is accepted, though it is never listed.
          (other) => other.type !== 'catch' && !listed.includes(game.codec.formatAction(other)),
        );
        return unlisted.map((other) => game.rules.apply(before, seat, other));
      });
      expect(results.filter(({ ok }) => ok)).toEqual([]);
      expectReadable(results.map(({ reason }) => reason));
      expect(game.rules.choices(game.rules.view(before, null))).toEqual([]);
    });
  });

  test('names exactly the seats that have something to react to', () => {
    forMoves(4, 70, ({ before }, players) => {
      const { toAct } = game.rules.status(before);
      const canReact = (seat) =>
        game.subcommand === 'monopoly'
          ? range(players).some((other) => game.rules.apply(before, seat, { type: 'reject', other }).ok)
          : seat !== toAct && game.rules.choices(game.rules.view(before, seat)).length > 0;
      expect((game.outOfTurn?.seatsToReact(before) ?? []).toSorted()).toEqual(range(players).filter(canReact));
    });
  });

  test('reads back every move that it has written, listed or not', () => {
    forMoves(4, 70, ({ action }) =>
      expect(unwrap(game.codec.parseAction(game.codec.formatAction(action)))).toEqual(action),
    );
  });

  test('lets any player resign at any time, and ranks them below all who played on', () => {
    forMoves(3, 40, ({ before }) => {
      for (const seat of seatsOf(game, before).filter(
        (one) => !game.multiplayer?.isOut(game.rules.view(before, null), one),
      )) {
        const { state } = unwrap(game.rules.apply(before, seat, unwrap(game.codec.parseAction('resign'))));
        const { toAct, winners } = game.rules.status(unwrap(game.codec.restore(throughJson(state))));
        const view = game.rules.view(state, toAct);
        const playing = seatsOf(game, state).filter((one) => game.multiplayer?.isOut(view, one) === false);
        expect([toAct, ...winners]).not.toContain(seat);
        expect(game.rules.choices(view).length > 0).toBe(toAct !== null);
        if (playing.length < 2) expect([toAct, winners]).toEqual([null, playing]);
        const standings = game.rules.standings(view);
        const knockedOut = standings.filter(({ text }) => text === 'knocked out');
        expect(standings[playing.length + knockedOut.length].seat).toBe(seat);
      }
    });
  });

  test.runIf(game.multiplayer)('can be stopped at any time, and then those in first place have won', () => {
    forMoves(3, 60, ({ before }) => {
      const { state, events } = unwrap(game.multiplayer.applyRoomMove(before, 'stop'));
      const view = game.rules.view(unwrap(game.codec.restore(throughJson(state))), null);
      const standings = game.rules.standings(view);
      const first = standings.filter((score) => rankOf(score, standings) === 1).map(({ seat }) => seat);
      expect(game.rules.status(state)).toEqual({ toAct: null, winners: first, calledOff: false });
      expect(game.multiplayer.applyRoomMove(state, 'stop').reason).toBe('the game is over');
      expectReadable(
        events.map((event) => game.text.narrate(unwrap(game.codec.restoreEvent(throughJson(event))), view)),
      );
    });
  });

  test.runIf(game.outOfTurn && game.variant !== 'quick')(
    'settles every race between two seats: a move that still stands does what it was chosen for',
    () => {
      const outcomes = new Set();
      const cardOf = (view, action) => view.hand?.[action.index]?.name;
      forMoves(12, 150, ({ before, seat: winner, state }, players) => {
        for (const seat of range(players).filter((other) => other !== winner)) {
          const [then, now] = [before, state].map((one) => game.rules.view(one, seat));
          // Views that have crossed a wire share no objects.
          const copies = [then, now].map((view) => unwrap(game.codec.restoreView(throughJson(view))));
          for (const action of game.rules.choices(then)) {
            const carried = game.outOfTurn.rebaseAction(action, then, now);
            expect(game.outOfTurn.rebaseAction(action, ...copies)).toEqual(carried);
            const stands = carried !== null && game.rules.apply(state, seat, carried).ok;
            if (stands) expect([carried.type, cardOf(now, carried)]).toEqual([action.type, cardOf(then, action)]);
            outcomes.add(`${seat === game.rules.status(before).toAct ? 'in' : 'out of'} turn, ${stands}`);
          }
        }
      });
      expect(outcomes.size).toBe(4);
    },
  );

  test('offers in plain lines only what it would accept', () => {
    let offers = 0;
    forMoves(6, 150, ({ before }) => {
      const seat = game.rules.status(before).toAct;
      const view = game.rules.view(before, seat);
      const prompt = game.text.plain.prompt(view).join('\n');
      for (const answer of OFFERS.flatMap(([pattern, answerOf]) => [...prompt.matchAll(pattern)].flatMap(answerOf))) {
        const action = unwrap(game.codec.parseAction(unwrap(game.text.plain.toMove(view, answer.toLowerCase()))));
        expect(game.rules.apply(before, seat, action).reason, `${answer} after\n${prompt}`).toBeUndefined();
        offers++;
      }
    });
    expect(offers).toBeGreaterThan(100);
  });

  test('lists its house rules in its view', () => {
    forGames(8, ({ start, seed, options }) => {
      const { houseRules } = game.codec.toJsonView(game.rules.view(start(seed).state, 0));
      expect(houseRules.join()).toBe(options['house-rules'] ?? '');
    });
  });

  test('goes on from a save exactly as it would have', () => {
    forMoves(4, 40, ({ before, seat, action, state, events }) => {
      const restored = unwrap(game.codec.restore(throughJson(before)));
      const step = unwrap(game.rules.apply(restored, seat, action));
      expect(JSON.stringify([step.state, step.events])).toBe(JSON.stringify([state, events]));
    });
  });

  test.each([null, 7, 'save', [], {}])('refuses %j as a save', (stored) => {
    expect(game.codec.restore(stored).ok).toBe(false);
  });

  test('has words for every event, prompt and request', () => {
    const { plain } = game.text;
    const board = (view) => (plain.board ? [...plain.board.whole(view), ...plain.board.changes(view, null)] : []);
    const answers = (view) =>
      plain.requests.flatMap(({ answer }) => ['', '1', 'x'].flatMap((word) => answer(view, word)));
    forGames(4, ({ start, seed }) => {
      const opening = start(seed);
      for (const { state, events } of [
        opening,
        ...randomPlay(game, opening.state, { seed, moves: 120, isOutOfTurn: true }),
      ]) {
        const { toAct } = game.rules.status(state);
        const view = game.rules.view(state, toAct);
        const prompt = toAct === null ? [] : [...board(view), ...answers(view), ...game.text.plain.prompt(view)];
        const scores = game.rules.standings(view).map(({ text }) => text);
        expectReadable([
          ...events.map((event) => game.text.narrate(event, view)),
          ...prompt,
          ...scores,
          game.text.progress(view),
        ]);
      }
    });
  });

  test('lets someone act until it is over, and then names the leader a winner', () => {
    const choose = (choices, _view, random) => (random.below(4) > 0 ? choices[0] : random.pick(choices));
    let finished = 0;
    forGames(24, ({ start, seed }) => {
      const { state, seat, action } = [...randomPlay(game, start(seed).state, { seed, moves: 400, choose })].at(-1);
      const { toAct, winners } = game.rules.status(state);
      const view = game.rules.view(state, toAct ?? seat);
      expect(game.rules.choices(view).length > 0).toBe(toAct !== null);
      if (toAct !== null) return;
      finished++;
      expect(winners).toContain(game.rules.standings(view)[0].seat);
      expect(game.rules.apply(state, seat, action).reason).toBe('the game is over');
      expect(game.rules.status(unwrap(game.codec.restore(throughJson(state)))).winners).toEqual(winners);
    });
    expect(finished).toBeGreaterThan(3);
  });
});
