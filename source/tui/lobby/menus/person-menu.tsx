import { type ReactElement, useState } from 'react';
import { gameById } from '../../../games/catalog.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { describeSeat } from '../../../lobby/protocol/wording/describe.ts';
import type { RoomProps } from '../../client-props.ts';
import { Confirm } from '../../components/controls/confirm.tsx';
import { Menu } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { Pane } from '../../components/layout/pane.tsx';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { GIVE_SEAT_WARNING, stalledTurnItems } from './room-items.ts';
import { seatsAside } from './seats-aside.tsx';

/** Identifies someone in a room: a player by name, or a spectator by the numeric id that the lobby gave them. */
export interface Person {
  readonly name: string;
  readonly memberId?: number;
}

interface Props extends RoomProps {
  readonly person: Person;
  onDone(): void;
  onBack(): void;
}

/** Renders the menu for one person in a room, with items such as mute and remove. Most items are for the host only. */
export function PersonMenu({ room, send, person, onDone, onBack }: Props): ReactElement {
  const { name, memberId } = person;
  const { isHost, isOwner, game, seats, spectators } = room;
  const [isRemoving, setRemoving] = useState(false);
  const { problem, onAnswer, clear } = useRefusal();
  const run = (command: Command): void =>
    send(command, (answer) => {
      setRemoving(false);
      onAnswer(answer);
      if (answer.ok) onDone();
    });
  const index = memberId === undefined ? seats.findIndex((one) => one.name === name) : -1;
  const seat = seats[index];
  const isPerson = seat !== undefined && seat.status !== 'bot' && seat.status !== 'left';
  const isPlaying = game !== null && game.toAct !== null;
  const item = (label: string, command: Command, about?: string): MenuItem => ({
    id: JSON.stringify(command),
    label,
    about,
    onSelect: () => run(command),
  });
  const gifts = seats
    .filter((one) => one.isGivable && (memberId !== undefined || one === seat))
    .flatMap((one) =>
      spectators
        .filter(({ id }) => memberId === undefined || id === memberId)
        .map((taker) =>
          item(
            `Give ${taker.name} the seat of ${one.name}`,
            { type: 'give-seat', name: one.name, memberId: taker.id },
            GIVE_SEAT_WARNING,
          ),
        ),
    );
  const isMuted = game?.mutedSeats.includes(index) === true;
  const hasOffers = isPlaying && game.seats.length > 0 && gameById(game.gameId).offers;
  const items: (MenuItem | false)[] = [
    ...(isHost ? gifts : []),
    ...stalledTurnItems(room, index, run),
    (isHost || isOwner) &&
      seat?.status === 'here' &&
      item(seat.isMine ? 'Be the host again' : `Make ${name} the host`, { type: 'pass-hosting', name }),
    Boolean(hasOffers) &&
      isPerson &&
      !seat.isMine &&
      item(
        isMuted ? `Take offers from ${name} again` : `Mute the offers of ${name}`,
        { type: 'mute-offers', seat: index, isMuted: !isMuted },
        'A muted player can offer you no trade, until you offer them one.',
      ),
    isHost &&
      (memberId !== undefined || (isPerson && !seat.isMine)) && {
        id: 'remove',
        label: `Remove ${name}`,
        onSelect: () => setRemoving(true),
      },
  ];
  const offered = items.filter((one) => one !== false);
  const nothing =
    isHost && seat?.isGivable
      ? 'Nobody is watching who could take this seat.'
      : seat?.isMine
        ? 'That is you. Before a game, choosing your seat on the set-up changes your name.'
        : 'There is nothing for you to do here.';
  const bot = seat !== undefined && isPlaying ? 'A bot takes their seat. ' : '';
  return (
    <>
      <Pane isFrozen={isRemoving}>
        <Menu
          title={
            seat === undefined ? `${name}${memberId === undefined ? '' : ', watching'}` : describeSeat(room, index)
          }
          intro={offered.length === 0 ? [nothing] : []}
          items={[{ id: 'back', label: 'Back', onSelect: onBack }, ...offered]}
          game={gameById(room.gameId)}
          aside={seat && seatsAside(room, [index], offered)}
          problem={problem}
          onMove={clear}
          keys={{ back: onBack }}
        />
      </Pane>
      {isRemoving && (
        <Confirm
          question={`Remove ${name}?`}
          detail={`${bot}They cannot come back, and from now on the host is asked before any newcomer is let in.`}
          yes="Yes, remove them"
          onYes={() =>
            run(memberId === undefined ? { type: 'remove-player', name } : { type: 'remove-spectator', memberId })
          }
          onNo={() => setRemoving(false)}
        />
      )}
    </>
  );
}
