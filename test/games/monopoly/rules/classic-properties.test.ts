import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../source/core/lists.ts';
import { seedState } from '../../../../source/core/random.ts';
import { monopolyClassic } from '../../../../source/games/monopoly/game.ts';
import { bankSupply, deedsOf } from '../../../../source/games/monopoly/model/holdings.ts';
import { seatsFrom } from '../../../../source/games/monopoly/model/seats.ts';
import { checkAction } from '../../../../source/games/monopoly/rules/checks.ts';
import { unwrap } from '../../../support/games.ts';
import { classic, owned } from '../../../support/monopoly-scenes.ts';
import { randomPlay, throughJson } from '../../../support/test-game.ts';

const SETS = [
  [1, 3],
  [6, 8, 9],
  [11, 13, 14],
  [16, 18, 19],
  [21, 23, 24],
  [26, 27, 29],
  [31, 32, 34],
  [37, 39],
];
const ALL_RULES = 'jackpot,no-auctions,double-go,no-jail-rent,dealt-deeds';
const FASTER = range(8).map((number) => ['speed-die', 'short-game', 'speed-die,short-game'][number % 3]);

/** Picks random moves, favouring building and adding offers, so that games reach house shortages and bankruptcy. */
function choose(choices, { table, seat }, random) {
  const to = random.below(table.players.length);
  const bundleOf = (owner) => ({
    cash: random.below(Math.min(table.players[owner].cash, 100) + 1),
    deeds: deedsOf(table, owner).flatMap((deed) => (random.below(8) === 0 ? [deed.index] : [])),
    cards: random.below(table.players[owner].jailCards.length + 1),
  });
  if (random.below(12) === 0) {
    const offer = { type: 'trade', to, give: bundleOf(seat), get: bundleOf(to) };
    if (checkAction(table, seat, offer).ok) return offer;
  }
  return random.below(5) === 0 ? random.pick(choices) : (choices.find(({ type }) => type === 'build') ?? choices[0]);
}

const steps = range(22).flatMap((number) => {
  const players = 2 + (number % 7);
  const houseRules = [number % 4 === 3 ? ALL_RULES : '', FASTER[number - 14]].filter(Boolean).join();
  const options = { cash: ['200', '1500', '6000'][number % 3], 'house-rules': houseRules };
  const sets = number % 4 === 3 ? [] : SETS.slice(number % 2).map((set, place) => owned(place % players, set));
  const { state } = classic({ players, options, deeds: Object.assign({}, ...sets) });
  const start = unwrap(monopolyClassic.codec.restore({ ...throughJson(state), random: seedState(String(number)) }));
  return [...randomPlay(monopolyClassic, start, { seed: number, moves: 700, choose })];
});
const buildingsOf = ({ squares }) => SETS.map((set) => set.map((square) => squares[square].houses));

describe('in random classic games', () => {
  test('play reaches the corners', () => {
    const events = steps.flatMap((step) => step.events);
    const reached = new Set(events.flatMap(({ type, reason, by }) => [type, reason, by]));
    expect(
      ['bankrupt', 'accepted', 'interest', 'hotel', 'sale', 'bid', 'card', 'ended', 'advanced'].filter(
        (kind) => !reached.has(kind),
      ),
    ).toEqual([]);
    expect(steps.some(({ state }) => bankSupply(state.table).houses === 0)).toBe(true);
  });

  test.each([
    [
      'every change of cash has a matching event and counterparty',
      ({ before, state, events }) => {
        const cash = before.table.players.map((player) => player.cash);
        const adds = (seat, amount, eventsOf) => {
          if (seat === null) return eventsOf === null;
          cash[seat] += amount;
          return cash[seat] === eventsOf && eventsOf >= 0;
        };
        const payments = events.filter(({ type }) => type === 'paid');
        return (
          payments.every(
            ({ from, to, amount, fromCash, toCash }) =>
              from !== to && amount > 0 && adds(from, -amount, fromCash) && adds(to, amount, toCash),
          ) && state.table.players.every((player, seat) => player.cash === cash[seat])
        );
      },
    ],
    ['cash is never negative', ({ state }) => state.table.players.every(({ cash }) => cash >= 0)],
    [
      'houses and hotels add up to 32 and 12',
      ({ state }) => {
        const bank = bankSupply(state.table);
        const built = buildingsOf(state.table).flat();
        const [houses, hotels] = [sum(built, (count) => count % 5), sum(built, (count) => Number(count === 5))];
        return bank.houses >= 0 && bank.hotels >= 0 && bank.houses + houses === 32 && bank.hotels + hotels === 12;
      },
    ],
    [
      'building stays even',
      ({ state: { table } }) => {
        const levels = table.rules.shortGame ? [0, 1, 2, 3, 5] : [0, 1, 2, 3, 4, 5];
        return buildingsOf(table)
          .map((set) => set.map((houses) => levels.indexOf(houses)))
          .every((set) => !set.includes(-1) && Math.max(...set) - Math.min(...set) <= 1);
      },
    ],
    [
      'only a player who has earned the speed die and is out of jail rolls it',
      ({ before, events }) =>
        events
          .filter(({ type }) => type === 'rolled')
          .every(({ seat, speed }) => {
            const { hasSpeedDie, jailed } = before.table.players[seat];
            return (speed !== undefined) === (hasSpeedDie && !jailed);
          }),
    ],
    [
      'a short game lasts until its first bankruptcy',
      ({ state: { table } }) => !table.rules.shortGame || (table.ending !== null) === (table.eliminations.length === 1),
    ],
    [
      'buildings stand only on whole sets without mortgages',
      ({ state }) =>
        SETS.map((set) => set.map((square) => state.table.squares[square]))
          .filter((set) => set.some(({ houses }) => houses > 0))
          .every((set) => set.every(({ owner, mortgaged }) => owner !== null && owner === set[0].owner && !mortgaged)),
    ],
    [
      'each deed is with the bank or with one player who is still in',
      ({ state: { table } }) => sum([null, ...seatsFrom(table, 0)], (seat) => deedsOf(table, seat).length) === 28,
    ],
    [
      'each deck keeps its 16 cards',
      ({ state }) =>
        ['chance', 'community'].every((deck) => {
          const held = state.table.players.flatMap(({ jailCards }) => jailCards).filter((from) => from === deck);
          return (
            new Set(state[deck].map(({ text }) => text)).size + held.length === 16 &&
            state[deck].length + held.length === 16
          );
        }),
    ],
    [
      'someone who is still in can always act',
      ({ state }) => {
        const { toAct, winners } = monopolyClassic.rules.status(state);
        if (toAct === null) return winners.length === 1;
        return (
          !state.table.players[toAct].bankrupt &&
          monopolyClassic.rules.choices(monopolyClassic.rules.view(state, toAct)).length > 0
        );
      },
    ],
  ])('%s', (_property, holds) => {
    expect(steps.find((step) => !holds(step))).toBeUndefined();
  });

  test('offers survive as strings, and the states in which they, debts or squares wait survive a save', () => {
    const waiting = steps.filter(({ state }) => ['trade', 'pay', 'destination'].includes(state.table.agenda[0]?.kind));
    for (const { action, state } of waiting.filter((_step, place) => place % 30 === 0)) {
      expect(unwrap(monopolyClassic.codec.parseAction(monopolyClassic.codec.formatAction(action)))).toEqual(action);
      expect(throughJson(unwrap(monopolyClassic.codec.restore(throughJson(state))))).toEqual(throughJson(state));
    }
    expect(waiting.length).toBeGreaterThan(100);
  });
});

test('a view is the same whatever the dice and cards to come', () => {
  const { state } = steps[200];
  const twin = unwrap(
    monopolyClassic.codec.restore(
      throughJson({ ...state.toJSON(), chance: state.chance.toReversed(), random: seedState('twin') }),
    ),
  );
  expect(throughJson(monopolyClassic.rules.view(twin, 0))).toEqual(throughJson(monopolyClassic.rules.view(state, 0)));
});
