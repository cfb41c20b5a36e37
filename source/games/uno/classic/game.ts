import type { Game } from '../../../core/game/game.ts';
import { waitingFor } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { enabledSwitches, houseRulesOption, type Options } from '../../../core/options.ts';
import { ok, refuse } from '../../../core/result.ts';
import { validate } from '../../../core/stored.ts';
import { formatCount, parseWholeNumber } from '../../../core/text.ts';
import { formatUnoAction, parseUnoAction, type UnoAction } from './model/actions.ts';
import { StoredUnoEvent, type UnoEvent } from './model/events.ts';
import { type UnoState, viewOf } from './model/state.ts';
import { houseRulesOf, pendingPenalty, scoreOf, type UnoRules, type UnoView } from './model/view.ts';
import { unoChoices } from './rules/checks.ts';
import { redeal, startUno } from './rules/deal-and-score.ts';
import { stopUno } from './rules/early-end.ts';
import { rebaseUnoAction, seatsToReact } from './rules/out-of-turn.ts';
import { applyUno } from './rules/reducer.ts';
import { unoStandings } from './rules/standings.ts';
import { isNewTurn } from './rules/turns.ts';
import { StoredUno, StoredUnoView } from './stored.ts';
import { unoReactionTime, unoWatchTime } from './text/highlights.ts';
import { narrateUno } from './text/narration.ts';
import { unoPlain } from './text/plain.ts';

/** Classic Uno: the 108-card game for two to ten players. */
export const unoClassic: Game<UnoState, UnoView, UnoAction, UnoEvent, 'uno-classic'> = {
  id: 'uno-classic',
  subcommand: 'uno',
  variant: 'classic',
  title: 'Classic Uno',
  summary: 'The 108-card game for 2 to 10: be the first to empty your hand.',
  seats: { min: 2, max: 10 },
  options: [
    {
      kind: 'number',
      flag: 'points',
      label: 'Points to win',
      about: 'Play hands until someone has this many points',
      initial: '',
      min: 1,
      max: 100_000,
      presets: ['', '100', '250', '500'],
      unset: 'one hand',
    },
    {
      kind: 'toggle',
      flag: 'teams',
      label: 'Teams',
      about: 'Four play in two teams, and partners sit opposite',
      initial: '',
    },
    houseRulesOption([
      {
        value: 'stacking',
        label: 'Stack like on like',
        about: 'Answer a draw card with the same kind to pass the total on',
      },
      {
        value: 'seven-zero',
        label: '7 swaps, 0 passes',
        about: 'A 7 swaps hands with a player, and a 0 passes all hands on',
      },
      { value: 'draw-to-match', label: 'Draw until one fits', about: 'Keep drawing until a card fits' },
      { value: 'no-challenge', label: 'No challenges', about: 'Wild Draw Four is always honest' },
      { value: 'jump-in', label: 'Jumping in', about: 'Anyone may play the twin of the top card out of turn' },
    ]),
  ],

  rules: {
    prepare: ({ players, options }) => {
      const names = players.map(({ name }) => name);
      const rules = rulesFrom(options);
      return ok((seed) => startUno(names, rules, seed));
    },
    apply: applyUno,
    callOff: (state) => stopUno(state, 'called-off'),
    status: ({ table }) =>
      table.phase.kind === 'over'
        ? { toAct: null, winners: table.phase.winners ?? [table.turn], calledOff: table.phase.isCalledOff === true }
        : waitingFor(table.turn),
    view: viewOf,
    choices: unoChoices,
    standings: unoStandings,
  },
  text: {
    manual: () => [
      'Match the top card in colour or value, or play a wild and name a colour. You may draw one card instead, then play that card or pass.',
      'Skip costs the next player their turn. Reverse turns the direction, and skips when there are two players. Draw Two makes the next player draw two and lose their turn.',
      'Wild Draw Four is honest only if you hold no card of the colour in play. The next player draws four, or challenges and sees your hand: a bluffer draws the four, and a wrong challenger draws six.',
      'Call Uno with your second-last card. If you forget, you may still call late. But until another player has moved, anyone may catch you first, and you draw two. After a false catch, a player cannot catch until the next card is played.',
      'The first to go out scores the other hands: numbers at face value, action cards 20, wilds 50.',
    ],
    usage: ['--points N'],
    goal: ({ points }) => (points ? `The first to ${points} points wins.` : 'The first to empty their hand wins.'),
    narrate: narrateUno,
    explainsCallOff: ({ type }) => type === 'called-off',
    progress: ({ table, handSizes }) =>
      table.rules.points === null
        ? `the leader holds ${formatCount(Math.min(...handSizes.filter((_cards, seat) => !table.resigned.includes(seat))), 'card')}`
        : `hand ${table.sheet.length + Number(table.phase.kind !== 'over')}, to ${table.rules.points} points`,
    plain: unoPlain,
  },
  codec: {
    parseAction: parseUnoAction,
    formatAction: formatUnoAction,
    toJsonView: ({ table, hand, handSizes, drawPileSize, drawnIndex }) => ({
      hand,
      top: table.discards.peek(),
      color: table.color,
      players: table.names.map((name, seat) => ({
        name,
        cards: at(handSizes, seat),
        score: scoreOf(table, seat),
        resigned: table.resigned.includes(seat),
        falseCatch: table.falseCatchers.includes(seat),
      })),
      drawPile: drawPileSize,
      discardPile: table.discards.getSize(),
      direction: table.direction,
      phase: table.phase.kind,
      penalty: pendingPenalty(table),
      drawnCard: drawnIndex === null ? null : drawnIndex + 1,
      houseRules: houseRulesOf(table.rules),
    }),
    restore: (stored) => validate(StoredUno, stored),
    restoreView: (stored) => validate(StoredUnoView, stored),
    restoreEvent: (stored) => validate(StoredUnoEvent, stored),
  },

  multiplayer: {
    applyRoomMove: (state, move) => (move === 'stop' ? stopUno(state, 'stopped') : refuse('Uno has no time limit')),
    reshuffle: redeal,
    seatPerson: (state, seat, name) => ({
      ...state,
      table: { ...state.table, names: state.table.names.with(seat, name) },
    }),
    isOut: ({ table }, seat) => table.resigned.includes(seat),
    isNewTurn: (before, now) => isNewTurn(before.table, now.table),
    timeLimit: () => null,
  },
  teams: {
    lineUp: ({ teams }) =>
      teams
        ? [
            [0, 2],
            [1, 3],
          ]
        : null,
  },
  secretHands: {
    dealNumber: ({ table }) => table.sheet.length,
  },
  outOfTurn: {
    seatsToReact,
    rebaseAction: rebaseUnoAction,
  },
  pacing: {
    headStart: 1500,
    watchTime: unoWatchTime,
    reactionTime: unoReactionTime,
  },
};

function rulesFrom(options: Options): UnoRules {
  const house = enabledSwitches(options['house-rules']);
  return {
    points: parseWholeNumber(options.points),
    stacking: house.includes('stacking'),
    sevenZero: house.includes('seven-zero'),
    drawToMatch: house.includes('draw-to-match'),
    challenges: !house.includes('no-challenge'),
    jumpIn: house.includes('jump-in'),
  };
}
