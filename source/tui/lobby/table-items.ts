import { type Command, TURN_SECONDS } from '../../lobby/client.ts';
import { describeRequest, describeTimer } from '../../lobby/describe.ts';
import type { RoomSnapshot } from '../../lobby/snapshot.ts';
import { isSameName } from '../../match/players.ts';
import type { MenuItem } from '../components/menu-list.tsx';
import { cycleItem } from '../screens/preference-items.ts';

/** Sends a command, and shows any refusal. */
export type Run = (command: Command) => void;

/** The item that sets the time for a turn. */
export function timerItem({ turnSeconds }: RoomSnapshot, run: Run): MenuItem {
  const about = 'The time for a whole turn. Then a bot finishes it, and after two such turns plays at once.';
  const item = { id: 'timer', label: 'Turn timer', value: describeTimer(turnSeconds), about };
  return cycleItem(item, TURN_SECONDS, turnSeconds, (seconds) => run({ type: 'set-timer', seconds }));
}

/** The host's item for a seat that the game is waiting for, if it is a person's who could be holding it up. */
export function stalledTurnItems({ game, seats, isHost }: RoomSnapshot, seat: number, run: Run): MenuItem[] {
  const { name, status = 'bot' } = seats[seat] ?? {};
  if (!isHost || game?.toAct !== seat || game.isPaused || !['here', 'away'].includes(status)) return [];
  return [
    {
      id: 'play turn',
      label: `Let a bot play this turn for ${name}`,
      about: 'It counts as a missed turn. After two in a row, a bot plays until they press a key.',
      onSelect: () => run({ type: 'play-turn', seat }),
    },
  ];
}

/** The answers that a member can give to others' requests, and for a spectator the seats that they can ask for. */
export function requestItems({ requests, spectators, seats, isJoinable }: RoomSnapshot, run: Run): MenuItem[] {
  const answers = requests
    .filter(({ canAnswer }) => canAnswer)
    .flatMap((request): MenuItem[] => {
      const { memberId, name, seatName } = request;
      const answer = (isYes: boolean, label: string): MenuItem => ({
        id: `${isYes} to ${memberId} for ${seatName}`,
        label,
        about: `${describeRequest(request)}. Anyone can type a name.`,
        onSelect: () => run({ type: 'answer-request', memberId, isYes }),
      });
      const seat = isSameName(seatName ?? '', name) ? 'their seat back' : `the seat of ${seatName}`;
      return [
        answer(true, seatName === null ? `Let ${name} in` : `Give ${name} ${seat}`),
        answer(false, `Say no to ${name}`),
      ];
    });
  if (!spectators.some(({ isMe }) => isMe)) return answers;
  const asked = requests.find(({ isMine }) => isMine)?.seatName;
  const wanted = seats.filter(
    ({ name, isGivable, status }) => isGivable && name !== asked && !(isJoinable && status === 'bot'),
  );
  return [
    // First, so that a spare Enter does not take another seat.
    ...(asked ? [{ id: 'asked', label: `Waiting for the seat of ${asked}`, onSelect: () => undefined }] : []),
    ...(isJoinable ? [{ id: 'sit', label: 'Sit down', onSelect: () => run({ type: 'sit-down' }) }] : []),
    ...wanted.map(({ name }) => ({
      id: `ask ${name}`,
      label: `Ask for the seat of ${name}`,
      about: 'The host is asked.',
      onSelect: () => run({ type: 'ask-for-seat', name }),
    })),
  ];
}
