import { type ReactElement, useState } from 'react';
import { formatCount } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import { SAVES_PER_PAGE, type SaveListPage } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { describeHelpUsed } from '../../match/help-used.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import { useRefusal } from '../hooks/use-refusal.ts';

interface Props {
  readonly list: SaveListPage;
  readonly send: Send;
  onBack(): void;
}

/** Renders the list of unfinished games to continue, or of finished games to replay. Any listed game can be deleted. */
export function SavesScreen({ list: { page, total, saves }, send, onBack }: Props): ReactElement {
  const [isDeleting, setDeleting] = useState(false);
  const [toDelete, setToDelete] = useState<SaveListPage['saves'][number] | null>(null);
  const { problem, onAnswer, clear } = useRefusal(isDeleting);
  const open = (saveId: string): void =>
    send(
      page === 'playing'
        ? { type: 'resume', saveId, withFriends: true }
        : { type: 'read-archive', request: { page: 'history', saveId } },
      onAnswer,
    );

  const items = saves.map((listing): MenuItem => {
    const { id, summary } = listing;
    const onRemove = (): void => setToDelete(listing);
    const onSelect = isDeleting ? onRemove : (): void => open(id);
    if (!summary.ok)
      return {
        id,
        label: `${id}: cannot be opened`,
        isWarning: true,
        about: `${summary.reason}. It is kept as it is.`,
        onSelect,
        onRemove,
      };
    const { gameId, title, savedAt, description, helpUsed } = summary.value;
    const game = gameById(gameId);
    const help = describeHelpUsed(helpUsed);
    const about = `Game ${id}: ${description}${help === '' ? '' : `. Played with ${help}`}.`;
    return {
      id,
      game,
      label: `${localTime(savedAt)} ${title}`,
      value: description,
      about,
      onSelect,
      onRemove,
    };
  });
  if (total > saves.length)
    items.push({
      id: 'show more',
      label: `Show older games (${total - saves.length})`,
      onSelect: () => send({ type: 'read-archive', request: { page, count: saves.length + SAVES_PER_PAGE } }),
    });
  if (total > 0)
    items.push({
      id: 'delete mode',
      label: isDeleting ? 'Stop deleting' : 'Delete a game…',
      onSelect: () => setDeleting(!isDeleting),
    });
  items.push({ id: 'go back', label: 'Back', onSelect: onBack });

  const title = page === 'playing' ? 'Saved games' : 'Finished games';
  const action = isDeleting ? 'delete' : page === 'playing' ? 'continue' : 'replay or review';
  const intro = total === 0 ? 'There are none yet.' : `${formatCount(total, 'game')}. Choose one to ${action}.`;
  return (
    <>
      <Pane isFrozen={toDelete !== null}>
        <Menu title={title} intro={[intro]} items={items} problem={problem} onMove={clear} keys={{ back: onBack }} />
      </Pane>
      {toDelete !== null && (
        <Confirm
          question={`Delete game ${toDelete.id}?`}
          detail={`${toDelete.summary.ok ? `${toDelete.summary.value.title}: ${toDelete.summary.value.description}. ` : ''}It cannot be brought back.${page === 'finished' ? ' Its result stays in the records.' : ''}`}
          yes="Yes, delete it"
          onNo={() => setToDelete(null)}
          onYes={() => {
            send({ type: 'delete-save', saveId: toDelete.id }, onAnswer);
            setToDelete(null);
          }}
        />
      )}
    </>
  );
}

/** Formats a timestamp in local time, to the minute. The Swedish locale is used because its format is ISO 8601's. */
function localTime(iso: string): string {
  return new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}
