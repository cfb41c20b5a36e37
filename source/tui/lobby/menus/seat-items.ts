import { advisorOf } from '../../../bots/catalog.ts';
import { isRival, LEVELS, RIVAL_IDS } from '../../../core/game/rivals.ts';
import { at, range } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import type { Client } from '../../../lobby/protocol/client.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { describeSeat, describeTeams } from '../../../lobby/protocol/wording/describe.ts';
import { choiceIn, describeSeatRange } from '../../../lobby/protocol/wording/ways.ts';
import { isDefaultName, MAX_NAME_LENGTH } from '../../../match/players.ts';
import { type LineUp, teammatesOf, teamsOf } from '../../../match/teams.ts';
import { cycleItem, type MenuItem } from '../../components/controls/menu-item.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { nameQuestion } from '../../screens/name-screen.tsx';
import type { RunCommand } from './room-items.ts';

/** What the set-up screen lends to its menu items for the seats. */
interface SeatControls extends Pick<Client, 'send'> {
  readonly room: RoomSnapshot;
  readonly field: TextField;
  readonly run: RunCommand;
  /** Opens the menu for another person in a shared room. */
  onPerson(name: string): void;
}

/** Returns the set-up screen's menu items for the players: their number, their seats or teams, and their order. */
export function seatItems(controls: SeatControls): MenuItem[] {
  const { room, run } = controls;
  const { seats, isLocal, isHost, isJoinable, isShuffled } = room;
  const choice = choiceIn(room);
  const teams = teamsOf(choice);
  const order = cycleItem(
    {
      id: 'order',
      label: 'Order of play',
      value: isShuffled ? 'shuffled' : 'as listed',
      about: `${teams ? 'The teams take turns. ' : ''}A rematch moves the start on to the next player.`,
    },
    [true, false],
    isShuffled,
    (next) => run({ type: 'set-shuffle', isShuffled: next }),
  );
  if (teams !== null) return [...teamItems(controls, teams), order];

  const addBot = (): void => run({ type: 'add-bot' });
  const rows = range(seats.length).flatMap((seat) => [
    seatItem(controls, seat, `Seat ${seat + 1}`),
    ...pieceItems(controls, seat),
  ]);
  if (choice.game.seats.max === 1) return rows;
  if (!isLocal)
    return [...rows, ...(isHost && isJoinable ? [{ id: 'bot', label: 'Add a bot', onSelect: addBot }] : []), order];
  const count: MenuItem = {
    id: 'players',
    label: 'Players',
    value: String(seats.length),
    about: `For ${describeSeatRange(choice)}, at this keyboard or played by bots.`,
    onStep: (by) => (by > 0 ? addBot() : run({ type: 'remove-seat', seat: seats.length - 1 })),
    onSelect: addBot,
  };
  return [count, ...rows, order];
}

/** Returns the item that gives the first player another partner, and then the seats team by team. */
function teamItems(controls: SeatControls, teams: LineUp): MenuItem[] {
  const { room, run } = controls;
  const [name = '', ...others] = room.names;
  const pair = teammatesOf(choiceIn(room), 0).map((seat) => room.names[seat] ?? '');
  const item = {
    id: 'partners',
    label: 'Partners',
    value: formatList(pair),
    about: `${describeTeams(room)}.`,
    keysNote: '←→ changes who is with whom.',
  };
  return [
    // Pairing moves players between seats, so only an order by name reaches every partner in turn.
    cycleItem(item, others.toSorted(), at(pair, 1), (partner) => run({ type: 'pair', name, partner })),
    ...teams.flatMap((team, number) =>
      team
        .filter((seat) => seat < room.seats.length)
        .map((seat, place) => seatItem(controls, seat, place === 0 ? `Team ${number + 1}` : '  with')),
    ),
  ];
}

function seatItem({ room, field, send, run, onPerson }: SeatControls, seat: number, label: string): MenuItem {
  const { name, bot, isMine } = at(room.seats, seat);
  const { isLocal } = room;
  const id = `seat ${seat}`;
  const item = { id, label, value: describeSeat(room, seat), seat };
  const ownName = { ...nameQuestion(name, (text, reply) => send({ type: 'set-name', name: text }, reply)), id };
  if (isMine && !isLocal) return { ...item, keysNote: 'Enter changes your name.', onSelect: () => field.ask(ownName) };
  if (bot === null && !isLocal)
    return { ...item, keysNote: 'Enter makes them the host, or removes them.', onSelect: () => onPerson(name) };

  const onRemove = teamsOf(choiceIn(room)) ? undefined : (): void => run({ type: 'remove-seat', seat });
  // The arrow keys cycle a seat through the rivals who are free, the plain bots and no bot. In a local room, "no bot"
  // means that a person plays the seat. An online room creates a seat for each person who joins, so it has no use for
  // an empty seat, and there "no bot" removes the seat.
  const rivals = RIVAL_IDS.filter((rival) => rival === bot || room.seats.every((other) => other.bot !== rival));
  const bots = [...rivals, ...LEVELS];
  const cycle = cycleItem({ ...item, onRemove }, isLocal || onRemove ? [...bots, null] : bots, bot, (next) =>
    next === null && !isLocal ? onRemove?.() : run({ type: 'set-bot', seat, bot: next }),
  );
  const habit = isRival(bot) && advisorOf(choiceIn(room).game).habitOf?.(bot);
  const who = habit ? `${name} ${habit}.` : '';
  if (!isLocal)
    return {
      ...cycle,
      about: who,
      keysNote: `←→ picks another bot${onRemove ? '; past the last, it gets up' : '. It makes way for a friend'}.`,
    };
  return {
    ...cycle,
    about: who,
    keysNote: who === '' ? 'Enter types a name. ←→ seats a rival, a plain bot or a person.' : '←→ seats someone else.',
    onSelect: () =>
      field.ask({
        id,
        initial: isDefaultName(name) ? '' : name,
        maxLength: MAX_NAME_LENGTH,
        isKeptOnLeaving: true,
        answer: (text, reply) => send({ type: 'rename-seat', seat, name: text || name }, reply),
      }),
  };
}

function pieceItems({ room: { seats, pieces }, run }: SeatControls, seat: number): MenuItem[] {
  const { piece, isMine } = at(seats, seat);
  const free = pieces.filter((one) => one === piece || seats.every((other) => other.piece !== one));
  const chosen = free.find((one) => one === piece) ?? null;
  const item = { id: `piece ${seat}`, label: '  Piece', value: chosen ?? 'any', keysNote: '←→ picks a piece.', seat };
  return isMine && free.length > 0
    ? [cycleItem(item, [null, ...free], chosen, (next) => run({ type: 'set-piece', seat, piece: next }))]
    : [];
}
