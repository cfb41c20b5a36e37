import { useState } from 'react';
import * as v from 'valibot';
import type { RoomProps } from '../client-props.ts';
import { useStableHandler } from '../hooks/use-stable-handler.ts';
import { type Question, type TextField, useTextField } from '../hooks/use-text-field.ts';
import { useKeptDraft, useRestoredDraft } from '../remote/use-draft.ts';
import { expandReaction } from './reactions.ts';

const Draft = v.object({ text: v.string(), isOpen: v.boolean() });

/** The text field for a chat message. */
export interface ChatField extends TextField {
  open(): void;
}

/** Returns the chat's text field. Half a message outlasts a reload, and a click on the game that closes the field. */
export function useChatField({ room, send }: RoomProps): ChatField {
  const questionOf = (initial: string): Question => ({
    id: 'chat',
    initial,
    maxLength: room.maxChatLength,
    waitsForTap: true,
    answer: (text, reply) => send({ type: 'say', text: expandReaction(text) }, reply),
  });
  const restored = useRestoredDraft('chat', Draft);
  const field = useTextField(undefined, restored?.isOpen ? questionOf(restored.text) : null);
  const [interrupted, setInterrupted] = useState(restored?.isOpen === false ? restored.text : '');
  const isOpen = field.question !== null;
  const text = isOpen ? field.before + field.after : interrupted;
  useKeptDraft('chat', isOpen || text !== '' ? { text, isOpen } : null);
  const leave = useStableHandler((click: () => void) => {
    setInterrupted(text);
    field.leave(click);
  });
  const open = (): void => {
    field.ask(questionOf(text));
    setInterrupted('');
  };
  return { ...field, leave, open };
}
