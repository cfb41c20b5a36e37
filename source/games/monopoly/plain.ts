import type { PlainText } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { DEED_VERBS, type DeedAction } from './actions.ts';
import { monopolyChoices } from './choices.ts';
import { currentRent, describeHolding, describeRents, describeRound } from './describe.ts';
import { raisableCash, saleOf } from './holdings.ts';
import { describeOffer, partyName } from './narration.ts';
import { goalOf, JAIL_FINE } from './rules.ts';
import { rivalsOf } from './seats.ts';
import { BuyableSquare, deedAt } from './squares/buyable-square.ts';
import { PropertySquare } from './squares/property-square.ts';
import type { Square } from './squares/square.ts';
import { type MonopolyView, type Phase, phaseOf, type Table } from './table.ts';

/** For each phase, the move that each short answer stands for. */
const SHORT_ANSWERS: Partial<Record<Phase['kind'], Readonly<Record<string, string>>>> = {
  roll: { '': 'roll', r: 'roll' },
  end: { '': 'end' },
  purchase: { y: 'buy', yes: 'buy', n: 'pass', no: 'pass' },
  auction: { n: 'pass', no: 'pass' },
  trade: { y: 'accept', yes: 'accept', n: 'reject', no: 'reject' },
};

/** Monopoly in plain lines. */
export const monopolyPlain: PlainText<MonopolyView> = {
  board: ({ table }) => {
    if (phaseOf(table).kind !== 'roll') return [];
    const balances = table.players.map(
      ({ name, piece, cash, bankrupt }) => `${name} (${piece}) ${bankrupt ? 'bankrupt' : money(cash)}`,
    );
    return [
      `${describeRound(table)}. ${goalOf(table.rules)}`,
      ...table.squares.map((square) => describeSquare(table, square)),
      balances.join(', '),
    ];
  },
  prompt: (view) => {
    const { table, seat } = view;
    if (seat === null) return [];
    const phase = phaseOf(table);
    const choices = monopolyChoices(view);
    const lines = DEED_VERBS.flatMap((verb) => {
      const items = choices.flatMap((action) => (action.type === verb ? [describeDeedAction(table, action)] : []));
      return items.length === 0 ? [] : [`  ${verb} N: ${items.join('; ')}`];
    });
    if (table.rules.dealing && phase.kind !== 'purchase' && phase.kind !== 'auction') {
      const others = rivalsOf(table, seat).map((other) => `${other} ${partyName(table, other)}`);
      lines.push(`  trade SEAT give ITEMS get ITEMS: squares by number, $100 or card. Seats: ${others.join(', ')}`);
    }
    return [question(table, seat, phase), ...lines];
  },
  toMove: ({ table }, answer) => {
    const { kind } = phaseOf(table);
    const [, move] = Object.entries(SHORT_ANSWERS[kind] ?? {}).find(([short]) => short === answer) ?? [];
    return move ?? (kind === 'auction' && /^\$?\d+$/.test(answer) ? `bid ${answer}` : answer);
  },
};

function describeSquare(table: Table, square: Square): string {
  const notes: string[] = [];
  if (square instanceof BuyableSquare) {
    if (square.owner === null) notes.push(`for sale at ${money(square.price)}`);
    else notes.push(partyName(table, square.owner), describeHolding(square), `rent ${currentRent(table, square)}`);
  }
  const here = table.players.filter(({ position, bankrupt }) => position === square.index && !bankrupt);
  const pieces = here.map(({ name, jailed }) => ` <${name}${jailed ? ', jailed' : ''}>`).join('');
  const said = notes.filter((note) => note !== '').join(', ');
  return `${String(square.index).padStart(3)} ${square.name}${said === '' ? '' : `: ${said}`}${pieces}`;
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
  const { name, cash, jailed, jailCards } = at(table.players, seat);
  const who = `${name}, you have ${money(cash)}.`;
  switch (phase.kind) {
    case 'purchase': {
      const deed = deedAt(table.squares, phase.square);
      const left = cash < deed.price ? `${money(deed.price - cash)} short` : `leaves ${money(cash - deed.price)}`;
      return `${who} Buy ${deed.name} for ${money(deed.price)} (${left}; ${describeRents(deed, table.rules)})? y or n`;
    }
    case 'auction': {
      const deed = deedAt(table.squares, phase.square);
      return `${who} ${deed.name} (price ${money(deed.price)}) is at auction. Type a bid of ${money(phase.bid + 1)} or more, or pass.`;
    }
    case 'pay': {
      const raisable = raisableCash(table, seat);
      const out = cash + raisable < phase.amount ? ' That is not enough: trade, or type bankrupt.' : '';
      return `${who} You owe ${partyName(table, phase.to)} ${money(phase.amount)}, and can raise ${money(raisable)}.${out}`;
    }
    case 'trade':
      return `${who} ${describeOffer(table, phase.offer)} Accept? y or n`;
    case 'end':
      return `${who} Press Enter to end your turn.`;
    default:
      return jailed
        ? `${who} You are in jail. Press Enter to roll for a double, or type pay (${money(JAIL_FINE)})${jailCards.length > 0 ? ' or card' : ''}.`
        : `${who} Press Enter to roll.`;
  }
}
