import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { capitalize } from '../../../core/text.ts';
import type { KeyName } from '../../../terminal/input/keys.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { type BindingName, bindingsOf, type Handlers } from '../../keymap.ts';
import { Row } from '../layout/row.tsx';
import { type Tool, Tools } from '../touch/toolbar.tsx';
import { Clickable } from './clickable.tsx';

/** A screen's overrides for the footer's labels of key bindings. An empty label hides the binding from the footer. */
export type FooterLabels = Partial<Record<BindingName, string>>;

interface Props {
  readonly keys: Handlers;
  readonly labels?: FooterLabels;
  /** A screen's own buttons for the toolbar, which follow the one that goes back. */
  readonly tools?: readonly Tool[];
}

interface EntryProps {
  readonly name: BindingName;
  readonly keyName: string;
  readonly label: string;
  /** The column at which the entry ends. A click is ignored just after an entry has shifted. */
  readonly end: number;
  onPress(name: BindingName, key: string): void;
}

const GAP = 2;
/** The footer's key hints that cannot be clicked, because each stands for several keys, such as ↑↓ or 0-9. */
const UNCLICKABLE: readonly BindingName[] = ['up', 'left', 'amount', 'deed'];
/** The key bindings that have a button in the toolbar. Whatever any other key does has a button or an item elsewhere. */
const TOOLS: readonly (readonly [BindingName, label: string])[] = [
  ['holdings', 'Holdings'],
  ['backs', 'Backs'],
  ['scores', 'Scores'],
  ['log', 'Log'],
  ['copy', 'Copy link'],
  ['help', 'Rules'],
  ['room', 'Players'],
  ['chat', 'Chat'],
];
const ALWAYS_SHOWN: readonly BindingName[] = ['help', 'back', 'quit'];

/** Renders the bottom row of a screen, which lists its keys. A touch screen gets buttons in its toolbar instead. */
export function Footer({ keys, labels = {}, tools = [] }: Props): ReactElement {
  if (!useIsTouch()) return <KeyHints keys={keys} labels={labels} />;
  const toolFor = (name: BindingName, label: string | undefined): Tool[] =>
    label && labels[name] !== '' && keys[name] ? [{ label, run: () => keys[name]?.('') }] : [];
  const back = toolFor('back', capitalize(labels.back ?? 'back'));
  return <Tools tools={[...back, ...tools, ...TOOLS.flatMap(([name, label]) => toolFor(name, label))]} />;
}

/** Renders the footer of a screen whose text field is open. */
export function FieldFooter({ field }: { readonly field: TextField }): ReactElement {
  const isAmount = field.question?.isAmount;
  const tool = (label: string, key: KeyName): Tool => ({ label, isMain: key === 'Enter', run: () => field.press(key) });
  const steps = isAmount ? [tool('-10', '↓'), tool('+10', '↑'), tool('+100', 'PgUp')] : [];
  if (useIsTouch()) return <Tools tools={[tool('Cancel', 'Esc'), ...steps, tool('OK', 'Enter')]} />;
  return (
    <Row paddingLeft={1} gap={GAP}>
      <KeyHint name="Enter" label="done" />
      {isAmount && <KeyHint name="↑↓" label="by 10" />}
      <KeyHint name="Esc" label="cancel" />
    </Row>
  );
}

/** Renders as many of a screen's key bindings as fit in a row. Most of them can be clicked. */
function KeyHints({ keys, labels }: Required<Omit<Props, 'tools'>>): ReactElement {
  const { columns } = useViewport();
  const entries = bindingsOf(keys).flatMap(([name, { footer }]) => {
    const label = labels[name] ?? footer?.[1];
    return footer === undefined || !label ? [] : [{ name, key: footer[0], label }];
  });
  const [first, second] = entries;
  if (first?.name === 'up' && first.label === second?.label) entries.splice(0, 2, { ...first, key: '←↑↓→' });
  while (sum(entries, ({ key, label }) => key.length + 1 + label.length + GAP) > columns) {
    entries.splice(
      entries.findLastIndex(({ name }) => !ALWAYS_SHOWN.includes(name)),
      1,
    );
  }
  const onPress = useStableHandler((name: BindingName, key: string) => keys[name]?.(key));
  let column = 0;
  return (
    <Row paddingLeft={1} gap={GAP}>
      {entries.map(({ name, key, label }) => {
        column += key.length + 1 + label.length + GAP;
        return <Entry key={name} name={name} keyName={key} label={label} end={column} onPress={onPress} />;
      })}
    </Row>
  );
}

const Entry = memo(function Entry({ name, keyName, label, end, onPress }: EntryProps): ReactElement {
  return (
    <Clickable
      meaning={`${end} ${label}`}
      onClick={UNCLICKABLE.includes(name) ? undefined : () => onPress(name, keyName)}
    >
      <KeyHint name={keyName} label={label} />
    </Clickable>
  );
});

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
