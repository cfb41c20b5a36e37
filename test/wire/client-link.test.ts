import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../source/lobby/limits.ts';
import { AnyCommand } from '../../source/lobby/protocol/commands.ts';
import { COMMAND_TYPES } from '../support/commands.ts';
import { TestLobby } from '../support/lobby.ts';
import { overWire } from '../support/wire.ts';

/** Connects one of a table's people over a wire. `send` takes anything, and gives the reason for a refusal. */
function connect(lobby, person) {
  const wire = overWire(lobby, person);
  const send = (command) => {
    const sent = wire.texts.length;
    wire.link.run(command);
    const answers = wire.texts.slice(sent).flatMap((text) => JSON.parse(text).answer ?? []);
    expect(answers).toHaveLength(1);
    return answers[0].refusal;
  };
  return { ...wire, send };
}

test.each([
  [null, 'not understood'],
  ['roll', 'not understood'],
  [{ type: 'constructor' }, 'not understood'],
  [{ type: 'move', move: 'roll' }, 'moveNumber'],
  [{ type: 'move', move: ['roll'], moveNumber: 0 }, 'move'],
  [{ type: 'move', move: 'roll', moveNumber: -1 }, 'moveNumber'],
  [{ type: 'set-preferences', preferences: { pace: 'warp' } }, 'pace'],
  [{ type: 'move', move: 'roll', moveNumber: 0, seat: 0 }, 'not your'],
  [{ type: 'say', text: 'a'.repeat(121) }, '120'],
  [{ type: 'pause-game', isPaused: true }, 'only Amy'],
])('the command %j is refused, and changes nothing', (command, cause) => {
  const { lobby, amy, bob } = new TestLobby().game();
  const before = amy.snapshot;
  expect(connect(lobby, bob).send(command)).toContain(cause);
  expect(amy.snapshot).toBe(before);
});

test.each([
  [['Eve', 'EVE'], 'two players'],
  [['Eve', ' '], 'empty'],
  [['Eve', 'x'.repeat(17)], 'too long'],
  [Array.from({ length: 50 }, (_, number) => `Eve ${number}`), '50'],
])('a private game is refused if its players are %j', (names, cause) => {
  const lobby = new TestLobby();
  const request = { gameId: 'uno-classic', players: names.map((name) => ({ name, bot: null })), options: {} };
  expect(connect(lobby, lobby.enter('Eve')).send({ type: 'start-private', request })).toContain(cause);
});

test.each([
  { type: 'resume', saveId: 'abcdef' },
  { type: 'delete-save', saveId: 'abcdef' },
  { type: 'open-second-try', source: 'journal.jsonl', moveNumber: 0 },
  { type: 'read-archive', request: { page: 'menu' } },
])("the command %j, which reaches the machine's files, is refused", (command) => {
  const lobby = new TestLobby();
  expect(connect(lobby, lobby.enter('Eve')).send(command)).toBe('that can only be done in a local game');
});

test("a private game's seed is short, and has no control codes or line breaks for a spectator's screen", () => {
  const lobby = new TestLobby();
  const { send } = connect(lobby, lobby.enter('Eve'));
  const request = { gameId: 'uno-stack', players: [{ name: 'Eve', bot: null }], options: {} };
  const start = (seed) => send({ type: 'start-private', request: { ...request, seed } });
  expect([start('x'.repeat(201)), start('\u001b[41ma\n\nb')]).toEqual([expect.stringContaining('seed'), null]);
  expect(lobby.rooms[0].session.match.seed).toBe('[41ma b');
});

test('an empty message troubles nobody', () => {
  const { lobby, amy, cy } = new TestLobby().game();
  const before = amy.snapshot;
  expect(connect(lobby, cy).send({ type: 'say', text: ' ' })).toBeNull();
  expect(amy.snapshot).toBe(before);
});

const anyText = fc.oneof(
  fc.constantFrom('', 'Amy', 'Bob', 'roll', 'resign', 'play 1', 'bid 1e9', 'uno-stack', 'monopoly-classic'),
  fc.constantFrom('__proto__', 'constructor', '../..', '\u001b[2J', '\ud800', 'x'.repeat(5000)),
);
const anyCount = fc.constantFrom(0, 1, 2, 3, 15, 99, 2 ** 31, Number.MAX_SAFE_INTEGER);

/** Values that a schema of commands accepts, with a liking for those that a handler may not expect. */
function valuesOf(schema) {
  const { type, entries, options, wrapped, item, literal } = schema;
  const fieldsOf = () => Object.entries(entries).map(([name, field]) => [name, valuesOf(field)]);
  if (type === 'object') return fc.record(Object.fromEntries(fieldsOf()));
  if (type === 'variant' || type === 'union') return fc.oneof(...options.map(valuesOf));
  if (type === 'optional') return fc.option(valuesOf(wrapped), { nil: undefined });
  if (type === 'nullable') return fc.option(valuesOf(wrapped));
  if (type === 'array') return fc.array(valuesOf(item), { maxLength: 12 });
  if (type === 'record') return fc.dictionary(fc.oneof(anyText, fc.constantFrom('board', 'cash', 'rounds')), anyText);
  if (type === 'picklist') return fc.constantFrom(...options);
  if (type === 'literal') return fc.constant(literal);
  return { string: anyText, number: anyCount, boolean: fc.boolean() }[type];
}

test.each(['monopoly-classic', 'uno-classic'])(
  'whatever a guest and a stranger send to a server with a game of %s, each gets an answer and the host can play on',
  (gameId) => {
    const anyCommand = fc.oneof({ weight: 9, arbitrary: valuesOf(AnyCommand) }, fc.jsonValue());
    const accepted = new Set();
    const property = fc.property(fc.array(fc.tuple(fc.nat(1), anyCommand), { minLength: 60 }), (commands) => {
      const { lobby, amy, cy, match } = new TestLobby().game({ gameId });
      const wires = [cy, lobby.enter('Eve')].map((person) => connect(lobby, person));
      const { state } = match;
      for (const [sender, command] of commands) {
        const { send, latest } = wires[sender];
        if (send(JSON.parse(JSON.stringify(command))) === null) accepted.add(command.type);
        latest();
        lobby.clock.advance();
      }
      expect([match.state === state, amy.room.isHost, amy.game.isPaused]).toEqual([true, true, false]);
      expect(lobby.log.filter((line) => line.includes('error'))).toEqual([]);
      amy.move();
      lobby.stop();
    });
    fc.assert(property, { seed: 2, numRuns: 80 });
    expect(accepted.size).toBeGreaterThan(COMMAND_TYPES.length / 5);
  },
);

test('a flood of commands is refused beyond the limit, for that client alone and for a moment', () => {
  const { lobby, amy, cy } = new TestLobby().game();
  const { send } = connect(lobby, cy);
  const refusals = Array.from({ length: LIMITS.commandBurst + 1 }, () => send({ type: 'set-notice' }));
  expect(refusals.filter(Boolean)).toEqual(['too many commands: wait a moment']);
  expect(connect(lobby, amy).send({ type: 'move', move: 'roll', moveNumber: 0 })).toBeNull();
  lobby.clock.advance(1000 / LIMITS.commandsPerSecond);
  expect(send({ type: 'set-notice' })).toBeNull();
});

test("a client whose commands have taken more than its share of the lobby's time must wait", () => {
  const { lobby, clock, cy } = new TestLobby().game();
  const slow = (command, onAnswer) => {
    clock.time += 2 * LIMITS.workBurstMs;
    cy.client.send(command, onAnswer);
  };
  const { send } = connect(lobby, { ...cy, client: { ...cy.client, send: slow } });
  expect([send({ type: 'set-notice' }), send({ type: 'set-notice' })]).toEqual([null, expect.stringContaining('wait')]);
  clock.advance((1000 * LIMITS.workBurstMs) / LIMITS.workMsPerSecond + 1000);
  expect(send({ type: 'set-notice' })).toBeNull();
});

test('a client is charged for the updates that it causes others, and for no others', async () => {
  const { lobby, clock, amy, bob, cy } = new TestLobby().game();
  const [sender, bystander, listener] = [amy, bob, cy].map((person) => connect(lobby, person));
  let writeMs = 0;
  const write = () => {
    clock.time += writeMs;
  };
  listener.link.connect({ isBehind: () => false, write });
  await new Promise(setImmediate);
  writeMs = 2 * LIMITS.workBurstMs;
  bystander.send({ type: 'set-notice' });
  sender.send({ type: 'say', text: 'Hello' });
  await new Promise(setImmediate);
  expect([sender, bystander, listener].map(({ link }) => link.isOverLimit)).toEqual([true, false, false]);
});
