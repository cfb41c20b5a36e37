import { at } from '../../../../core/lists.ts';
import { formatList } from '../../../../core/text.ts';
import { DEED_VERBS, type DeedAction } from '../../model/actions.ts';
import { deedsOf, saleOf } from '../../model/holdings.ts';
import { money } from '../../model/money.ts';
import { opponentsOf } from '../../model/seats.ts';
import type { MonopolyView, Table } from '../../model/table.ts';
import { phaseOf } from '../../model/table.ts';
import { checkAction } from '../../rules/checks.ts';
import type { BuyableSquare } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import { partyName } from '../narration.ts';
import { listDestinations } from './destinations.ts';

/** Returns the deeds on which a seat may take a type of action now. */
export function deedChoices(table: Table, seat: number, type: DeedAction['type']): BuyableSquare[] {
  return deedsOf(table, seat).filter(({ index }) => checkAction(table, seat, { type, square: index }).ok);
}

/** Lists the deeds on which a seat may take a type of action now, with what each costs or brings. Null if none. */
export function listDeedChoices(table: Table, seat: number, type: DeedAction['type']): string | null {
  const deeds = deedChoices(table, seat, type).map((deed) => `${deed.name} (${describeCost(table, type, deed)})`);
  return deeds.length === 0 ? null : formatList(deeds, 'or');
}

/** Returns the help on the moves that prompts leave out: what can be done with deeds now, and how to trade. */
export function helpFor({ table, seat }: MonopolyView): string[] {
  if (seat === null) return [];
  const now = DEED_VERBS.flatMap((verb) => {
    const choices = listDeedChoices(table, seat, verb);
    return choices === null ? [] : `You can ${verb} ${choices}.`;
  });
  const verbs = table.rules.dealing ? formatList(DEED_VERBS, 'or') : 'build';
  const [opponent] = opponentsOf(table, seat);
  const phase = phaseOf(table);
  const squares = phase.kind === 'destination' && phase.seat === seat ? listDestinations(table, phase) : [];
  return [
    ...squares.map((square) => `You can go to ${square}.`),
    ...now,
    `After ${verbs}, name one deed, several, or a colour. Part of a name or a square's number is enough.`,
    ...(table.rules.dealing && opponent !== undefined ? explainTrading(table, opponent) : []),
  ];
}

function explainTrading(table: Table, opponent: number): string[] {
  const name = partyName(table, opponent);
  const deed = (deedsOf(table, opponent)[0] ?? deedsOf(table, null)[0])?.name ?? 'DEED';
  return [
    `To trade, type offer ${name} give ${money(table, 100)} get ${deed}. Each side takes deeds, cash and card.`,
    `To hear a price, type ask ${name} get ${deed}.`,
    'An offer stands for a round. With trade in place of offer, the game waits for the answer.',
    'After accept, reject or withdraw, name the other player.',
  ];
}

function describeCost(table: Table, type: DeedAction['type'], deed: BuyableSquare): string {
  if (type === 'mortgage') return `brings ${money(table, deed.mortgageValue)}`;
  if (!(deed instanceof PropertySquare) || type === 'unmortgage') return `costs ${money(table, deed.unmortgageCost)}`;
  return type === 'sell'
    ? `brings ${money(table, saleOf(table, deed).refund)}`
    : `costs ${money(table, deed.houseCost)}, rent becomes ${money(table, at(deed.rents, deed.nextLevel))}`;
}
