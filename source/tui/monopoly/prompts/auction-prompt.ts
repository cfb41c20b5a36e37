import { at } from '../../../core/lists.ts';
import type { Result } from '../../../core/result.ts';
import type { EffectOf } from '../../../games/monopoly/model/effects.ts';
import { maxPayment } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { checkAction, checkBid } from '../../../games/monopoly/rules/checks.ts';
import { usefulBids } from '../../../games/monopoly/rules/choices.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Choice } from '../../components/controls/choices.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { type BoardProps, queuedActionsOf } from '../board-props.ts';
import { amountQuestion } from './amount-field.tsx';
import type { Prompt } from './prompt.ts';
import { raiseCashChoice } from './turn-prompt.ts';

/** The bid limits to suggest, as multiples of the deed's price. The first few above the current bid are shown. */
const LIMIT_FACTORS = [0.5, 1, 1.5, 2, 3, 4];
const AMOUNTS_SHOWN = 3;

/** The input state of an auction: the field for an amount, and whether the player makes each bid or sets a limit. */
export interface BiddingControls {
  readonly field: TextField;
  readonly isByHand: boolean;
  setByHand(isByHand: boolean): void;
}

/** Returns a bidder's choices in an auction, in or out of turn. "Pass" is first, so that a held-down key never bids. */
export function auctionPrompt(
  props: BoardProps,
  seat: number,
  auction: EffectOf<'auction'>,
  bidding: BiddingControls,
): Prompt {
  const { snapshot, player } = props;
  const { table } = snapshot.view;
  const { field, isByHand } = bidding;
  const { name, cash } = at(table.players, seat);
  const waiting = queuedActionsOf(snapshot.instructions).find(({ type }) => type === 'bid' || type === 'pass');
  if (waiting !== undefined) {
    const label = waiting.type === 'bid' ? `Bidding up to ${money(table, waiting.amount)}…` : 'Passing…';
    const change = { label: 'Change that', run: () => player.run({ type: 'instruct', moves: [], replaces: true }) };
    return { rows: [[{ label, run: () => undefined }], [change]] };
  }

  if (maxPayment(table, seat) <= auction.bid) {
    const bid = money(table, auction.bid);
    const label = auction.leader === seat ? `Leading with ${bid}` : `${name} cannot top ${bid}`;
    return { rows: [[{ label, run: () => undefined }], []] };
  }
  const instruct = (move: string): void =>
    player.run({ type: 'instruct', moves: [move], moveNumber: snapshot.moveNumber });
  const check = (amount: number): Result =>
    isByHand ? checkAction(table, seat, { type: 'bid', amount }) : checkBid(table, seat, auction, amount);
  const take = (amount: number): Result => {
    const allowed = check(amount);
    if (allowed.ok && isByHand) player.submit(`bid ${amount}`);
    else if (allowed.ok) instruct(`bid ${amount}`);
    return allowed;
  };
  // The field for typing a bid starts at the current bid, which is too low to accept, so a held-down key never bids.
  const typeAmount = (digit?: string): void =>
    field.ask(amountQuestion(isByHand ? 'Your bid:' : 'Bid up to', table.rules.currency, auction.bid, take), digit);
  const amounts = isByHand ? usefulBids(table, seat, auction) : limitsFor(table, auction, cash);
  const bids = amounts.slice(0, AMOUNTS_SHOWN).map(
    (amount, place): Choice => ({
      id: `${auction.square} ${isByHand} ${amount}`,
      label: `${place > 0 ? '' : isByHand ? 'Bid ' : 'Up to '}${money(table, amount)}`,
      notes: [isByHand ? `Leaves ${money(table, cash - amount)}` : `Bids for you, up to ${money(table, amount)}`],
      refusal: check(amount).reason,
      run: () => take(amount),
    }),
  );
  const pass: Choice = {
    label: 'Pass',
    notes: [`Price ${money(table, deedAt(table.squares, auction.square).price)}`],
    run: () => instruct('pass'),
  };
  const other: Choice = {
    label: 'Other',
    notes: ['Type any amount'],
    refusal: check(auction.bid + 1).reason,
    run: () => typeAmount(),
  };
  const switchMode: Choice = {
    label: isByHand ? 'Limit' : 'By hand',
    notes: [isByHand ? 'Have your bids made for you' : 'Make each bid yourself'],
    run: () => bidding.setByHand(!isByHand),
  };
  const build = raiseCashChoice(props, seat, null);
  return {
    rows: [
      [pass, ...bids],
      [other, switchMode, build],
    ],
    pass,
    build,
    typeAmount,
  };
}

function limitsFor(table: Table, { square, bid }: EffectOf<'auction'>, cash: number): number[] {
  const { price } = deedAt(table.squares, square);
  const limits = new Set(LIMIT_FACTORS.map((factor) => Math.min(cash, Math.round(factor * price))));
  return [...limits].filter((limit) => limit > bid);
}
