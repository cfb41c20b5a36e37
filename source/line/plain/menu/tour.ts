import { formatCount } from '../../../core/text.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import { ABOUT_STARS, describeStars, describeTable, nextTable } from '../../../lobby/protocol/wording/tour-words.ts';
import { choose } from './choices.ts';
import type { MenuContext } from './context.ts';
import { readArchive } from './saved-games.ts';

/** Offers the tables of the Tour, and starts the one that the player chooses. Only `help` reads them all out. */
export async function showTour(context: MenuContext): Promise<void> {
  const { client, dialog } = context;
  const tour = await readArchive(context, { page: 'tour' });
  if (tour?.page !== 'tour') return;
  const { tables } = tour;
  const next = nextTable(tables);
  const items = tables.map((table) => ({
    id: table.id,
    label: table.title,
    value: `${describeTable(table)}, ${formatCount(table.stars, 'star')}`,
  }));
  const chosen = await choose(dialog, {
    title: [
      `The Tour: ${describeStars(tables)}. ${ABOUT_STARS}`,
      `Next is table ${tables.indexOf(next) + 1} of ${tables.length}, ${next.title}: ${describeTable(next)}.`,
    ],
    items,
    isFamiliar: true,
    preferred: items.find(({ id }) => id === next.id),
    question: 'Press Enter to play it, or type the number of another, help for the list, or back.',
  });
  if (chosen !== null) await dialog.report(await sendAndWait(client, { type: 'open-tour', id: chosen.id }));
}
