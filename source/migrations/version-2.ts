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
      // `lastKey` is the ssh or browser key that last used the seat, and is present only if the seat was ever rejoined.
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

/** Drops `revealed` events from a replayed Uno move saved without them (by version 1, or copied from such a save). */
function withoutUnrecordedReveals(step: Step<unknown, AnyEvent>, { events }: OldMove): Step<unknown, AnyEvent> {
  const isReveal = ({ type }: AnyEvent): boolean => type === 'revealed';
  return events.some(isReveal) ? step : { ...step, events: step.events.filter((event) => !isReveal(event)) };
}

/** Replays a move that old versions allowed: a Monopoly debtor's trade that cheats the creditor. Else returns null. */
function replayDebtorsTrade(state: unknown, { seat, move }: OldMove): Result<Step<unknown, AnyEvent>> | null {
  const action = parseMonopolyAction(move);
  if (!(state instanceof Monopoly) || seat === null || !action.ok) return null;
  return checkBasicRules(state.table, seat, action.value).ok ? ok(state.applyUnchecked(seat, action.value)) : null;
}

/**
 * Format version 2 let one player take over another's seat, and showed them the owner's secret code for rejoining, with
 * no reliable record of this. So a seat gets a new code if it has an ssh or browser key and was ever rejoined, or if
 * the chat mentions its takeover. The old code then leads only to the room, as it does whenever a seat changes hands.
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
