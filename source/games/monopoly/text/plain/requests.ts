import type { PlainRequest } from '../../../../core/game/plain-text.ts';
import { at } from '../../../../core/lists.ts';
import { matchSeats } from '../../../../core/names.ts';
import { capitalize, formatCount, formatList, parseWholeNumber, quote } from '../../../../core/text.ts';
import { bankSupply, deedsOf, setOf } from '../../model/holdings.ts';
import { money } from '../../model/money.ts';
import type { MonopolyView, Table } from '../../model/table.ts';
import { goalOf, houseRulesOf } from '../../rules/rule-sets.ts';
import { BuyableSquare } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import type { Role, Square } from '../../squares/square.ts';
import { TaxSquare } from '../../squares/tax-square.ts';
import { describeTerms } from '../../trade/trade-words.ts';
import { currentRent, describeHolding, describeRents, describeRound, nameOfSet } from '../describe.ts';
import { partyName } from '../narration.ts';
import { describePlayer, describeSquare, playersOn } from './board.ts';
import { describeOpenOffer } from './prompt.ts';
import { matchSquareNames, suggestSquares } from './square-names.ts';

/** The queries, such as `status` and `look`, that a player can type at any plain-text prompt in Monopoly. */
export const REQUESTS: readonly PlainRequest<MonopolyView>[] = [
  { usage: 'hand', answer: ({ table, seat }) => describeHoldings(table, seat) },
  { usage: 'status', answer: ({ table }) => describeStatus(table) },
  { usage: 'look SQUARE', answer: look },
  { usage: 'deeds [PLAYER]', answer: deeds },
];

/** The `offers` query, which lists the open trade offers in games that allow trading. */
export const OFFERS_REQUEST: PlainRequest<MonopolyView> = {
  usage: 'offers',
  answer: ({ table, seat }) => {
    const lines = table.offers.map((standing) => {
      const { offer } = standing;
      if (offer.to === seat) return describeOpenOffer(table, standing);
      const terms = describeTerms(table, standing);
      return offer.from === seat ? `${terms} Type withdraw ${partyName(table, offer.to)} to take it back.` : terms;
    });
    return lines.length === 0 ? ['No offer stands.'] : lines;
  },
};

function describeStatus(table: Table): string[] {
  const { rules } = table;
  const { houses, hotels } = bankSupply(table);
  const house = houseRulesOf(rules).map(({ label }) => label);
  return [
    `${describeRound(table)}, ${partyName(table, table.turn)}'s turn. ${goalOf(rules)}`,
    ...table.players.map(({ bankrupt }, seat) => {
      const owned = bankrupt ? '' : `, with ${formatCount(deedsOf(table, seat).length, 'deed')}`;
      return `${describePlayer(table, seat)}${owned}.`;
    }),
    ...(rules.colorSets ? [`The bank has ${formatCount(houses, 'house')} and ${formatCount(hotels, 'hotel')}.`] : []),
    ...(house.length > 0 ? [`House rules: ${formatList(house)}.`] : []),
    ...(rules.jackpot ? [`The jackpot is ${money(table, table.pot)}.`] : []),
  ];
}

/** Finds squares from typed text, which may be a square's number, its name as a move takes it, or any part of that. */
function matchSquares({ squares }: Table, text: string): readonly Square[] {
  const number = parseWholeNumber(text);
  if (number !== null) return squares.slice(number, number + 1);
  const named = matchSquareNames(squares, text);
  return named.length > 0 ? named : squares.filter(({ name }) => name.toLowerCase().includes(text));
}

function look({ table, seat }: MonopolyView, subject: string): string[] {
  const here = at(table.squares, at(table.players, seat ?? table.turn).position);
  const named = subject === '' ? [here] : matchSquares(table, subject);
  const set = table.squares.filter((one) => one instanceof BuyableSquare && nameOfSet(one).toLowerCase() === subject);
  const squares = set.length > 0 ? set : named;
  const [square] = squares;
  if (square === undefined) {
    const unknown = `There is no square ${quote(subject)}${suggestSquares(table.squares, subject)}.`;
    return [`${unknown} Give a name, a colour, or a number from 0 to ${table.squares.length - 1}.`];
  }
  if (squares.length > 1) return squares.map((one) => `Square ${one.index}, ${describeSquare(table, one)}.`);
  const pieces = playersOn(table, square);
  return [
    `Square ${square.index}, ${describeSquare(table, square)}.`,
    ...(square instanceof BuyableSquare ? describeDeed(table, square) : describeEffect(table, square)),
    ...(pieces.length > 0 ? [`Here: ${formatList(pieces.map(({ name }) => name))}.`] : []),
  ];
}

function describeDeed(table: Table, deed: BuyableSquare): string[] {
  const costs = [
    `Price ${money(table, deed.price)}`,
    ...(deed instanceof PropertySquare ? [`a house ${money(table, deed.houseCost)}`] : []),
    ...(table.rules.dealing ? [`mortgage ${money(table, deed.mortgageValue)}`] : []),
  ];
  const set = setOf(table, deed).map(
    ({ name, owner }) => `${name} (${owner === null ? 'for sale' : partyName(table, owner)})`,
  );
  return [
    `${costs.join(', ')}. ${capitalize(describeRents(deed, table.rules))}.`,
    `The ${nameOfSet(deed)} set: ${formatList(set)}.`,
  ];
}

function describeEffect(table: Table, square: Square): string[] {
  const { rules, pot } = table;
  if (square instanceof TaxSquare) return [`Landing here costs ${money(table, square.amount)}.`];
  const effects: Partial<Record<Role, string>> = {
    go: `Passing it pays ${money(table, rules.salary)}.`,
    jail: 'Landing here is only a visit.',
    parking: `Landing here pays ${money(table, rules.freeParking + pot)}.`,
    'go-to-jail': 'Landing here sends you to jail.',
    chance: 'Landing here draws a card.',
    community: 'Landing here draws a card.',
  };
  return [effects[square.role] ?? 'Nothing happens here.'];
}

function deeds({ table, seat }: MonopolyView, subject: string): string[] {
  if (subject === '') return describeHoldings(table, seat);
  const names = [...table.players.map(({ name }) => name), 'bank'];
  const owners = matchSeats(names, subject).map((owner) => (owner.seat < table.players.length ? owner.seat : null));
  return owners.length > 0
    ? owners.flatMap((owner) => describeHoldings(table, owner))
    : [`There is no player ${quote(subject)}. Give ${formatList(names, 'or')}.`];
}

/** Describes what a seat owns, with one line for each set of deeds. A null seat is the bank. */
function describeHoldings(table: Table, seat: number | null): string[] {
  const owned = deedsOf(table, seat);
  const player = seat === null ? null : at(table.players, seat);
  const cards = player?.jailCards.length ?? 0;
  const totals = [
    ...(player === null ? [] : [money(table, player.cash)]),
    formatCount(owned.length, 'deed'),
    ...(cards > 0 ? [formatCount(cards, 'jail card')] : []),
  ];
  const describe = (deed: BuyableSquare): string => {
    const notes =
      seat === null ? [money(table, deed.price)] : [describeHolding(deed), `rent ${currentRent(table, deed)}`];
    return `${deed.name} (${notes.filter((note) => note !== '').join(', ')})`;
  };
  const sets = [...new Set(owned.map(nameOfSet))].map((name) => {
    const held = owned.filter((deed) => nameOfSet(deed) === name);
    const size = at(held, 0).set.length;
    return `${name}, ${held.length === size ? 'the whole set' : `${held.length} of ${size}`}: ${held.map(describe).join(', ')}.`;
  });
  return [`${player?.name ?? 'The bank'} has ${formatList(totals)}.`, ...sets];
}
