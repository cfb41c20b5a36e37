import { describeCallOff } from '../../../core/game/moves.ts';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount, formatList, plural } from '../../../core/text.ts';
import { isTriple, type Throw } from '../model/dice.ts';
import type { MonopolyEvent, Paid } from '../model/events.ts';
import { money } from '../model/money.ts';
import type { MonopolyView, Table } from '../model/table.ts';
import { hasResigned } from '../rules/standings.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { reverseOffer } from '../trade/offers.ts';
import { describeOffer, describeQuestion, describeRefusal } from '../trade/trade-words.ts';
import { describeRound, nameOfDeck } from './describe.ts';

const RELEASES = { fine: 'left jail', card: 'used a card to leave jail', double: 'left jail on a double' };

/** Returns the name of the player in a seat, or "the bank" for null. */
export function partyName(table: Table, seat: number | null): string {
  return seat === null ? 'the bank' : at(table.players, seat).name;
}

/** Returns whether a card's text, such as "Advance to Illinois Ave.", already says what the card does. */
export function isSelfExplanatory({ card, meaning }: { readonly card: string; readonly meaning: string }): boolean {
  const start = (text: string): string => text.toLowerCase().split(' ', 2).join(' ');
  const surcharge = / at (?:double|ten) .*/.exec(meaning)?.[0] ?? '';
  return start(card) === start(meaning) && card.toLowerCase().includes(surcharge);
}

/** Returns the game log's sentence for a Monopoly event. */
export function narrateMonopoly(event: MonopolyEvent, { table }: MonopolyView): string {
  const who = 'seat' in event ? partyName(table, event.seat) : '';
  const where = 'square' in event && event.square !== null ? at(table.squares, event.square).name : '';
  switch (event.type) {
    case 'paid':
      return narratePayment(event, table, where);
    case 'seated':
      return `${who} is the ${at(table.players, event.seat).piece}.`;
    case 'round':
      return `${describeRound({ round: event.round, rules: table.rules })}.`;
    case 'rolled':
      return `${who} rolled ${describeThrow(event)}${isTriple(event) ? ', three of a kind' : ''}.`;
    case 'rolled-for-rent':
      return `${who} rolled ${describeThrow(event)} for the rent.`;
    case 'earned-speed-die':
      return `${who} rolls the speed die from now on.`;
    case 'advanced':
      return event.target === null
        ? `${who} had nowhere to advance to.`
        : `${who} advanced to the next ${event.target === 'deed' ? 'deed for sale' : 'square that charges rent'}.`;
    case 'moved':
      return `${who} ${event.steps < 0 ? 'went back to' : 'landed on'} ${where} with ${money(table, event.cash)}.`;
    case 'drew': {
      const meaning = isSelfExplanatory(event) ? '' : `: ${event.meaning}`;
      return `${who} drew "${event.card}" from ${nameOfDeck(table, event.deck)}${meaning}.`;
    }
    case 'jailed':
      return `${who} went to jail${event.cause === 'doubles' ? ' for a third double' : ''}.`;
    case 'released':
      return `${who} ${RELEASES[event.by]}.`;
    case 'missed-turn':
      return `${who} missed a turn in jail.`;
    case 'stayed':
      return `${who} stayed in jail.`;

    case 'dealt':
      return `${who} was dealt ${where}.`;
    case 'declined':
      return `${who} did not buy ${where}.`;
    case 'cannot-afford':
      return `${who} cannot afford ${where} at ${money(table, deedAt(table.squares, event.square).price)}.`;
    case 'auction':
      return `${where} went to auction.`;
    case 'bid':
      return `${who} bid ${money(table, event.amount)} for ${where}.`;
    case 'withdrew':
      return `${who} left the auction.`;
    case 'unsold':
      return `Nobody bid, so ${where} stays with the bank.`;
    case 'offered':
      return describeOffer(table, event.offer);
    case 'asked':
      return describeQuestion(table, event.offer);
    case 'accepted':
    case 'rejected': {
      const { offer } = event;
      const objection = event.type === 'rejected' ? event.objection : undefined;
      const words = objection === undefined ? '' : ` "${describeRefusal(table, offer, objection)}"`;
      return `${partyName(table, offer.to)} ${event.type} ${partyName(table, offer.from)}'s offer.${words}`;
    }
    case 'retracted': {
      const { offer, objection } = event;
      const words = objection === undefined ? '' : ` "${describeRefusal(table, reverseOffer(offer), objection)}"`;
      return `${partyName(table, offer.from)} withdrew the offer to ${partyName(table, offer.to)}.${words}`;
    }
    case 'lapsed':
      return `The offer from ${partyName(table, event.offer.from)} to ${partyName(table, event.offer.to)} lapsed${event.cause === 'age' ? ' after a round' : ', because what it names has changed'}.`;
    case 'resigned':
      return `${who} resigned.`;
    case 'time-up':
      return 'Time is up, so this round is the last.';
    case 'reshuffled':
      return 'From here on, the dice are new and the cards are shuffled.';
    case 'stopped':
      return 'The game was ended early, and is scored as it stands.';
    case 'called-off':
      return describeCallOff();
    case 'owes':
      return `${who} owes ${partyName(table, event.to)} ${money(table, event.amount)} and must raise it.`;
    case 'bankrupt':
      return hasResigned(table, event.seat)
        ? `Everything that ${who} had goes to ${partyName(table, event.to)}.`
        : `${who} went bankrupt, and everything goes to ${partyName(table, event.to)}.`;
    case 'ended': {
      const names = formatList(event.winners.map((seat) => partyName(table, seat)));
      if (table.ending === 'last-left') return `${names} is the last player left, and wins.`;
      const score = `${table.rules.score === 'cash' ? '' : 'a worth of '}${money(table, at(event.scores, at(event.winners, 0)))}`;
      const causes: Partial<Record<NonNullable<Table['ending']>, string>> = {
        'called-off': `The bots were stopped after ${formatCount(table.round, 'round')}. `,
        bankruptcy: 'That ends the short game. ',
      };
      return `${causes[table.ending ?? 'rounds'] ?? ''}${names} ${plural(event.winners.length, 'wins', 'share the win')} with ${score}.`;
    }
  }
}

function describeThrow({ dice, speed }: Throw): string {
  return formatList([...dice, ...(speed === undefined ? [] : [speed])].map((face) => capitalize(String(face))));
}

function narratePayment(paid: Paid, table: Table, where: string): string {
  const amount = money(table, paid.amount);
  const payer = partyName(table, paid.from);
  const payee = partyName(table, paid.to);
  if (paid.fromCash !== null && paid.toCash !== null) {
    const why = paid.reason === 'rent' ? ` rent for ${where}` : '';
    return `${payer} paid ${payee} ${amount}${why}. ${payer} has ${money(table, paid.fromCash)}, ${payee} ${money(table, paid.toCash)}.`;
  }
  const phrases: Partial<Record<Paid['reason'], string>> = {
    salary: `collected ${amount} from ${at(table.squares, 0).name}`,
    parking: `collected ${amount} on ${where}`,
    tax: `paid ${amount} ${where}`,
    fine: `paid the ${amount} fine`,
    purchase: `bought ${where} for ${amount}`,
    house: `built a house on ${where} for ${amount}`,
    hotel: `built a hotel on ${where} for ${amount}`,
    sale: `sold buildings${where === '' ? '' : ` on ${where}`} for ${amount}`,
    mortgage: `mortgaged ${where} for ${amount}`,
    lift: `lifted the mortgage on ${where} for ${amount}`,
    interest: `paid ${amount} interest on ${where}`,
  };
  const did = phrases[paid.reason] ?? `${paid.from === null ? 'collected' : 'paid'} ${amount}`;
  return `${paid.from === null ? payee : payer} ${did} and has ${money(table, paid.fromCash ?? paid.toCash ?? 0)}.`;
}
