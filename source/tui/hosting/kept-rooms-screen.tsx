import { type ReactElement, useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import type { KeptRoom } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { describeScore } from '../../lobby/protocol/wording/describe.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { useRefusal } from '../hooks/use-refusal.ts';
import { previewAside } from '../screens/game-preview.tsx';

interface Props {
  readonly keptRooms: readonly KeptRoom[];
  readonly send: Send;
  onNew(): void;
  onBack(): void;
}

/** Renders the menu of rooms previously hosted on this machine, to reopen or delete one, or to start a new one. */
export function KeptRoomsScreen({ keptRooms, send, onNew, onBack }: Props): ReactElement {
  const { problem, onAnswer, clear } = useRefusal();
  const [isDeleting, setDeleting] = useState(false);
  const [toDelete, setToDelete] = useState<KeptRoom | null>(null);
  const roomItems = keptRooms.map((room): MenuItem => {
    const { id, names, score } = room;
    const onRemove = (): void => setToDelete(room);
    return {
      id,
      label: `${isDeleting ? 'Delete' : 'Reopen'}: ${names.join(', ')}`,
      value: score.games === 0 ? 'no games yet' : formatCount(score.games, 'game'),
      about: `${describeScore(room) ?? 'No game has been finished here'}. Its invitation still holds.`,
      game: gameById(room.gameId),
      onSelect: isDeleting ? onRemove : () => send({ type: 'reopen-room', id }, onAnswer),
      onRemove,
    };
  });
  const deleting = { id: 'delete mode', label: isDeleting ? 'Stop deleting' : 'Delete a table…' };
  const items: MenuItem[] = [
    ...roomItems,
    { id: 'new room', label: 'A new table', about: 'It has a new invitation, and no score.', onSelect: onNew },
    ...(roomItems.length > 0 ? [{ ...deleting, onSelect: () => setDeleting(!isDeleting) }] : []),
    { id: 'go back', label: 'Back', onSelect: onBack },
  ];
  return (
    <>
      <Pane isFrozen={toDelete !== null}>
        <Menu
          title="Play with friends"
          game={roomItems[0]?.game}
          aside={previewAside(66)}
          {...{ items, problem }}
          onMove={clear}
          keys={{ back: onBack }}
        />
      </Pane>
      {toDelete !== null && (
        <Confirm
          question={`Delete the table of ${toDelete.names.join(', ')}?`}
          detail="Its invitation, its chat and its score cannot be brought back."
          yes="Yes, delete it"
          onNo={() => setToDelete(null)}
          onYes={() => {
            send({ type: 'delete-room', id: toDelete.id }, onAnswer);
            setToDelete(null);
            setDeleting(false);
          }}
        />
      )}
    </>
  );
}
