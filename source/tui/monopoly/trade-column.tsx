import { Box } from 'ink';
import type { ReactElement } from 'react';
import { windowStart } from '../../core/lists.ts';
import { Cell } from '../components/cell.tsx';
import type { Choice } from '../components/choices.ts';
import { Clickable } from '../components/clickable.tsx';
import { FieldText } from '../components/field-text.tsx';
import { Row } from '../components/row.tsx';
import { SeatChip } from '../components/seat-chip.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import type { TextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { DeedLabel } from './deed-label.tsx';
import type { TradeItem } from './trade-sides.ts';

interface Props extends BoxSize {
  readonly seat: number;
  readonly letter: string;
  readonly name: string;
  readonly items: readonly TradeItem[];
  readonly selected: Choice | undefined;
  /** The field in which this side's cash is being typed. */
  readonly field: TextField | undefined;
  onChoose(item: Choice): void;
}

/** What one side of a trade holds, with a tick on what it gives. It scrolls to the selected item. */
export function TradeColumn({
  seat,
  letter,
  name,
  items,
  selected,
  field,
  width,
  height,
  onChoose,
}: Props): ReactElement {
  const theme = useTheme();
  const rows = height - 1;
  const choices: readonly (Choice | undefined)[] = items;
  const first = windowStart(items.length, rows, choices.indexOf(selected));
  const more = `${first > 0 ? '▲' : ''}${first + rows < items.length ? '▼' : ''}`;
  return (
    <Box {...{ width, height }} flexDirection="column" flexShrink={0} backgroundColor={theme.grounds.panel}>
      <Row gap={1} backgroundColor={theme.grounds.raised}>
        <SeatChip seat={seat} letter={letter} />
        <Cell {...theme.text} bold width="fill">{`${name} gives`}</Cell>
        <Cell {...theme.muted}>{more && `${more} more `}</Cell>
      </Row>
      {items.slice(first, first + rows).map((item) => {
        const isSelected = item === selected;
        const style = isSelected
          ? theme.selected
          : item.isIn
            ? { ...theme.good, bold: true }
            : item.refusal
              ? theme.muted
              : theme.text;
        const isTyping = field !== undefined && item === items[0];
        return (
          <Clickable
            key={item.deed?.index ?? item.label}
            height={1}
            backgroundColor={style.backgroundColor}
            onClick={() => onChoose(item)}
          >
            <Cell {...style}>{`${isSelected ? '❯' : ' '} ${item.refusal ? '   ' : item.isIn ? '[x]' : '[ ]'} `}</Cell>
            {item.deed !== undefined && <DeedLabel deed={item.deed} style={style} isShort={width < 50} />}
            {item.deed === undefined && (
              <Cell {...style} width={isTyping ? undefined : 'fill'}>
                {isTyping ? 'Cash $' : item.label}
              </Cell>
            )}
            {isTyping ? (
              <FieldText field={field} width={8} />
            ) : (
              width > 32 && <Cell {...style}>{` ${item.detail} `}</Cell>
            )}
          </Clickable>
        );
      })}
    </Box>
  );
}
