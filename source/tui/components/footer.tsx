import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { sum } from '../../core/lists.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { bindingsOf, type Handlers, type KeyCommand } from '../keymap.ts';
import { Clickable } from './clickable.tsx';
import { Row } from './row.tsx';

/** A screen's own words for some commands. An empty one leaves the command out of the footer. */
export type Labels = Partial<Record<KeyCommand, string>>;

interface Props {
  readonly keys: Handlers;
  readonly labels?: Labels;
}

const GAP = 2;
const ALWAYS: readonly KeyCommand[] = ['help', 'back', 'quit'];

/** The bottom row: as many of a screen's keys as fit. Those that need no direction can be clicked. */
export function Footer({ keys, labels = {} }: Props): ReactElement {
  const { columns } = useViewport();
  const entries = bindingsOf(keys).flatMap(([command, { footer }]) => {
    const label = labels[command] ?? footer?.[1];
    return footer === undefined || !label ? [] : [{ command, key: footer[0], label }];
  });
  while (sum(entries, ({ key, label }) => key.length + 1 + label.length + GAP) > columns) {
    entries.splice(
      entries.findLastIndex(({ command }) => !ALWAYS.includes(command)),
      1,
    );
  }
  return (
    <Row paddingLeft={1} gap={GAP}>
      {entries.map(({ command, key, label }) => (
        <Clickable
          key={command}
          onClick={command === 'up' || command === 'left' ? undefined : () => keys[command]?.(key)}
        >
          <KeyHint name={key} label={label} />
        </Clickable>
      ))}
    </Row>
  );
}

/** A key, and a word for what it does. */
export const KeyHint = memo(function KeyHint({ name, label }: { name: string; label: string }): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      <Text {...theme.text} bold>
        {name}
      </Text>
      <Text {...theme.muted}> {label}</Text>
    </Text>
  );
});
