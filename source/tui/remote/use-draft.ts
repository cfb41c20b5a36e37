// A draft is something that a player has begun and the lobby does not know of, such as half a trade or an open page.
// Drafts outlast the app, so that they survive a reload of the web page, a move to another tab or a lost thread.
import { createContext, useContext, useEffect, useState } from 'react';
import * as v from 'valibot';

/** Where drafts are kept, as text, such as in a browser's `localStorage`. */
export interface DraftStore {
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
  removeItem(name: string): void;
}

/** Provides the store of drafts. A local game has none, because its app lasts as long as its lobby. */
export const DraftStoreContext = createContext<DraftStore | null>(null);

/** Provides the id of the game, or else the room, that drafts belong to. A draft is never restored in another. */
export const DraftScopeContext = createContext('');

/** Returns the draft that an earlier app left under a name, as it was when the component mounted, or else null. */
export function useRestoredDraft<Draft>(name: string, schema: v.GenericSchema<unknown, Draft>): Draft | null {
  const [store, scope] = [useContext(DraftStoreContext), useContext(DraftScopeContext)];
  const [draft] = useState(() => {
    const Stored = v.pipe(v.string(), v.parseJson(), v.strictTuple([v.literal(scope), schema]));
    const stored = v.safeParse(Stored, store?.getItem(name));
    return stored.success ? stored.output[1] : null;
  });
  return draft;
}

/** Keeps a draft under a name, until it is given null or the component unmounts. */
export function useKeptDraft(name: string, draft: unknown): void {
  const [store, scope] = [useContext(DraftStoreContext), useContext(DraftScopeContext)];
  const text = store === null || draft === null ? null : JSON.stringify([scope, draft]);
  useEffect(() => (text === null ? store?.removeItem(name) : store?.setItem(name, text)), [store, name, text]);
  useEffect(() => () => store?.removeItem(name), [store, name]);
}

/** Like `useState`, but any value other than the initial one is kept as a draft. */
export function useDraftState<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(useRestoredDraft(name, schema) ?? initial);
  useKeptDraft(name, value === initial ? null : value);
  return [value, setValue];
}
