import { type ReactElement, useContext } from 'react';
import { gameById } from '../../games/catalog.ts';
import type { RoomListing } from '../../lobby/protocol/snapshot.ts';
import { describeRoom } from '../../lobby/protocol/wording/describe.ts';
import { describeGame } from '../../lobby/protocol/wording/ways.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { BoxLid } from '../screens/box-lid.tsx';
import { previewAside } from '../screens/game-preview.tsx';
import { NameScreen, nameQuestion } from '../screens/name-screen.tsx';

interface Props extends ClientProps {
  readonly room: RoomListing;
}

/**
 * Renders the step between following an invitation and joining its room. A newcomer is asked for a name, unless they
 * may be an absent player on a new link. A player whose key already holds a connected seat may take that seat over.
 */
export function InvitedScreen({ snapshot, send, room }: Props): ReactElement {
  const { leave } = useContext(TerminalContext);
  const { problem, onAnswer } = useRefusal();
  const game = gameById(room.gameId);
  const title = `${room.hostName === null ? 'You are invited' : `${room.hostName} invites you`} to ${describeGame(room)}`;
  const question = nameQuestion('', (name, reply) =>
    send({ type: 'set-name', name }, (named) =>
      named.ok ? send({ type: 'join', roomId: room.id, watch: false }, reply) : reply(named),
    ),
  );
  const held = snapshot.heldSeats.filter((seat) => seat.room.id === room.id);
  const absent = held.length === 0 ? snapshot.claimableNames : [];
  const field = useTextField(undefined, held.length + absent.length === 0 ? question : null);
  if (field.question !== null)
    return <NameScreen {...{ title, field }} about={`At the table, ${describeRoom(room)}`} />;

  const items: MenuItem[] = [
    ...held.map(({ seat }) => ({
      id: `seat ${seat}`,
      label: `Go on as ${room.names[seat]}`,
      about: 'That seat is yours. Any other connection in it makes way for you.',
      onSelect: () => send({ type: 'rejoin', roomId: room.id, seat }, onAnswer),
    })),
    {
      id: 'join',
      label: held.length > 0 ? 'Join as someone else' : absent.length > 0 ? 'I am new here' : 'Join the table',
      onSelect: () => field.ask(question),
    },
    ...absent.map((name) => ({
      id: `claim ${name}`,
      label: `I am ${name}`,
      about: `Once ${room.hostName ?? 'the host'} agrees, you go on in your own seat.`,
      onSelect: () => send({ type: 'claim-seat', name }, onAnswer),
    })),
    snapshot.isGuest
      ? { id: 'quit', label: 'Quit', onSelect: leave }
      : { id: 'lobby', label: 'Go to the lobby', onSelect: () => send({ type: 'leave', keepSeat: true }) },
  ];
  return (
    <Menu
      {...{ title, game, items, problem }}
      frame={BoxLid}
      intro={[`At the table, ${describeRoom(room)}.`]}
      aside={previewAside(39)}
      keys={{ quit: leave }}
    />
  );
}

/** Renders the screen that a newcomer sees while a room's host decides whether to let them in. */
export function WaitingScreen({ snapshot: { name, claimableNames }, send, room }: Props): ReactElement {
  const why = claimableNames.includes(name)
    ? `This link is new to your browser, so the host is asked whether you are ${name}.`
    : 'Somebody was removed from this table, so the host is now asked about each newcomer.';
  const giveUp = (): void => send({ type: 'leave', keepSeat: false });
  return (
    <Menu
      title={`Waiting for ${room.hostName ?? 'the host'} to let you in`}
      frame={BoxLid}
      game={gameById(room.gameId)}
      intro={[why]}
      aside={previewAside(39)}
      items={[
        { id: 'wait', label: 'Keep waiting', onSelect: () => undefined },
        { id: 'leave', label: 'Give up', onSelect: giveUp },
      ]}
      keys={{ back: giveUp }}
    />
  );
}
