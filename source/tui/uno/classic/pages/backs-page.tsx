import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../../core/lists.ts';
import { type Card, otherSide } from '../../../../games/uno/card.ts';
import { isSameTeam } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { Pager } from '../../../components/controls/pager.tsx';
import { pageWidth } from '../../../components/layout/page.tsx';
import { textRows } from '../../../components/text/paragraph.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { type Style, seatColor } from '../../../theme.ts';
import { chipRows } from '../../cards/card-chips.tsx';

/** Renders a page that lists the backs of the other players' cards in Uno Flip, however many there are. */
export function BacksPage({ view, onClose }: { readonly view: UnoView; onClose(): void }): ReactElement {
  const theme = useTheme();
  const width = pageWidth(useViewport().columns);
  const { table, backs, drawPileBack } = view;
  const section = (title: string, cards: readonly Card[], style: Style): ReactNode[] =>
    cards.length === 0 ? [] : [...textRows(title, width, style), ...chipRows(cards, width), null];
  const rows = [
    ...backs.flatMap((cards, seat) => {
      const partner = view.seat !== null && isSameTeam(table, seat, view.seat) ? ', your partner' : '';
      return section(`${at(table.names, seat)}${partner}`, cards, { color: seatColor(theme, seat), bold: true });
    }),
    ...section('The next card to draw', drawPileBack === null ? [] : [drawPileBack], theme.muted),
  ];
  return <Pager title={`After a Flip to the ${otherSide(table.side)} side`} rows={rows} onClose={onClose} />;
}
