import { formatList, quote } from '../../core/text.ts';
import { type AnyGame, type AnyView, gameById } from '../../games/catalog.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import { BOARD_MODES, type Preferences } from '../../storage/settings.ts';
import { currentGame } from '../game-client.ts';
import { splitKeyword } from './questions.ts';

/** What each mode of the board means, as a sentence. */
const BOARD_MODE_WORDS: Readonly<Record<Preferences['plainBoard'], string>> = {
  on: 'The board is read before each of your turns.',
  changes: 'What has changed on the board is read before each of your turns.',
  off: 'The board is read only when you type board.',
};

/** Decides how much of a game's board is printed in plain-text mode, and answers the `board` request. */
export class BoardPrinter {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  /** The game as it was when the board was last due, so that a turn gets one board, and only changes need printing. */
  private last: AnyView | null = null;

  constructor(private readonly client: Client) {}

  /** Returns the line that tells a player at the start of a game how to turn the board off or on. */
  introduce(): string[] {
    if (this.game.text.plain.board === undefined || currentGame(this.client).seats.length === 0) return [];
    const way = this.mode === 'off' ? 'board on to have it before each turn' : 'board off to stop that';
    return [`${BOARD_MODE_WORDS[this.mode]} Type ${way}.`];
  }

  /** Returns what to print of the board before a prompt, which is nothing except at the start of a turn. */
  beforePrompt(view: AnyView): string[] {
    const { last, game } = this;
    const { board } = game.text.plain;
    if (!board?.isDue(view) || (last !== null && !game.multiplayer?.isNewTurn(last, view))) return [];
    this.last = view;
    if (this.mode === 'off') return [];
    return this.mode === 'on' ? board.whole(view) : board.changes(view, last);
  }

  /** Answers `board` with the board, and `board MODE` by changing the preference. Returns null for any other line. */
  answer(view: AnyView, line: string): string[] | null {
    const { board } = this.game.text.plain;
    const [word, subject] = splitKeyword(line);
    if (board === undefined || word !== 'board') return null;
    if (subject === '') return board.whole(view);
    const plainBoard = BOARD_MODES.find((mode) => mode === subject);
    if (plainBoard === undefined) return [`The board can be ${formatList(BOARD_MODES, 'or')}, not ${quote(subject)}.`];
    this.client.send({ type: 'set-preferences', preferences: { plainBoard } });
    return [BOARD_MODE_WORDS[plainBoard]];
  }

  private get mode(): Preferences['plainBoard'] {
    return this.client.snapshot().settings.plainBoard;
  }
}
