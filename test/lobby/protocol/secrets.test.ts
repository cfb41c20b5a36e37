import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Stack } from '../../../source/core/stack.ts';
import { Card } from '../../../source/games/uno/card.ts';
import { backsOf, frontOf } from '../../../source/games/uno/classic/model/two-sided-card.ts';
import { TestLobby } from '../../support/lobby.ts';
import { throughJson } from '../../support/test-game.ts';
import { overWire } from '../../support/wire.ts';

const SEED = 'a-secret-seed';
const STEPS = ['move', 'move', 'move', 'move', 'wait', 'away', 'back', 'watch', 'say', 'hint', 'undo', 'ask'];

/** Everything that can be reached from a value, with private fields too. */
function reach(value, found = new Set()) {
  if (found.has(value)) return found;
  found.add(value);
  if (typeof value !== 'object' || value === null) return found;
  const parts = value instanceof Map || value instanceof Set ? [...value].flat() : Object.values(value);
  for (const part of parts) reach(part, found);
  return found;
}

function take(step, person, { lobby, room }) {
  if (step === 'wait') lobby.clock.advance(40_000);
  else if (step === 'back') person.room ?? person.send('arrive');
  else if (step === 'away') person.send('leave', { keepSeat: true });
  else if (step === 'watch') person.send('join-by-code', { code: room.code, watch: true });
  else if (step === 'ask') person.send('ask-for-seat', { name: 'Bolt' });
  else if (step !== 'move') person.send(step, { text: 'Hello' });
  else if (person.room?.game.isMyTurn) person.move();
}

/** What a snapshot must not lead to, and what must not be among the bytes sent to a person, whatever the game. */
function expectNoSecrets(person, room, people) {
  const { match } = room.session;
  const own = room.seating.seatOf(person.member);
  const found = reach(person.snapshot);
  const remote = person.wire.latest();
  const text = JSON.stringify(person.snapshot) + person.wire.texts.splice(0).join();
  expect(throughJson(remote)).toEqual(throughJson(person.snapshot));
  const codes = room.setup.seats.flatMap((seat) => (seat !== own && seat.claim ? [seat.claim.rejoinCode] : []));
  const secrets = [
    ...codes,
    ...people.map(({ member }) => member.identity.key),
    ...(person.room ? [] : [`"${room.code}"`, room.invitation]),
  ];
  if (!room.session.isOver) secrets.push(SEED, JSON.stringify(match.state.random));
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expect([...found].filter((part) => typeof part === 'function')).toEqual([]);
  const { state } = match;
  expect([room, match, state, state.chance, state.community].filter((part) => part && found.has(part))).toEqual([]);
}

/** Each face of a card is an object of its own, so one that was never shown to a seat must not be reachable. */
function expectNoHiddenCards(person, room) {
  const { state, moves } = room.session.match;
  const [seat] = room.seating.seatsOf(person.member);
  const told = moves.flatMap(({ events }) => events.filter(({ only }) => only === undefined || only === seat));
  const backs = backsOf([
    ...state.drawPile.toArray().slice(-1),
    ...state.hands.filter((_hand, owner) => seat !== undefined && owner !== seat).flat(),
  ]);
  // No Mercy turns cards up until it comes to a number, and no event names the ones that it passes over.
  const turnedUp = state.table.rules.startsOnNumber ? state.table.discards : null;
  const known = reach([told, state.hands[seat]?.map(frontOf), backs, turnedUp, state.given[seat]]);
  const cards = [...reach(person.snapshot)].filter((part) => part instanceof Card);
  expect(cards.filter((card) => !known.has(card))).toEqual([]);
  return cards.length;
}

test.each(['uno-classic', 'uno-flip', 'uno-no-mercy', 'monopoly-classic', 'monopoly-quick'])(
  'no snapshot of %s holds a secret, and nor do the bytes on the wire, whatever people do',
  (gameId) => {
    const step = fc.tuple(fc.constantFrom(...STEPS), fc.nat(3));
    let [moves, cards] = [0, 0];
    const property = fc.property(fc.nat(), fc.array(step, { minLength: 40, maxLength: 60 }), (deal, steps) => {
      const lobby = new TestLobby();
      lobby.setListening({ addresses: [{ host: 'example.org', port: 2222 }], sites: [], fingerprint: 'SHA256:x' });
      const { amy, bob, cy, room } = lobby.table({
        gameId,
        bots: ['normal'],
        seed: `${SEED}-${deal}`,
        turnSeconds: 30,
      });
      const people = [amy.run('start'), bob, cy, lobby.enter('Di', { key: 'key of Di' })];
      for (const person of people) {
        person.wire = overWire(lobby, person);
        expectNoSecrets(person, room, people);
      }
      for (const [name, index] of steps) {
        take(name, people[index], { lobby, room });
        if (room.session === null) return;
        for (const person of people) {
          expectNoSecrets(person, room, people);
          if (gameId.startsWith('uno') && !room.session.isOver) cards += expectNoHiddenCards(person, room);
        }
      }
      moves += room.session.match.moveNumber;
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
    expect(moves).toBeGreaterThan(50);
    expect(cards > 0).toBe(gameId.startsWith('uno'));
  },
);

/**
 * Plays classic Uno, in which Amy only draws and keeps her cards, and returns the updates that Bob and Cy are sent.
 * `hide` may change what they cannot see.
 */
function bytesBeside(deal, steps, hide) {
  const { lobby, amy, bob, cy, room, match } = new TestLobby().game({ gameId: 'uno-classic', seed: `${SEED}-${deal}` });
  const wires = [bob, cy].map((person) => overWire(lobby, person));
  const [hand, ...others] = match.state.hands;
  const pile = match.state.drawPile.toArray();
  const hidden = hide([...hand, ...pile.slice(0, hand.length)]);
  const drawPile = Stack.of([...hidden.slice(hand.length), ...pile.slice(hand.length)]);
  match.state = { ...match.state, hands: [hidden.slice(0, hand.length), ...others], drawPile };
  match.noteHelp({});
  for (const [name, index] of steps) {
    if (name === 'move' && amy.game.isMyTurn) amy.move(amy.choices.find((move) => !move.startsWith('play')));
    else take(name, name === 'move' ? bob : [amy, bob, cy][index % 3], { lobby, room });
    // The end of the game shows every hand.
    if (room.session.isOver) break;
    for (const { link } of wires) link.flush();
  }
  // The first update is left out, because it has the room's random codes. It was sent before anything was changed.
  return wires.map(({ texts }) => texts.slice(1));
}

test("the bytes that a person is sent are the same, whatever is in another's hand and at the bottom of the pile", () => {
  const step = fc.tuple(fc.constantFrom('move', 'move', 'move', 'say', 'hint', 'undo'), fc.nat(2));
  let updates = 0;
  const property = fc.property(fc.nat(), fc.array(step, { minLength: 30, maxLength: 40 }), (deal, steps) => {
    const sent = bytesBeside(deal, steps, (cards) => cards);
    expect(bytesBeside(deal, steps, (cards) => cards.toReversed())).toEqual(sent);
    updates += sent.flat().length;
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
  expect(updates).toBeGreaterThan(300);
});

test("a hint is in its player's snapshot alone", () => {
  const lobby = new TestLobby();
  const amy = lobby.enter('Amy').run('open', { gameId: 'uno-stack', bots: [], isPrivate: true, start: true });
  const cy = lobby.enter('Cy').run('join-by-code', { code: amy.room.code, watch: true });
  amy.run('hint');
  lobby.clock.advance();
  expect([amy.game.hint, cy.game.hint]).toEqual([expect.any(String), null]);
});
