import { at } from '../../../../core/lists.ts';
import { money } from '../../model/money.ts';
import type { Player } from '../../model/player.ts';
import type { Table } from '../../model/table.ts';
import { goalOf } from '../../rules/rule-sets.ts';
import { hasResigned } from '../../rules/standings.ts';
import { BuyableSquare } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import type { Square } from '../../squares/square.ts';
import { currentRent, describeHolding, describeRound } from '../describe.ts';
import { partyName } from '../narration.ts';

/** Renders the board as plain text: the round, then one line for each square, then every player's cash. */
export function wholeBoard(table: Table): string[] {
  const balances = table.players.map(
    ({ name, piece, cash, bankrupt }, seat) =>
      `${name} (${piece}) ${hasResigned(table, seat) ? 'resigned' : bankrupt ? 'bankrupt' : money(table, cash)}`,
  );
  const withPieces = (square: Square): string => {
    const pieces = playersOn(table, square)
      .map(({ name, jailed }) => ` <${name}${jailed ? ', jailed' : ''}>`)
      .join('');
    return `${String(square.index).padStart(3)} ${describeSquare(table, square)}${pieces}`;
  };
  return [`${describeRound(table)}. ${goalOf(table.rules)}`, ...table.squares.map(withPieces), balances.join(', ')];
}

/** Describes the players and deeds that changed since an earlier state. With no earlier state, lists all players. */
export function boardChanges(table: Table, before: Table | null): string[] {
  const players = table.players.flatMap(({ cash }, seat) => {
    const change = cash - (before?.players[seat]?.cash ?? cash);
    const isSame = before !== null && describePlayer(before, seat) === describePlayer(table, seat);
    const by = change === 0 ? '' : `, ${change > 0 ? 'up' : 'down'} ${money(table, Math.abs(change))}`;
    return isSame ? [] : [`${describePlayer(table, seat, by)}.`];
  });
  const deeds = table.squares.flatMap((square) => {
    const now = describeSquare(table, square);
    return before === null || now === describeSquare(before, at(before.squares, square.index)) ? [] : [`${now}.`];
  });
  return [
    [`${describeRound(table)}.`, ...players].join(' '),
    ...(deeds.length > 0 ? [`Changed: ${deeds.join(' ')}`] : []),
  ];
}

/** Returns the players whose pieces are on a square. */
export function playersOn({ players }: Table, square: Square): Player[] {
  return players.filter(({ position, bankrupt }) => position === square.index && !bankrupt);
}

/** Describes a player's cash and position, with an optional note after the cash such as ", up $200". */
export function describePlayer(table: Table, seat: number, cashNote: string = ''): string {
  const { name, cash, position, jailed, bankrupt } = at(table.players, seat);
  if (bankrupt) return `${name} ${hasResigned(table, seat) ? 'has resigned' : 'is bankrupt'}`;
  return `${name} has ${money(table, cash)}${cashNote}, ${jailed ? 'in jail' : `on ${at(table.squares, position).name}`}`;
}

/** Describes a square: its name and colour, and either its price or its owner and current rent. */
export function describeSquare(table: Table, square: Square): string {
  if (!(square instanceof BuyableSquare)) return square.name;
  const notes =
    square.owner === null
      ? [`for sale at ${money(table, square.price)}`]
      : [partyName(table, square.owner), describeHolding(square), `rent ${currentRent(table, square)}`];
  const color = square instanceof PropertySquare ? ` (${square.style.name})` : '';
  return `${square.name}${color}: ${notes.filter((note) => note !== '').join(', ')}`;
}
