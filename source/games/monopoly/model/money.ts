import * as v from 'valibot';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { StoredText } from '../../../core/stored.ts';
import { formatNumber, parseWholeNumber, quote } from '../../../core/text.ts';

/** The schema of a board's currency. */
export const StoredCurrency = v.object({ before: StoredText, after: StoredText });

/** A currency as the text before and after an amount, including any space. One of the two strings is empty. */
export type Currency = Readonly<v.InferOutput<typeof StoredCurrency>>;

/** The default currency, for a board that does not specify one. */
export const DOLLARS: Currency = { before: '$', after: '' };

/** Returns a currency's symbol, such as `$`, without any spaces. */
export function signOf({ before, after }: Currency): string {
  return (before + after).trim();
}

/** Formats an amount of money in a currency, such as `$1,500` or `-20 €`. */
export function formatMoney({ before, after }: Currency, amount: number): string {
  return `${amount < 0 ? '-' : ''}${before}${formatNumber(Math.abs(amount))}${after}`;
}

/** Formats an amount of money in the currency of a game or a board. */
export function money({ rules }: { readonly rules: { readonly currency: Currency } }, amount: number): string {
  return formatMoney(rules.currency, amount);
}

/** Parses a typed amount, such as `150` or `$1,500`. A comma may only separate thousands. */
export function parseMoney(currency: Currency, text: string): Result<number> {
  const digits = text.replace(signOf(currency), '').replace(/^\$/, '').trim();
  const amount = parseWholeNumber(/^\d{1,3}(?:,\d{3})+$/.test(digits) ? digits.replaceAll(',', '') : digits);
  return amount === null
    ? refuse(`an amount must be a whole number, such as ${formatMoney(currency, 150)}, not ${quote(digits)}`)
    : ok(amount);
}
