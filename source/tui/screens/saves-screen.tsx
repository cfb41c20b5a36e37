import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../core/text.ts';
import { describeMarks } from '../../storage/records.ts';
import type { SavedGame } from '../../storage/save-format.ts';
import type { Listing, Saves, Shelf } from '../../storage/saves.ts';
import { Confirm } from '../components/confirm.tsx';
import { Menu, type MenuItem, menuHeading } from '../components/menu.tsx';
import { Pane } from '../components/pane.tsx';
import { useFresh } from '../hooks/use-fresh.ts';
import { useSpace } from '../hooks/use-space.ts';
import { dim, line, styled } from '../text/line.ts';
import { WARNING } from '../theme.ts';

/** Only this many saves are read at a time. */
const PAGE = 40;

interface Props {
  readonly saves: Saves;
  readonly shelf: Shelf;
  /** Opens a save. Returns why it cannot, or null. */
  onOpen(id: string): string | null;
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
export function SavesScreen({ saves, shelf, onOpen, onBack }: Props): ReactElement {
  const { columns } = useSpace();
  const [ids, setIds] = useState(() => saves.ids(shelf));
  const [count, setCount] = useState(PAGE);
  const [isDeleting, setDeleting] = useState(false);
  const [doomed, setDoomed] = useState<Listing | null>(null);
  const [problem, setProblem] = useFresh<string | null>(isDeleting, null);
  const listings = useMemo(() => ids.slice(0, count).map((id) => saves.listing(shelf, id)), [saves, shelf, ids, count]);

  const items = listings.map((listing): MenuItem => {
    const { id, saved } = listing;
    const onRemove = (): void => setDoomed(listing);
    const onSelect = isDeleting ? onRemove : (): void => setProblem(onOpen(id));
    if (!saved.ok)
      return {
        id,
        label: styled(WARNING, `${id}: cannot be opened`),
        about: `${saved.reason}. It is kept as it is.`,
        onSelect,
        onRemove,
      };
    const { game, marks } = saved.value;
    const help = describeMarks(marks);
    const about = `Game ${id}: ${describeSave(saved.value)}${help === '' ? '' : `. Played with ${help}`}.`;
    return {
      id,
      game,
      label: line(dim(localTime(saved.value.saved)), ' ', game.title),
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

  const title = shelf === 'playing' ? 'Saved games' : 'Finished games';
  const action = isDeleting ? 'delete' : shelf === 'playing' ? 'continue' : 'replay';
  const intro = ids.length === 0 ? 'There are none yet.' : `${counted(ids.length, 'game')}. Choose one to ${action}.`;
  return (
    <>
      <Pane isHidden={doomed !== null}>
        <Menu
          heading={menuHeading(title, columns, intro)}
          items={items}
          problem={problem}
          onMove={() => setProblem(null)}
          keys={{ back: onBack }}
        />
      </Pane>
      {doomed !== null && (
        <Confirm
          question={`Delete game ${doomed.id}?`}
          detail={`${doomed.saved.ok ? `${doomed.saved.value.game.title}: ${describeSave(doomed.saved.value)}. ` : ''}It cannot be brought back.`}
          yes="Yes, delete it"
          onNo={() => setDoomed(null)}
          onYes={() => {
            setProblem(saves.remove(doomed.id));
            setIds(saves.ids(shelf));
            setDoomed(null);
          }}
        />
      )}
    </>
  );
}

/** A moment on this machine's clock, to the minute. */
function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
