import { dequal } from 'dequal';
import { at } from '../../../../core/lists.ts';
import { asSentence, formatList } from '../../../../core/text.ts';
import type { MonopolyAction } from '../../model/actions.ts';
import { maxPayment, raisableCash, setOf } from '../../model/holdings.ts';
import { money } from '../../model/money.ts';
import { seatsFrom } from '../../model/seats.ts';
import { type MonopolyView, type Phase, phaseOf, type Table } from '../../model/table.ts';
import { checkAction } from '../../rules/checks.ts';
import { isLastJailRoll } from '../../rules/rule-sets.ts';
import { type BuyableSquare, deedAt } from '../../squares/buyable-square.ts';
import { answerTo, isCounterOffer, type OpenOffer, offersTo } from '../../trade/offers.ts';
import { describeBenefit, describePatience, describeTerms, describeTradeEffects } from '../../trade/trade-words.ts';
import { describeRents, nameOfSet } from '../describe.ts';
import { partyName } from '../narration.ts';
import { askForDestination } from './destinations.ts';
import { deedChoices } from './help.ts';

/** Returns a player's prompt in plain-text mode: the offers that stand for them, and then the decision to make. */
export function promptFor(
  { table, seat }: MonopolyView,
  last: MonopolyView | null = null,
  hidesBotOffers: boolean = false,
): string[] {
  if (seat === null) return [];
  const heard = last === null ? [] : dueOffers(last.table, seat, hidesBotOffers);
  const offers = dueOffers(table, seat, hidesBotOffers).map((open) => {
    const isAnswered = last !== null && !dequal(last.table.haggling, table.haggling) && isCounterOffer(open);
    if (isAnswered || !heard.some((other) => dequal(other, open))) return describeOpenOffer(table, open);
    const noun = open.isQuestion ? 'question' : 'offer';
    return `${partyName(table, open.offer.from)}'s ${noun} still stands. Type offers to hear it.`;
  });
  return [...offers, question(table, seat, phaseOf(table))];
}

/** Returns the standing offers that a seat's prompt mentions. */
function dueOffers(table: Table, seat: number, hidesBotOffers: boolean): OpenOffer[] {
  // A bot's own suggestion stands for a round, so it can wait for the first roll of the player's turn.
  const hasPitches = phaseOf(table).kind === 'roll' && table.doubles === 0 && !hidesBotOffers;
  return offersTo(table, seat).filter((open) => !open.isAwaited && (hasPitches || !isPitch(table, open)));
}

/** Describes a trade offer to its recipient: the terms, the consequences for both sides, and how to answer. */
export function describeOpenOffer(table: Table, open: OpenOffer): string {
  const { offer, isQuestion, isAwaited } = open;
  const { from, to } = offer;
  const effects = [to, from].flatMap((seat) => {
    const phrases = describeTradeEffects(table, offer, seat);
    return phrases.length === 0 ? [] : `For ${partyName(table, seat)}: ${phrases.join('; ')}.`;
  });
  const benefit = isPitch(table, open) ? describeBenefit(table, offer) : null;
  const mayAccept = checkAction(table, to, answerTo(open, 'accept')).ok;
  const name = partyName(table, from);
  let answers = mayAccept
    ? `Type accept ${name} or reject ${name}.`
    : `Type reject ${name}, or wait until it can be accepted.`;
  if (isQuestion) answers = `Answer with an offer, or type reject ${name}.`;
  if (isAwaited) answers = mayAccept ? 'Accept? y or n' : 'It is not fair to the creditor. Type n to reject it.';
  const terms = describeTerms(table, open);
  // A counter-offer that only changes the cash has the effects that the player has just heard.
  const stance = open.objection?.stance;
  const isRepeat = stance !== undefined && stance !== 'close' && stance !== 'withdrawn';
  const patience = isCounterOffer(open) ? [describePatience(table, to, from)] : [];
  const last = stance === 'final' ? ['That is the last word.'] : [];
  return [
    terms,
    ...last,
    ...(benefit === null ? [] : [asSentence(benefit)]),
    ...(isRepeat ? [] : effects),
    ...patience,
    answers,
  ].join(' ');
}

/** Returns whether an offer is a bot's own suggestion, rather than a person's offer or a bot's answer to one. */
function isPitch(table: Table, open: OpenOffer): boolean {
  return Boolean(at(table.players, open.offer.from).bot) && !isCounterOffer(open);
}

/** Returns a sentence on how to raise cash, with an example of each way that is open. It is empty if there is none. */
function explainRaising(table: Table, seat: number): string {
  const examples = (['mortgage', 'sell'] as const).flatMap((verb) =>
    deedChoices(table, seat, verb)
      .slice(0, 1)
      .map(({ name }) => `${verb} ${name}`),
  );
  return examples.length === 0 ? '' : ` To raise cash, type ${formatList(examples, 'or')}, or help for other deeds.`;
}

/** Returns a sentence on where a player can build. It is empty if there is nowhere. */
function explainBuilding(table: Table, seat: number): string {
  const streets = deedChoices(table, seat, 'build');
  if (streets.length === 0) return '';
  if (!table.rules.colorSets) return ' For a house, type build and a street.';
  const sets = new Set(streets.map(nameOfSet));
  const moves = [...sets].map((name) => `build ${name}`);
  return ` For houses, type ${formatList(moves, 'or')}.`;
}

/** Says who holds how much of a deed's set, such as "Orange set of 3, you have 1 and Cog has 1". */
function describeSet(table: Table, seat: number, deed: BuyableSquare): string {
  const set = setOf(table, deed);
  const shares = seatsFrom(table, seat).flatMap((holder) => {
    const count = set.filter(({ owner }) => owner === holder).length;
    return count === 0 ? [] : `${holder === seat ? 'you have' : `${partyName(table, holder)} has`} ${count}`;
  });
  return `${nameOfSet(deed)} set of ${set.length}, ${shares.length === 0 ? 'none owned' : formatList(shares)}`;
}

function question(table: Table, seat: number, phase: Phase): string {
  const { name, cash, jailed } = at(table.players, seat);
  const who = `${name}, you have ${money(table, cash)}.`;
  const may = (action: MonopolyAction): boolean => checkAction(table, seat, action).ok;
  switch (phase.kind) {
    case 'destination':
      return `${who} ${askForDestination(table, phase)}`;
    case 'purchase': {
      const deed = deedAt(table.squares, phase.square);
      const about = table.rules.colorSets ? describeSet(table, seat, deed) : describeRents(deed, table.rules);
      const raising = maxPayment(table, seat) >= deed.price ? explainRaising(table, seat) : '';
      const difference = money(table, Math.abs(cash - deed.price));
      return may({ type: 'buy' })
        ? `${who} Buy ${deed.name} for ${money(table, deed.price)} (leaves ${difference}; ${about})? y or n`
        : `${who} You are ${difference} short of ${deed.name} (${about}).${raising} Type n to pass.`;
    }
    case 'auction': {
      const deed = deedAt(table.squares, phase.square);
      const lowest = phase.bid + 1;
      const answers = may({ type: 'bid', amount: lowest })
        ? `Type a bid from ${money(table, lowest)} to ${money(table, cash)}, or pass. Or type limit and your top bid.`
        : `It would take ${money(table, lowest)} to stay in.${explainRaising(table, seat)} Type pass to leave.`;
      const about = `${describeSet(table, seat, deed)}; price ${money(table, deed.price)}`;
      return `${who} ${deed.name} (${about}) is at auction. ${answers}`;
    }
    case 'pay': {
      const out = may({ type: 'bankrupt' })
        ? ' That is not enough: trade, or type bankrupt.'
        : explainRaising(table, seat);
      const debt = `${partyName(table, phase.to)} ${money(table, phase.amount)}`;
      return `${who} You owe ${debt}, and can raise ${money(table, raisableCash(table, seat))}.${out}`;
    }
    case 'trade':
      return `${who} ${describeOpenOffer(table, at(offersTo(table, seat), 0))}`;
    case 'end': {
      const building = explainBuilding(table, seat);
      const reason = building === '' ? '' : ' Your turn waits, in case you want to build before the others roll.';
      return `${who}${reason}${building} Press Enter to end your turn.`;
    }
    default: {
      const ways = [
        ...(may({ type: 'pay' }) ? [`pay (${money(table, table.rules.jailFine)})`] : []),
        ...(may({ type: 'card' }) ? ['card'] : []),
      ];
      const building = explainBuilding(table, seat);
      const isLast = isLastJailRoll(table.rules, at(table.players, seat));
      const others = ways.length > 0 ? `, or type ${formatList(ways, 'or')}` : '';
      return jailed
        ? `${who} You are in jail${isLast ? ', and must pay if this roll fails' : ''}.${building} Press Enter to roll for a double${others}.`
        : `${who}${building} Press Enter to roll.`;
    }
  }
}
