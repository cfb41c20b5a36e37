import type { ReactElement } from 'react';
import { enabledSwitches, type ListOption, type Options } from '../../../core/options.ts';
import { widthOf } from '../../../core/width.ts';
import { gameById } from '../../../games/catalog.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { Menu } from '../../components/controls/menu.tsx';
import { cardHeightFor } from '../../components/controls/menu-card.tsx';
import { switchItem } from '../../components/controls/menu-item.ts';
import { pageWidth } from '../../components/layout/page.tsx';
import { useViewport } from '../../hooks/use-viewport.ts';
import { previewAside } from '../../screens/game-preview.tsx';

const LIST_WIDTH = 76;
/** The most columns that a card keeps free beside its line. */
const LINE_MARGIN = 4;

interface Props {
  readonly room: RoomSnapshot;
  readonly option: ListOption;
  readonly problem: string | undefined;
  onChange(options: Options): void;
  onMove(): void;
  onBack(): void;
}

/** Renders the switches of one of a room's options, such as its house rules, each with what it does. */
export function SwitchesPage({ room, option, problem, onChange, onMove, onBack }: Props): ReactElement {
  const { columns, rows } = useViewport();
  const game = gameById(room.gameId);
  const on = enabledSwitches(room.options[option.flag]);
  const switches = option.values.map(({ value, label, about }) => {
    const isOn = on.includes(value);
    const next = isOn ? on.filter((other) => other !== value) : [...on, value];
    const line = `    ${about}`;
    const isCut = widthOf(line) + LINE_MARGIN > Math.min(LIST_WIDTH, pageWidth(columns));
    const item = { id: value, label: `[${isOn ? 'x' : ' '}] ${label}`, line, about: isCut ? `${about}.` : undefined };
    return switchItem(item, isOn, () => onChange({ ...room.options, [option.flag]: next.join(',') }));
  });
  const items = [...switches, { id: 'back', label: 'Done', line: 'Back to the set-up', onSelect: onBack }];
  return (
    <Menu
      {...{ game, items, problem, onMove }}
      title={option.label}
      note={game.title}
      itemHeight={cardHeightFor(items.length, rows)}
      aside={previewAside(LIST_WIDTH)}
      keys={{ back: onBack }}
    />
  );
}
