import type { ReactElement, ReactNode } from 'react';
import { sum } from '../../core/lists.ts';
import { widthOf } from '../../core/width.ts';
import { describeObjective } from '../../lobby/protocol/wording/tour-words.ts';
import type { TourProgress } from '../../tour/progress.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { TopStrip } from '../components/layout/top-strip.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';

const GAP = 2;

/** Renders the objectives of a table of the Tour above its game, each with a star that is full while it is met. */
export function ObjectivesStrip({
  tour,
  children,
}: {
  readonly tour: TourProgress | null;
  readonly children: ReactNode;
}): ReactElement {
  const theme = useTheme();
  const { columns } = useViewport();
  const objectives = tour?.objectives ?? [];
  const texts = objectives.map((one) => `${one.isMet ? '★' : '☆'} ${describeObjective(one)}`);
  const spare = columns + GAP - sum(texts, (text) => widthOf(text) + GAP);
  const title = `${tour?.title}:`;
  const strip = (
    <Row gap={GAP}>
      {spare >= widthOf(title) + GAP && <Cell {...theme.muted}>{title}</Cell>}
      {objectives.map(({ text, isMet }, place) => (
        <Cell key={text} {...(isMet ? theme.accent : theme.text)} bold={place === 0}>
          {spare >= 0 || place === 0 ? texts[place] : texts[place]?.[0]}
        </Cell>
      ))}
    </Row>
  );
  return (
    <TopStrip rows={Number(tour !== null)} strip={tour !== null && strip}>
      {children}
    </TopStrip>
  );
}
