import { ok, type Result, refuse } from '../../../../core/result.ts';
import { quote } from '../../../../core/text.ts';
import { type Currency, signOf } from '../../model/money.ts';

/** The largest amount allowed for a price, a rent or a card. */
export const MAX_AMOUNT = 1_000_000;

// Digits such as 000 are not a valid amount: they are what is left when an unquoted 1,000 is split into two cells.
const DIGITS = /(?!0\d\d\b)\d{1,7}|\d{1,3}(?:[, '’.]\d{3}){1,2}|\d{1,2},\d\d,\d{3}/;
const AMOUNT = new RegExp(`^(?:\\+ ?|([^\\d+-]+))?(${DIGITS.source})([.,]0{1,2}|[.,:/]-)?(\\D*)$`);

/** The recognised currency signs. Arbitrary letters are not accepted, or a typo such as `6o` would parse as 6. */
const SIGN = /^(?:[a-z]{0,2}\p{Sc}|(?:kr|zł|kč|ft|s?fr|f|dm|lei|rs|rp|rm|r|m|tl|pts|лв|руб|грн|дин)\.?|円|元|원)$/iu;

/** Parses the amounts of money in a board's files, and checks that they all use one currency. */
export class AmountParser {
  private sign = '';
  private firstWritten: Currency | undefined;

  /** The board's currency. Its sign goes before or after the number, copying the board files' first use of it. */
  get currency(): Currency | undefined {
    const { sign, firstWritten } = this;
    return firstWritten ?? (sign === '' ? undefined : currencyFromSign(sign));
  }

  /** Sets the board's currency sign, so that amounts may use it even if it is not a well-known one such as `£`. */
  declare(sign: string): void {
    this.sign = sign;
  }

  /** Parses a whole amount such as `60`, `60.0`, `£60`, `60 kr` or `1,100`. An error describes what was expected. */
  read(text: string): Result<number> {
    const [, before = '', digits = '', decimals = '', after = ''] = AMOUNT.exec(text) ?? [];
    const amount = Number.parseInt(digits.replace(/\D/g, ''), 10);
    const signs = [before.trim(), after.trim()].filter((sign) => sign !== '');
    // In an amount, a dot is a thousands separator only before a decimal comma, or with a currency other than $ or £.
    const isAmbiguous = digits.includes('.') && !decimals.startsWith(',') && /^[$£]?$/.test(signs.join(''));
    if (!(amount <= MAX_AMOUNT) || isAmbiguous || !signs.every((sign) => this.isSign(sign))) {
      const advice = /\d\.\d{3}\b/.test(text)
        ? `; if the dot separates thousands, write ${text.replace(/\D/g, '')}`
        : '';
      return refuse(`a whole amount from 0 to 1,000,000, not ${quote(text)}${advice}`);
    }
    const written = { before, after: before === '' ? after : '' };
    this.sign ||= signOf(written);
    const other = signs.find((sign) => keyOf(sign) !== keyOf(this.sign));
    if (other)
      return refuse(`an amount in ${this.sign}, not in ${other}: all of a board's files must use one currency`);
    if (signs.length > 0) this.firstWritten ??= written;
    return ok(amount);
  }

  /** Whether text is a currency sign such as `£`, a currency code such as `GBP`, or the board's own sign. */
  isSign(sign: string): boolean {
    return SIGN.test(sign) || isCurrencyCode(sign) || (sign !== '' && keyOf(sign) === keyOf(this.sign));
  }
}

/**
 * Returns how many times larger a sum of money on a custom board is than the same sum on the standard board, rounded to
 * 1, 10, 100 and so on. For example, a salary of 15,000 against the standard 200 gives 100.
 */
export function scaleOf(amount: number, standard: number): number {
  return 10 ** Math.round(Math.log10(Math.max(1, amount / standard)));
}

/** Parses an amount of money in any currency. Returns null if the text is not an amount. */
export function parseAmount(text: string): number | null {
  const amount = new AmountParser().read(text);
  return amount.ok ? amount.value : null;
}

/** Returns the default format for a currency sign: a symbol goes before the number, and letters go after it. */
export function currencyFromSign(sign: string): Currency {
  return /\p{Sc}/u.test(sign) ? { before: sign, after: '' } : { before: '', after: ` ${sign}` };
}

function isCurrencyCode(sign: string): boolean {
  return sign.length === 3 && Intl.supportedValuesOf('currency').includes(sign.toUpperCase());
}

/** Normalises a currency sign, so that "GBP" equals "£" and "Kr" equals "kr.". */
function keyOf(sign: string): string {
  const style = { style: 'currency', currency: sign, currencyDisplay: 'narrowSymbol' } as const;
  const symbol = isCurrencyCode(sign) ? new Intl.NumberFormat('en', style).formatToParts(0)[0]?.value : undefined;
  return (symbol ?? sign).toLowerCase().replace(/(?<=.)\.$/, '');
}
