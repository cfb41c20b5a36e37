import type { Boards } from '../../core/game/boards.ts';
import { DAMAGED_POSITION } from '../../core/game/config.ts';
import type { Game } from '../../core/game/game.ts';
import { CALL_OFF } from '../../core/game/moves.ts';
import { type Step, waitingFor } from '../../core/game/outcome.ts';
import type { PlainText } from '../../core/game/plain-text.ts';
import { at } from '../../core/lists.ts';
import { houseRulesOption, type Option, type Options } from '../../core/options.ts';
import { ok, refuse } from '../../core/result.ts';
import { validate } from '../../core/stored.ts';
import { parseWholeNumber } from '../../core/text.ts';
import { buildBoard, isPlayable, StoredBoard } from './board/board.ts';
import { CLASSIC_FILES, EDITION_FILE, QUICK_FILES, readBoard } from './board/read-board.ts';
import { formatMonopolyAction, type MonopolyAction, parseMonopolyAction } from './model/actions.ts';
import type { Offer } from './model/effects.ts';
import { type MonopolyEvent, StoredMonopolyEvent } from './model/events.ts';
import { bankSupply } from './model/holdings.ts';
import { signOf } from './model/money.ts';
import { StoredPosition } from './model/prepared-position.ts';
import { isCalledOff, type MonopolyView, phaseOf, seatToAct, type Table } from './model/table.ts';
import { monopolyChoices } from './rules/choices.ts';
import { Monopoly } from './rules/monopoly.ts';
import { answeredTerms, nextInstructedMove, rebaseMonopolyAction, seatsWithOffers } from './rules/out-of-turn.ts';
import { leadersOf } from './rules/phases/turn.ts';
import {
  classicRules,
  describeScoring,
  goalOf,
  HOUSE_RULES,
  houseRulesOf,
  quickRules,
  type Rules,
} from './rules/rule-sets.ts';
import { standingsOf } from './rules/standings.ts';
import { BuyableSquare, UNOWNED } from './squares/buyable-square.ts';
import { PropertySquare } from './squares/property-square.ts';
import { isConsistent, StoredMonopoly, StoredMonopolyView } from './stored.ts';
import { describeRound } from './text/describe.ts';
import { watchTimeOf } from './text/highlights.ts';
import { classicManual, type Manual, quickManual } from './text/manual.ts';
import { narrateMonopoly } from './text/narration.ts';
import { occasionsIn } from './text/occasions.ts';
import { classicPlain, quickPlain } from './text/plain/plain.ts';

type MonopolyGame<Id extends string> = Game<Monopoly, MonopolyView, MonopolyAction, MonopolyEvent, Id> & {
  readonly boards: Boards;
  /** Returns the rules of this variant of Monopoly under the given options. */
  readonly rulesFrom: (options: Options) => Rules;
};

/** The settings in which one variant of Monopoly, quick or classic, differs from the other. */
interface Variant<Id extends string>
  extends Pick<MonopolyGame<Id>, 'id' | 'variant' | 'title' | 'summary' | 'seats' | 'options' | 'rulesFrom'> {
  readonly manual: Manual;
  readonly plain: PlainText<MonopolyView, MonopolyEvent>;
  readonly boards: Omit<Boards, 'read'>;
}

const ROUNDS = {
  kind: 'number',
  flag: 'rounds',
  label: 'Rounds',
  about: 'A round is one turn for each player',
  min: 1,
  max: 100_000,
} as const;
const SCORE = { kind: 'choice', flag: 'score', label: 'Scoring', about: 'What the players are ranked by' } as const;
const WORTH = { value: 'worth', label: 'Worth', about: describeScoring('worth') };
const CASH: Option = {
  kind: 'number',
  flag: 'cash',
  label: 'Starting cash',
  about: 'What each player starts with',
  initial: '',
  unset: "the board's",
  min: 0,
  max: 1_000_000,
  presets: ['500', '1000', '1500', '2000', '3000'],
};
const BOARD: Option = {
  kind: 'board',
  flag: 'board',
  label: 'Board',
  about: 'A built-in edition, or a folder with your own board files',
  initial: '',
};

/** Quick Monopoly: a short game with a fixed number of rounds, and no trades or bankruptcy. */
export const monopolyQuick: MonopolyGame<'monopoly-quick'> = monopolyWith({
  id: 'monopoly-quick',
  variant: 'quick',
  title: 'Quick Monopoly',
  summary: 'Ten rounds for 2 to 5. Only cash counts at the end, so a deed must earn back its price.',
  seats: { min: 2, max: 5 },
  options: [
    BOARD,
    { ...ROUNDS, initial: '10', presets: ['5', '10', '15', '20', '30', '50'] },
    {
      ...SCORE,
      initial: 'cash',
      values: [{ value: 'cash', label: 'Cash', about: describeScoring('cash') }, WORTH],
    },
    CASH,
  ],
  rulesFrom: quickRules,
  manual: quickManual,
  plain: quickPlain,
  boards: { files: QUICK_FILES, optionalFiles: [EDITION_FILE], hasChoiceOfPiece: false },
});

/** Classic Monopoly: the full game, played by the published rules. */
export const monopolyClassic: MonopolyGame<'monopoly-classic'> = monopolyWith({
  id: 'monopoly-classic',
  variant: 'classic',
  title: 'Classic Monopoly',
  summary: 'The full game for 2 to 8: sets, trades, auctions and bankruptcy.',
  seats: { min: 2, max: 8 },
  options: [
    BOARD,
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
    houseRulesOption(HOUSE_RULES),
  ],
  rulesFrom: classicRules,
  manual: classicManual,
  plain: classicPlain,
  boards: {
    files: CLASSIC_FILES,
    optionalFiles: [EDITION_FILE, ...QUICK_FILES.filter((name) => !CLASSIC_FILES.includes(name))],
    hasChoiceOfPiece: true,
  },
});

function monopolyWith<Id extends string>({
  rulesFrom,
  manual,
  plain,
  boards,
  ...about
}: Variant<Id>): MonopolyGame<Id> {
  return {
    ...about,
    subcommand: 'monopoly',
    rulesFrom,

    rules: {
      prepare: ({ players, options, board: stored, position: prepared }) => {
        const data = validate(StoredBoard, stored);
        const board = data.ok ? buildBoard(data.value, rulesFrom(options)) : null;
        if (board === null || !isPlayable(board)) return refuse('the board is damaged');
        if (board.pieces.length < players.length) return refuse(`the board has pieces for only ${board.pieces.length}`);
        const cash = parseWholeNumber(options.cash) ?? board.cash;
        const start = { board, playerConfigs: players, cash };
        if (prepared === undefined) return ok((seed) => Monopoly.start(start, seed));
        const position = validate(StoredPosition, prepared);
        if (!position.ok || position.value.players.length !== players.length) return DAMAGED_POSITION;
        const deal = (seed: string): Step<Monopoly, MonopolyEvent> =>
          Monopoly.start({ ...start, position: position.value }, seed);
        return isConsistent(deal('').state) ? ok(deal) : DAMAGED_POSITION;
      },
      apply: (game, seat, action) => game.apply(seat, action),
      callOff: (game) => game.applyRoomMove(CALL_OFF),
      status: ({ table }) => {
        const actor = seatToAct(table);
        return actor === null
          ? { toAct: null, winners: leadersOf(table), calledOff: isCalledOff(table) }
          : waitingFor(actor);
      },
      view: ({ table }, seat) => ({ seat, table }),
      choices: monopolyChoices,
      standings: ({ table }) => standingsOf(table),
    },
    text: {
      manual: (view) => manual(view?.table ?? { rules: rulesFrom({}), squares: [] }),
      usage: ['--rounds N', '--score cash|worth', '--minutes N', '--cash N', '--board london|DIR'],
      goal: (options) => goalOf(rulesFrom(options)),
      narrate: narrateMonopoly,
      occasionsIn: (events, { table }) => occasionsIn(events, table),
      explainsCallOff: ({ type }) => type === 'called-off' || type === 'ended',
      progress: ({ table }) => describeRound(table).toLowerCase(),
      plain,
    },
    codec: {
      parseAction: parseMonopolyAction,
      formatAction: formatMonopolyAction,
      toJsonView: ({ table }) => toJsonView(table),
      restore: (stored) => validate(StoredMonopoly, stored),
      restoreView: (stored) => validate(StoredMonopolyView, stored),
      restoreEvent: (stored) => validate(StoredMonopolyEvent, stored),
    },

    boards: {
      ...boards,
      read: (files, options, players) => {
        const { data, problems, warnings } = readBoard(files, rulesFrom(options), players);
        if (problems[0] !== undefined) return refuse(problems[0]);
        const board = buildBoard(data, rulesFrom(options));
        const { title, pieces, cash, squares } = board;
        const colors = squares.map((square) => (square instanceof PropertySquare ? square.style.color : null));
        const defaults = { cash: String(cash) };
        return ok({ data, title, pieces, colors, warnings, defaults, manual: manual(board) });
      },
    },

    track: {
      squareNames: ({ table }) => table.squares.map(({ name }) => name),
      landingOf: (event) => (event.type === 'moved' || event.type === 'jailed' ? event.square : null),
      roundStartedBy: (event) => (event.type === 'round' ? event.round : null),
      hasRoundLimit: ({ table }) => table.rules.rounds !== null,
    },
    multiplayer: {
      applyRoomMove: (game, move) => game.applyRoomMove(move),
      reshuffle: (game, seed) => game.reshuffle(seed),
      seatPerson: (game, seat, name) => game.seatPerson(seat, name),
      isOut: ({ table }, seat) => at(table.players, seat).bankrupt,
      isNewTurn: (before, { table }) => before.table.turn !== table.turn || before.table.round !== table.round,
      timeLimit: ({ table }) => (table.round === table.rules.rounds ? null : table.rules.minutes),
    },
    outOfTurn: {
      seatsToReact: ({ table }) => seatsWithOffers(table),
      rebaseAction: rebaseMonopolyAction,
    },
    offers: {
      recipientOf: (action) => ('to' in action ? action.to : null),
      isAcceptance: ({ type }) => type === 'accept',
      termsOf: answeredTerms,
    },
    instructions: { nextInstructedMove },
    pacing: {
      headStart: 0,
      watchTime: (events, { table }) => watchTimeOf(events, table),
      reactionTime: () => 0,
    },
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
    players: table.players.map(({ name, piece, cash, position, jailed, jailCards, bankrupt, hasSpeedDie }) => ({
      name,
      piece,
      cash,
      position,
      jailed,
      jailCards: jailCards.length,
      bankrupt,
      ...(rules.speedDie && { hasSpeedDie }),
    })),
    squares: table.squares.map((square) => {
      const { owner, houses, mortgaged } = square instanceof BuyableSquare ? square : UNOWNED;
      return {
        ...square.toJSON(),
        holding: undefined,
        isStation: undefined,
        housesPerHotel: undefined,
        owner,
        houses,
        mortgaged,
      };
    }),
    houseRules: houseRulesOf(rules).map(({ value }) => value),
    currency: signOf(rules.currency),
    ...(rules.dealing && { offers: offers(false), asks: offers(true) }),
    ...(rules.colorSets && { bank: bankSupply(table) }),
    ...(rules.jackpot && { pot: table.pot }),
  };
}
