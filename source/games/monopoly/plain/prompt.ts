import { at } from '../../../core/lists.ts';
import { formatList, money } from '../../../core/text.ts';
import { DEED_VERBS, type DeedAction, type MonopolyAction } from '../actions.ts';
import { checkAction } from '../checks.ts';
import { monopolyChoices } from '../choices.ts';
import { describeRents, nameOfSet } from '../describe.ts';
import { raisableCash, saleOf } from '../holdings.ts';
import { describeOffer, partyName } from '../narration.ts';
import { JAIL_FINE } from '../rules.ts';
import { rivalsOf } from '../seats.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { type MonopolyView, type Phase, phaseOf, type Table } from '../table.ts';

/** For each phase, the move that each short answer stands for. */
const SHORT_ANSWERS: Partial<Record<Phase['kind'], Readonly<Record<string, string>>>> = {
  roll: { '': 'roll', r: 'roll' },
  end: { '': 'end' },
  purchase: { y: 'buy', yes: 'buy', n: 'pass', no: 'pass' },
  auction: { n: 'pass', no: 'pass' },
  trade: { y: 'accept', yes: 'accept', n: 'reject', no: 'reject' },
};

/** The question for the view's seat, and what else it could do first. */
export function promptFor(view: MonopolyView): string[] {
  const { table, seat } = view;
  if (seat === null) return [];
  const phase = phaseOf(table);
  const choices = monopolyChoices(view);
  const lines = DEED_VERBS.flatMap((verb) => {
    const items = choices.flatMap((action) => (action.type === verb ? [describeDeedAction(table, action)] : []));
    return items.length === 0 ? [] : [`  ${verb} N: ${items.join('; ')}`];
  });
  if (table.rules.dealing && phase.kind !== 'purchase' && phase.kind !== 'auction') {
    const partners = phase.kind === 'trade' ? [phase.offer.from] : rivalsOf(table, seat);
    const others = partners.map((other) => `${other} ${partyName(table, other)}`);
    lines.push(`  trade SEAT give ITEMS get ITEMS: squares by number, $100 or card. Seats: ${others.join(', ')}`);
  }
  return [question(table, seat, phase), ...lines];
}

/** The move that a short answer stands for. Any other line is returned as it is. */
export function expandAnswer({ table }: MonopolyView, answer: string): string {
  const { kind } = phaseOf(table);
  const [, move] = Object.entries(SHORT_ANSWERS[kind] ?? {}).find(([short]) => short === answer) ?? [];
  return move ?? (kind === 'auction' && /^\$?\d+$/.test(answer) ? `bid ${answer}` : answer);
}

function describeDeedAction(table: Table, { type, square }: DeedAction): string {
  const deed = deedAt(table.squares, square);
  const label = `${square} ${deed.name}`;
  if (type === 'mortgage') return `${label} (brings ${money(deed.mortgageValue)})`;
  if (!(deed instanceof PropertySquare) || type === 'unmortgage')
    return `${label} (costs ${money(deed.unmortgageCost)})`;
  return type === 'sell'
    ? `${label} (brings ${money(saleOf(table, deed).refund)})`
    : `${label} (costs ${money(deed.houseCost)}, rent becomes ${money(at(deed.rents, deed.houses + 1))})`;
}

function question(table: Table, seat: number, phase: Phase): string {
  const { name, cash, jailed } = at(table.players, seat);
  const who = `${name}, you have ${money(cash)}.`;
  const may = (action: MonopolyAction): boolean => checkAction(table, seat, action).ok;
  switch (phase.kind) {
    case 'purchase': {
      const deed = deedAt(table.squares, phase.square);
      const about = `${nameOfSet(deed)}; ${describeRents(deed, table.rules)}`;
      return may({ type: 'buy' })
        ? `${who} Buy ${deed.name} for ${money(deed.price)} (leaves ${money(cash - deed.price)}; ${about})? y or n`
        : `${who} You are ${money(deed.price - cash)} short of ${deed.name} (${about}). Type n to pass.`;
    }
    case 'auction': {
      const deed = deedAt(table.squares, phase.square);
      const lowest = phase.bid + 1;
      const answers = may({ type: 'bid', amount: lowest })
        ? `Type a bid from ${money(lowest)} to ${money(cash)}, or pass.`
        : `It would take ${money(lowest)} to stay in. Type pass.`;
      return `${who} ${deed.name} (${nameOfSet(deed)}; price ${money(deed.price)}) is at auction. ${answers}`;
    }
    case 'pay': {
      const out = may({ type: 'bankrupt' }) ? ' That is not enough: trade, or type bankrupt.' : '';
      return `${who} You owe ${partyName(table, phase.to)} ${money(phase.amount)}, and can raise ${money(raisableCash(table, seat))}.${out}`;
    }
    case 'trade':
      return `${who} ${describeOffer(table, phase.offer)} Accept? y or n`;
    case 'end':
      return `${who} Press Enter to end your turn.`;
    default: {
      const ways = [
        ...(may({ type: 'pay' }) ? [`pay (${money(JAIL_FINE)})`] : []),
        ...(may({ type: 'card' }) ? ['card'] : []),
      ];
      return jailed
        ? `${who} You are in jail. Press Enter to roll for a double${ways.length > 0 ? `, or type ${formatList(ways, 'or')}` : ''}.`
        : `${who} Press Enter to roll.`;
    }
  }
}
