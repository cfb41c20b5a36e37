import { OK, type Result, refuse } from '../../core/result.ts';
import { cleanText } from '../../core/text.ts';
import type { Limits } from '../limits.ts';
import type { ChatMessage } from '../protocol/snapshot.ts';
import type { ChatLimit } from './chat-limit.ts';

/** The latest messages in one room. */
export class Chat {
  messages: readonly ChatMessage[] = [];

  constructor(private readonly limits: Limits) {}

  /** Adds a person's words, within their rate limit. */
  say(speaker: string, words: string, limit: ChatLimit): Result {
    const { chatLength } = this.limits;
    if (words.length > chatLength) return refuse(`a message can have at most ${chatLength} characters`);
    const text = cleanText(words);
    if (text === '') return OK;
    if (!limit.spend()) return refuse('too many messages: wait a moment');
    this.add({ speaker, text });
    return OK;
  }

  /** Adds a message, and forgets the oldest if there are too many. Announcements cannot crowd out what people said. */
  add(message: Omit<ChatMessage, 'id'>): void {
    const id = (this.messages.at(-1)?.id ?? 0) + 1;
    const all = [...this.messages, { ...message, id }];
    const { chatKept } = this.limits;
    const announcements = all.filter(({ speaker }) => speaker === null);
    const oldest = (announcements.length > chatKept / 2 ? announcements : all)[0];
    this.messages = all.length > chatKept ? all.filter((other) => other !== oldest) : all;
  }
}
