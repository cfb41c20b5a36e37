import * as v from 'valibot';
import { DAMAGED_POSITION } from '../../../core/game/config.ts';
import type { Game } from '../../../core/game/game.ts';
import { waitingFor } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { houseRulesOption, type Option } from '../../../core/options.ts';
import { ok, refuse } from '../../../core/result.ts';
import { validate } from '../../../core/stored.ts';
import { formatCount } from '../../../core/text.ts';
import { formatUnoAction, parseUnoAction, type UnoAction } from './model/actions.ts';
import type { DeckName } from './model/deck.ts';
import { StoredUnoEvent, type UnoEvent } from './model/events.ts';
import { HOUSE_RULES, houseRulesOf, isTwoSided, unoRules } from './model/rule-sets.ts';
import { isOutOfGame, scoreOf, seatsInHand, TEAMS, teamOf } from './model/seats.ts';
import { type UnoState, viewOf } from './model/state.ts';
import { pendingPenalty, type UnoView } from './model/view.ts';
import { unoChoices } from './rules/checks.ts';
import { redeal, startUno } from './rules/deal-and-score.ts';
import { stopUno } from './rules/early-end.ts';
import { rebaseUnoAction, seatsToReact } from './rules/out-of-turn.ts';
import { StoredPreparedHands, withPreparedHands } from './rules/prepared-hands.ts';
import { applyUno } from './rules/reducer.ts';
import { unoStandings } from './rules/standings.ts';
import { isNewTurn } from './rules/turns.ts';
import { StoredUno, StoredUnoView } from './stored.ts';
import { unoReactionTime, unoWatchTime } from './text/highlights.ts';
import { unoGoal, unoManual } from './text/manual.ts';
import { narrateUno } from './text/narration.ts';
import { occasionsIn } from './text/occasions.ts';
import { unoPlain } from './text/plain.ts';

type UnoVariant<Id extends string> = Game<UnoState, UnoView, UnoAction, UnoEvent, Id>;

/** The settings in which the games that share this reducer differ. Each is named after its deck. */
interface Settings<Id extends string> extends Pick<UnoVariant<Id>, 'id' | 'title' | 'summary' | 'seats' | 'options'> {
  readonly variant: DeckName;
}

const POINTS: Option = {
  kind: 'number',
  flag: 'points',
  label: 'Points to win',
  about: 'Play hands until someone has this many points',
  initial: '',
  min: 1,
  max: 100_000,
  presets: ['', '100', '250', '500'],
  unset: 'one hand',
};
const OPTIONS: readonly Option[] = [
  POINTS,
  {
    kind: 'toggle',
    flag: 'teams',
    label: 'Teams',
    about: 'Four play in two teams, and partners sit opposite',
    initial: '',
  },
  houseRulesOption(HOUSE_RULES),
];

/** Classic Uno: the 108-card game for two to ten players. */
export const unoClassic: UnoVariant<'uno-classic'> = unoWith({
  id: 'uno-classic',
  variant: 'classic',
  title: 'Classic Uno',
  summary: 'The 108-card game for 2 to 10: be the first to empty your hand.',
  seats: { min: 2, max: 10 },
  options: OPTIONS,
});

/** Uno Flip: the game with two-sided cards, whose backs the other players can read. */
export const unoFlip: UnoVariant<'uno-flip'> = unoWith({
  id: 'uno-flip',
  variant: 'flip',
  title: 'Uno Flip',
  summary: 'Two-sided cards for 2 to 10: a Flip turns the whole table over to a harsher side.',
  seats: { min: 2, max: 10 },
  options: OPTIONS,
});

/** Uno No Mercy: the game with penalties that pile up, in which a player with too many cards is knocked out. */
export const unoNoMercy: UnoVariant<'uno-no-mercy'> = unoWith({
  id: 'uno-no-mercy',
  variant: 'no-mercy',
  title: 'Uno No Mercy',
  summary: 'For 2 to 6: penalties pile up, hands change owners, and 25 cards knock you out.',
  seats: { min: 2, max: 6 },
  options: [{ ...POINTS, presets: ['', '500', '1000'] }],
});

function unoWith<Id extends string>(about: Settings<Id>): UnoVariant<Id> {
  const deck = about.variant;
  const stored = v.pipe(
    StoredUno,
    v.check(({ table }) => table.rules.deck === deck),
  );
  return {
    ...about,
    subcommand: 'uno',

    rules: {
      prepare: ({ players, options, position }) => {
        const names = players.map(({ name }) => name);
        const rules = unoRules(deck, options);
        if (position === undefined) return ok((seed) => startUno(names, rules, seed));
        const prepared = validate(StoredPreparedHands, position);
        if (!prepared.ok) return DAMAGED_POSITION;
        return ok((seed) => {
          const { state, events } = startUno(names, rules, seed);
          return { state: withPreparedHands(state, prepared.value), events };
        });
      },
      apply: applyUno,
      callOff: (state) => stopUno(state, 'called-off'),
      status: ({ table }) =>
        table.phase.kind === 'over'
          ? {
              toAct: null,
              winners: table.phase.winners ?? teamOf(table, table.turn),
              calledOff: table.phase.isCalledOff === true,
            }
          : waitingFor(table.turn),
      view: viewOf,
      choices: unoChoices,
      standings: unoStandings,
    },
    text: {
      manual: (view) => unoManual(view?.table.rules ?? unoRules(deck, {})),
      usage: ['--points N', '--teams'],
      goal: (options) => unoGoal(unoRules(deck, options)),
      narrate: narrateUno,
      occasionsIn,
      explainsCallOff: ({ type }) => type === 'called-off',
      progress: ({ table, handSizes }) =>
        table.rules.points === null
          ? `the leader holds ${formatCount(Math.min(...seatsInHand(table).map((seat) => at(handSizes, seat))), 'card')}`
          : `hand ${table.sheet.length + Number(table.phase.kind !== 'over')}, to ${table.rules.points} points`,
      plain: unoPlain(unoRules(deck, {})),
    },
    codec: {
      parseAction: parseUnoAction,
      formatAction: formatUnoAction,
      toJsonView,
      restore: (state) => validate(stored, state),
      restoreView: (view) => validate(StoredUnoView, view),
      restoreEvent: (event) => validate(StoredUnoEvent, event),
    },

    multiplayer: {
      applyRoomMove: (state, move) => (move === 'stop' ? stopUno(state, 'stopped') : refuse('Uno has no time limit')),
      reshuffle: redeal,
      seatPerson: (state, seat, name) => ({
        ...state,
        table: { ...state.table, names: state.table.names.with(seat, name) },
      }),
      isOut: ({ table }, seat) => isOutOfGame(table, seat),
      isNewTurn: (before, now) => isNewTurn(before.table, now.table),
      timeLimit: () => null,
    },
    teams: {
      lineUp: (options) => (unoRules(deck, options).teams ? TEAMS : null),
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
}

function toJsonView(view: UnoView): object {
  const { table, hand, handSizes, drawPileSize, drawnIndex } = view;
  const { rules } = table;
  const hasKnockouts = rules.knockoutAt !== null;
  return {
    hand,
    top: table.discards.peek(),
    color: table.color,
    players: table.names.map((name, seat) => ({
      name,
      cards: at(handSizes, seat),
      score: scoreOf(table, seat),
      resigned: table.resigned.includes(seat),
      falseCatch: table.falseCatchers.includes(seat),
      ...(rules.teams && { team: seat % TEAMS.length }),
      ...(isTwoSided(rules) && { backs: at(view.backs, seat) }),
      ...(hasKnockouts && { knockedOut: table.knockedOut.includes(seat) }),
    })),
    drawPile: drawPileSize,
    discardPile: view.discardPileSize,
    direction: table.direction,
    phase: table.phase.kind,
    penalty: pendingPenalty(table),
    drawnCard: drawnIndex === null ? null : drawnIndex + 1,
    houseRules: houseRulesOf(rules).map(({ value }) => value),
    ...(isTwoSided(rules) && { side: table.side, drawPileBack: view.drawPileBack }),
    ...(hasKnockouts && { setAside: view.setAsideSize }),
  };
}
