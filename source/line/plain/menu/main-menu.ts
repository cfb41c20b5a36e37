import { asSentence } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import type { Way } from '../../../games/ways.ts';
import type { MenuPage } from '../../../lobby/protocol/archive.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import { defaultPerson, knownName } from '../../../lobby/protocol/defaults.ts';
import {
  type MenuEntry,
  menuEntries,
  openFirstGame,
  openWay,
  originOf,
  suggestedId,
  TAGLINE,
} from '../../../lobby/protocol/wording/main-menu.ts';
import { wayMenuOf } from '../../../lobby/protocol/wording/ways.ts';
import { currentGame, currentRoom } from '../../game-client.ts';
import { PlainGame } from '../plain-game.ts';
import { NAME_HELP, setOwnName } from '../questions.ts';
import { askWay, wayTitled } from '../typed-ways.ts';
import { type Choice, choose } from './choices.ts';
import type { MenuContext } from './context.ts';
import { lookBackAt } from './finished-game.ts';
import { hostTable, openTable } from './friends.ts';
import { setUpGame } from './game-setup.ts';
import { browseSaves, readArchive, showRecords, spoken } from './saved-games.ts';
import { editSettings } from './settings.ts';
import { showToday } from './today.ts';
import { showTour } from './tour.ts';

/** Runs the main menu in plain-text mode, and the games that are chosen there, until the player quits. */
export async function runPlainMenu(context: MenuContext): Promise<void> {
  const { client, dialog } = context;
  for (let isFirst = true; !dialog.hasQuit; isFirst = false) {
    const { room } = client.snapshot();
    if (room === null) await showMenu(context, isFirst);
    else if (!room.isLocal) await hostTable(context);
    else {
      if (room.game !== null || (await setUpGame(context))) await playGames(context);
      if (dialog.hasQuit) return;
      const origin = originOf(currentRoom(client).game);
      client.send({ type: 'leave', keepSeat: false });
      if (origin !== 'menu') await (origin === 'tour' ? showTour : showToday)(context);
    }
  }
}

async function showMenu(context: MenuContext, isFirst: boolean): Promise<void> {
  const menu = await readArchive(context, { page: 'menu' });
  if (menu?.page !== 'menu') throw new Error('The menu cannot be read');
  const items = menuEntries(menu).map((entry) => {
    const about = entry.about && spoken(entry.about);
    return {
      entry,
      about,
      label: entry.label,
      value:
        entry.kind === 'continue'
          ? about
          : ['ways', 'today', 'tour'].includes(entry.kind)
            ? spoken(entry.value ?? '')
            : undefined,
    };
  });
  const preferred = items.find(({ entry }) => entry.id === suggestedId(menu));
  const chosen = await choose<Choice & { readonly entry: MenuEntry | Way }>(context.dialog, {
    title: isFirst ? [`${TAGLINE}.`, ...(menu.problem === null ? [] : [asSentence(menu.problem)])] : ['Main menu.'],
    isFamiliar: !isFirst,
    items,
    // The entry that comes and goes is number 0, so that the others keep their numbers.
    firstNumber: Number(items[0]?.entry.kind === 'ways'),
    preferred,
    unlisted: (line) => {
      const way = wayTitled(line);
      return way && { entry: way, label: way.name };
    },
    question: `Press Enter ${preferred === items[0] ? `to ${preferred?.label.toLowerCase()}` : `for ${preferred?.label}`}, or type a number, a name or help.`,
  });
  if (chosen !== null)
    await ('kind' in chosen.entry ? select(context, chosen.entry, menu) : play(context, chosen.entry));
}

async function select(context: MenuContext, entry: MenuEntry, { keptRooms }: MenuPage): Promise<void> {
  const { client, dialog } = context;
  switch (entry.kind) {
    case 'continue':
      await dialog.report(await sendAndWait(client, { type: 'resume', saveId: entry.saveId, withFriends: true }));
      return;
    case 'first-game':
      if (await askNameOnce(context))
        await dialog.report(await sendAndWait(client, openFirstGame(client.snapshot().settings)));
      return;
    case 'today':
      return showToday(context);
    case 'tour':
      if (await askNameOnce(context)) await showTour(context);
      return;
    case 'ways': {
      const way = await askWay(dialog, entry.family, wayMenuOf(entry.family, client.snapshot().settings));
      return way === null ? undefined : play(context, way);
    }
    case 'friends':
      if (await askNameOnce(context)) await openTable(context, keptRooms);
      return;
    case 'saves':
      return browseSaves(context, 'playing');
    case 'records':
      return showRecords(context);
    case 'settings':
      return editSettings(context);
    case 'quit':
      dialog.hasQuit = true;
  }
}

async function play(context: MenuContext, way: Way): Promise<void> {
  const { client, dialog } = context;
  if (way.game.seats.max > 1 && !(await askNameOnce(context))) return;
  await dialog.report(await sendAndWait(client, openWay(way, client.snapshot().settings)));
}

/** Asks for the player's name unless it is known. Returns false if they go back or quit. */
async function askNameOnce({ client, dialog }: MenuContext): Promise<boolean> {
  const { settings } = client.snapshot();
  if (knownName(settings) !== null) return true;
  const named = await dialog.ask('What is your name? Enter goes on without one.', NAME_HELP, (name) =>
    setOwnName(client, name || defaultPerson(settings).name),
  );
  return named !== null;
}

/** Plays the local room's game, and any rematch or second try after it. */
export async function playGames(context: MenuContext): Promise<void> {
  const { client, dialog, options } = context;
  for (;;) {
    dialog.hasQuit = !(await new PlainGame(client, dialog.io, options).play());
    const { result } = currentGame(client);
    if (dialog.hasQuit || result === null) return;
    const hasStarted = await lookBackAt(context, {
      history: { game: gameById(currentRoom(client).gameId), ...result.history },
      rematch: { type: 'rematch', sameDeal: false },
      secondTry: (moveNumber) => ({ type: 'second-try', moveNumber }),
    });
    if (!hasStarted) return;
  }
}
