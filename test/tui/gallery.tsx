// Every screen of the program, each as an app and the keys that lead to it.

import { runToEnd } from '../../source/bots/task.ts';
import { range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { findPar } from '../../source/match/par.ts';
import { readPuzzles } from '../../source/storage/puzzle-files.ts';
import { Records } from '../../source/storage/records/records.ts';
import { TOUR } from '../../source/tour/catalog.ts';
import { FullScreen } from '../../source/tui/components/layout/full-screen.tsx';
import { LocalApp } from '../../source/tui/local-app.tsx';
import { ReplayScreen } from '../../source/tui/play/replay-screen.tsx';
import { RemoteApp } from '../../source/tui/remote/remote-app.tsx';
import { ReviewPage } from '../../source/tui/review/review-page.tsx';
import { FakeClock } from '../support/clock.ts';
import { filesFor, unwrap } from '../support/games.ts';
import { TestLobby } from '../support/lobby.ts';
import { advance, matchFrom, matchOf } from '../support/matches.ts';
import { ring } from '../support/monopoly-boards.ts';
import { classic, owned, quick } from '../support/monopoly-scenes.ts';
import { scratchFolder } from '../support/program.ts';
import { blunderedGame, reviewed } from '../support/reviews.ts';
import { savedGame } from '../support/saves.ts';
import { keenPlayerAt, playTable } from '../support/tour.ts';
import { flipTable, manyOf, noMercyTable, numbersOf, stackTable, unoTable } from '../support/uno-scenes.ts';
import { gameOf, InRoom, NETWORKS } from './support.tsx';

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

const FAST = {
  ...LATE,
  options: { 'house-rules': 'speed-die' },
  table: { round: 12 },
  seats: { ...LATE.seats, 0: { position: 17, hasSpeedDie: true } },
};
const SHORT = { players: 4, options: { 'house-rules': 'speed-die,short-game' } };

const OTHER_EDITION = {
  'edition.txt': 'title,Havnebyen\ncurrency,100 kr',
  'squares.txt': filesFor(monopolyClassic)
    ['squares.txt'].text.replaceAll('Purple', 'Black')
    .replaceAll('Pink', '#777777')
    .replaceAll('Yellow', 'Ivory'),
};

function failToSave({ amy, room }) {
  room.saveWatch.noteRoomFile({ ok: false, reason: 'the disk is full' }, null);
  return amy;
}

function withRemarks() {
  const players = ['Amy', 'John'].map((name) => ({ name, bot: null }));
  const request = { gameId: 'monopoly-quick', players, options: { board: 'no-such-board' } };
  const { client } = new TestLobby().enter('Amy', { origin: 'keyboard' }).run('open-local', { request, start: false });
  return (
    <FullScreen>
      <InRoom client={client} />
    </FullScreen>
  );
}

const table = (scene, seats) => <FullScreen>{gameOf(scene, seats).app}</FullScreen>;
function played(match, seats) {
  const lobby = new TestLobby();
  const { client } = lobby.seat(match, { seats });
  lobby.clock.advance();
  return (
    <FullScreen>
      <InRoom client={client} />
    </FullScreen>
  );
}

/** A table at which Amy has made some offers to Mags, and has had the answers. */
function haggled(moves) {
  const scene = classic({ ...LATE, seats: { ...LATE.seats, 1: { bot: true, name: 'Mags' } } });
  for (const move of moves) {
    const view = scene.game.rules.view(scene.moveBy(0, move).state, 1);
    scene.moveBy(1, scene.game.codec.formatAction(botOf(scene.game, 'mags').react(view, new Random(seedState('')))));
  }
  return played(matchFrom(scene, [null, 'mags', null, null]), [0]);
}

const ALL_UNO_RULES = 'stacking,seven-zero,draw-to-match,no-challenge,jump-in';
const EVERY_KIND = 'Red 2, Red Skip, Yellow 9, Yellow Reverse, Blue Draw Two, Wild, Wild Draw Four';
const TALL_STACK = 'Yellow 5, Yellow 1, Red 1, Red Wild, Blue Wild, Blue 2, Blue 4';
const drawFour = () =>
  unoTable([`${EVERY_KIND}, Green 3`, 'Green 1, Blue 8', 'Blue 1']).play('Wild Draw Four', 'green');
const DARK_KINDS = 'Pink 2, Pink Flip, Teal Draw Five, Orange Skip Everyone, Purple Reverse, Wild, Wild Draw Colour';
const darkSide = () =>
  flipTable([DARK_KINDS, 'Teal 1, Teal 2, Teal 3, Teal 4, Teal 5, Teal 6, Teal 7', 'Orange 1, Orange 2'], {
    side: 'dark',
    top: 'Teal 8',
  });
const FIERCE_KINDS =
  'Red Discard All, Red Draw Four, Yellow Skip Everyone, Wild Colour Roulette, Wild Reverse Draw 4, Wild Draw 6, Wild Draw 10';
const nearTheLimit = () =>
  noMercyTable([`${FIERCE_KINDS}, ${numbersOf(17)}`, numbersOf(20, ['Red', 'Yellow']), 'Blue 7, Blue 0']);
const piledUp = () =>
  noMercyTable(['Wild Draw 10, Red 1, Red 2', numbersOf(12), 'Wild Draw 6, Red 3, Red 4'], { table: { turn: 2 } })
    .play('Wild Draw 6', 'red')
    .play('Wild Draw 10', 'blue');
const unoEnded = (players) => advance(matchOf('uno-classic', { players, options: { points: '300' } }));

function afterMove(match, seat, move) {
  match.submit(seat, match.moveNumber, move);
  return match;
}

const daily = () => matchOf('uno-stack', { seed: 'daily-2026-12-26', daily: '2026-12-26' });

function atPar(match) {
  for (const { move } of runToEnd(findPar(match)).bestLine.slice(1)) afterMove(match, 0, move);
  return match;
}

function calledOff(match) {
  match.submitRoomMove('call-off');
  return match;
}

function stopped(match) {
  match.submitRoomMove('stop');
  return match;
}

/** Uno at seat 0's first free choice after some moves. */
function unoAt(players, moves, options, id = 'uno-classic') {
  const match = advance(matchOf(id, { players, options }), moves);
  while (match.status.toAct !== 0 || match.state.table.phase.kind !== 'play') advance(match, 1);
  return match;
}

/** Caches a function of the number of players. Playing a whole game costs more than drawing its screens. */
function cached(play) {
  const results = new Map();
  return (players) => results.get(players) ?? results.set(players, play(players)).get(players);
}

const finished = cached((players) =>
  advance(matchOf('monopoly-classic', { players, seed: '0123456789abcdef'.repeat(2), options: { rounds: '40' } })),
);

const reviewPage = cached((players) => {
  const history = blunderedGame({ players: [null, ...Array(players - 1).fill('normal')] });
  return (
    <FullScreen>
      <ReviewPage history={history} review={reviewed(history)} onSecondTry={() => undefined} />
    </FullScreen>
  );
});

function home({ name, game, folder = scratchFolder() } = {}) {
  const { client } = openLocalLobby(folder, {
    clock: new FakeClock({ time: Date.now() }),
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
  return <LocalApp client={client} hosting={{ networks: () => NETWORKS }} />;
}

function withTables() {
  const folder = scratchFolder();
  const { client, lobby, close } = openLocalLobby(folder, { clock: new FakeClock(), saving: 'never', preferences: {} });
  client.send({ type: 'set-name', name: 'Amy' });
  client.send({ type: 'open', gameId: 'uno-classic', bots: ['easy', 'hard'], isPrivate: true, start: false });
  lobby.rooms[0].score = { games: 3, winners: [{ name: 'Amy', wins: 3 }] };
  close();
  return home({ name: 'Amy', folder });
}

/** A folder in which Amy has played for some days, alone, against rivals and against John. */
const playedFolder = () => {
  const folder = scratchFolder();
  for (const seed of 'abcdefg') {
    for (const rival of ['moss', 'vix', null])
      savedGame('uno-classic', { folder, seed: `${seed} ${rival}`, moves: 5000, players: [null, rival] });
  }
  const records = new Records(folder, null);
  for (const days of [1, 2, 3, 5, 9]) {
    const time = new Date(Date.now() - days * 86_400_000).toISOString();
    records.addAnswer({ type: 'puzzle', id: `${days}`, time, daily: time.slice(0, 10), isSolved: true });
  }
  for (const table of TOUR.slice(0, 3)) records.addGame(table.id, playTable(table, keenPlayerAt(table), 'a'));
  return folder;
};

const regular = () => home({ name: 'Amy', folder: playedFolder() });

/** The home screen after a puzzle of a kind, such as `trade`, has been opened, and perhaps answered well or badly. */
function puzzle(kind, answer) {
  const app = home({ name: 'Amy' });
  const { client } = app.props;
  const puzzles = unwrap(readPuzzles('practice'));
  const pickedBy = (seed) => new Random(seedState(seed)).pick(puzzles);
  const seed = range(2000)
    .map(String)
    .find((one) => pickedBy(one).id.startsWith(kind));
  client.send({ type: 'read-archive', request: { page: 'puzzle', isDaily: false, seed } });
  const { choices, chances } = pickedBy(seed);
  if (answer) client.send({ type: 'answer-puzzle', move: choices[chances.indexOf(answer(...chances))] });
  return app;
}

/** The home screen at a table of the Tour, which a keen player has finished if a seed is given. */
function touring(id, seed) {
  const folder = scratchFolder();
  const { client, lobby } = openLocalLobby(folder, { clock: new FakeClock(), saving: 'from-deal', preferences: {} });
  client.send({ type: 'set-name', name: 'Amy' });
  client.send({ type: 'open-tour', id });
  const table = TOUR.find((one) => one.id === id);
  if (seed !== undefined) lobby.rooms[0].begin(playTable(table, keenPlayerAt(table), seed));
  return <LocalApp client={client} hosting={{ networks: () => NETWORKS }} />;
}

const unoReviewPage = cached((players) => {
  const history = advance(matchOf('uno-classic', { players: [null, ...Array(players - 1).fill('normal')] }));
  return (
    <FullScreen>
      <ReviewPage history={history} review={reviewed(history)} onSecondTry={() => undefined} />
    </FullScreen>
  );
});

/** A table on a server that Amy opened, as one of its people sees it after some more has happened. */
function served({ gameId = 'monopoly-classic', isStarted = false, seenBy = ({ amy }) => amy } = {}) {
  const lobby = new TestLobby({ clock: new FakeClock({ time: Date.now() }) });
  lobby.setListening({
    addresses: [{ host: '192.168.100.120', port: 2222 }],
    sites: ['http://192.168.100.120:8222'],
    fingerprint: `SHA256:${'x'.repeat(43)}`,
  });
  const { amy, bob, cy, room } = lobby.table({ gameId, bots: ['normal'], turnSeconds: isStarted ? 120 : 0 });
  bob.run('say', { text: 'Good luck! Whoever takes Boardwalk from me makes the tea.' });
  if (isStarted) amy.run('start');
  return <RemoteApp client={seenBy({ lobby, amy, bob, cy, room }).client} />;
}

const inGame = (seenBy, gameId) => () => served({ isStarted: true, seenBy, gameId });

function afterRemoval({ lobby, amy, room }) {
  amy.run('remove-player', { name: 'Bob' });
  return lobby.enter('Di').run('join-by-code', { code: room.code, watch: false });
}

function afterTwoGames({ amy, room }) {
  amy.move('roll').run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
  advance(room.session.match, 300);
  amy.send('end-game', { isFor: true });
  return amy;
}

const down = (count) => Array(count).fill('down');

/** By name: a function that gives the app, the keys to press, and a text that must then show at every size. */
export const GALLERY = {
  menu: [home, [], '❯ Play against bots'],
  'menu-of-a-regular': [regular, [], 'streak 3'],
  'menu-tour': [regular, ['down'], '❯ The Tour'],
  'menu-uno': [home, down(2), 'also Uno Stack'],
  name: [home, ['enter', 'Amy'], 'What is your name?'],
  ways: [home, ['down', 'enter'], '❯ Short'],
  'ways-of-uno': [home, [...down(2), 'enter', 'end'], '❯ Uno Stack'],
  setup: [() => home({ name: 'Amy' }), ['down', 'enter', 'enter', ...down(5)], '❯ Seat 2'],
  'house-rules': [
    () => home({ name: 'Amy' }),
    ['down', 'enter', 'enter', 'end', 'up', 'enter', 'enter'],
    '❯ [x] Free Parking',
  ],
  'setup-teams': [() => home({ name: 'Amy' }), [...down(2), 'enter', ...down(3), 'enter', ...down(2)], '❯ Partners'],
  saves: [() => home({ game: 'monopoly-quick' }), ['end', 'up', 'up', 'up', 'enter'], 'Saved games'],
  today: [regular, ['enter'], '❯ Monopoly puzzle'],
  'trade-puzzle': [() => puzzle('trade'), ['right'], '❯ Accept'],
  'bid-puzzle': [() => puzzle('bid'), [], '❯ Choose'],
  'build-puzzle': [() => puzzle('build'), [], '❯ Choose'],
  'jail-puzzle': [() => puzzle('jail'), [], '❯ Choose'],
  'puzzle-solved': [() => puzzle('trade', Math.max), [], '❯ Another puzzle'],
  'bid-missed': [() => puzzle('bid', Math.min), [], '❯ Another puzzle'],
  'build-missed': [() => puzzle('build', Math.min), [], '❯ Another puzzle'],
  tour: [regular, ['down', 'enter'], 'of 60 stars'],
  'tour-auction': [() => touring('auction'), [], '☆ Win 3 auctions'],
  'tour-uno': [() => touring('bluff'), [], 'with a bluff'],
  'tour-results': [() => touring('building', 'a'), ['enter'], '❯ On with the Tour'],
  records: [regular, ['end', 'up', 'up', 'enter'], '❯ Player'],
  unrated: [regular, ['end', 'up', 'up', 'enter', ...down(2)], 'No game is rated'],
  'head-to-head': [regular, ['end', 'up', 'up', 'enter', ...down(3)], 'wins and losses'],
  bests: [regular, ['end', 'up', 'up', 'enter', ...down(4)], 'Longest run'],
  'no-records': [home, ['end', 'up', 'up', 'enter'], 'Finish a game'],
  settings: [home, ['end', 'up', 'enter', 'enter'], '❯ Your name'],
  tables: [withTables, [...down(5), 'enter'], '❯ Reopen: Amy'],
  network: [() => home({ name: 'Amy' }), [...down(5), 'enter', 'down'], '❯ This network'],
  relay: [() => home({ name: 'Amy' }), [...down(5), 'enter', 'end', 'up', 'enter'], 'carries the traffic'],
  lobby: [() => served({ seenBy: ({ lobby }) => lobby.enter('Di') }), [], '❯ Join Classic'],
  invited: [() => served({ seenBy: ({ lobby, room }) => lobby.logIn(room.invitation) }), ['Di'], 'What is your name?'],
  'invited-twice': [
    () => served({ seenBy: ({ lobby, room }) => lobby.logIn(room.invitation, { key: 'key of Bob' }) }),
    [],
    '❯ Go on as Bob',
  ],
  'at-the-door': [inGame(afterRemoval), [], 'Keep waiting'],
  'waiting-room': [served, [], 'ssh -p 2222'],
  'shared-game': [inGame(), [], '❯ Roll the dice'],
  'shared-uno': [inGame(({ cy }) => cy, 'uno-classic'), [], 'take a seat'],
  bubble: [inGame(), ['*'], 'Well played!'],
  chat: [inGame(), ['m', 'Hello'], 'Say: Hello'],
  paused: [inGame(({ amy }) => amy.run('pause-game', { isPaused: true })), [], '❯ Resume the game'],
  table: [inGame(({ amy, cy }) => cy.run('ask-for-seat', { name: 'Bolt' }) && amy), ['p'], '❯ Give Cy the seat'],
  'qr-code': [inGame(), ['p', 'end', ...Array(4).fill('up'), 'enter'], 'Scan this'],
  timer: [inGame(), ['p', 'down', 'enter'], '❯ 120 s'],
  person: [inGame(), ['p', ...down(4), 'enter'], 'Make Bob the host'],
  removal: [inGame(), ['p', ...down(4), 'enter', 'end', 'enter'], 'Remove Bob?'],
  'running-score': [inGame(afterTwoGames), ['enter'], 'Wins after 2 games'],
  unsaved: [inGame(failToSave), [], 'Could not save: the disk is full.'],
  'eight-players': [() => table(classic({ players: 8, options: ALL_RULES })), [], '❯ Roll the dice'],
  late: [() => table(classic(LATE)), [], '❯ Roll the dice'],
  pieces: [
    () => table(classic({ players: 8, seats: { ...[1, 3, 5, 6, 8, 21, 23, 24].map((position) => ({ position })) } })),
    [],
    'Worth',
  ],
  'other-money': [() => table(classic({ ...LATE, files: OTHER_EDITION }).landOn(39)), [], ' kr'],
  remarks: [withRemarks, [...down(7), 'enter'], 'Remarks on this board'],
  played: [() => played(advance(matchOf('monopoly-classic', { players: 4 }), 500)), [], 'Round'],
  purchase: [() => table(classic({ players: 3, deeds: owned(0, [16, 18]) }).landOn(19)), [], '❯ Buy for $200'],
  auction: [() => table(classic({ players: 8 }).landOn(39).move('pass').move('bid 120')), [], 'Up to $200'],
  'auction-by-hand': [
    () => table(classic({ players: 3 }).landOn(39).move('pass').move('bid 120')),
    ['down', 'right', 'enter', 'right'],
    '❯ Bid $121',
  ],
  'auction-limit': [() => table(classic({ players: 3 }).landOn(39).move('pass'), [1]), ['35'], 'Bid up to $'],
  chance: [
    () => table(classic({ chance: ['collect $150'], seats: { 0: { position: 4 } } }).load(1, 2)),
    ['enter'],
    'Collect $150',
  ],
  bus: [() => table(classic(FAST).roll(3, 4, 'bus')), [], 'Bus to'],
  triple: [() => table(classic(FAST).roll(2, 2, 2)), [], 'any square'],
  advance: [() => table(classic(FAST).roll(5, 6, 'advance')), [], '❯ Buy for $150'],
  'short-game': [() => played(advance(matchOf('monopoly-classic', SHORT), 120)), [], 'Round'],
  build: [() => table(classic(LATE)), ['b', 'up', 'right'], '❯ Build set to 3'],
  debt: [() => table(classic(LATE).landOn(39)), [], /❯ Raise by hand/],
  'offer-waiting': [() => table(classic(LATE).move('offer 1 give 1 $100 get 26'), [1]), [], 'See the offer'],
  offer: [() => table(classic(LATE).move('offer 1 give 1 $100 get 26'), [1]), ['t'], '❯ Later'],
  'trade-empty': [() => table(classic(LATE), [0]), ['t'], /❯ ?Baltic/],
  trade: [() => table(classic(LATE), [0]), ['t', 'enter', 'e', '150', 'enter'], '$150'],
  'trade-of-many': [
    () => table(classic(LATE).move('offer 3 give 1 5 12 get 25 31 32 35 $400'), [3]),
    ['t'],
    'Offer from',
  ],
  'trade-counter': [
    () => table(classic(LATE).moveBy(1, 'offer 0 give 3 get $420 because rival-set'), [0]),
    ['t'],
    'Take it for $420',
  ],
  haggling: [() => haggled(['ask 1 get 26', 'offer 1 give $240 get 26']), ['t'], /[●*]{4}[·-]{2}/],
  'out-of-patience': [() => haggled(range(6).map(() => 'offer 1 give $10 get 26')), ['t'], /[·-]{6}/],
  quip: [() => played(matchOf('monopoly-classic', { players: [null, 'rusty', 'vix'] }), [0]), [], '"'],
  'uno-quip': [() => played(matchOf('uno-classic', { players: [null, 'bruno', 'pip'] }), [0]), [], '"'],
  'trade-sent': [() => table(classic(LATE), [0]), ['t', 'enter', 'end', 'enter'], 'Withdraw'],
  resign: [() => table(classic(LATE), [0]), ['escape', ...down(4), 'enter'], 'Resign, Amy?'],
  'end-now': [() => table(classic(LATE), [0]), ['escape', ...down(5), 'enter'], 'End the game now?'],
  out: [
    () => table(classic({ ...LATE, options: { 'house-rules': 'no-auctions', minutes: '30' } }).move('resign'), [0]),
    [],
    '❯ Watch',
  ],
  holdings: [() => table(classic(LATE)), ['o'], 'Earned'],
  bankrupt: [() => table(classic({ seats: { 0: { cash: 10 } } }).landOn(4)), ['enter'], 'Go bankrupt?'],
  help: [() => table(classic(LATE)), ['?'], 'Rules of Classic Monopoly'],
  'game-menu': [() => table(classic(LATE)), ['escape'], '❯ Back to the game'],
  log: [() => played(finished(3)), ['tab'], 'Log'],
  won: [() => played(finished(3)), [], '❯ See the results'],
  results: [() => played(finished(3)), ['enter'], 'Largest rent'],
  'results-of-eight': [() => played(finished(8)), ['enter'], '❯ Play again'],
  review: [() => reviewPage(4), ['right'], 'luck'],
  'review-rounds': [() => reviewPage(4), ['right', 'right', 'enter'], '❯ Round'],
  'uno-review': [() => unoReviewPage(3), [], 'Bluffs'],
  'review-of-eight': [() => reviewPage(8), [], '❯ Watch'],
  chances: [() => table(classic({ ...LATE, seats: { 2: { bot: true } } })), ['w'], /\d%/],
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
  'large-board': [() => table(quick({ players: 5, files: { 'squares.txt': ring(60) } })), ['up', 'left'], /Meadow \d/],
  'hand-over': [() => table(unoTable(['Red 1, Red 2', 'Green 1'])), [], 'Pass the keyboard'],
  'hand-over-of-ten': [() => played(unoAt(10, 31, { points: '500' })), [], 'Pass the keyboard'],
  'hand-over-private': [
    () =>
      table(
        unoTable(['Red 1, Yellow 7, Wild Draw Four', 'Green 1', 'Blue 1'], { top: 'Green 5' }).play(
          'Wild Draw Four',
          'red',
        ),
      ),
    ['enter', 'x'],
    'For John only',
  ],
  'uno-stack': [() => played(matchOf('uno-stack')), [], 'Stack of 1'],
  'uno-stack-daily': [() => played(afterMove(daily(), 0, 'draw')), [], /Par/],
  'uno-stack-preview': [
    () => table(stackTable('Red 2, Blue Remove, Blue Bottom, Yellow Wild', TALL_STACK)),
    ['right'],
    'new top',
  ],
  'uno-stack-of-100': [() => table(stackTable(manyOf(100), manyOf(200))), ['end'], 'Stack of 200'],
  'uno-stack-results': [() => played(advance(daily())), [], 'Streak 1'],
  'uno-stack-at-par': [() => played(atPar(daily())), [], 'perfect'],
  'uno-stack-given-up': [() => played(afterMove(matchOf('uno-stack'), 0, 'resign')), [], 'You gave up'],
  'uno-classic': [() => played(unoAt(4, 20, { points: '500' }), [0]), [], 'Your turn'],
  'uno-for-two': [() => table(unoTable([EVERY_KIND, 'Green 1, Green 2']), [0]), ['right'], 'Your turn'],
  'uno-for-ten': [() => played(unoAt(10, 31, { points: '500', 'house-rules': ALL_UNO_RULES }), [0]), [], 'Jumping'],
  'uno-watched': [() => played(unoAt(10, 25), []), [], 'Watching'],
  'uno-hand-of-14': [
    () => table(unoTable(['Green 1', `${EVERY_KIND}, ${EVERY_KIND}`]), [1]),
    ['left', 'left', 'up'],
    'Amy is playing',
  ],
  'uno-hand-of-100': [
    () =>
      table(
        unoTable(['Red 1, Red 2, Red 3', 'Blue 1, Blue 2, Blue 3', ''], { rest: 'last hand', table: { turn: 2 } }),
        [2],
      ),
    ['down'],
    'Your turn',
  ],
  'uno-penalty': [() => table(drawFour(), [1]), [], 'to draw'],
  'uno-colour': [() => table(unoTable(['Blue 1, Blue 2, Wild', 'Green 1']), [0]), ['enter'], '❯ Blue'],
  'uno-swap': [
    () =>
      table(
        unoTable(['Red 7, Red 1, Red 2', ...range(9).map((place) => `Blue ${place + 1}`)], {
          house: 'seven-zero',
          points: '500',
        }),
        [0],
      ),
    ['3'],
    '❯ John',
  ],
  'uno-false-catch': [() => played(unoAt(4, 20, { points: '500' }), [0]), ['c'], '(Catch)'],
  'flip-light': [() => played(unoAt(4, 0, {}, 'uno-flip'), [0]), [], 'Light side'],
  'flip-dark': [() => table(darkSide(), [0]), [], 'Dark side'],
  'flip-for-ten': [() => played(unoAt(10, 31, { points: '500' }, 'uno-flip'), [0]), [], 'Backs'],
  'flip-backs': [() => table(darkSide(), [0]), ['b'], 'After a Flip'],
  'flip-draw-colour': [() => table(darkSide().play('Wild Draw Colour', 'orange'), [1]), [], 'Challenge'],
  'no-mercy': [() => table(noMercyTable([FIERCE_KINDS, numbersOf(14), 'Red 1, Red 2, Red 3']), [0]), [], 'Your turn'],
  'no-mercy-hand-of-24': [() => table(nearTheLimit(), [0]), [], /24( cards| of |\/)/],
  'no-mercy-penalty': [() => table(piledUp(), [1]), [], 'knocks you out'],
  'no-mercy-out': [() => table(piledUp().move('accept'), [1]), [], 'You reached 25'],
  'no-mercy-count': [
    () => played(advance(matchOf('uno-no-mercy', { players: 5, options: { points: '300' } })), [0]),
    [],
    'knocked out',
  ],
  'no-mercy-last-in': [
    () =>
      table(
        noMercyTable(['Wild Draw 10, Red 1, Red 2', numbersOf(20)])
          .play('Wild Draw 10', 'red')
          .move('accept'),
        [0],
      ),
    [],
    'last one in',
  ],
  teams: [() => played(unoAt(4, 20, { points: '500', teams: 'on' }), [0]), [], 'against'],
  'teams-count': [
    () => played(advance(matchOf('uno-flip', { players: 4, options: { teams: 'on' } })), [0]),
    [],
    'also won',
  ],
  'teams-results': [
    () => played(advance(matchOf('uno-flip', { players: 4, options: { teams: 'on' } })), [0]),
    ['escape'],
    'play again',
  ],
  'uno-scores': [() => played(unoAt(4, 20, { points: '500' }), [0]), ['s'], 'The race to 500'],
  'uno-challenge': [() => table(drawFour(), [1]), ['x'], '❯ Play on'],
  'uno-resigned': [() => played(afterMove(unoAt(4, 20), 0, 'resign'), [0]), [], 'Watch'],
  'uno-ended-early': [() => played(stopped(unoAt(4, 20)), [0]), [], 'See the results'],
  'uno-called-off': [() => played(calledOff(unoAt(4, 20)), [0]), ['escape'], 'play again'],
  'uno-count': [() => played(unoEnded(4), [0]), [], 'went out'],
  'uno-count-of-ten': [() => played(unoEnded(10), [0]), [], 'went out'],
  'uno-count-of-two': [() => played(advance(matchOf('uno-classic')), [0]), [], 'went out'],
  'uno-results-of-a-hand': [
    () => played(advance(matchOf('uno-classic', { players: 4 })), [0]),
    ['escape'],
    'play again',
  ],
  'uno-results': [() => played(unoEnded(3), [0]), ['escape'], 'play again'],
};
