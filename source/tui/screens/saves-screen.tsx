import { type ReactElement, useMemo, useState } from 'react';
import type { Result } from '../../core/result.ts';
import { formatCount } from '../../core/text.ts';
import { describeHelpUsed } from '../../match/help-used.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import type { SaveListing, SaveStatus, Saves } from '../../storage/saves/saves.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-list.tsx';
import { Pane } from '../components/layout/pane.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';

/** Only this many saves have their states validated, and are shown, at a time. */
const PAGE = 40;

interface Props {
  readonly saves: Saves;
  readonly status: SaveStatus;
  /** Opens a save. */
  onOpen(id: string): Result<unknown>;
  onBack(): void;
}

/** Who played a saved game, and how far it came or who won. */
export function describeSave({ players, progress, result }: SavedGame): string {
  const winners = result?.standings.filter(({ seat }) => result.winners.includes(seat));
  const outcome = winners?.map(({ seat, text }) => `${players[seat]?.name} won, ${text}`).join('; ') ?? progress;
  return players.length === 1
    ? (winners?.[0]?.text ?? outcome)
    : `${outcome} · ${players.map(({ name }) => name).join(', ')}`;
}

/** The unfinished games to go on with, or the finished ones to replay. Any of them can be deleted. */
export function SavesScreen({ saves, status, onOpen, onBack }: Props): ReactElement {
  const [ids, setIds] = useState(() => saves.listedIds(status));
  const [count, setCount] = useState(PAGE);
  const [isDeleting, setDeleting] = useState(false);
  const [toDelete, setToDelete] = useState<SaveListing | null>(null);
  const [problem, setProblem] = useResettingState<string | undefined>(isDeleting, undefined);
  const listings = useMemo(
    () => ids.slice(0, count).map((id) => saves.listing(status, id)),
    [saves, status, ids, count],
  );

  const items = listings.map((listing): MenuItem => {
    const { id, saved } = listing;
    const onRemove = (): void => setToDelete(listing);
    const onSelect = isDeleting ? onRemove : (): void => setProblem(onOpen(id).reason);
    if (!saved.ok)
      return {
        id,
        label: `${id}: cannot be opened`,
        isWarning: true,
        about: `${saved.reason}. It is kept as it is.`,
        onSelect,
        onRemove,
      };
    const { game, marks } = saved.value;
    const help = describeHelpUsed(marks);
    const about = `Game ${id}: ${describeSave(saved.value)}${help === '' ? '' : `. Played with ${help}`}.`;
    return {
      id,
      game,
      label: `${localTime(saved.value.saved)} ${game.title}`,
      value: describeSave(saved.value),
      about,
      onSelect,
      onRemove,
    };
  });
  if (ids.length > count)
    items.push({
      id: 'show more',
      label: `Show older games (${ids.length - count})`,
      onSelect: () => setCount(count + PAGE),
    });
  if (ids.length > 0)
    items.push({
      id: 'delete mode',
      label: isDeleting ? 'Stop deleting' : 'Delete a game…',
      onSelect: () => setDeleting(!isDeleting),
    });
  items.push({ id: 'go back', label: 'Back', onSelect: onBack });

  const title = status === 'playing' ? 'Saved games' : 'Finished games';
  const action = isDeleting ? 'delete' : status === 'playing' ? 'continue' : 'replay or review';
  const intro =
    ids.length === 0 ? 'There are none yet.' : `${formatCount(ids.length, 'game')}. Choose one to ${action}.`;
  return (
    <>
      <Pane isHidden={toDelete !== null}>
        <Menu
          title={title}
          intro={[intro]}
          items={items}
          problem={problem}
          onMove={() => setProblem(undefined)}
          keys={{ back: onBack }}
        />
      </Pane>
      {toDelete !== null && (
        <Confirm
          question={`Delete game ${toDelete.id}?`}
          detail={`${toDelete.saved.ok ? `${toDelete.saved.value.game.title}: ${describeSave(toDelete.saved.value)}. ` : ''}It cannot be brought back.`}
          yes="Yes, delete it"
          onNo={() => setToDelete(null)}
          onYes={() => {
            setProblem(saves.remove(toDelete.id).reason);
            setIds(saves.listedIds(status));
            setToDelete(null);
          }}
        />
      )}
    </>
  );
}

/** A moment on this machine's clock, to the minute. Swedish is the locale that writes it as ISO 8601 does. */
function localTime(iso: string): string {
  return new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}
