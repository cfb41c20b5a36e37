import { isEmptyOffer } from '../../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../../games/monopoly/model/effects.ts';
import { money } from '../../../../games/monopoly/model/money.ts';
import type { Table } from '../../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../../games/monopoly/squares/property-square.ts';
import { currentRent, nameOfSet } from '../../../../games/monopoly/text/describe.ts';
import { type Capabilities, inputDeviceOf } from '../../../../terminal/capabilities.ts';
import { type DraftEntry, describeEffect } from './draft-entries.ts';

const INSTRUCTIONS = {
  keys: "Press a deed's letter, or Enter, to add it.",
  mouse: 'Choose a deed to put it in.',
  touch: 'Tap a deed to put it in. ▲ completes a set, and ▼ breaks one.',
};

/** Returns the text below a draft: the facts of the selected deed, after instructions while the draft is empty. */
export function describeDraft(
  table: Table,
  terms: Offer,
  selected: DraftEntry | undefined,
  capabilities: Capabilities,
): string | null {
  const how = INSTRUCTIONS[inputDeviceOf(capabilities)];
  // A touch screen shows no cursor, so there only a deed that has been put in is described.
  const { deed, effect } = (capabilities.isTouch && !selected?.isIn ? undefined : selected) ?? {};
  const facts = deed && [
    `${deed.name}: ${money(table, deed.price)}`,
    ...(deed instanceof PropertySquare ? [`${nameOfSet(deed)} set`] : []),
    deed.mortgaged ? 'mortgaged' : `rent ${currentRent(table, deed)}`,
    ...(effect === undefined ? [] : [describeEffect(effect)]),
  ];
  return [...(isEmptyOffer(terms) ? [how] : []), ...(facts ? [`${facts.join(', ')}.`] : [])].join(' ') || null;
}
