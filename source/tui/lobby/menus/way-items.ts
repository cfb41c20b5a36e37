import { at } from '../../../core/lists.ts';
import { FAMILIES, familyOf, type Way } from '../../../games/ways.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { choiceIn, chooseWay, describeWay, refusalOf, wayOf } from '../../../lobby/protocol/wording/ways.ts';
import { cycleItem, type MenuItem } from '../../components/controls/menu-item.ts';
import type { RunCommand } from './room-items.ts';

/** Returns the set-up screen's menu items for the way to play and, in a shared room, for the game. */
export function wayItems(room: RoomSnapshot, run: RunCommand, onOpen: () => void): MenuItem[] {
  const way = wayOf(choiceIn(room));
  const family = familyOf(way.game);
  const fitting = (ways: readonly Way[]): Way[] => ways.filter((one) => refusalOf(one, room) === undefined);
  const isNamed = family.ways.includes(way);
  const item = { id: 'way', label: 'Way to play', value: isNamed ? way.name : 'Custom', about: describeWay(way) };
  const cycle = cycleItem(item, fitting(family.ways), way, (next) => run(chooseWay(next)));
  // An arrow would discard the options of a custom way unasked, so there it opens the list, as Enter does.
  const wayItem = { ...cycle, onSelect: onOpen, ...(!isNamed && { onStep: onOpen }) };
  if (room.isLocal) return [wayItem];
  const gameItem = cycleItem(
    { id: 'game', label: 'Game', value: family.title, keysNote: '←→ changes the game.' },
    FAMILIES,
    family,
    ({ ways }) => run({ type: 'choose-game', gameId: at(ways, 0).game.id }),
  );
  return [gameItem, wayItem];
}
