import * as v from 'valibot';
import { newRejoinCode } from '../core/codes.ts';
import { changeIfValid, type Migration } from './migration.ts';

const OldRoom = v.looseObject({
  chat: v.optional(v.array(v.looseObject({ speaker: v.nullable(v.string()), text: v.string() })), []),
  chairs: v.array(
    v.looseObject({
      name: v.string(),
      // Version 2 wrote `lastKey` only when someone rejoined a seat. It is the fingerprint of that person's ssh key, or
      // of the secret that identifies their browser.
      claim: v.nullable(v.looseObject({ key: v.nullable(v.string()), lastKey: v.optional(v.nullable(v.string())) })),
    }),
  ),
});

/** The migration from format version 2 to version 3. */
export const fromVersion2: Migration = {
  files: { room: (stored) => changeIfValid(stored, OldRoom, revokeLoans) },
};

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
