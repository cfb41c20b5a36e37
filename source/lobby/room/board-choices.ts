import { existsSync } from 'node:fs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, quote } from '../../core/text.ts';
import { boardNamed, EDITIONS, type ListedBoard, listingOf } from '../../storage/boards/board-folders.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Member } from '../member.ts';

const MAX_REMEMBERED = 8;

/** What others know a board by, if it is from the host's own folder. */
const PRIVATE_NAME = 'custom';

/** A board as one member knows it. */
export interface BoardChoice extends ListedBoard {
  /** What stands for it in their options. A path on this machine is only for whoever is at its keyboard. */
  readonly value: string;
}

/** The boards that a member can pick: the editions, those that they have used or the server offers, and the one in use. */
export function boardChoices(member: Member, current: string): BoardChoice[] {
  if (member.isAtKeyboard) {
    const ids = new Set([...EDITIONS.map(({ id }) => id), ...member.settings.boards, current]);
    return [...ids].map((id) => ({ ...listingOf(id), value: id }));
  }
  const { offeredBoards } = member;
  const boards = [...EDITIONS.filter(({ name }) => !boardNamed(offeredBoards, name)), ...offeredBoards];
  const unlisted = boards.some(({ id }) => id === current) ? [] : [{ id: current, name: PRIVATE_NAME }];
  // A guest could not bring the owner's own board back, and so may not put it away.
  const choices = member.isGuest && unlisted.length > 0 ? unlisted : [...boards, ...unlisted];
  return choices.map(({ id, name }) => ({ id, name, value: id === '' ? '' : name }));
}

/** The value of the board option for what a member asks for. Only at this machine's keyboard can that be any folder. */
export function pickBoard(member: Member, value: string, current: string): Result<string> {
  if (member.isAtKeyboard) return ok(value);
  const choices = boardChoices(member, current);
  const chosen = value === '' ? choices[0] : boardNamed(choices, value);
  const names = choices.map(({ name }) => name);
  return chosen ? ok(chosen.id) : refuse(`the board must be ${formatList(names, 'or')} here, not ${quote(value)}`);
}

/** Settings that list a board first among those used before. Folders that have gone are forgotten. */
export function withBoardUsed(settings: Settings, id: string): Settings {
  const folders = [...new Set([id, ...settings.boards])].filter((folder) => existsSync(folder));
  return { ...settings, boards: folders.slice(0, MAX_REMEMBERED) };
}
