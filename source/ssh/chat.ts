import { cleanText } from '../core/text.ts';
import type { Allowance } from './allowance.ts';

const REMARKS_KEPT = 50;

/** A line of a table's chat. News of the table itself has no speaker. */
export interface Remark {
  readonly speaker: string | null;
  readonly text: string;
}

/** The latest remarks at one table. */
export class Chat {
  remarks: readonly Remark[] = [];
  private readonly maxLength: number;

  constructor(maxLength: number) {
    this.maxLength = maxLength;
  }

  /** Adds a person's words, out of their allowance. Returns why it cannot, or null. */
  say(speaker: string, words: string, allowance: Allowance): string | null {
    if (words.length > this.maxLength) return `a message can have at most ${this.maxLength} characters`;
    const text = cleanText(words);
    if (text === '') return null;
    if (!allowance.spend(1)) return 'too many messages: wait a moment';
    this.add({ speaker, text });
    return null;
  }

  /** Adds a remark, and forgets the oldest if there are too many. */
  add(remark: Remark): void {
    this.remarks = [...this.remarks.slice(1 - REMARKS_KEPT), remark];
  }
}
