import { useMemo } from 'react';
import { at, range } from '../../../../core/lists.ts';
import { capitalize, formatTeams } from '../../../../core/text.ts';
import { clip } from '../../../../core/width.ts';
import { gameById } from '../../../../games/catalog.ts';
import { houseRulesOf, isTwoSided } from '../../../../games/uno/classic/model/rule-sets.ts';
import { isSameTeam, scoreOf, TEAMS } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoTable, UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { seatLetters } from '../../../components/players/seat-letters.ts';
import { useIsTouch } from '../../../hooks/use-touch.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { headerRowsFor } from '../../table/card-table.tsx';
import { layOutTable, type TableLayout } from '../../table/layout.ts';
import { type SeatStatus, seatStatuses } from './seat-status.ts';

const MAX_NAME_WIDTH = 11;

/** Uno's table as it is arranged for one seat, or for a spectator. */
export interface Arrangement {
  /** The seat whose place is at the bottom. At a shared keyboard, that is not always the seat of the view. */
  readonly seat: number | null;
  readonly layout: TableLayout;
  readonly title: string;
  /** The header's note on the teams and the house rules. */
  readonly note: string;
  /** The seats that are drawn round the piles, in the order of the layout's areas for them. */
  readonly others: readonly number[];
  readonly letters: readonly string[];
  readonly statuses: readonly SeatStatus[];
}

/** Arranges Uno's table for the window, with the given seat's place at the bottom. */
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
  const note = describeSetting(view.table);
  // The header has room for the longer of the sides' names, so that a Flip moves nothing.
  const headerRows = headerRowsFor(title, describeSetting({ ...view.table, side: 'light' }), {
    width: columns,
    height: rows - 1,
  });
  const isTouch = useIsTouch();
  const hasHand = seat !== null;
  const hasBacks = hasHand && isTwoSided(rules);
  const layout = useMemo(
    () =>
      layOutTable(
        { width: columns, height: rows - 1 },
        { headerRows, seats: others.length, hasHand, hasBacks, isTouch, isSpread: false },
      ),
    [columns, rows, headerRows, others.length, hasHand, hasBacks, isTouch],
  );
  const statuses = useMemo(() => seatStatuses(log, view), [log, view]);
  const letters = useMemo(() => seatLetters(players), [players]);
  return { seat, layout, title, note, others, letters, statuses };
}

/** Describes what sets a table apart from the plain game: the side in play, the limit, the teams and house rules. */
function describeSetting(table: UnoTable): string {
  const { rules } = table;
  const house = houseRulesOf(rules).map(({ label }) => label);
  const notes = [
    ...(isTwoSided(rules) ? [`${capitalize(table.side)} side`] : []),
    ...(rules.knockoutAt === null ? [] : [`${rules.knockoutAt} cards and you are out`]),
    ...(rules.teams ? [formatTeams(TEAMS, table.names)] : []),
    ...house,
  ];
  return notes.join(' · ') || (rules.points === null ? 'no house rules' : '');
}

/** Describes the points of a seat and of its best opponent, the higher first. A spectator gets only the leader's. */
function describeLead(table: UnoTable, seat: number | null): string {
  const ranked = [...table.names.keys()].sort((one, other) => scoreOf(table, other) - scoreOf(table, one));
  if (scoreOf(table, at(ranked, 0)) === 0) return 'no points yet';
  const rival = ranked.find(
    (other) => (seat === null || !isSameTeam(table, other, seat)) && !table.resigned.includes(other),
  );
  return ranked
    .filter((one) => one === seat || one === rival)
    .map((one) => `${one === seat ? 'you' : clip(at(table.names, one), MAX_NAME_WIDTH)} ${scoreOf(table, one)}`)
    .join(', ');
}
