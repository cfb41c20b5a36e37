import { describe, expect, test } from 'vitest';
import { OK } from '../../../source/core/result.ts';
import { gameById } from '../../../source/games/catalog.ts';
import { COMMAND_TYPES } from '../../support/commands.ts';
import { configFor } from '../../support/games.ts';
import { TestLobby } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';

const { players, options } = configFor(gameById('monopoly-quick'));
const ROLES = ['host', 'player', 'spectator', 'outsider'];
const PHASES = ['before', 'during', 'after'];
const IN_ROOM = ['host', 'player', 'spectator'];
const always = (roles) => ({ before: roles, during: roles, after: roles });
const HOST_BEFORE = { before: ['host'] };
const OUTSIDER = always(['outsider']);
const NOBODY = {};

function withInvitation({ outsider, room }) {
  outsider.run('set-name', { name: 'Di' }).member.invitedTo = room.id;
}

function withRequest({ spectator }) {
  spectator.send('ask-for-seat', { name: 'Rusty' });
  return { memberId: spectator.member.id, isYes: true };
}

function withTeams({ host }) {
  host.send('choose-game', { gameId: 'uno-classic', options: { teams: 'on' } });
  return { name: 'Amy', partner: 'Bob' };
}

function withIdleHost({ lobby, host, player, room }) {
  while (room.session?.isOver === false && !host.game.isIdle) {
    if (player.game.isMyTurn) player.move();
    else if (host.game.isMyTurn) host.run('play-turn', { seat: 0 });
    else lobby.clock.advance();
  }
}

/** Each command, with fields that make sense, and who may send it before, during and after a game of two people. */
const COMMANDS = {
  'note-tip': [{ tip: 'auction' }, always(ROLES)],
  'set-preferences': [{ preferences: { pace: 'slow' } }, always(ROLES)],
  'set-notice': [{}, always(ROLES)],
  'set-name': [{ name: 'Zed' }, { ...OUTSIDER, before: ['host', 'player', 'outsider'] }],
  arrive: [withInvitation, OUTSIDER],
  'start-private': [{ request: { gameId: 'monopoly-quick', players, options } }, OUTSIDER],
  open: [{ gameId: 'uno-stack', bots: [], isPrivate: true, start: true }, OUTSIDER],
  'open-local': [{ request: { gameId: 'monopoly-quick', players, options }, start: true }, NOBODY],
  resume: [({ room }) => ({ saveId: room.session?.autosave?.id ?? 'none' }), NOBODY],
  join: [({ room }) => ({ roomId: room.id, watch: false }), OUTSIDER],
  'join-by-code': [({ room }) => ({ code: room.code, watch: true }), OUTSIDER],
  rejoin: [({ room }) => ({ roomId: room.id, seat: 0 }), NOBODY],
  'claim-seat': [{ name: 'Bob' }, NOBODY],
  say: [{ text: 'Hello' }, always(IN_ROOM)],
  leave: [{ keepSeat: false }, always(IN_ROOM)],
  'sit-down': [{}, always(['spectator'])],
  'ask-for-seat': [{ name: 'Rusty' }, { before: ['spectator'], during: ['spectator'] }],
  'answer-request': [withRequest, { before: ['host'], during: ['host'] }],
  'pause-game': [{ isPaused: true }, { during: ['host'] }],
  'play-turn': [{ seat: 0 }, { during: ['host'] }],
  'remove-player': [{ name: 'Bob' }, always(['host'])],
  'remove-spectator': [({ spectator }) => ({ memberId: spectator.member.id }), always(['host'])],
  'give-seat': [
    ({ spectator }) => ({ name: 'Rusty', memberId: spectator.member.id }),
    { before: ['host'], during: ['host'] },
  ],
  'pass-hosting': [{ name: 'Bob' }, always(['host'])],
  'mute-offers': [
    { seat: 1, isMuted: true },
    { during: ['host'], after: ['host'] },
  ],
  wake: [withIdleHost, { during: ['host'] }],
  'choose-game': [{ gameId: 'uno-classic' }, HOST_BEFORE],
  'set-options': [{ options: { rounds: '3' } }, HOST_BEFORE],
  'set-timer': [{ seconds: 30 }, always(['host'])],
  'set-private': [{ isPrivate: true }, HOST_BEFORE],
  'set-shuffle': [{ isShuffled: true }, HOST_BEFORE],
  'set-piece': [{ seat: 1, piece: null }, { before: ['player'] }],
  'add-bot': [{}, HOST_BEFORE],
  'set-bot': [{ seat: 2, bot: 'hard' }, HOST_BEFORE],
  'rename-seat': [{ seat: 2, name: 'Rusty' }, HOST_BEFORE],
  'remove-seat': [{ seat: 2 }, HOST_BEFORE],
  pair: [withTeams, HOST_BEFORE],
  start: [{}, HOST_BEFORE],
  move: [{ move: 'roll', moveNumber: 0 }, { during: ['host'] }],
  'move-after-pause': [{ move: 'roll', moveNumber: 0 }, { during: ['host'] }],
  instruct: [{ moves: [], replaces: true }, { during: ['host', 'player'] }],
  autoplay: [{ isOn: true }, { during: ['host', 'player'] }],
  'end-game': [{ isFor: true }, { during: ['host', 'player'] }],
  undo: [{}, NOBODY],
  redo: [{}, NOBODY],
  hint: [{}, NOBODY],
  'show-chances': [{ isOn: true }, NOBODY],
  'second-try': [{ moveNumber: 1 }, NOBODY],
  'read-archive': [{ request: { page: 'menu' } }, NOBODY],
  'answer-puzzle': [{ move: 'accept' }, NOBODY],
  'play-puzzle': [{}, NOBODY],
  'open-tour': [{ id: 'auction' }, NOBODY],
  // Only someone who is in the records can be on a list.
  'set-listed': [{ isListed: false }, NOBODY],
  'delete-save': [({ room }) => ({ saveId: room.session?.autosave?.id ?? 'none' }), NOBODY],
  'reopen-room': [({ room }) => ({ id: room.id }), NOBODY],
  'delete-room': [({ room }) => ({ id: room.id }), NOBODY],
  'open-second-try': [({ room }) => ({ history: room.session?.match, moveNumber: 1 }), NOBODY],
  skip: [{}, NOBODY],
  'pause-bots': [{ isPaused: true }, NOBODY],
  rematch: [{ sameDeal: false }, { after: ['host'] }],
  reopen: [{}, { after: ['host'] }],
};

function tableIn(phase) {
  const lobby = new TestLobby({ saving: phase === 'during' ? 'from-deal' : 'never' });
  const { amy, bob, cy, room } = lobby.table();
  amy.run('add-bot').run('set-options', { options: { rounds: '3' } });
  if (phase !== 'before') amy.run('start');
  if (phase === 'after') advance(room.session.match);
  return { lobby, room, host: amy, player: bob, spectator: cy, outsider: lobby.enter('Di') };
}

test('every command is in the table of who may send it', () => {
  expect(Object.keys(COMMANDS).sort()).toEqual(COMMAND_TYPES.toSorted());
});

test.each(Object.entries(COMMANDS))(
  '%s works for those who may send it, and changes nothing for others',
  (type, [fields, allowed]) => {
    for (const phase of PHASES) {
      const accepted = ROLES.filter((role) => {
        const table = tableIn(phase);
        const snapshots = () => ROLES.map((one) => table[one].snapshot);
        const given = typeof fields === 'function' ? fields(table) : fields;
        const before = snapshots();
        const { ok } = table[role].send(type, given);
        // A held move is made a little later.
        if (ok && type === 'move-after-pause') table.lobby.clock.advance(1500);
        const changed = snapshots().filter((snapshot, index) => snapshot !== before[index]);
        expect(changed.length > 0, `${role}, ${phase}`).toBe(ok);
        return ok;
      });
      expect(accepted, phase).toEqual(allowed[phase] ?? []);
    }
  },
);

test('a repeated key cannot answer a later prompt, and a spectator or another seat cannot be moved for', () => {
  const { host, spectator } = tableIn('during');
  const roll = { move: 'roll', moveNumber: 0 };
  expect(spectator.send('move', roll).reason).toBe('Invalid move: you are only watching.');
  expect(host.send('move', { ...roll, seat: 1 }).reason).toBe('Invalid move: that seat is not yours.');
  expect(host.run('move', roll).send('move', roll).reason).toBe('Invalid move: the game has moved on.');
});

test('a refusal names the host', () => {
  const { player, spectator } = tableIn('before');
  for (const other of [player, spectator]) expect(other.send('start').reason).toBe('only Amy can do that');
});

test('a player moves once it is their turn, and then the host cannot', () => {
  const { host, player } = tableIn('during');
  while (host.game.isMyTurn) host.move();
  const roll = { move: 'roll', moveNumber: host.game.moveNumber };
  expect([host.send('move', roll).reason, player.send('move', roll)]).toEqual([
    'Invalid move: it is not your turn.',
    OK,
  ]);
});

test.each([
  ['undo', {}],
  ['redo', {}],
  ['hint', {}],
  ['skip', {}],
  ['pause-bots', { isPaused: true }],
])('in a game for one, %s is for its player and not for a spectator', (type, fields) => {
  const lobby = new TestLobby();
  const amy = lobby.enter('Amy').run('open', { gameId: 'uno-stack', bots: [], isPrivate: true, start: true });
  const cy = lobby.enter('Cy').run('join-by-code', { code: amy.room.code, watch: false });
  amy.move('draw').move('draw').run('undo');
  expect([cy.send(type, fields).ok, amy.send(type, fields).ok]).toEqual([false, true]);
});

describe('even the host of a shared room cannot', () => {
  test.each([
    [
      'name a folder',
      'set-options',
      { options: { board: '/etc' } },
      'the board must be standard or London here, not "/etc"',
    ],
    ['seat a second person', 'set-bot', { seat: 2, bot: null }, 'that can only be done in a local game'],
    ["give a person's seat to a bot", 'set-bot', { seat: 1, bot: 'easy' }, "that is Bob's seat"],
    ['remove a person', 'remove-seat', { seat: 1 }, "that is Bob's seat"],
    ['rename a person', 'rename-seat', { seat: 1, name: 'Fool' }, "that is Bob's seat"],
    ["give a bot a person's name", 'rename-seat', { seat: 2, name: 'bob' }, 'two players are called "bob"'],
    ['change a seat that is not there', 'remove-seat', { seat: 3 }, 'there is no such seat'],
    ['choose a game with too few seats', 'choose-game', { gameId: 'uno-stack' }, 'Uno Stack is for one player, not 2'],
    ['choose an unknown game', 'choose-game', { gameId: 'chess' }, 'there is no game "chess"'],
    ['set any timer', 'set-timer', { seconds: 1 }, 'the timer must be 0, 15, 30, 60, 120 or 300 seconds'],
    [
      'set a wrong option',
      'set-options',
      { options: { rounds: '0' } },
      '--rounds must be a whole number from 1 to 100,000, not "0"',
    ],
  ])('%s', (_what, type, fields, reason) => {
    const { host } = tableIn('before');
    const before = host.snapshot;
    expect(host.send(type, fields).reason).toBe(reason);
    expect(host.snapshot).toBe(before);
  });

  test('play a deal again that others have seen', () => {
    expect(tableIn('after').host.send('rematch', { sameDeal: true }).reason).toMatch(/when others are playing/);
  });
});

test("a private room's id lets nobody in, and a seat is rejoined only with its key", () => {
  const { lobby, room, host, outsider } = tableIn('before');
  host.run('set-private', { isPrivate: true });
  expect(outsider.send('join', { roomId: room.id, watch: true }).ok).toBe(false);
  const bobAgain = lobby.enter('Someone', { key: 'key of Bob' });
  expect([0, 2, 1].map((seat) => bobAgain.send('rejoin', { roomId: room.id, seat }).ok)).toEqual([false, false, true]);
});
