import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence, parseWholeNumber } from '../../core/text.ts';
import { CATALOG, gameById } from '../../games/catalog.ts';
import { FAMILIES, type Family } from '../../games/ways.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { RoomListing, Snapshot } from '../../lobby/protocol/snapshot.ts';
import { describeRoom } from '../../lobby/protocol/wording/describe.ts';
import { describeGame, openAlone, wayMenuOf } from '../../lobby/protocol/wording/ways.ts';
import { waitForChange } from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { printRecords } from '../records.ts';
import { PlainRoom, type PlainRoomOptions } from './plain-room.ts';
import { Dialog, NAME_HELP, readLine, setOwnName, splitKeyword } from './questions.ts';
import { askWay } from './typed-ways.ts';

const LOBBY_HELP = [
  "Type an item's number to choose it. With a table's code, join CODE takes a seat there and watch CODE only watches.",
  'Type records for your ratings and the leaders, and listed off or listed on to stay off their lists or be on them.',
  'Type name and a name to change yours, or quit to leave.',
];

/** An item of the lobby's menu, with its command or the family of games whose ways to play it lists. */
type Choice = readonly [label: string, target: Command | Family];

/** Runs plain-text mode for a remote player, moving between the lobby and rooms until the player quits. */
export async function runPlainLobby(client: Client, io: LineIo, options: PlainRoomOptions): Promise<void> {
  for (let isStaying = true; isStaying; ) {
    const snapshot = client.snapshot();
    const { room, waitingAt, invitedTo, notice, isGuest } = snapshot;
    if (room !== null) isStaying = await new PlainRoom(client, io, options).run();
    else if (waitingAt !== null) isStaying = await waitToBeLetIn(client, io, waitingAt);
    else if (invitedTo !== null && snapshot.heldSeats.length === 0)
      isStaying = await acceptInvitation(client, io, invitedTo);
    else if (isGuest && invitedTo === null) return;
    else {
      await io.write(notice === null ? [] : [asSentence(notice)]);
      client.send({ type: 'set-notice' });
      isStaying = !options.isOneGame && (await choose(client, io));
    }
  }
}

async function acceptInvitation(client: Client, io: LineIo, room: RoomListing): Promise<boolean> {
  await io.write([`You are invited to ${describeGame(room)}, ${describeRoom(room)}.`]);
  const named = await new Dialog(io).ask('What is your name?', NAME_HELP, (name) => setOwnName(client, name));
  if (named === null) return false;
  // A rejoin code in place of a name has already seated the player.
  if (client.snapshot().room !== null) return true;
  const joined = await sendAndWait(client, { type: 'join', roomId: room.id, watch: false });
  if (joined.ok) return true;
  await io.write([asSentence(joined.reason)]);
  // After a failed join, leaving takes the player to the lobby, or disconnects a guest who may use only this room.
  return (await sendAndWait(client, { type: 'leave', keepSeat: true })).ok;
}

async function waitToBeLetIn(client: Client, io: LineIo, { hostName }: RoomListing): Promise<boolean> {
  await io.write([`Waiting for ${hostName ?? 'the host'} to let you in.`]);
  while (client.snapshot().waitingAt !== null) {
    if ((await waitForChange(client, client.snapshot(), io)) && (await readLine(io)) === null) return false;
  }
  return true;
}

/** Prints the lobby's menu and carries out the player's choice. Returns false if the player quits. */
async function choose(client: Client, io: LineIo): Promise<boolean> {
  const snapshot = client.snapshot();
  const choices = choicesIn(snapshot);
  await io.write([
    `Lobby. Welcome, ${snapshot.name}.`,
    ...choices.map(([label], index) => `${index + 1}) ${label}`),
    'Type a number, join CODE, watch CODE, records, name NAME or quit. Enter lists the tables again.',
  ]);
  const dialog = new Dialog(io);
  await dialog.ask(null, LOBBY_HELP, async (line): Promise<Result> => {
    const [verb, subject] = splitKeyword(line);
    if (verb === '') return OK;
    if (verb === 'records') return printRecords(client, io).then(() => OK);
    if (verb === 'listed')
      return /^(on|off)$/i.test(subject)
        ? sendAndWait(client, { type: 'set-listed', isListed: subject.toLowerCase() === 'on' })
        : refuse('type listed on or listed off');
    if (verb === 'name') return setOwnName(client, subject);
    if (verb === 'join' || verb === 'watch')
      return sendAndWait(client, { type: 'join-by-code', code: subject, watch: verb === 'watch' });
    const [, target] = choices[(parseWholeNumber(verb) ?? 0) - 1] ?? [];
    if (target === undefined) return refuse(`type a number from 1 to ${choices.length}, or one of those commands`);
    if ('type' in target) return sendAndWait(client, target);
    const way = await askWay(dialog, target, wayMenuOf(target, snapshot.settings));
    return way === null ? OK : sendAndWait(client, openAlone(way, true));
  });
  return !dialog.hasQuit;
}

function choicesIn({ heldSeats, listedRooms, invitedTo, isGuest }: Snapshot): Choice[] {
  const rooms = invitedTo === null ? listedRooms : [invitedTo];
  const openings: Choice[] = [
    ['Open a table', { type: 'open', gameId: at(CATALOG, 0).id, bots: [], isPrivate: false, start: false }],
    ...FAMILIES.map((family): Choice => [`${family.title} against bots, ${family.note}`, family]),
  ];
  return [
    ...heldSeats.map(
      ({ room, seat, isAway }): Choice => [
        `${isAway ? 'Back to' : 'Take over'} your seat as ${room.names[seat]}, in ${gameById(room.gameId).title}`,
        { type: 'rejoin', roomId: room.id, seat },
      ],
    ),
    ...rooms.map(
      (room): Choice => [
        `${room.isJoinable ? 'Join' : 'Watch'} ${describeGame(room)}, ${describeRoom(room)}`,
        { type: 'join', roomId: room.id, watch: false },
      ],
    ),
    ...(isGuest ? [] : openings),
  ];
}
