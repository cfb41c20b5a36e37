import { OK, type Result, refuse } from '../../core/result.ts';
import { cleanText } from '../../core/text.ts';
import type { Limits } from '../limits.ts';
import type { ChatMessage } from '../protocol/snapshot.ts';
import type { ChatLimit } from './chat-limit.ts';

/** The recent chat messages of one room. */
export class Chat {
  messages: readonly ChatMessage[] = [];

  constructor(private readonly limits: Limits) {}

  /** Adds a person's message to the chat, unless the message is too long or exceeds their rate limit. */
  say(speaker: string, words: string, limit: ChatLimit): Result {
    const { chatLength } = this.limits;
    if (words.length > chatLength) return refuse(`a message can have at most ${chatLength} characters`);
    const text = cleanText(words);
    if (text === '') return OK;
    if (!limit.spend()) return refuse('too many messages: wait a moment');
    this.add({ speaker, text });
    return OK;
  }

  /**
   * Adds a message to the chat, and drops the oldest if the chat is full. Announcements are dropped first if they fill
   * half of it, so that they cannot crowd out what people said.
   */
  add(message: Omit<ChatMessage, 'id'>): void {
    const id = (this.messages.at(-1)?.id ?? 0) + 1;
    const all = [...this.messages, { ...message, id }];
    const { chatKept } = this.limits;
    const announcements = all.filter(({ speaker }) => speaker === null);
    const oldest = (announcements.length > chatKept / 2 ? announcements : all)[0];
    this.messages = all.length > chatKept ? all.filter((other) => other !== oldest) : all;
  }
}
