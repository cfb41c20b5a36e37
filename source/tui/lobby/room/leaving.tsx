import type { ReactElement } from 'react';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { describeSaveFailure } from '../../../lobby/protocol/wording/describe.ts';
import type { RoomProps } from '../../client-props.ts';
import { Confirm } from '../../components/controls/confirm.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';

/**
 * Returns the menu items for leaving a shared room: `exitItem` for the results screen and `exitItems` for the menu. An
 * item that would give up a seat or close the room asks for confirmation.
 */
export function exitItemsFor(
  { room: { game, isOwner }, snapshot, send }: RoomProps,
  { askFirst, quit }: { askFirst(): void; quit(): void },
): { readonly exitItem: MenuItem; readonly exitItems: readonly MenuItem[] } {
  const asking: MenuItem = { id: 'leave', label: isOwner ? 'Close the table' : 'Leave the table', onSelect: askFirst };
  const exitItem = isOwner ? asking : { ...asking, onSelect: () => send({ type: 'leave', keepSeat: false }) };
  if (game === null || isOwner) return { exitItem, exitItems: [asking] };
  if (game.seats.length === 0 || game.isOut) return { exitItem, exitItems: [exitItem] };
  const away: MenuItem = snapshot.isGuest
    ? { id: 'away', label: 'Quit, keeping your seat', onSelect: quit }
    : {
        id: 'away',
        label: 'Go to the lobby, keeping your seat',
        onSelect: () => send({ type: 'leave', keepSeat: true }),
      };
  return { exitItem, exitItems: [away, { ...asking, label: 'Leave for good' }] };
}

/** Asks for confirmation before a player leaves a room permanently, or before its owner closes it. */
export function ConfirmLeaving({
  room,
  ...answers
}: {
  readonly room: RoomSnapshot;
  onYes(): void;
  onNo(): void;
}): ReactElement {
  return (
    <Confirm
      question={room.isOwner ? 'Close your table?' : 'Leave this table for good?'}
      detail={describeLeaving(room)}
      yes={room.isOwner ? 'Yes, close it' : 'Yes, leave'}
      {...answers}
    />
  );
}

function describeLeaving({ game, seats, isOwner, saveFailure }: RoomSnapshot): string {
  const isUnfinished = game !== null && game.toAct !== null;
  if (isOwner) {
    const kept = isUnfinished
      ? 'The game is saved, and "Continue" brings it back with the same invitation.'
      : '"Play with friends" opens it again, with the same invitation and score.';
    return `Your friends' connections end. ${saveFailure === null ? kept : describeSaveFailure(saveFailure)}`;
  }
  if (game === null) return 'A table closes when its last player leaves.';
  const isLastPlayer = seats.filter(({ status }) => status !== 'bot' && status !== 'left').length === 1;
  return isLastPlayer ? 'The game will be deleted.' : 'A bot will take your seat, and you cannot have it back.';
}
