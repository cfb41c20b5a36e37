import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Buttons, widthOfButtons } from '../../../components/controls/buttons.tsx';
import type { Choice } from '../../../components/controls/choices.ts';
import { Placed } from '../../../components/layout/placed.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { SwipeHint } from '../../../components/touch/swipe-hint.tsx';
import { useScrollWindow } from '../../../hooks/use-scroll-window.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { TARGET, useIsTouch, useTargetRows } from '../../../hooks/use-touch.ts';
import { keyed } from '../../../react-keys.ts';
import { ColumnHeading, type ColumnProps } from '../column-heading.tsx';
import { OfferedDeeds, SMALL_CARD_ROWS } from '../offered-deeds.tsx';
import { EntryItem } from './entry-item.tsx';
import type { EntryLayout } from './entry-layout.ts';
import { visibleEntryRows } from './entry-layout.ts';

interface Props extends ColumnProps {
  readonly cash: Choice;
  readonly entries: EntryLayout;
  readonly selected: Choice | undefined;
  onChoose(choice: Choice): void;
}

/** Renders one side of a draft: a heading with the button for its cash, above all that its player could put in. */
export function DraftColumn({ cash, entries: { rows, perRow }, selected, onChoose, ...props }: Props): ReactElement {
  const { trade, terms, side, width, height } = props;
  const { table } = trade.snapshot.view;
  const theme = useTheme();
  const selectedRow = rows.findIndex((row) => row.some(({ choice }) => choice === selected));
  const itemRows = useTargetRows();
  const isTouch = useIsTouch();
  const visible = visibleEntryRows(height, isTouch);
  const first = useScrollWindow(rows.length, visible, selectedRow);
  const below = rows.length - first - visible;
  const spareRows = height - 1 - (rows.length + 1) * itemRows;
  const more = (arrow: string, y: number): ReactElement => (
    <Placed area={{ x: width - 1, y, width: 1, height: 1 }}>
      <Text {...theme.accent}>{arrow}</Text>
    </Placed>
  );
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0}>
      <ColumnHeading {...props} height={itemRows} reserved={widthOfButtons([cash])}>
        <Buttons
          groups={[[cash]]}
          {...{ selected, onChoose }}
          width={Math.max(widthOfButtons([cash]), TARGET.width)}
          maxRows={1}
        />
      </ColumnHeading>
      {keyed(rows.slice(first, first + visible)).map(([key, row]) => (
        <Row key={key} height={itemRows}>
          {row.map((entry) => (
            <EntryItem
              key={entry.choice.id}
              table={table}
              entry={entry}
              width={Math.floor(width / perRow)}
              isSelected={entry.choice === selected}
              onChoose={onChoose}
            />
          ))}
        </Row>
      ))}
      {spareRows >= SMALL_CARD_ROWS && (
        <Box flexGrow={1} alignItems="flex-end">
          <OfferedDeeds table={table} squares={terms[side].deeds} width={width} height={spareRows} />
        </Box>
      )}
      {isTouch && visible < rows.length && <SwipeHint above={first} below={below} />}
      {!isTouch && first > 0 && more('↑', 1)}
      {!isTouch && below > 0 && more('↓', height - 1)}
    </Box>
  );
}
