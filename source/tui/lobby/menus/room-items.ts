import { type Command, TURN_SECONDS } from '../../../lobby/protocol/commands.ts';
import type { RequestSnapshot, RoomSnapshot, SpectatorSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { describeRequest, describeTimer } from '../../../lobby/protocol/wording/describe.ts';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { cycleItem } from '../../components/controls/menu-item.ts';

/** The warning that a room's host sees before giving one player's seat to another person. */
export const GIVE_SEAT_WARNING = 'A seat is given for good, with all that it holds.';

/** Sends a command to the lobby, and shows the reason if it is refused. */
export type RunCommand = (command: Command) => void;

/** Returns the menu item that sets a room's time limit per turn. */
export function timerItem({ turnSeconds }: RoomSnapshot, run: RunCommand): MenuItem {
  const about = 'The time for a whole turn. Then a bot finishes it, and after two such turns plays at once.';
  const item = { id: 'timer', label: 'Turn timer', value: describeTimer(turnSeconds), about };
  return cycleItem(item, TURN_SECONDS, turnSeconds, (seconds) => run({ type: 'set-timer', seconds }));
}

/** Returns the host's menu item that has a bot play one turn for a person who is holding up the game, if any is. */
export function stalledTurnItems({ game, seats, isHost }: RoomSnapshot, seat: number, run: RunCommand): MenuItem[] {
  const { name, status = 'bot' } = seats[seat] ?? {};
  if (!isHost || game?.toAct !== seat || game.isPaused || !['here', 'away'].includes(status)) return [];
  return [
    {
      id: 'play turn',
      label: `Let a bot play this turn for ${name}`,
      about: 'It counts as a missed turn. After two in a row, a bot plays until they are back.',
      onSelect: () => run({ type: 'play-turn', seat }),
    },
  ];
}

/** Returns the menu items with which a spectator asks for a seat, or the host answers pending requests. */
export function requestItems(room: RoomSnapshot, run: RunCommand): MenuItem[] {
  const own = room.spectators.find(({ isMe }) => isMe);
  if (own !== undefined) return seatItems(room, own, run);
  return room.isHost ? room.requests.flatMap((request) => answerItems(request, run)) : [];
}

function answerItems(request: RequestSnapshot, run: RunCommand): MenuItem[] {
  const { memberId, name, seatName } = request;
  const answer = (isYes: boolean, label: string): MenuItem => ({
    id: `${isYes} to ${memberId} for ${seatName}`,
    label,
    about: `${describeRequest(request)}. Anyone can type a name.${seatName === null ? '' : ` ${GIVE_SEAT_WARNING}`}`,
    onSelect: () => run({ type: 'answer-request', memberId, isYes }),
  });
  return [
    answer(true, seatName === null ? `Let ${name} in` : `Give ${name} the seat of ${seatName}`),
    answer(false, `Say no to ${name}`),
  ];
}

function seatItems({ requests, seats, isJoinable }: RoomSnapshot, own: SpectatorSnapshot, run: RunCommand): MenuItem[] {
  if (seats.some(({ isKeptForMe }) => isKeptForMe))
    return [{ id: 'own', label: 'Back to your seat', onSelect: () => run({ type: 'sit-down' }) }];
  const asked = requests.find(({ isMine }) => isMine)?.seatName;
  const wanted = seats.filter(
    ({ name, isGivable, status }) => isGivable && name !== asked && !(isJoinable && status === 'bot'),
  );
  const sit: MenuItem = {
    id: 'sit',
    label: isJoinable ? 'Sit down' : 'Play in the next game',
    onSelect: () => run({ type: 'sit-down' }),
  };
  return [
    // Once a spectator has asked for a seat, the first menu item only says that they are waiting. If they press Enter
    // again by accident, they activate this harmless item rather than asking for a different seat.
    ...(asked ? [{ id: 'asked', label: `Waiting for the seat of ${asked}`, onSelect: () => undefined }] : []),
    ...(isJoinable ? [sit] : []),
    ...wanted.map(({ name }) => ({
      id: `ask ${name}`,
      label: `Ask for the seat of ${name}`,
      about: 'The host is asked.',
      onSelect: () => run({ type: 'ask-for-seat', name }),
    })),
    ...(isJoinable || own.wantsToPlay ? [] : [sit]),
  ];
}
