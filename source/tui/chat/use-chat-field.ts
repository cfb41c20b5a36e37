import { useRef } from 'react';
import * as v from 'valibot';
import type { RoomProps } from '../client-props.ts';
import { useStableHandler } from '../hooks/use-stable-handler.ts';
import { type Question, type TextField, useTextField } from '../hooks/use-text-field.ts';
import { useKeptDraft, useRestoredDraft } from '../remote/use-draft.ts';
import { expandReaction } from './reactions.ts';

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
  const unsent = useRestoredDraft('chat', v.string());
  const field = useTextField(undefined, unsent === null ? null : questionOf(unsent));
  useKeptDraft('chat', field.question && field.before + field.after);
  const interrupted = useRef('');
  const leave = useStableHandler((click: () => void) => {
    interrupted.current = field.before + field.after;
    field.leave(click);
  });
  const open = (): void => {
    field.ask(questionOf(interrupted.current));
    interrupted.current = '';
  };
  return { ...field, leave, open };
}
