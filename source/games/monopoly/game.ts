import { CALL_OFF, type Game, waitingFor } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { houseRulesOption, type Option, type Options } from '../../core/options.ts';
import { ok, refuse } from '../../core/result.ts';
import { validate } from '../../core/stored.ts';
import { formatMonopolyAction, type MonopolyAction, parseMonopolyAction } from './actions.ts';
import { CLASSIC_FILES, QUICK_FILES, readBoard } from './board/board.ts';
import { checkIgnoringCreditors } from './checks.ts';
import { monopolyChoices } from './choices.ts';
import { describeRound } from './describe.ts';
import type { Offer } from './effects.ts';
import { type MonopolyEvent, StoredMonopolyEvent } from './events.ts';
import { bankSupply } from './holdings.ts';
import { watchTimeOf } from './moments.ts';
import { Monopoly } from './monopoly.ts';
import { narrateMonopoly } from './narration.ts';
import { carryOverMonopoly, followMonopoly, seatsWithOffers } from './out-of-turn.ts';
import { leadersOf } from './phases/turn.ts';
import { dealingPlain, monopolyPlain } from './plain/plain.ts';
import { classicRules, goalOf, houseRulesOf, quickRules, type Rules } from './rules.ts';
import { BuyableSquare } from './squares/buyable-square.ts';
import { standingsOf } from './standings.ts';
import { StoredMonopoly } from './stored.ts';
import { isCalledOff, type MonopolyView, phaseOf, seatToAct, type Table } from './table.ts';

type MonopolyGame = Game<Monopoly, MonopolyView, MonopolyAction, MonopolyEvent>;
type RuleSet = Pick<
  MonopolyGame,
  'id' | 'rules' | 'title' | 'summary' | 'manual' | 'seats' | 'options' | 'files' | 'pieces' | 'plain'
>;

const ROUNDS = {
  kind: 'number',
  flag: 'rounds',
  label: 'Rounds',
  about: 'A round is one turn for each player',
  min: 1,
  max: 100_000,
} as const;
const SCORE = { kind: 'choice', flag: 'score', label: 'Scoring', about: 'What the players are ranked by' } as const;
const WORTH = { value: 'worth', about: goalOf({ rounds: 1, minutes: null, score: 'worth' }) };
const CASH: Option = {
  kind: 'number',
  flag: 'cash',
  label: 'Starting cash',
  about: 'What each player starts with',
  initial: '1500',
  min: 0,
  max: 1_000_000,
  presets: ['500', '1000', '1500', '2000', '3000'],
};
const BOARD: Option = {
  kind: 'folder',
  flag: 'board',
  label: 'Board',
  about: 'A folder with your own board files',
  initial: '',
};

/** Monopoly in ten minutes. */
export const monopolyQuick: MonopolyGame = monopolyWith(quickRules, {
  id: 'monopoly-quick',
  rules: 'quick',
  title: 'Quick Monopoly',
  summary: 'Ten rounds for 2 to 5. Only cash counts at the end, so a deed must earn back its price.',
  manual: [
    'After the last round, the player with the most cash wins, and deeds count for nothing. If the game is scored by worth, deeds count at their price and houses at cost.',
    'Roll and move. Passing GO pays $200 and Free Parking pays $20. Doubles mean nothing. Land on a deed to buy it, or to pay its owner rent.',
    'Before you roll, you may build on any street that you own: $50 a house, and up to four. No colour set is needed.',
    "A railroad's rent doubles with each further railroad of its owner. A utility charges a multiple of the roll.",
    'Jail costs one turn, and you still collect rent there. Cash may fall below zero: nobody is put out.',
  ],
  seats: { min: 2, max: 5 },
  options: [
    { ...ROUNDS, initial: '10', presets: ['5', '10', '15', '20', '30', '50'] },
    {
      ...SCORE,
      initial: 'cash',
      values: [{ value: 'cash', about: goalOf({ rounds: 1, minutes: null, score: 'cash' }) }, WORTH],
    },
    CASH,
    BOARD,
  ],
  files: QUICK_FILES,
  plain: monopolyPlain,
});

/** Monopoly by the published rules. */
export const monopolyClassic: MonopolyGame = monopolyWith(classicRules, {
  id: 'monopoly-classic',
  rules: 'classic',
  title: 'Classic Monopoly',
  summary: 'The full game for 2 to 8: sets, trades, auctions and bankruptcy.',
  manual: [
    'The last player left wins. With a limit on rounds or minutes, the greatest worth wins: cash, deeds at their price (half if mortgaged) and buildings at cost.',
    'Roll and move; passing GO pays $200. Doubles roll again, and a third double goes to jail. A deed that you do not buy is auctioned.',
    'A whole colour set doubles bare rent, and lets you build evenly, up to a hotel. The bank has 32 houses and 12 hotels, and buys back at half price.',
    'Offers can be made and answered at any time, and stand for a round. You may build, sell, mortgage and lift after your move, and before anyone rolls. A mortgage pays half the price, and lifting it costs 10% more. Whoever receives a mortgaged deed pays the 10% at once.',
    'Leave jail for $50, with a card, or by rolling a double. After a third failure you pay and move.',
    'If you cannot pay, sell, mortgage or trade. If even that cannot cover the debt, you are bankrupt and your creditor takes everything.',
  ],
  seats: { min: 2, max: 8 },
  options: [
    { ...ROUNDS, initial: '', presets: ['', '20', '30', '50', '100'], unset: 'no limit' },
    {
      kind: 'number',
      flag: 'minutes',
      label: 'Minutes',
      about: 'When the time is up, the round is played out and worth decides',
      initial: '',
      min: 1,
      max: 1440,
      presets: ['', '15', '30', '45', '60', '90'],
      unset: 'no limit',
    },
    { ...SCORE, initial: 'worth', values: [WORTH] },
    CASH,
    houseRulesOption([
      { value: 'jackpot', about: 'Taxes, card fees and fines go to whoever lands on Free Parking' },
      { value: 'no-auctions', about: 'A deed that is not bought stays with the bank' },
      { value: 'double-go', about: 'Landing on GO pays $400' },
      { value: 'no-jail-rent', about: 'An owner in jail collects no rent' },
      { value: 'dealt-deeds', about: 'Everyone starts with two free deeds' },
    ]),
    BOARD,
  ],
  files: CLASSIC_FILES,
  plain: dealingPlain,
  pieces: ({ files, options }) => readBoard(files, classicRules(options), 0).board?.pieces ?? [],
});

/** The rules of one of the two games, with no option set. */
export function defaultRulesOf(game: { readonly id: string }): Rules {
  return (game === monopolyClassic ? classicRules : quickRules)({});
}

function monopolyWith(rulesFrom: (options: Options) => Rules, ruleSet: RuleSet): MonopolyGame {
  return {
    ...ruleSet,
    command: 'monopoly',
    secretHands: false,

    goal: (options) => goalOf(rulesFrom(options)),
    prepare: ({ players, options, files }) => {
      const rules = rulesFrom(options);
      const { board, problems } = readBoard(files, rules, players.length);
      if (board === null) return refuse(at(problems, 0));
      return ok((seed) => Monopoly.start({ board, rules, playerConfigs: players, cash: Number(options.cash) }, seed));
    },
    apply: (game, seat, action) => game.apply(seat, action),
    applyRecorded: (game, seat, action) => game.apply(seat, action, checkIgnoringCreditors),
    applyRoomMove: (game, move) => game.applyRoomMove(move),
    callOff: (game) => game.applyRoomMove(CALL_OFF),
    timeLimit: ({ table }) => (table.round === table.rules.rounds ? null : table.rules.minutes),
    isNewTurn: (before, { table }) => before.table.turn !== table.turn || before.table.round !== table.round,
    recipientOf: (action) => ('to' in action ? action.to : null),
    seatPerson: (game, seat, name) => game.seatPerson(seat, name),
    status: ({ table }) => {
      const actor = seatToAct(table);
      return actor === null
        ? { toAct: null, winners: leadersOf(table), calledOff: isCalledOff(table) }
        : waitingFor(actor);
    },
    view: ({ table }, seat) => ({ kind: 'monopoly', seat, table }),
    choices: monopolyChoices,
    seatsToReact: ({ table }) => seatsWithOffers(table),
    carryOver: carryOverMonopoly,
    follow: followMonopoly,
    narrate: narrateMonopoly,
    standings: ({ table }) => standingsOf(table),
    isOut: ({ table }, seat) => at(table.players, seat).bankrupt,
    watchTime: (events, { table }) => watchTimeOf(events, table),
    progress: ({ table }) => describeRound(table).toLowerCase(),
    toJsonView: ({ table }) => toJsonView(table),
    parseAction: parseMonopolyAction,
    formatAction: formatMonopolyAction,
    restore: (stored) => validate(StoredMonopoly, stored),
    restoreEvent: (stored) => validate(StoredMonopolyEvent, stored),
  };
}

function toJsonView(table: Table): object {
  const { rules } = table;
  const phase = phaseOf(table);
  const offers = (areQuestions: boolean): Offer[] =>
    table.offers.filter(({ isQuestion }) => isQuestion === areQuestions).map(({ offer }) => offer);
  return {
    round: table.round,
    rounds: rules.rounds,
    score: rules.score,
    turn: table.turn,
    phase: phase.kind === 'pay' ? { ...phase, kind: 'debt' } : phase,
    players: table.players.map(({ name, piece, cash, position, jailed, jailCards, bankrupt }) => ({
      name,
      piece,
      cash,
      position,
      jailed,
      jailCards: jailCards.length,
      bankrupt,
    })),
    squares: table.squares.map((square) => {
      const { owner, houses, mortgaged } =
        square instanceof BuyableSquare ? square : { owner: null, houses: 0, mortgaged: false };
      return { ...square.toJSON(), holding: undefined, owner, houses, mortgaged };
    }),
    houseRules: houseRulesOf(rules),
    ...(rules.dealing && { offers: offers(false), asks: offers(true) }),
    ...(rules.colorSets && { bank: bankSupply(table) }),
    ...(rules.jackpot && { pot: table.pot }),
  };
}
