import { formatCount } from '../../../core/text.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import { DAILY_GAME, openDailyDeal } from '../../../lobby/protocol/wording/main-menu.ts';
import { ABOUT_TODAY, countOpen } from '../../../lobby/protocol/wording/puzzle-words.ts';
import { withGlyphs } from '../../../terminal/capabilities.ts';
import { choose } from './choices.ts';
import type { MenuContext } from './context.ts';
import { solvePuzzles } from './puzzle.ts';
import { readArchive } from './saved-games.ts';

/** Offers today's puzzle and deal, and further puzzles, until a game starts or the player goes back. */
export async function showToday(context: MenuContext): Promise<void> {
  const { client, dialog, options } = context;
  while (client.snapshot().room === null) {
    const today = await readArchive(context, { page: 'today' });
    if (today?.page !== 'today') return;
    const { date, streak, share } = today;
    const puzzle = { label: 'Monopoly puzzle', value: today.puzzle, about: ABOUT_TODAY };
    const deal = { label: DAILY_GAME.title, value: today.deal, about: ABOUT_TODAY };
    const more = { label: 'More puzzles' };
    const preferred = today.puzzle === 'new' ? puzzle : countOpen(today) > 0 ? deal : more;
    const chosen = await choose(dialog, {
      title: [
        `Today, ${date}.${streak === 0 ? '' : ` Your streak is ${formatCount(streak, 'day')}.`}`,
        ...(share === null || countOpen(today) > 0 ? [] : [withGlyphs(share, options.glyphs)]),
      ],
      items: [puzzle, deal, more],
      preferred,
      question: `Press Enter for ${preferred === more ? 'more puzzles' : preferred.label}, or type a number or back.`,
    });
    if (chosen === null) return;
    if (chosen === deal) await dialog.report(await sendAndWait(client, openDailyDeal(client.snapshot().settings)));
    else if (await readArchive(context, { page: 'puzzle', isDaily: chosen === puzzle })) await solvePuzzles(context);
  }
}
