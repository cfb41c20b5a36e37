import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { type BindingName, bindingsOf, type Handlers } from '../../keymap.ts';
import { Row } from '../layout/row.tsx';
import { Clickable } from './clickable.tsx';

/** A screen's overrides for the footer's labels of key bindings. An empty label hides the binding from the footer. */
export type FooterLabels = Partial<Record<BindingName, string>>;

interface Props {
  readonly keys: Handlers;
  readonly labels?: FooterLabels;
}

interface Entry {
  readonly name: BindingName;
  readonly key: string;
  readonly label: string;
}

const GAP = 2;
/** The footer's key hints that cannot be clicked, because each stands for several keys, such as ↑↓ or 0-9. */
const UNCLICKABLE: readonly BindingName[] = ['up', 'left', 'amount'];
const ALWAYS_SHOWN: readonly BindingName[] = ['help', 'back', 'quit'];

/** Renders the bottom row of a screen, with as many of its key bindings as fit. Most of them can be clicked. */
export function Footer({ keys, labels = {} }: Props): ReactElement {
  const { columns } = useViewport();
  const entries = bindingsOf(keys).flatMap(([name, { footer }]) => {
    const label = labels[name] ?? footer?.[1];
    return footer === undefined || !label ? [] : [{ name, key: footer[0], label }];
  });
  while (sum(entries, ({ key, label }) => key.length + 1 + label.length + GAP) > columns) {
    entries.splice(
      entries.findLastIndex(({ name }) => !ALWAYS_SHOWN.includes(name)),
      1,
    );
  }
  const onPress = useStableHandler(({ name, key }: Entry) => keys[name]?.(key));
  return <Entries entries={entries} onPress={onPress} />;
}

const Entries = memo(
  function Entries({ entries, onPress }: { entries: readonly Entry[]; onPress(entry: Entry): void }): ReactElement {
    return (
      <Row paddingLeft={1} gap={GAP}>
        {entries.map((entry, place) => (
          <Clickable
            key={entry.name}
            meaning={JSON.stringify(entries.slice(0, place + 1))}
            onClick={UNCLICKABLE.includes(entry.name) ? undefined : () => onPress(entry)}
          >
            <KeyHint name={entry.key} label={entry.label} />
          </Clickable>
        ))}
      </Row>
    );
  },
  (before, after) => JSON.stringify(before.entries) === JSON.stringify(after.entries),
);

/** Renders a key's name and a short label for what it does. */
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
