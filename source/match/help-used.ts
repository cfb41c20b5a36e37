import { formatList } from '../core/text.ts';

/** The help that was used in a game. Records show it. */
export interface HelpUsed {
  readonly undone: boolean;
  readonly hinted: boolean;
  /** Whether the player had seen the deal before, in an earlier attempt. */
  readonly retried?: boolean;
  /** Whether it is a finished game that was taken up again from the middle. */
  readonly secondTry?: boolean;
  /** Whether a player let a bot play for them. */
  readonly botPlayed?: boolean;
}

/** The help that a game used, such as `undo and hints`, or an empty string. */
export function describeHelpUsed({ undone, hinted, retried, secondTry, botPlayed }: HelpUsed): string {
  return formatList([
    ...(undone ? ['undo'] : []),
    ...(hinted ? ['hints'] : []),
    ...(retried ? ['a known deal'] : []),
    ...(secondTry ? ['a second try'] : []),
    ...(botPlayed ? ["a bot's moves"] : []),
  ]);
}
