import { maxBy } from '../../../core/lists.ts';
import { quote } from '../../../core/text.ts';
import { type Currency, signOf } from '../money.ts';

/** The most that a price, rent or card may be for. */
export const MAX_AMOUNT = 1_000_000;

const DIGITS = /\d{1,7}|\d{1,3}(?:[, '’.]\d{3}){1,2}|\d{1,2},\d\d,\d{3}/;
const AMOUNT = new RegExp(`^(?:\\+ ?|([^\\d+-]+))?(${DIGITS.source})([.,]0{1,2}|[.,:/]-)?(\\D*)$`);

/** Not just any letters make a sign, or a slip such as `6o` would be read as six of something. */
const SIGN = /^(?:[a-z]{0,2}\p{Sc}|(?:kr|zł|kč|ft|s?fr|f|dm|lei|rs|rp|rm|r|tl|pts|лв|руб|грн|дин)\.?|円|元|원)$/iu;

/** Reads a board's amounts, and notes the signs that they are written with. */
export class Amounts {
  private readonly written: Currency[] = [];
  private declared = '';

  /** Each sign that has been declared or read, once. */
  get signs(): string[] {
    const signs = [this.declared || [], this.written.map(signOf)].flat();
    return [...new Map(signs.map((sign) => [keyOf(sign), sign])).values()];
  }

  /** The board's currency: the declared one or else the commonest, placed as its first amount places it. */
  get currency(): Currency | undefined {
    const withSign = (sign: string): Currency[] => this.written.filter((one) => keyOf(signOf(one)) === keyOf(sign));
    const sign = this.declared || maxBy(this.signs, (one) => withSign(one).length);
    return sign === undefined ? undefined : (withSign(sign)[0] ?? usualPlaceOf(sign));
  }

  /** Makes a sign the board's own. It may then be any. */
  declare(sign: string): void {
    this.declared = sign;
  }

  /** The whole amount that `60`, `60.0`, `£60`, `60 kr` or `1,100` stands for, or null. */
  read(text: string): number | null {
    const [, before = '', digits = '', decimals = '', after = ''] = AMOUNT.exec(text) ?? [];
    const amount = Number.parseInt(digits.replace(/\D/g, ''), 10);
    const signs = [before.trim(), after.trim()].filter((sign) => sign !== '');
    if (!(amount <= MAX_AMOUNT) || !signs.every((sign) => this.isSign(sign))) return null;
    // A bare 1.100 could be either. It parts thousands before a decimal comma, or with a sign of the lands that write so.
    if (digits.includes('.') && !decimals.startsWith(',') && /^[$£]?$/.test(signs.join(''))) return null;
    if (signs.length > 0) this.written.push({ before, after: before === '' ? after : '' });
    return amount;
  }

  /** Takes a sign that stands alone, as in the title "Price (£)", for one more amount. Says whether it is one. */
  readSign(sign: string): boolean {
    if (sign === '' || !this.isSign(sign)) return false;
    this.written.push(usualPlaceOf(sign));
    return true;
  }

  private isSign(sign: string): boolean {
    if (SIGN.test(sign) || keyOf(sign) === keyOf(this.declared)) return true;
    return sign.length === 3 && Intl.supportedValuesOf('currency').includes(sign.toUpperCase());
  }
}

/** What a text should have been in order to be an amount, for a message. */
export function amountExpected(text: string): string {
  const advice = /\d\.\d{3}\b/.test(text) ? `; if its point parts thousands, write ${text.replace(/\D/g, '')}` : '';
  return `a whole amount from 0 to 1,000,000, not ${quote(text)}${advice}`;
}

/** How many times the standard board's an amount is, to the nearest power of ten. It is never less than 1. */
export function scaleOf(amount: number, standard: number): number {
  return 10 ** Math.round(Math.log10(Math.max(1, amount / standard)));
}

/** The amount that some text stands for, or null, without a note of its sign. */
export function amountIn(text: string): number | null {
  return new Amounts().read(text);
}

function usualPlaceOf(sign: string): Currency {
  return /\p{Sc}/u.test(sign) ? { before: sign, after: '' } : { before: '', after: ` ${sign}` };
}

function keyOf(sign: string): string {
  return sign.toLowerCase().replace(/(?<=.)\.$/, '');
}
