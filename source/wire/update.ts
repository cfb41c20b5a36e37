import * as v from 'valibot';
import { Patch } from './patch.ts';

/** The schema of the one message that a lobby sends to a client in another thread or on another machine. */
export const Update = v.object({
  type: v.literal('update'),
  /** The time on the lobby's clock, on which a snapshot's deadlines are given. */
  time: v.number(),
  /** The change to the client's snapshot, if any. The first update on a connection replaces the whole snapshot. */
  patch: v.nullable(Patch),
  /** The answer to the client's oldest unanswered command, if this update carries one. */
  answer: v.optional(v.object({ refusal: v.nullable(v.string()) })),
});

/** A change to a client's snapshot, the answer to one of its commands, or both. */
export type Update = v.InferOutput<typeof Update>;
