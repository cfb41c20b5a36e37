import { at, sum } from '../../core/lists.ts';
import { formatList, money, plural } from '../../core/text.ts';
import { checkTradable } from '../../games/monopoly/checks.ts';
import { nameOfSet } from '../../games/monopoly/describe.ts';
import type { Offer, TradeSide } from '../../games/monopoly/effects.ts';
import { deedsOf, setOf } from '../../games/monopoly/holdings.ts';
import { partyName } from '../../games/monopoly/narration.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import type { Choice } from '../components/choices.ts';

/** One side of a trade as it is being put together. */
export interface Side {
  readonly seat: number;
  readonly items: TradeSide;
  change(items: TradeSide): void;
  typeCash(): void;
}

/** Something that a side could put into a trade. */
export interface TradeItem extends Choice {
  readonly isIn: boolean;
  readonly detail: string;
  readonly deed?: BuyableSquare;
}

/** A side's holdings as choices: its cash, its jail cards and each deed. The deeds in `first` lead the list. */
export function tradeItems(
  table: Table,
  { seat, items, change, typeCash }: Side,
  first: readonly number[],
): TradeItem[] {
  const { cash, jailCards } = at(table.players, seat);
  const deeds = deedsOf(table, seat);
  deeds.sort((a, b) => Number(first.includes(b.index)) - Number(first.includes(a.index)));
  const cards: TradeItem = {
    label: `Jail cards: ${items.cards}`,
    detail: `of ${jailCards.length}`,
    isIn: items.cards > 0,
    run: () => change({ ...items, cards: (items.cards + 1) % (jailCards.length + 1) }),
  };
  return [
    { label: `Cash ${money(items.cash)}`, detail: `of ${money(cash)}`, isIn: items.cash > 0, run: typeCash },
    ...(jailCards.length > 0 ? [cards] : []),
    ...deeds.map((deed): TradeItem => {
      const isIn = items.deeds.includes(deed.index);
      const refusal = checkTradable(table, deed).reason;
      return {
        label: deed.name,
        detail: refusal !== undefined ? 'built' : deed.mortgaged ? 'mortg.' : money(deed.price),
        deed,
        isIn,
        refusal,
        run: () =>
          change({
            ...items,
            deeds: isIn ? items.deeds.filter((index) => index !== deed.index) : [...items.deeds, deed.index],
          }),
      };
    }),
  ];
}

/** What is easy to overlook in an offer: the sets that it completes, and the interest that it brings due. */
export function tradeNotes(table: Table, { from, to, give, get }: Offer): string[] {
  const notesFor = (seat: number, gains: TradeSide, losses: TradeSide): string[] => {
    const deeds = gains.deeds.map((index) => deedAt(table.squares, index));
    const completed = deeds.filter((deed) =>
      setOf(table, deed).every(
        ({ index, owner }) => gains.deeds.includes(index) || (owner === seat && !losses.deeds.includes(index)),
      ),
    );
    const interest = sum(deeds, (deed) => (deed.mortgaged ? deed.interest : 0));
    const sets = [...new Set(completed.map(nameOfSet))];
    const name = partyName(table, seat);
    return [
      ...(sets.length > 0 ? [`It completes the ${formatList(sets)} ${plural(sets.length, 'set')} for ${name}.`] : []),
      ...(interest > 0 ? [`${name} pays ${money(interest)} interest at once.`] : []),
    ];
  };
  return [...notesFor(from, get, give), ...notesFor(to, give, get)];
}
