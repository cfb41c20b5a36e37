// Every screen of the program, each as an app and the keys that lead to it.
import { range } from '../../source/core/lists.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { FullScreen } from '../../source/tui/components/full-screen.tsx';
import { LocalApp } from '../../source/tui/local-app.tsx';
import { ReplayScreen } from '../../source/tui/play/replay-screen.tsx';
import { RemoteApp } from '../../source/tui/remote-app.tsx';
import { FakeClock } from '../support/clock.ts';
import { TestLobby } from '../support/lobby.ts';
import { advance, matchOf } from '../support/matches.ts';
import { ring } from '../support/monopoly-boards.ts';
import { classic, owned, quick } from '../support/monopoly-scenes.ts';
import { scratchFolder } from '../support/program.ts';
import { unoTable } from '../support/uno-scenes.ts';
import { gameOf, InRoom } from './support.tsx';

const ALL_RULES = { 'house-rules': 'jackpot,no-auctions,double-go,no-jail-rent,dealt-deeds' };
const LATE = {
  players: 4,
  options: { 'house-rules': 'jackpot' },
  table: { pot: 375, round: 31 },
  seats: {
    0: { position: 18 },
    1: { position: 10, jailed: true },
    2: { position: 10 },
    3: { position: 34, name: '李小龍' },
  },
  deeds: {
    ...owned(0, [16, 18, 19], { houses: 2 }),
    ...owned(0, [5, 12, 1]),
    ...owned(1, [21, 23, 24], { houses: 4 }),
    ...owned(1, [3, 26]),
    ...owned(2, [37, 39], { houses: 5 }),
    ...owned(2, [15, 27], { mortgaged: true }),
    ...owned(3, [6, 8, 9], { houses: 3 }),
    ...owned(3, [31, 32, 25, 35]),
  },
};

const table = (scene, seats) => <FullScreen>{gameOf(scene, seats).app}</FullScreen>;
const played = (match) => (
  <FullScreen>
    <InRoom client={new TestLobby().seat(match).client} />
  </FullScreen>
);
const finished = (players) =>
  advance(matchOf('monopoly-classic', { players, seed: '0123456789abcdef'.repeat(2), options: { rounds: '40' } }));

function home({ name, game } = {}) {
  const { client, saves } = openLocalLobby(scratchFolder(), {
    clock: new FakeClock(),
    saving: 'from-deal',
    preferences: {},
  });
  if (name) client.send({ type: 'set-name', name });
  if (game) {
    const players = ['Amy', 'John'].map((person) => ({ name: person, bot: null }));
    client.send({ type: 'open-local', request: { gameId: game, players, options: {} }, start: true });
    client.send({ type: 'move', move: 'roll', moveNumber: 0 });
    client.send({ type: 'leave', keepSeat: false });
  }
  return <LocalApp client={client} saves={saves} />;
}

function served({ isJoined = true, isStarted = false } = {}) {
  const lobby = new TestLobby();
  const [host, guest] = [lobby.enter('Amy'), lobby.enter('John')];
  host.run('open', { gameId: 'monopoly-classic', bots: ['normal'], isPrivate: false, start: false });
  if (isJoined) guest.run('join-by-code', { code: host.room.code, watch: false }).run('say', { text: 'Good luck!' });
  if (isStarted) host.run('start');
  return <RemoteApp client={(isJoined ? host : guest).client} />;
}

const down = (count) => Array(count).fill('down');

/** By name: a function that gives the app, the keys to press, and a text that must then show at every size. */
export const GALLERY = {
  menu: [home, [], '❯ Play against bots'],
  'menu-quick': [home, down(1), 'only cash counts'],
  'menu-uno': [home, down(4), '❯ Classic Uno'],
  name: [home, ['enter', 'Amy'], 'What is your name?'],
  setup: [() => home({ name: 'Amy' }), [...down(3), 'enter', ...down(3)], '❯ Seat 2'],
  saves: [() => home({ game: 'monopoly-quick' }), ['end', 'up', 'up', 'up', 'enter'], 'Saved games'],
  records: [home, ['end', 'up', 'up', 'enter'], 'Daily streak'],
  settings: [home, ['end', 'up', 'enter', 'enter'], '❯ Your name'],
  lobby: [() => served({ isJoined: false }), [], '❯ Join Classic'],
  'waiting-room': [served, [], 'Table code'],
  'shared-game': [() => served({ isStarted: true }), [], '❯ Roll the dice'],
  chat: [() => served({ isStarted: true }), ['m', 'Hello'], 'Say: Hello'],
  'room-info': [() => served({ isStarted: true }), ['escape', 'end', 'up', 'up', 'enter'], 'John: Good luck!'],
  'eight-players': [() => table(classic({ players: 8, options: ALL_RULES })), [], '❯ Roll the dice'],
  late: [() => table(classic(LATE)), [], '❯ Roll the dice'],
  played: [() => played(advance(matchOf('monopoly-classic', { players: 4 }), 500)), [], 'Round'],
  purchase: [() => table(classic({ players: 3, deeds: owned(0, [16, 18]) }).landOn(19)), [], '❯ Buy for $200'],
  auction: [() => table(classic({ players: 8 }).landOn(39).move('pass').move('bid 120')), [], '❯ Bid $121'],
  chance: [
    () => table(classic({ chance: ['collect $150'], seats: { 0: { position: 4 } } }).load(1, 2)),
    ['enter'],
    'Collect $150',
  ],
  build: [() => table(classic(LATE)), ['b', 'down', 'down'], '❯ Build set to 3'],
  debt: [() => table(classic(LATE).landOn(39)), [], '❯ Raise the money'],
  offer: [() => table(classic(LATE).move('trade 1 give 5 $100 get 3')), [], '❯ Look at the offer'],
  trade: [() => table(classic(LATE)), ['t', 'down', 'down', 'enter'], 'Trade with John'],
  holdings: [() => table(classic(LATE)), ['o'], 'Earned'],
  bankrupt: [() => table(classic({ seats: { 0: { cash: 10 } } }).landOn(4)), ['enter'], 'Go bankrupt?'],
  help: [() => table(classic(LATE)), ['?'], 'Rules of Classic Monopoly'],
  'game-menu': [() => table(classic(LATE)), ['escape'], '❯ Back to the game'],
  log: [() => played(finished(3)), ['tab'], 'Log'],
  won: [() => played(finished(3)), [], '❯ See the results'],
  results: [() => played(finished(3)), ['enter'], 'Largest rent'],
  'results-of-eight': [() => played(finished(8)), ['enter'], '❯ Play again'],
  replay: [
    () => (
      <FullScreen>
        <ReplayScreen history={finished(2)} startsPlaying={false} isAnimated={false} />
      </FullScreen>
    ),
    down(4),
    'Round',
  ],
  'small-board': [() => table(quick({ files: { 'squares.txt': ring(12) } })), [], '❯ Roll the dice'],
  'large-board': [() => table(quick({ players: 5, files: { 'squares.txt': ring(60) } })), ['left'], 'Meadow 59'],
  'hand-over': [() => table(unoTable(['Red 1, Red 2', 'Green 1'])), [], 'Pass the keyboard'],
  'uno-stack': [() => played(matchOf('uno-stack')), [], /Your hand|too small/],
  'uno-classic': [
    () => table(unoTable(range(4).map((seat) => `Red ${seat + 1}, Wild, Blue ${seat + 1}`)), [0]),
    [],
    /Your turn|too small/,
  ],
  'uno-results': [
    () => played(advance(matchOf('uno-classic', { players: 3, options: { points: '200' } }))),
    ['escape'],
    /Play again|too small/,
  ],
};
