import { signOf } from '../../model/money.ts';
import type { Table } from '../../model/table.ts';

/** Rewrites each amount in a typed line, whichever side of it the board's currency symbol is on, as `$` and digits. */
export function inDollars({ rules: { currency } }: Table, line: string): string {
  const sign = signOf(currency).replace(/[$()*.?[\\\]^{|}]/g, '\\$&');
  // Every dot and comma between the digits stays with the amount, so that a fraction cannot pass for another item.
  const digits = '(\\d+(?:[.,]\\d+)*)';
  // In `3 £ 100`, the £ goes with 100 if the board writes its symbol before amounts, and otherwise with 3.
  const [before, after] = [`(?<![^ ,])${sign} ?${digits}`, `(?<!\\d[.,]?)${digits} ?${sign}(?![^ ,])`];
  const patterns = currency.before === '' ? [after, before] : [before, after];
  return patterns.reduce((text, pattern) => text.replace(new RegExp(pattern, 'gi'), '$$$1'), line);
}
