import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { unoHighlightsOf } from '../../../../games/uno/classic/text/highlights.ts';
import type { LogEntry } from '../../../../match/history.ts';
import { Menu } from '../../../components/controls/menu.tsx';
import { pageHeight, pageWidth } from '../../../components/layout/page.tsx';
import { useOverlay } from '../../../hooks/use-overlay.ts';
import { useViewport } from '../../../hooks/use-viewport.ts';
import { CardRow, cardsPerRow } from '../../cards/card-row.tsx';
import { CARD_SIZES, cardSizesWithin } from '../../cards/card-sizes.ts';
import { HighlightBanner } from '../table/highlight-banner.tsx';

const BANNER_ROWS = 6;
/** The number of rows reserved for the text and the button on the page that shows a Wild Draw Four challenge. */
const TEXT_ROWS = 7;

interface Props {
  /** The events of a Wild Draw Four challenge, including those that only the challenger may see. */
  readonly events: readonly LogEntry<UnoEvent>[];
  readonly view: UnoView;
  onClose(): void;
}

/** Renders the outcome of a Wild Draw Four challenge, with the challenged hand, which only the challenger sees. */
export function ChallengePage({ events, view, onClose }: Props): ReactElement {
  useOverlay();
  const { columns, rows } = useViewport();
  const width = pageWidth(columns);
  const cards = events.find((event) => event.type === 'shown')?.cards ?? [];
  const details = events.slice(1).map(({ text }) => text);
  const space = pageHeight(rows) - TEXT_ROWS;
  const hasBanner = space >= BANNER_ROWS + CARD_SIZES.medium.height;
  const size = cardSizesWithin(Math.min(CARD_SIZES.large.height, space - (hasBanner ? BANNER_ROWS : 0))).find(
    (one) => cardsPerRow(one, width) >= cards.length || one.height <= CARD_SIZES.medium.height,
  );
  return (
    <Menu
      title={at(events, 0).text}
      keys={{ back: onClose }}
      items={[{ id: 'on', label: 'Play on', about: details.join(' '), onSelect: onClose }]}
    >
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        {hasBanner && (
          <HighlightBanner
            highlight={at(unoHighlightsOf(events, view), 0)}
            table={view.table}
            tick={0}
            width={width}
            height={BANNER_ROWS}
          />
        )}
        <CardRow cards={cards} size={size ?? CARD_SIZES.flat} width={width} />
      </Box>
    </Menu>
  );
}
