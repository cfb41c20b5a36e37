import { at } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { formatMonopolyAction, type MonopolyAction } from '../../games/monopoly/actions.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import { usefulBids } from '../../games/monopoly/choices.ts';
import { portfolioOf, raisableCash } from '../../games/monopoly/holdings.ts';
import { JAIL_FINE } from '../../games/monopoly/rules.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { phaseOf, type Table } from '../../games/monopoly/table.ts';
import type { Choice } from '../components/choices.ts';

/** What the prompt's choices can do. */
export interface PromptActions {
  submit(move: string): void;
  open(page: 'build' | 'trade' | 'bankrupt'): void;
  typeBid(): void;
  /** The square whose deed is showing. */
  readonly focus: number;
}

/** The choices of the seat that is to act, row by row, and those of them that have keys of their own. */
export interface Prompt {
  readonly rows: readonly (readonly Choice[])[];
  readonly buy?: Choice;
  readonly pass?: Choice;
  readonly build?: Choice;
  readonly trade?: Choice;
  readonly addHouse?: Choice;
  readonly removeHouse?: Choice;
}

/** What the seat that is to act is asked. Each choice says what it costs and leaves, or why it is not available. */
export function promptFor(table: Table, seat: number, { submit, open, typeBid, focus }: PromptActions): Prompt {
  const phase = phaseOf(table);
  const { cash, jailed, jailCards } = at(table.players, seat);
  const { dealing, auctions } = table.rules;
  const move = (label: string, action: MonopolyAction, cost?: number): Choice => ({
    label,
    notes: cost === undefined ? [] : [cost > cash ? `${money(cost - cash)} short` : `Leaves ${money(cash - cost)}`],
    refusal: checkAction(table, seat, action).reason,
    run: () => submit(formatMonopolyAction(action)),
  });
  const hasDeeds = portfolioOf(table, seat).length > 0;
  const deeds = (label: string): Choice => ({
    label,
    refusal: hasDeeds ? undefined : `you own no ${dealing ? 'deeds' : 'streets'} yet`,
    run: () => open('build'),
  });
  const raising = (label: string): Choice => ({
    ...deeds(label),
    refusal: raisableCash(table, seat) > 0 ? undefined : 'you have nothing left to sell or mortgage',
  });
  const trade: Choice = { label: 'Trade', run: () => open('trade') };

  switch (phase.kind) {
    case 'purchase': {
      const { name, price } = deedAt(table.squares, phase.square);
      // Below another square's deed, it must say what it buys.
      const buy = move(
        focus === phase.square ? `Buy for ${money(price)}` : `Buy ${name} for ${money(price)}`,
        { type: 'buy' },
        price,
      );
      const pass = move(auctions ? 'Auction it' : 'Pass', { type: 'pass' });
      const build = dealing ? raising('Raise cash') : undefined;
      return { rows: [[buy, pass], build ? [build] : []], buy, pass, build };
    }
    case 'auction': {
      const bids = usefulBids(table, phase).map((amount, place) =>
        move(`${place === 0 ? 'Bid ' : ''}${money(amount)}`, { type: 'bid', amount }, amount),
      );
      const typed: Choice = {
        label: 'Other',
        refusal: checkAction(table, seat, { type: 'bid', amount: phase.bid + 1 }).reason,
        run: typeBid,
      };
      const pass = move('Pass', { type: 'pass' });
      const build = raising('Raise cash');
      return { rows: [bids, [pass, typed, build]], pass, build };
    }
    case 'pay': {
      const build = raising('Raise the money');
      const bankrupt: Choice = { ...move('Go bankrupt', { type: 'bankrupt' }), run: () => open('bankrupt') };
      const isLost = bankrupt.refusal === undefined;
      return { rows: isLost ? [[bankrupt], [trade, build]] : [[build], [trade, bankrupt]], build, trade };
    }
    case 'trade':
      return { rows: [[{ ...trade, label: 'Look at the offer' }, move('Reject it', { type: 'reject' })], []] };
    default: {
      const build = deeds('Build');
      const first =
        phase.kind === 'end' ? move('End the turn', { type: 'end' }) : move(rollLabel(table, jailed), { type: 'roll' });
      const jailChoices = [
        move(`Pay ${money(JAIL_FINE)}`, { type: 'pay' }, JAIL_FINE),
        ...(jailCards.length > 0 ? [move('Use card', { type: 'card' })] : []),
      ];
      const rows = [
        [first, ...(jailed && phase.kind === 'roll' ? jailChoices : [])],
        dealing ? [build, trade] : [build],
      ];
      return { rows, build, trade: dealing ? trade : undefined };
    }
  }
}

function rollLabel({ doubles }: Table, isJailed: boolean): string {
  if (isJailed) return 'Roll for a double';
  return doubles > 0 ? 'Roll again' : 'Roll the dice';
}
