import { existsSync } from 'node:fs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, quote } from '../../core/text.ts';
import { boardNamed, EDITIONS, type ListedBoard, listedBoardOf } from '../../storage/boards/board-folders.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Member } from '../member.ts';

const MAX_REMEMBERED = 8;

/** The name that other players see for a board from the host's own folder, so that the folder's path stays private. */
const PRIVATE_NAME = 'custom';

/** A board that one member can pick in a room's set-up. */
export interface BoardChoice extends ListedBoard {
  /**
   * The value of the game's `board` option that selects this board. For a custom board, the local player gets the path
   * of the board's folder. A remote member gets only the board's name, so that paths on this machine stay private.
   */
  readonly value: string;
}

/** Returns the boards that a member can pick: built-in ones, recent or server-offered ones, and the current one. */
export function boardChoices(member: Member, current: string): BoardChoice[] {
  if (member.isAtKeyboard) {
    const ids = new Set([...EDITIONS.map(({ id }) => id), ...member.settings.boards, current]);
    return [...ids].map((id) => ({ ...listedBoardOf(id), value: id }));
  }
  const { offeredBoards } = member;
  const boards = [...EDITIONS.filter(({ name }) => !boardNamed(offeredBoards, name)), ...offeredBoards];
  const unlisted = boards.some(({ id }) => id === current) ? [] : [{ id: current, name: PRIVATE_NAME }];
  // A remote member cannot select a folder on this machine. If an invited friend switched away from the inviter's
  // custom board, the friend could not select that board again, so it is the only choice that they are offered.
  const choices = member.isGuest && unlisted.length > 0 ? unlisted : [...boards, ...unlisted];
  return choices.map(({ id, name }) => ({ id, name, value: id === '' ? '' : name }));
}

/** Resolves a member's choice of board to an option value. Only the local keyboard may name an arbitrary folder. */
export function pickBoard(member: Member, value: string, current: string): Result<string> {
  if (member.isAtKeyboard) return ok(value);
  const choices = boardChoices(member, current);
  const chosen = value === '' ? choices[0] : boardNamed(choices, value);
  const names = choices.map(({ name }) => name);
  return chosen ? ok(chosen.id) : refuse(`the board must be ${formatList(names, 'or')} here, not ${quote(value)}`);
}

/** Returns the settings with a board put first among the recent boards, and without any whose folder is gone. */
export function withBoardUsed(settings: Settings, id: string): Settings {
  const folders = [...new Set([id, ...settings.boards])].filter((folder) => existsSync(folder));
  return { ...settings, boards: folders.slice(0, MAX_REMEMBERED) };
}
