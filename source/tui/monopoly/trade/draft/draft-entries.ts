import { at } from '../../../../core/lists.ts';
import type { Offer } from '../../../../games/monopoly/model/effects.ts';
import { deedsOf, setOf } from '../../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../../games/monopoly/squares/property-square.ts';
import { checkTradable, deedsIn } from '../../../../games/monopoly/trade/offers.ts';
import type { Choice } from '../../../components/controls/choices.ts';
import { groupBySet } from '../../board/deed-sets.ts';
import type { TradeProps } from '../trade-prompt.ts';
import { giverOf, type Side, toggleDeed } from '../trade-state.ts';

/** The letters that stand for deeds: those that are no other key's on the trade screen, and then their capitals. */
const LETTERS = 'abcdefnorsuvwxy';
const DEED_KEYS = [...LETTERS, ...LETTERS.toUpperCase()];

/** Something that a player could put in a trade: a deed, or their jail cards. */
export interface DraftEntry {
  /** The choice that puts the entry in the draft or takes it out. */
  readonly choice: Choice;
  readonly deed?: BuyableSquare;
  /** The key that does the same as the choice, or an empty string if the deed cannot be traded. */
  readonly letter: string;
  readonly isIn: boolean;
  readonly effect?: SetEffect;
}

/** What handing over a street would do to its colour set, given the rest of the draft. */
export interface SetEffect {
  readonly kind: 'completes' | 'breaks';
  /** Whether the set is that of the player who is composing the offer. */
  readonly isOwn: boolean;
}

/** Returns all that each side could put in a draft, grouped by set. */
export function draftEntries(trade: TradeProps, draft: Offer): Record<Side, DraftEntry[][]> {
  const { snapshot, trading } = trade;
  const { table } = snapshot.view;
  const letters = DEED_KEYS.values();
  const deedEntry = (deed: BuyableSquare): DraftEntry => {
    const isIn = deedsIn(draft).includes(deed.index);
    const choice = deedChoice(trade, draft, deed);
    if (choice.refusal !== undefined) return { deed, choice, isIn, letter: '' };
    return { deed, choice, isIn, letter: letters.next().value ?? '', effect: effectOf(table, draft, deed) };
  };
  const cardEntries = (side: Side): DraftEntry[][] => {
    const { cards } = draft[side];
    const held = at(table.players, giverOf(draft, side)).jailCards.length;
    const run = (): void => trading.change({ ...draft, [side]: { ...draft[side], cards: (cards + 1) % (held + 1) } });
    const choice = { id: `${side} cards`, label: cards > 1 ? `${cards} jail cards` : 'Jail card', run };
    return held === 0 ? [] : [[{ choice, letter: '', isIn: cards > 0 }]];
  };
  const entriesOf = (side: Side): DraftEntry[][] => [
    ...groupBySet(deedsOf(table, giverOf(draft, side))).map((set) => set.map(deedEntry)),
    ...cardEntries(side),
  ];
  return { give: entriesOf('give'), get: entriesOf('get') };
}

/** Returns the choice that puts a deed in a draft, or takes it out if it is already there. */
export function deedChoice({ snapshot, trading }: TradeProps, draft: Offer, deed: BuyableSquare): Choice {
  const refusal = deed.owner === null ? `nobody owns ${deed.name}` : checkTradable(snapshot.view.table, deed).reason;
  return {
    id: `deed ${deed.index}`,
    label: deed.name,
    refusal: deedsIn(draft).includes(deed.index) ? undefined : refusal,
    run: () => trading.change(toggleDeed(draft, deed)),
  };
}

function effectOf(table: Table, draft: Offer, deed: BuyableSquare): SetEffect | undefined {
  if (!(deed instanceof PropertySquare)) return undefined;
  const isOwn = deed.owner === draft.from;
  const receiver = isOwn ? draft.to : draft.from;
  const others = setOf(table, deed).filter((other) => other !== deed);
  const endsWithReceiver = ({ index, owner }: BuyableSquare): boolean =>
    owner === (deedsIn(draft).includes(index) ? deed.owner : receiver);
  if (others.every(endsWithReceiver)) return { kind: 'completes', isOwn: !isOwn };
  return others.every(({ owner }) => owner === deed.owner) ? { kind: 'breaks', isOwn } : undefined;
}

/** Describes a trade's effect on a set from the proposer's point of view, such as "completes your set". */
export function describeEffect({ kind, isOwn }: SetEffect): string {
  return `${kind} ${isOwn ? 'your' : 'their'} set`;
}
