import * as v from 'valibot';
import { formatList } from '../core/text.ts';

/** The kinds of help, such as undo and hints, that were used in a game. The records screen counts such games. */
export interface HelpUsed {
  readonly undone: boolean;
  readonly hinted: boolean;
  /** Whether the player had seen the deal before, in an earlier attempt. */
  readonly retried?: boolean;
  /** Whether the game is a second try: a finished game that was played again from one of its moves. */
  readonly secondTry?: boolean;
  /** Whether a player let a bot play for them. */
  readonly botPlayed?: boolean;
}

/** Validates the stored flags that record which kinds of help, such as undo or hints, a game used. */
export const StoredMarks = v.object({
  undone: v.boolean(),
  hinted: v.boolean(),
  retried: v.optional(v.boolean()),
  secondTry: v.optional(v.boolean()),
  botPlayed: v.optional(v.boolean()),
});

/** The value for a game in which no help, such as undo or hints, has been used. */
export const NO_HELP: HelpUsed = { undone: false, hinted: false };

/** Formats the help that was used in a game, such as `undo and hints`. Returns an empty string if none was used. */
export function describeHelpUsed({ undone, hinted, retried, secondTry, botPlayed }: HelpUsed): string {
  return formatList([
    ...(undone ? ['undo'] : []),
    ...(hinted ? ['hints'] : []),
    ...(retried ? ['a known deal'] : []),
    ...(secondTry ? ['a second try'] : []),
    ...(botPlayed ? ["a bot's moves"] : []),
  ]);
}
