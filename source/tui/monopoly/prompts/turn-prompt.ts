import { at } from '../../../core/lists.ts';
import { formatMonopolyAction, type MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { portfolioOf, raisableCash } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import type { OpenOffer } from '../../../games/monopoly/trade/offers.ts';
import type { Choice } from '../../components/controls/choices.ts';
import type { BoardProps } from '../board-props.ts';

/** What a seat can choose, row by row, and those of the choices that have keys of their own. */
export interface Prompt {
  readonly rows: readonly (readonly Choice[])[];
  readonly buy?: Choice;
  readonly pass?: Choice;
  readonly build?: Choice;
  readonly trade?: Choice;
  readonly addHouse?: Choice;
  readonly removeHouse?: Choice;
  /** Starts typing an amount, from its first digit. */
  readonly typeAmount?: (digit: string) => void;
}

/** What else a seat's choices depend on. */
export interface TurnContext {
  /** The square that the player has picked to look at, if any. */
  readonly inspected: number | null;
  /** The offer that is waiting for the seat, if any. */
  readonly offer: OpenOffer | undefined;
  /** Whether the turn is about to end by itself. */
  readonly isEnding: boolean;
}

/** What a seat can do outside an auction, in turn or not. Each choice says what it costs and leaves, or why it is not available. */
export function turnPrompt(props: BoardProps, seat: number, { inspected, offer, isEnding }: TurnContext): Prompt {
  const { snapshot, pages } = props;
  const { submit, seats } = props.player;
  const { table } = snapshot.view;
  const phase = phaseOf(table);
  const { cash, jailed, jailCards } = at(table.players, seat);
  const { dealing, auctions } = table.rules;
  const move = (label: string, action: MonopolyAction, cost?: number): Choice => ({
    label,
    id: action.type,
    notes:
      cost === undefined
        ? []
        : [cost > cash ? `${money(table, cost - cash)} short` : `Leaves ${money(table, cash - cost)}`],
    refusal: checkAction(table, seat, action).reason,
    run: () => submit(formatMonopolyAction(action)),
  });

  const square = table.squares[inspected ?? -1];
  const owner = square instanceof BuyableSquare ? square.owner : null;
  // At a shared keyboard, whoever owns the deed in view may see to it.
  const builder = dealing && owner !== null && seats.includes(owner) ? owner : seat;
  const build: Choice = {
    label: 'Build',
    refusal: portfolioOf(table, builder).length > 0 ? undefined : `you own no ${dealing ? 'deeds' : 'streets'} yet`,
    run: () => pages.build(builder),
  };
  const trade: Choice = {
    id: 'trade',
    label: owner === null ? 'Trade' : 'Trade it',
    run: () => pages.trade(seat, owner === null ? null : inspected),
  };
  const read = offer === undefined ? [] : [{ label: 'See the offer', run: () => pages.readOffer(offer.offer) }];
  const dealingKeys = dealing && { trade: (owner === null && offer?.offer.to === seat && read[0]) || trade };
  const deedRow = dealing ? [build, trade] : [build];

  if (!snapshot.isMyTurn)
    return dealing
      ? { rows: [[...props.controls.waiting, ...read], deedRow], build, ...dealingKeys }
      : { rows: [props.controls.waiting, []] };
  switch (phase.kind) {
    case 'purchase': {
      const { name, price } = deedAt(table.squares, phase.square);
      // Below another square's deed, it must say what it buys.
      const isElsewhere = inspected !== null && inspected !== phase.square;
      const buy = move(`Buy ${isElsewhere ? `${name} ` : ''}for ${money(table, price)}`, { type: 'buy' }, price);
      const pass = move(auctions ? 'Auction it' : 'Pass', { type: 'pass' });
      const raise = dealing ? raiseCashChoice('Raise cash', props, seat) : undefined;
      return { rows: [[buy, pass, ...read], raise ? [raise, trade] : []], buy, pass, build: raise, ...dealingKeys };
    }
    case 'pay': {
      const raise = raiseCashChoice('Raise the money', props, seat);
      const bankrupt: Choice = { ...move('Go bankrupt', { type: 'bankrupt' }), run: () => pages.bankrupt(seat) };
      const [first, other] = bankrupt.refusal === undefined ? [bankrupt, raise] : [raise, bankrupt];
      return {
        rows: [
          [first, ...read],
          [trade, other],
        ],
        build: raise,
        ...dealingKeys,
      };
    }
    case 'trade':
      return { rows: [[...read, move('Reject it', { type: 'reject' })], []], ...dealingKeys };
    case 'end':
      return {
        rows: [[move(isEnding ? 'Ending the turn…' : 'End the turn', { type: 'end' }), ...read], deedRow],
        build,
        ...dealingKeys,
      };
    default: {
      const jailChoices = [
        move(`Pay ${money(table, table.rules.jailFine)}`, { type: 'pay' }, table.rules.jailFine),
        ...(jailCards.length > 0 ? [move('Use card', { type: 'card' })] : []),
      ];
      const roll = move(rollLabel(table, jailed), { type: 'roll' });
      return { rows: [[roll, ...(jailed ? jailChoices : []), ...read], deedRow], build, ...dealingKeys };
    }
  }
}

/** The choice that opens a seat's deeds, to sell or mortgage. */
export function raiseCashChoice(label: string, { snapshot, pages }: BoardProps, seat: number): Choice {
  return {
    label,
    refusal: raisableCash(snapshot.view.table, seat) > 0 ? undefined : 'you have nothing left to sell or mortgage',
    run: () => pages.build(seat),
  };
}

function rollLabel({ doubles }: Table, isJailed: boolean): string {
  if (isJailed) return 'Roll for a double';
  return doubles > 0 ? 'Roll again' : 'Roll the dice';
}
