import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../../core/lists.ts';
import { isSameTeam, scoreOf } from '../../../../games/uno/classic/model/seats.ts';
import { pendingPenalty, type UnoTable, type UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { Placed } from '../../../components/layout/placed.tsx';
import type { Message } from '../../../components/text/message.tsx';
import type { Mood } from '../../../theme.ts';
import { TurningContext } from '../../cards/card-frame.tsx';
import { CARD_SIZES } from '../../cards/card-sizes.ts';
import { CardTable, TableHeader } from '../../table/card-table.tsx';
import { InMood } from '../../table/in-mood.tsx';
import type { UnoFrame } from './animation.ts';
import type { Arrangement } from './arrangement.ts';
import { DirectionRing } from './direction-ring.tsx';
import { HighlightBanner } from './highlight-banner.tsx';
import { Piles } from './piles.tsx';
import { Roulette } from './roulette.tsx';
import { Seat } from './seat.tsx';

interface Props {
  readonly arrangement: Arrangement;
  readonly snapshot: MatchSnapshot<UnoView>;
  readonly message: Message | null;
  readonly frame?: Partial<UnoFrame> | null;
  /** The seat that is marked as playing. */
  readonly activeSeat: number;
  readonly onDraw?: () => void;
  /** The hand and the bar at the bottom of the table. */
  readonly children: ReactNode;
}

/** Renders what all players of Uno see alike: the other seats, the piles and the snapshot's log. */
export function PublicTable({
  arrangement,
  snapshot,
  message,
  frame,
  activeSeat,
  onDraw,
  children,
}: Props): ReactElement {
  const { seat, layout, title, note, others, letters, statuses } = arrangement;
  const { table, handSizes, backs } = snapshot.view;
  const { rules } = table;
  const open = frame?.before ?? snapshot.view;
  const { middle } = layout;
  const inRing = { width: middle.width - 2, height: middle.height - 2 };
  const overPiles = frame?.highlight ? (
    <HighlightBanner highlight={frame.highlight} table={table} tick={frame.tick ?? 0} {...inRing} />
  ) : (
    frame?.turned && <Roulette cards={frame.turned} size={layout.pileCard} {...inRing} />
  );
  return (
    <InMood mood={moodOf(table)}>
      <TurningContext value={frame?.breadth ?? 1}>
        <CardTable {...{ layout, snapshot, message }}>
          <TableHeader area={layout.header} title={title} note={note} />
          {others.map((other, place) => (
            <Seat
              key={other}
              {...at(statuses, other)}
              area={at(layout.seats, place)}
              seat={other}
              letter={at(letters, other)}
              name={at(table.names, other)}
              cards={at(handSizes, other)}
              points={rules.points === null ? null : scoreOf(table, other)}
              limit={rules.knockoutAt}
              backs={at(backs, other)}
              isPartner={seat !== null && isSameTeam(table, seat, other)}
              isToAct={other === activeSeat}
              isBot={snapshot.botSeats.includes(other) && !table.resigned.includes(other)}
            />
          ))}
          <DirectionRing
            area={middle}
            isTight={layout.pileCard.height < CARD_SIZES.medium.height}
            color={open.table.color}
            direction={open.table.direction}
            penalty={pendingPenalty(open.table)}
          />
          {overPiles ? (
            <Placed area={{ x: middle.x + 1, y: middle.y + 1, ...inRing }}>{overPiles}</Placed>
          ) : (
            <Piles {...{ layout, onDraw }} view={open} />
          )}
          {children}
        </CardTable>
      </TurningContext>
    </InMood>
  );
}

function moodOf({ side, rules }: UnoTable): Mood | undefined {
  if (side === 'dark') return 'dark';
  return rules.knockoutAt === null ? undefined : 'fierce';
}
