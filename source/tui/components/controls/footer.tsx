import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { type BindingName, bindingsOf, type Handlers } from '../../keymap.ts';
import { Row } from '../layout/row.tsx';
import { Clickable } from './clickable.tsx';

/** A screen's own words for some commands. An empty one leaves the command out of the footer. */
export type Labels = Partial<Record<BindingName, string>>;

interface Props {
  readonly keys: Handlers;
  readonly labels?: Labels;
}

interface Entry {
  readonly command: BindingName;
  readonly key: string;
  readonly label: string;
}

const GAP = 2;
/** The commands that a click cannot give, because they depend on which of their keys is pressed. */
const NEED_MORE: readonly BindingName[] = ['up', 'left', 'amount'];
const ALWAYS: readonly BindingName[] = ['help', 'back', 'quit'];

/** The bottom row: as many of a screen's keys as fit. Most can be clicked. */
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
  const onPress = useStableHandler(({ command, key }: Entry) => keys[command]?.(key));
  return <Entries entries={entries} onPress={onPress} />;
}

const Entries = memo(
  function Entries({ entries, onPress }: { entries: readonly Entry[]; onPress(entry: Entry): void }): ReactElement {
    return (
      <Row paddingLeft={1} gap={GAP}>
        {entries.map((entry, place) => (
          <Clickable
            key={entry.command}
            meaning={JSON.stringify(entries.slice(0, place + 1))}
            onClick={NEED_MORE.includes(entry.command) ? undefined : () => onPress(entry)}
          >
            <KeyHint name={entry.key} label={entry.label} />
          </Clickable>
        ))}
      </Row>
    );
  },
  (before, after) => JSON.stringify(before.entries) === JSON.stringify(after.entries),
);

/** A key, and a word for what it does. */
export function KeyHint({ name, label }: { readonly name: string; readonly label: string }): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      <Text {...theme.text} bold>
        {name}
      </Text>
      <Text {...theme.muted}> {label}</Text>
    </Text>
  );
}
