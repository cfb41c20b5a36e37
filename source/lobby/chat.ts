import { OK, type Result, refuse } from '../core/result.ts';
import { cleanText } from '../core/text.ts';
import type { RateLimit } from './rate-limit.ts';
import type { ChatMessage } from './snapshot.ts';

const MESSAGES_KEPT = 50;

/** The latest messages in one room. */
export class Chat {
  messages: readonly ChatMessage[] = [];

  constructor(readonly maxLength: number) {}

  /** Adds a person's words, within their rate limit. */
  say(speaker: string, words: string, limit: RateLimit): Result {
    if (words.length > this.maxLength) return refuse(`a message can have at most ${this.maxLength} characters`);
    const text = cleanText(words);
    if (text === '') return OK;
    if (!limit.spend(1)) return refuse('too many messages: wait a moment');
    this.add({ speaker, text });
    return OK;
  }

  /** Adds a message, and forgets the oldest if there are too many. */
  add(message: ChatMessage): void {
    this.messages = [...this.messages.slice(1 - MESSAGES_KEPT), message];
  }
}
