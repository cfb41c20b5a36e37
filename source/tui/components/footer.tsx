import type { ReactElement } from 'react';
import { sum } from '../../core/lists.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { bindingsOf, type Handlers, type KeyCommand } from '../keymap.ts';
import { bold, dim, joined, line, styled } from '../text/line.ts';
import { Lines } from './lines.tsx';

/** A screen's own words for some commands. An empty one leaves the command out of the footer. */
export type Labels = Partial<Record<KeyCommand, string>>;

interface Props {
  readonly keys: Handlers;
  readonly labels?: Labels;
}

const GAP = '  ';
const ALWAYS: readonly KeyCommand[] = ['help', 'back', 'quit'];

/** The bottom row: as many of a screen's keys as fit. Those that need no direction can be clicked. */
export function Footer({ keys, labels = {} }: Props): ReactElement {
  const { columns } = useViewport();
  const entries = bindingsOf(keys).flatMap(([command, { footer }]) => {
    const label = labels[command] ?? footer?.[1];
    return footer === undefined || !label ? [] : [{ command, key: footer[0], label }];
  });
  while (sum(entries, ({ key, label }) => key.length + 1 + label.length + GAP.length) > columns) {
    entries.splice(
      entries.findLastIndex(({ command }) => !ALWAYS.includes(command)),
      1,
    );
  }
  const parts = entries.map(({ command, key, label }) => {
    const onClick = command === 'up' || command === 'left' ? undefined : (): void => keys[command]?.(key);
    return styled({ onClick }, bold(key), dim(` ${label}`));
  });
  return <Lines lines={[line(' ', joined(parts, GAP))]} width={columns} />;
}
