import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { formatCount } from '../../../core/text.ts';
import { type BuyableSquare, deedsAmong } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import { type Mark, Picture } from '../../components/text/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle, filledStyle, type Theme } from '../../theme.ts';
import { groupBySet } from '../board/deed-sets.ts';
import { squareColor, squareSymbol } from '../board/square-style.ts';

interface Props {
  readonly squares: readonly Square[];
  readonly seat: number;
  readonly width: number;
}

const LABEL = 'Deeds ';

/** Renders a mark for every deed on the board, by set, with a player's own in colour. */
export const SetProgress = memo(function SetProgress({ squares, seat, width }: Props): ReactElement {
  const theme = useTheme();
  const sets = groupBySet(deedsAmong(squares)).map((set) => set.map((deed) => deedMark(deed, seat, theme)));
  const spaced = sets.flatMap((set) => [{ text: ' ' }, ...set]).slice(1);
  const room = width - LABEL.length;
  const marks = spaced.length <= room ? spaced : sets.flat();
  if (marks.length > room) return <DeedCount {...{ squares, seat, width }} />;
  return (
    <>
      <Cell {...theme.muted}>{LABEL}</Cell>
      <Picture width={marks.length} height={1} markAt={(x) => at(marks, x)} />
    </>
  );
});

/** Renders how many deeds a player has, and a house in the colour of each of their whole sets. */
export const DeedCount = memo(function DeedCount({ squares, seat, width }: Props): ReactElement {
  const theme = useTheme();
  const own = deedsAmong(squares).filter(({ owner }) => owner === seat);
  const count = own.length === 0 ? '' : formatCount(own.length, 'deed');
  const wholeSets = groupBySet(own).flatMap(([first]) =>
    first instanceof PropertySquare && first.isSetComplete(squares) ? [first] : [],
  );
  return (
    <Row width={width}>
      <Cell {...theme.muted} width={count.length + 1}>
        {count}
      </Cell>
      {wholeSets.slice(0, width - count.length - 1).map((street) => (
        <Cell key={street.index} {...filledStyle(theme, squareColor(theme, street))}>
          ▲
        </Cell>
      ))}
    </Row>
  );
});

function deedMark(deed: BuyableSquare, seat: number, theme: Theme): Mark {
  if (deed.owner !== seat) return { text: '·', ...theme.muted };
  const { background, ink } = bandStyle(theme, squareColor(theme, deed));
  const text = deed.mortgaged ? 'm' : deed.houses > 0 ? '▲' : squareSymbol(deed) || (theme.isPainted ? ' ' : '■');
  return { text, ...ink, backgroundColor: background };
}
