import { asSentence } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import type { KeptRoom } from '../../../lobby/protocol/archive.ts';
import { sendAndWait } from '../../../lobby/protocol/client.ts';
import { relayQuestion } from '../../../lobby/protocol/relay.ts';
import { describeScore } from '../../../lobby/protocol/wording/describe.ts';
import { NEW_TABLE } from '../../../lobby/protocol/wording/main-menu.ts';
import { NETWORK_QUESTION, networkChoices, startHosting } from '../../../lobby/protocol/wording/networks.ts';
import { currentRoom } from '../../game-client.ts';
import { PlainRoom } from '../plain-room.ts';
import { choose } from './choices.ts';
import type { MenuContext } from './context.ts';

/** Opens a room for friends. If earlier rooms were kept, the player may reopen or delete one instead. */
export async function openTable({ client, dialog }: MenuContext, keptRooms: readonly KeptRoom[]): Promise<void> {
  const kept = keptRooms.map((room) => ({
    id: room.id,
    label: room.names.join(', '),
    value: `${gameById(room.gameId).title}. ${describeScore(room) ?? 'No games yet'}`,
  }));
  const fresh = { id: '', label: 'A new table' };
  const deleting = { id: '', label: 'Delete a table' };
  const chosen =
    kept.length === 0 ? fresh : await choose(dialog, { title: ['Your tables.'], items: [...kept, fresh, deleting] });
  if (chosen === null) return;
  if (chosen !== deleting) {
    await dialog.report(
      await sendAndWait(client, chosen === fresh ? NEW_TABLE : { type: 'reopen-room', id: chosen.id }),
    );
    return;
  }
  const table = await choose(dialog, { title: ['Which one?'], items: kept });
  if (table !== null && (await dialog.confirm(`Delete the table of ${table.label}, with its invitation and score?`)))
    await dialog.report(await sendAndWait(client, { type: 'delete-room', id: table.id }));
}

/**
 * Asks who may reach the player's room, and hosts it until they leave. For an unfinished game, the player may instead
 * go on at this keyboard, which leaves them in a local room.
 */
export async function hostTable(context: MenuContext): Promise<void> {
  const { client, dialog, hosting, options, setPaced } = context;
  const { saveId } = currentRoom(client);
  const outcome = await listen(context);
  if (outcome === 'listening') {
    setPaced(true);
    dialog.hasQuit = !(await new PlainRoom(client, dialog.io, { ...options, isOneGame: false }).run());
    setPaced(false);
  }
  // On quitting, the program closes the room itself, so that it can report a game that could not be saved.
  if (dialog.hasQuit) return;
  client.send({ type: 'leave', keepSeat: false });
  await hosting.stop();
  if (outcome === 'keyboard' && saveId !== null)
    await dialog.report(await sendAndWait(client, { type: 'resume', saveId }));
}

async function listen({ client, dialog, hosting }: MenuContext): Promise<'listening' | 'keyboard' | null> {
  const room = currentRoom(client);
  const { hosting: last, relay } = client.snapshot().settings;
  const nobody = { label: 'Nobody', value: 'go on at this keyboard', route: null };
  const items = [...networkChoices(hosting.networks(), relay), ...(room.saveId === null ? [] : [nobody])];
  for (;;) {
    const chosen = await choose(dialog, { title: [`${NETWORK_QUESTION.title} ${NETWORK_QUESTION.about}`], items });
    if (chosen === null) return null;
    const { route } = chosen;
    if (route === null) {
      if (await dialog.confirm('Go on here? The game cannot then be hosted again.')) return 'keyboard';
      continue;
    }
    const asking = route.ok && route.value.relay && relayQuestion(route.value.relay);
    if (asking && !(await dialog.confirm(`${asking.detail} ${asking.question}`))) continue;
    const notes = route.ok ? await startHosting(route.value, { hosting, send: client.send, room, last }) : route;
    await dialog.io.write(notes.ok ? notes.value : [asSentence(notes.reason)]);
    if (notes.ok) return 'listening';
  }
}
