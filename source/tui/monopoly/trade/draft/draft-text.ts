import { isEmptyOffer } from '../../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../../games/monopoly/model/effects.ts';
import { money } from '../../../../games/monopoly/model/money.ts';
import type { Table } from '../../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../../games/monopoly/squares/property-square.ts';
import { currentRent, nameOfSet } from '../../../../games/monopoly/text/describe.ts';
import { type DraftEntry, describeEffect } from './draft-entries.ts';

/** Returns the text below a draft: the facts of the selected deed, after instructions while the draft is empty. */
export function describeDraft(
  table: Table,
  terms: Offer,
  selected: DraftEntry | undefined,
  isBrowser: boolean,
): string | null {
  const how = isBrowser ? 'Choose a deed to put it in.' : "A deed's letter puts it in, and so does Enter.";
  const { deed, effect } = selected ?? {};
  const facts = deed && [
    `${deed.name}: ${money(table, deed.price)}`,
    ...(deed instanceof PropertySquare ? [`${nameOfSet(deed)} set`] : []),
    deed.mortgaged ? 'mortgaged' : `rent ${currentRent(table, deed)}`,
    ...(effect === undefined ? [] : [describeEffect(effect)]),
  ];
  return [...(isEmptyOffer(terms) ? [how] : []), ...(facts ? [`${facts.join(', ')}.`] : [])].join(' ') || null;
}
