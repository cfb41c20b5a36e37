import { isRival } from '../../../core/game/rivals.ts';
import { at } from '../../../core/lists.ts';
import { formatCount } from '../../../core/text.ts';
import { widthOf } from '../../../core/width.ts';
import { gameById } from '../../../games/catalog.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { describeSeatStatus } from '../../../lobby/protocol/wording/describe.ts';
import { isSameName } from '../../../match/players.ts';
import type { MenuAside } from '../../components/controls/menu.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import { seatLetters } from '../../components/players/seat-letters.ts';
import { type SeatCard, SeatCards } from '../../play/results/seat-cards.tsx';

const MIN_LIST_WIDTH = 34;
/** The columns of a menu's row that go to the cursor, and to the gap and arrows around a value. */
const CURSOR_WIDTH = 2;
const VALUE_GAP = 5;

/** Returns side content for a menu that draws some of a room's seats as cards, with each one's status and score. */
export function seatsAside(room: RoomSnapshot, seats: readonly number[], items: readonly MenuItem[]): MenuAside {
  const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));
  const valued = items.filter(({ value }) => value !== undefined);
  const columns = widest(valued.map(({ label }) => label)) + VALUE_GAP + widest(valued.map(({ value = '' }) => value));
  const cards = seats.map((seat) => cardOf(room, seat));
  return {
    listWidth: Math.max(MIN_LIST_WIDTH, CURSOR_WIDTH + Math.max(columns, widest(items.map(({ label }) => label)))),
    isTall: true,
    render: () => <LeftoverSpace>{(space) => <SeatCards cards={cards} {...space} />}</LeftoverSpace>,
  };
}

/** Returns the card that shows one of a room's seats. */
export function cardOf(room: RoomSnapshot, seat: number): SeatCard {
  const { seats, game, score } = room;
  const { name, bot, isMine } = at(seats, seat);
  const standing =
    game &&
    gameById(game.gameId)
      .rules.standings(game.view)
      .find((one) => one.seat === seat);
  const wins = score.winners.find((winner) => isSameName(winner.name, name))?.wins ?? 0;
  const isToAct = game?.toAct === seat;
  return {
    seat,
    name: `${isToAct ? '► ' : ''}${name}${isMine && !room.isLocal ? ' (you)' : ''}`,
    mark: at(seatLetters(seats), seat),
    rival: isRival(bot) ? bot : undefined,
    lines: [
      ...(standing ? [standing.text] : []),
      ...describeSeatStatus(room, seat).split(', '),
      ...(score.games > 0 ? [formatCount(wins, 'win')] : []),
    ],
    isRaised: isToAct,
  };
}
