import * as v from 'valibot';
import { newInvitation } from '../core/codes.ts';
import type { Step } from '../core/game/outcome.ts';
import { DEFAULT_WEB_PORT } from '../core/network.ts';
import { ok, type Result } from '../core/result.ts';
import type { AnyEvent } from '../games/catalog.ts';
import { parseMonopolyAction } from '../games/monopoly/model/actions.ts';
import { checkBasicRules } from '../games/monopoly/rules/checks.ts';
import { Monopoly } from '../games/monopoly/rules/monopoly.ts';
import { changeIfValid, type Defaults, type Migration, type OldMove, withDefaults } from './migration.ts';
import { boardOfOldJournal, OldJournalHeader } from './old-boards.ts';

const GameFile = v.object({ game: v.string() });

const MONOPOLY_DEFAULTS = {
  // Older saves lack the order of bankruptcies (`exits`), so players who are already bankrupt share a final rank.
  'state.table': { title: null, haggling: [], offers: [], exits: [], speed: null },
  'state.table.players': { hasSpeedDie: false },
  'state.table.rules': {
    minutes: null,
    currency: { before: '$', after: '' },
    salary: 200,
    jailFine: 50,
    shortGame: false,
    speedDie: false,
  },
};

const STATE_DEFAULTS: Readonly<Record<string, Defaults>> = {
  'monopoly-quick': MONOPOLY_DEFAULTS,
  'monopoly-classic': MONOPOLY_DEFAULTS,
  'uno-classic': {
    state: { discardBacks: [], buried: [], setAside: [], given: [] },
    'state.table': { side: 'light', resigned: [], knockedOut: [], falseCatchers: [] },
    'state.table.rules': {
      deck: 'classic',
      teams: false,
      knockoutAt: null,
      mustPlay: false,
      startsOnNumber: false,
      stackAny: false,
      jumpIn: false,
    },
  },
  'uno-stack': { state: { hasResigned: false, isCalledOff: false } },
};

const SETTINGS_DEFAULTS = {
  '': {
    autoEndTurn: true,
    botOffers: true,
    plainBoard: 'on',
    hosting: null,
    name: null,
    seenTips: [],
    boards: [],
  },
  hosting: { webPort: DEFAULT_WEB_PORT },
};

const ROOM_DEFAULTS = {
  isShuffled: true,
  host: null,
  isPaused: false,
  chat: [],
  score: { games: 0, winners: [] },
  removedKeys: [],
  formerHolders: [],
  seenHands: { deal: 0, left: [], given: [] },
};

/**
 * The migration from format version 3 to version 4, in which every field is required and moves follow today's rules.
 * Version 3 allowed fields to be missing, and its journals may hold unmarked moves copied from older journals.
 */
export const fromVersion3: Migration = {
  files: {
    save: (stored) =>
      changeIfValid(stored, GameFile, ({ game }) =>
        withDefaults(stored, { '': { playedMs: 0 }, ...STATE_DEFAULTS[game] }),
      ),
    journal: (stored, save) =>
      changeIfValid(withDefaults(stored, { '': { board: null } }), OldJournalHeader, (header) => ({
        ...header,
        board: boardOfOldJournal(header, save),
      })),
    settings: (stored) => withDefaults(stored, SETTINGS_DEFAULTS),
    room: (stored) => withDefaults(stored, { '': { ...ROOM_DEFAULTS, invitation: newInvitation() } }),
    bans: (stored) => withDefaults(stored, { items: { spared: [] } }),
  },
  replay: (today, state, move) =>
    today.ok ? ok(withoutUnrecordedReveals(today.value, move)) : (replayDebtorsTrade(state, move) ?? today),
};

/**
 * At the end of an Uno round, today's rules emit `revealed` events that show the losers' cards. Moves first saved in
 * format version 1 have no such events. For those moves, this removes the events from the replay so the two match.
 */
function withoutUnrecordedReveals(step: Step<unknown, AnyEvent>, { events }: OldMove): Step<unknown, AnyEvent> {
  const isReveal = ({ type }: AnyEvent): boolean => type === 'revealed';
  return events.some(isReveal) ? step : { ...step, events: step.events.filter((event) => !isReveal(event)) };
}

/**
 * Replays a saved Monopoly move without the rule that stops a player in debt from trading away what a creditor would
 * get. Old releases lacked that rule. Returns null if the move is not a Monopoly move, or breaks any other rule.
 */
function replayDebtorsTrade(state: unknown, { seat, move }: OldMove): Result<Step<unknown, AnyEvent>> | null {
  const action = parseMonopolyAction(move);
  if (!(state instanceof Monopoly) || seat === null || !action.ok) return null;
  return checkBasicRules(state.table, seat, action.value).ok ? ok(state.applyUnchecked(seat, action.value)) : null;
}
