import { capitalize, formatCount } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import type { ArchivePage, ArchiveRequest, SaveListPage } from '../../../lobby/protocol/archive.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import { describeHelpUsed } from '../../../match/help-used.ts';
import { printRecords } from '../../records.ts';
import { type Choice, choose, explainChoices, findChoice } from './choices.ts';
import type { MenuContext } from './context.ts';
import { lookBackAt } from './finished-game.ts';

/** The number of saves that are read out at a time, which is fewer than a screen lists. */
const SAVES_AT_A_TIME = 10;

/** Loads a page of the archive. Returns null, after saying why, if that fails. */
export async function readArchive(
  { client, dialog }: MenuContext,
  request: ArchiveRequest,
): Promise<ArchivePage | null> {
  const isRead = await dialog.report(await sendAndWait(client, { type: 'read-archive', request }));
  return isRead ? client.snapshot().archive : null;
}

/** Prints the player's records, and offers the finished games. */
export async function showRecords(context: MenuContext): Promise<void> {
  await printRecords(context.client, context.dialog.io);
  await browseSaves(context, 'finished');
}

/** Lists the unfinished or the finished games to open or delete, until one is being played or the player goes back. */
export async function browseSaves(context: MenuContext, page: SaveListPage['page']): Promise<void> {
  const { client, dialog } = context;
  const noun = page === 'playing' ? 'saved game' : 'finished game';
  for (let first = 0; client.snapshot().room === null && !dialog.hasQuit; ) {
    const list = await readArchive(context, { page, count: first + SAVES_AT_A_TIME });
    if (list?.page !== page) return;
    if (list.total === 0) return dialog.io.write([`There is no ${noun}.`]);
    const saves = list.saves.slice(first).map(choiceFor);
    const older = { id: '', label: 'Older games' };
    const deleting = { id: '', label: 'Delete a game' };
    const items = [...saves, ...(list.total > list.saves.length ? [older] : []), deleting];
    const chosen = await choose(dialog, {
      title: [`${capitalize(formatCount(list.total, noun))}.`],
      items,
      firstNumber: first + 1,
    });
    if (chosen === null) return;
    if (chosen === deleting) await deleteSave(context, page, saves, first + 1);
    else if (chosen !== older) await open(context, page, chosen.id);
    first = chosen === older ? list.saves.length : 0;
  }
}

function choiceFor({ id, summary }: SaveListPage['saves'][number]): Choice & { readonly id: string } {
  if (!summary.ok) return { id, label: `Game ${id}`, value: `cannot be opened: ${summary.reason}` };
  const { title, savedAt, description, helpUsed } = summary.value;
  const time = new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const help = describeHelpUsed(helpUsed);
  const value = `${spoken(description)}. ${time}`;
  return {
    id,
    label: title,
    value,
    about: `${value}. Game ${id}${help === '' ? '' : `, played with ${help}`}.`,
  };
}

/** Replaces the dot that divides a save's description on the screen, which a screen reader would name. */
export function spoken(description: string): string {
  return description.replace(' · ', '; ');
}

async function open(context: MenuContext, page: SaveListPage['page'], saveId: string): Promise<void> {
  if (page === 'playing') {
    await context.dialog.report(await sendAndWait(context.client, { type: 'resume', saveId, withFriends: true }));
    return;
  }
  const read = await readArchive(context, { page: 'history', saveId });
  if (read?.page !== 'history') return;
  await lookBackAt(context, {
    history: { game: gameById(read.gameId), ...read.history },
    secondTry: (moveNumber) => ({ type: 'open-second-try', source: saveId, moveNumber }),
  });
}

async function deleteSave(
  { client, dialog }: MenuContext,
  page: SaveListPage['page'],
  saves: ReturnType<typeof choiceFor>[],
  firstNumber: number,
): Promise<void> {
  const save = await dialog.ask('Which number?', explainChoices(saves, firstNumber), (line) =>
    findChoice(saves, line, firstNumber),
  );
  if (
    save !== null &&
    (await dialog.confirm(
      `Delete ${save.label}, ${save.value}? It cannot be brought back.${page === 'finished' ? ' Its result stays in the records.' : ''}`,
    ))
  )
    await dialog.report(await sendAndWait(client, { type: 'delete-save', saveId: save.id }));
}
