import * as v from 'valibot';
import { newInvitation, newRejoinCode } from '../core/codes.ts';
import type { Step } from '../core/game/outcome.ts';
import { DEFAULT_WEB_PORT } from '../core/network.ts';
import { ok, type Result } from '../core/result.ts';
import type { AnyEvent } from '../games/catalog.ts';
import { parseMonopolyAction } from '../games/monopoly/model/actions.ts';
import { checkBasicRules } from '../games/monopoly/rules/checks.ts';
import { Monopoly } from '../games/monopoly/rules/monopoly.ts';
import { changeIfValid, type Defaults, type Migration, type OldMove, withDefaults } from './migration.ts';
import { boardOfOldJournal, OldJournalHeader } from './old-boards.ts';

const OldRoom = v.looseObject({
  chat: v.array(v.looseObject({ speaker: v.nullable(v.string()), text: v.string() })),
  chairs: v.array(
    v.looseObject({
      name: v.string(),
      // Version 2 wrote `lastKey` only when someone rejoined a seat. It is the fingerprint of that person's ssh key, or
      // of the secret that identifies their browser.
      claim: v.nullable(v.looseObject({ key: v.nullable(v.string()), lastKey: v.optional(v.nullable(v.string())) })),
    }),
  ),
});

const MONOPOLY_DEFAULTS = {
  // Older saves lack the order of bankruptcies (`exits`), so players who are already bankrupt share a final rank.
  'state.table': { title: null, haggling: [], offers: [], exits: [] },
  'state.table.rules': { minutes: null, currency: { before: '$', after: '' }, salary: 200, jailFine: 50 },
};

const STATE_DEFAULTS: Readonly<Record<string, Defaults>> = {
  'monopoly-quick': MONOPOLY_DEFAULTS,
  'monopoly-classic': MONOPOLY_DEFAULTS,
  'uno-classic': { 'state.table': { resigned: [] }, 'state.table.rules': { jumpIn: false } },
  'uno-stack': { state: { hasResigned: false, isCalledOff: false } },
};

const SETTINGS_DEFAULTS = {
  '': { autoEndTurn: true, botOffers: true, hosting: null, name: null, seenTips: [], boards: [] },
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

/** The migration from format version 2 to version 3. It also adds every field that was optional in version 2. */
export const fromVersion2: Migration = {
  files: {
    save: (stored) =>
      changeIfValid(stored, v.object({ game: v.string() }), ({ game }) =>
        withDefaults(stored, { '': { playedMs: 0 }, ...STATE_DEFAULTS[game] }),
      ),
    journal: (stored, save) =>
      changeIfValid(stored, OldJournalHeader, (header) => ({ ...header, board: boardOfOldJournal(header, save) })),
    settings: (stored) => withDefaults(stored, SETTINGS_DEFAULTS),
    room: (stored) =>
      changeIfValid(
        withDefaults(stored, { '': { ...ROOM_DEFAULTS, invitation: newInvitation() } }),
        OldRoom,
        revokeLoans,
      ),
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

/**
 * Replaces rejoin codes that may have leaked. A rejoin code is the secret that lets a player back into their seat.
 *
 * Releases that wrote format version 2 could lend a seat to another player, and showed the owner's code to the
 * borrower. They kept no reliable record of loans. So any seat that was ever rejoined gets a new code, provided that
 * the chat mentions a loan of the seat, or that the owner has an ssh or browser key and can return with that instead.
 *
 * Someone who uses the old code still enters the room, but as a spectator.
 */
function revokeLoans(room: v.InferOutput<typeof OldRoom>): object {
  const formerHolders: object[] = [];
  const chairs = room.chairs.map((seat) => {
    const { claim, name } = seat;
    if (claim?.lastKey === undefined) return seat;
    const isLoanInChat = room.chat.some(
      ({ speaker, text }) => speaker === null && text.includes(` plays on for ${name}.`),
    );
    if (claim.key === null && !isLoanInChat) return { ...seat, claim: { ...claim, key: claim.lastKey } };
    formerHolders.push({ name, claim: { ...claim, key: null } });
    return { ...seat, claim: { ...claim, rejoinCode: newRejoinCode() } };
  });
  return { ...room, chairs, formerHolders };
}
