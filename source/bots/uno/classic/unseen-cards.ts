import { at, sum } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { DECKS } from '../../../games/uno/classic/model/deck.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { bestColor } from './position.ts';

/** The distinct faces of one side of a deck, and how many copies of each there are. */
export interface Census {
  readonly kinds: readonly Card[];
  readonly copies: readonly number[];
  /** Returns a card's index in `kinds` and in `copies`. */
  kindOf(card: Card): number;
}

const censuses = new Map<readonly Card[], Census>();

/** Counts the cards of the side in play that are neither in the viewer's hand nor among the discards. */
export function unseenCards({ table, hand }: UnoView): Census {
  const faces = DECKS[table.rules.deck][table.side];
  const whole = censuses.get(faces) ?? censusOf(faces);
  censuses.set(faces, whole);
  const copies = [...whole.copies];
  for (const kind of [...hand, ...table.discards.toArray()].map(whole.kindOf)) copies[kind] = at(copies, kind) - 1;
  return { ...whole, copies };
}

/** Returns the colour of which the most cards are unseen, and which is therefore likeliest to be drawn next. */
export function mostUnseenColor(view: UnoView): Color {
  const { kinds, copies } = unseenCards(view);
  return bestColor(view, (color) =>
    sum([...kinds.entries()], ([kind, card]) => (card.color === color ? at(copies, kind) : 0)),
  );
}

function censusOf(faces: readonly Card[]): Census {
  const kinds = [...new Map(faces.map((card) => [card.sortKey, card])).values()];
  const kindByKey = new Map(kinds.map(({ sortKey }, kind) => [sortKey, kind]));
  return {
    kinds,
    copies: kinds.map((kind) => sum(faces, ({ sortKey }) => Number(sortKey === kind.sortKey))),
    kindOf: ({ sortKey }) => kindByKey.get(sortKey) ?? 0,
  };
}
