import { type ReactElement, type ReactNode, useMemo } from 'react';
import { at, range } from '../../../../core/lists.ts';
import { clip } from '../../../../core/width.ts';
import { gameById } from '../../../../games/catalog.ts';
import {
  houseRulesOf,
  pendingPenalty,
  scoreOf,
  type UnoTable,
  type UnoView,
} from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { Placed } from '../../../components/layout/placed.tsx';
import { seatLetters } from '../../../components/players/seat-letters.ts';
import type { Message } from '../../../components/text/message.tsx';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { CARD_SIZES } from '../../cards/card-sizes.ts';
import { CardTable, headerRowsFor, TableHeader } from '../../table/card-table.tsx';
import { layOutTable, type TableLayout } from '../../table/layout.ts';
import type { UnoFrame } from './animation.ts';
import { DirectionRing } from './direction-ring.tsx';
import { HighlightBanner } from './highlight-banner.tsx';
import { Piles } from './piles.tsx';
import { Seat } from './seat.tsx';
import { type SeatStatus, seatStatuses } from './seat-status.ts';

const MAX_NAME_WIDTH = 11;

/** Classic Uno's table as it is arranged for one seat, or for a spectator. */
export interface Arrangement {
  readonly layout: TableLayout;
  readonly title: string;
  readonly houseRules: string;
  /** The seats that are drawn round the piles, in the order of the layout's areas for them. */
  readonly others: readonly number[];
  readonly letters: readonly string[];
  readonly statuses: readonly SeatStatus[];
}

/** Arranges classic Uno's table for the window, with the given seat's place at the bottom. */
export function useArrangement(
  { gameId, view, log, players }: MatchSnapshot<UnoView>,
  seat: number | null,
): Arrangement {
  const { columns, rows } = useViewport();
  const { names, rules, sheet } = view.table;
  const count = names.length;
  const others = seat === null ? range(count) : range(count - 1).map((step) => (seat + 1 + step) % count);
  const title =
    rules.points === null
      ? gameById(gameId).title
      : `Hand ${sheet.length + 1} · to ${rules.points} · ${describeLead(view.table, seat)}`;
  const houseRules = houseRulesOf(rules).join(', ') || (rules.points === null ? 'no house rules' : '');
  const headerRows = headerRowsFor(title, houseRules, { width: columns, height: rows - 1 });
  const hasHand = seat !== null;
  const layout = useMemo(
    () =>
      layOutTable({ width: columns, height: rows - 1 }, { headerRows, seats: others.length, hasHand, isSpread: false }),
    [columns, rows, headerRows, others.length, hasHand],
  );
  const statuses = useMemo(() => seatStatuses(log, view), [log, view]);
  const letters = useMemo(() => seatLetters(players), [players]);
  return { layout, title, houseRules, others, letters, statuses };
}

/** Describes the points of a seat and of its best opponent, the higher first. A spectator gets only the leader's. */
function describeLead(table: UnoTable, seat: number | null): string {
  const ranked = [...table.names.keys()].sort((one, other) => scoreOf(table, other) - scoreOf(table, one));
  if (scoreOf(table, at(ranked, 0)) === 0) return 'no points yet';
  const rival = ranked.find((other) => other !== seat && !table.resigned.includes(other));
  return ranked
    .filter((one) => one === seat || one === rival)
    .map((one) => `${one === seat ? 'you' : clip(at(table.names, one), MAX_NAME_WIDTH)} ${scoreOf(table, one)}`)
    .join(', ');
}

interface Props {
  readonly arrangement: Arrangement;
  readonly snapshot: MatchSnapshot<UnoView>;
  readonly message: Message | null;
  readonly frame?: Pick<UnoFrame, 'before' | 'highlight' | 'tick'> | null;
  /** The seat that is marked as playing. */
  readonly activeSeat: number;
  readonly onDraw?: () => void;
  /** The hand and the bar at the bottom of the table. */
  readonly children: ReactNode;
}

/** Renders what all players of classic Uno see alike: the other seats, the piles and the snapshot's log. */
export function PublicTable({
  arrangement,
  snapshot,
  message,
  frame,
  activeSeat,
  onDraw,
  children,
}: Props): ReactElement {
  const { layout, title, houseRules, others, letters, statuses } = arrangement;
  const { table, handSizes } = snapshot.view;
  const open = frame?.before ?? snapshot.view;
  const penalty = pendingPenalty(open.table);
  const { middle } = layout;
  const inRing = { x: middle.x + 1, y: middle.y + 1, width: middle.width - 2, height: middle.height - 2 };
  return (
    <CardTable {...{ layout, snapshot, message }}>
      <TableHeader area={layout.header} title={title} note={houseRules} />
      {others.map((other, place) => (
        <Seat
          key={other}
          {...at(statuses, other)}
          area={at(layout.seats, place)}
          seat={other}
          letter={at(letters, other)}
          name={at(table.names, other)}
          cards={at(handSizes, other)}
          points={table.rules.points === null ? null : scoreOf(table, other)}
          isToAct={other === activeSeat}
          isBot={snapshot.botSeats.includes(other) && !table.resigned.includes(other)}
        />
      ))}
      <DirectionRing
        area={middle}
        isTight={layout.pileCard.height < CARD_SIZES.medium.height}
        color={open.table.color}
        direction={open.table.direction}
        penalty={penalty}
      />
      {frame?.highlight === undefined ? (
        <Piles
          {...{ layout, penalty, onDraw }}
          top={open.table.discards.peek()}
          color={open.table.color}
          deckSize={open.drawPileSize}
        />
      ) : (
        <Placed area={inRing}>
          <HighlightBanner
            highlight={frame.highlight}
            table={table}
            tick={frame.tick ?? 0}
            width={inRing.width}
            height={inRing.height}
          />
        </Placed>
      )}
      {children}
    </CardTable>
  );
}
