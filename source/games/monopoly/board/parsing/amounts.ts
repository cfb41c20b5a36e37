import { ok, type Result, refuse } from '../../../../core/result.ts';
import { quote } from '../../../../core/text.ts';
import { type Currency, signOf } from '../../model/money.ts';

/** The most that a price, rent or card may be for. */
export const MAX_AMOUNT = 1_000_000;

// A group such as 000 is no amount: it is what an unquoted 1,000 leaves in the next cell.
const DIGITS = /(?!0\d\d\b)\d{1,7}|\d{1,3}(?:[, '’.]\d{3}){1,2}|\d{1,2},\d\d,\d{3}/;
const AMOUNT = new RegExp(`^(?:\\+ ?|([^\\d+-]+))?(${DIGITS.source})([.,]0{1,2}|[.,:/]-)?(\\D*)$`);

/** Not just any letters make a sign, or a slip such as `6o` would be read as six of something. */
const SIGN = /^(?:[a-z]{0,2}\p{Sc}|(?:kr|zł|kč|ft|s?fr|f|dm|lei|rs|rp|rm|r|m|tl|pts|лв|руб|грн|дин)\.?|円|元|원)$/iu;

/** Reads a board's amounts, which must all be in one currency. */
export class Amounts {
  private sign = '';
  private firstWritten: Currency | undefined;

  /** The board's currency, with its sign placed as in its first amount. */
  get currency(): Currency | undefined {
    const { sign, firstWritten } = this;
    return firstWritten ?? (sign === '' ? undefined : currencyFromSign(sign));
  }

  /** Makes a sign the board's own. It may then be any. */
  declare(sign: string): void {
    this.sign = sign;
  }

  /** The whole amount that `60`, `60.0`, `£60`, `60 kr` or `1,100` stands for. A refusal says what was expected. */
  read(text: string): Result<number> {
    const [, before = '', digits = '', decimals = '', after = ''] = AMOUNT.exec(text) ?? [];
    const amount = Number.parseInt(digits.replace(/\D/g, ''), 10);
    const signs = [before.trim(), after.trim()].filter((sign) => sign !== '');
    // The dot is a thousands separator before a decimal comma, or with a currency other than $ or £.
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

  /** Whether some text is a currency's sign or code. */
  isSign(sign: string): boolean {
    return SIGN.test(sign) || isCurrencyCode(sign) || (sign !== '' && keyOf(sign) === keyOf(this.sign));
  }
}

/** How many times the standard board's an amount is, to the nearest power of ten. It is never less than 1. */
export function scaleOf(amount: number, standard: number): number {
  return 10 ** Math.round(Math.log10(Math.max(1, amount / standard)));
}

/** The amount that some text stands for, in any currency, or null. */
export function amountIn(text: string): number | null {
  const amount = new Amounts().read(text);
  return amount.ok ? amount.value : null;
}

/** The currency of a sign that stands alone: a symbol goes before an amount, and letters after it. */
export function currencyFromSign(sign: string): Currency {
  return /\p{Sc}/u.test(sign) ? { before: sign, after: '' } : { before: '', after: ` ${sign}` };
}

function isCurrencyCode(sign: string): boolean {
  return sign.length === 3 && Intl.supportedValuesOf('currency').includes(sign.toUpperCase());
}

/** What all spellings of a currency share, such as "GBP" and "£", or "Kr" and "kr.". */
function keyOf(sign: string): string {
  const style = { style: 'currency', currency: sign, currencyDisplay: 'narrowSymbol' } as const;
  const symbol = isCurrencyCode(sign) ? new Intl.NumberFormat('en', style).formatToParts(0)[0]?.value : undefined;
  return (symbol ?? sign).toLowerCase().replace(/(?<=.)\.$/, '');
}
