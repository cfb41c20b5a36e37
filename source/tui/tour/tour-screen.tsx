import type { ReactElement } from 'react';
import { gameById } from '../../games/catalog.ts';
import type { TourPage } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { FEATURED } from '../../lobby/protocol/wording/main-menu.ts';
import { ABOUT_STARS, describeStars, nextTable } from '../../lobby/protocol/wording/tour-words.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useRefusal } from '../hooks/use-refusal.ts';
import { TableCard } from './table-card.tsx';

const LIST_WIDTH = 31;

interface Props {
  readonly tour: TourPage;
  readonly send: Send;
  onBack(): void;
}

/** Renders the tables of the Tour with their stars, beside the selected table's rivals and objectives. */
export function TourScreen({ tour: { tables }, send, onBack }: Props): ReactElement {
  const { problem, onAnswer, clear } = useRefusal();
  const items = tables.map(
    ({ id, title, lesson, gameId, stars, objectives }, place): MenuItem => ({
      id,
      label: `${String(place + 1).padStart(2)} ${'★'.repeat(stars).padEnd(objectives.length, '·')} ${title}`,
      about: lesson,
      game: gameById(gameId),
      onSelect: () => send({ type: 'open-tour', id }, onAnswer),
    }),
  );
  const next = nextTable(tables);
  return (
    <Menu
      title="The Tour"
      note={describeStars(tables)}
      items={[...items, { id: 'back', label: 'Back', about: ABOUT_STARS, onSelect: onBack }]}
      firstId={next.id}
      game={FEATURED}
      aside={{
        listWidth: LIST_WIDTH,
        render: (_game, id) => <TableCard table={tables.find((table) => table.id === id) ?? next} />,
      }}
      problem={problem}
      onMove={clear}
      keys={{ back: onBack }}
    />
  );
}
