import * as v from 'valibot';
import { StoredCount } from '../core/stored.ts';
import { formatList } from '../core/text.ts';

/** The kinds of help, such as undo and hints, that were used in a game. Such a game is not rated. */
export interface HelpUsed {
  readonly undone: boolean;
  readonly hinted: boolean;
  /** Whether the player had seen the deal before, in an earlier attempt. */
  readonly retried?: boolean;
  /** Whether the game is a second try: a finished game that was played again from one of its moves. */
  readonly secondTry?: boolean;
  /** Whether a bot played for a person, at their request or because they were away or out of time. */
  readonly botPlayed?: boolean;
  /** The seats of the people for whom a bot played. Earlier releases did not record them. */
  readonly botPlayedFor?: number[];
  /** Whether a seat was given to another person during the game. */
  readonly seatGiven?: boolean;
}

/** Validates the stored flags that record which kinds of help, such as undo or hints, a game used. */
export const StoredMarks = v.object({
  undone: v.boolean(),
  hinted: v.boolean(),
  retried: v.optional(v.boolean()),
  secondTry: v.optional(v.boolean()),
  botPlayed: v.optional(v.boolean()),
  botPlayedFor: v.optional(v.array(StoredCount)),
  seatGiven: v.optional(v.boolean()),
});

/** The value for a game in which no help, such as undo or hints, has been used. */
export const NO_HELP: HelpUsed = { undone: false, hinted: false };

/** Returns whether any help was used in a game. */
export function isHelped(helpUsed: HelpUsed): boolean {
  return Object.values(helpUsed).includes(true);
}

/** Formats the help that was used in a game, such as `undo and hints`. Returns an empty string if none was used. */
export function describeHelpUsed({ undone, hinted, retried, secondTry, botPlayed, seatGiven }: HelpUsed): string {
  return formatList([
    ...(undone ? ['undo'] : []),
    ...(hinted ? ['hints'] : []),
    ...(retried ? ['a known deal'] : []),
    ...(secondTry ? ['a second try'] : []),
    ...(botPlayed ? ["a bot's moves"] : []),
    ...(seatGiven ? ['a change of player'] : []),
  ]);
}
