import * as v from 'valibot';
import { StoredText } from '../../../core/stored.ts';
import { formatNumber } from '../../../core/text.ts';

/** Validates a stored currency. */
export const StoredCurrency = v.object({ before: StoredText, after: StoredText });

/** What a board writes before and after an amount, with any space. One of the two is empty. */
export type Currency = Readonly<v.InferOutput<typeof StoredCurrency>>;

/** The currency of a board that names none. */
export const DOLLARS: Currency = { before: '$', after: '' };

/** A currency's sign alone. */
export function signOf({ before, after }: Currency): string {
  return (before + after).trim();
}

/** An amount such as `$1,500` or `-20 €`. */
export function formatMoney({ before, after }: Currency, amount: number): string {
  return `${amount < 0 ? '-' : ''}${before}${formatNumber(Math.abs(amount))}${after}`;
}

/** An amount in the currency of a table or a board. */
export function money({ rules }: { readonly rules: { readonly currency: Currency } }, amount: number): string {
  return formatMoney(rules.currency, amount);
}
