import { at } from '../../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { asSentence, formatList, parseWholeNumber, wordsOf } from '../../../../core/text.ts';
import { DEED_VERBS, type DeedAction, formatMonopolyAction, type MonopolyAction } from '../../model/actions.ts';
import { raisableCash, saleOf } from '../../model/holdings.ts';
import { money } from '../../model/money.ts';
import { rivalsOf } from '../../model/seats.ts';
import { type MonopolyView, type Phase, phaseOf, type Table } from '../../model/table.ts';
import { checkAction, checkBid } from '../../rules/checks.ts';
import { monopolyChoices } from '../../rules/choices.ts';
import { deedAt } from '../../squares/buyable-square.ts';
import { PropertySquare } from '../../squares/property-square.ts';
import { answerTo, isCounterOffer, type OpenOffer, offersTo } from '../../trade/offers.ts';
import { describeBenefit, describeTerms, describeTradeEffects } from '../../trade/trade-words.ts';
import { describeRents, nameOfSet } from '../describe.ts';
import { partyName } from '../narration.ts';

/** For each phase of a turn, maps a short typed answer, such as `y` or an empty line, to the move that it means. */
const SHORT_ANSWERS: Partial<Record<Phase['kind'], Readonly<Record<string, string>>>> = {
  roll: { '': 'roll', r: 'roll' },
  end: { '': 'end' },
  purchase: { y: 'buy', yes: 'buy', n: 'pass', no: 'pass' },
  auction: { n: 'pass', no: 'pass' },
  trade: { y: 'accept', yes: 'accept', n: 'reject', no: 'reject' },
};

/** Returns a player's prompt in plain-text mode: the decision to make, and what they may do first, such as building. */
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
    const verb = phase.kind === 'trade' ? 'trade' : 'offer';
    lines.push(
      `  ${verb} SEAT give ITEMS get ITEMS: squares by number, ${money(table, 100)} or card. Seats: ${others.join(', ')}`,
    );
  }
  const offers = offersTo(table, seat).flatMap((open) => (open.isAwaited ? [] : `  ${describeOpenOffer(table, open)}`));
  return [question(table, seat, phase), ...offers, ...lines];
}

/** Describes a trade offer to its recipient: the terms, the consequences for both sides, and how to answer. */
export function describeOpenOffer(table: Table, open: OpenOffer): string {
  const { offer, isQuestion, isAwaited } = open;
  const { from, to } = offer;
  const effects = [to, from].flatMap((seat) => {
    const phrases = describeTradeEffects(table, offer, seat);
    return phrases.length === 0 ? [] : `For ${partyName(table, seat)}: ${phrases.join('; ')}.`;
  });
  const isPitch = at(table.players, from).bot && !isCounterOffer(open);
  const benefit = isPitch ? describeBenefit(table, offer) : null;
  const mayAccept = checkAction(table, to, answerTo(open, 'accept')).ok;
  let answers = mayAccept
    ? `Type accept ${from} or reject ${from}.`
    : `Type reject ${from}, or wait until it can be accepted.`;
  if (isQuestion) answers = `Answer with an offer, or type reject ${from}.`;
  if (isAwaited) answers = mayAccept ? 'Accept? y or n' : 'It is not fair to the creditor. Type n to reject it.';
  const terms = describeTerms(table, open);
  return [terms, ...(benefit === null ? [] : [asSentence(benefit)]), ...effects, answers].join(' ');
}

/** Parses typed input such as `limit 240`, which asks to bid automatically up to that amount. Null for other input. */
export function parseBidLimit({ table, seat }: MonopolyView, answer: string): Result<string> | null {
  const [word, ...rest] = wordsOf(answer);
  if (word !== 'limit' || seat === null) return null;
  const phase = phaseOf(table);
  const amount = parseWholeNumber(rest.join(' ').replace(/[$,]/g, ''));
  if (phase.kind !== 'auction') return refuse('there is no auction');
  if (amount === null) return refuse('give an amount, as in limit 240');
  const allowed = checkBid(table, seat, phase, amount);
  return allowed.ok ? ok(`bid ${amount}`) : allowed;
}

/** Expands a short answer, such as `y`, into the move that it stands for. Any other line is returned unchanged. */
export function expandAnswer({ table, seat }: MonopolyView, answer: string): string {
  const { kind } = phaseOf(table);
  const [only, another] = seat === null ? [] : offersTo(table, seat);
  if ((answer === 'accept' || answer === 'reject') && only !== undefined && another === undefined)
    return formatMonopolyAction(answerTo(only, answer));
  const [, move] = Object.entries(SHORT_ANSWERS[kind] ?? {}).find(([short]) => short === answer) ?? [];
  return move ?? (kind === 'auction' && /^\$?\d+$/.test(answer) ? `bid ${answer}` : answer);
}

function describeDeedAction(table: Table, { type, square }: DeedAction): string {
  const deed = deedAt(table.squares, square);
  const label = `${square} ${deed.name}`;
  if (type === 'mortgage') return `${label} (brings ${money(table, deed.mortgageValue)})`;
  if (!(deed instanceof PropertySquare) || type === 'unmortgage')
    return `${label} (costs ${money(table, deed.unmortgageCost)})`;
  return type === 'sell'
    ? `${label} (brings ${money(table, saleOf(table, deed).refund)})`
    : `${label} (costs ${money(table, deed.houseCost)}, rent becomes ${money(table, at(deed.rents, deed.houses + 1))})`;
}

function question(table: Table, seat: number, phase: Phase): string {
  const { name, cash, jailed } = at(table.players, seat);
  const who = `${name}, you have ${money(table, cash)}.`;
  const may = (action: MonopolyAction): boolean => checkAction(table, seat, action).ok;
  switch (phase.kind) {
    case 'purchase': {
      const deed = deedAt(table.squares, phase.square);
      const about = `${nameOfSet(deed)}; ${describeRents(deed, table.rules)}`;
      return may({ type: 'buy' })
        ? `${who} Buy ${deed.name} for ${money(table, deed.price)} (leaves ${money(table, cash - deed.price)}; ${about})? y or n`
        : `${who} You are ${money(table, deed.price - cash)} short of ${deed.name} (${about}). Type n to pass.`;
    }
    case 'auction': {
      const deed = deedAt(table.squares, phase.square);
      const lowest = phase.bid + 1;
      const answers = may({ type: 'bid', amount: lowest })
        ? `Type a bid from ${money(table, lowest)} to ${money(table, cash)}, or pass. Or type limit and the most that you would pay.`
        : `It would take ${money(table, lowest)} to stay in. Type pass.`;
      return `${who} ${deed.name} (${nameOfSet(deed)}; price ${money(table, deed.price)}) is at auction. ${answers}`;
    }
    case 'pay': {
      const out = may({ type: 'bankrupt' }) ? ' That is not enough: trade, or type bankrupt.' : '';
      return `${who} You owe ${partyName(table, phase.to)} ${money(table, phase.amount)}, and can raise ${money(table, raisableCash(table, seat))}.${out}`;
    }
    case 'trade':
      return `${who} ${describeOpenOffer(table, at(offersTo(table, seat), 0))}`;
    case 'end':
      return `${who} Press Enter to end your turn.`;
    default: {
      const ways = [
        ...(may({ type: 'pay' }) ? [`pay (${money(table, table.rules.jailFine)})`] : []),
        ...(may({ type: 'card' }) ? ['card'] : []),
      ];
      return jailed
        ? `${who} You are in jail. Press Enter to roll for a double${ways.length > 0 ? `, or type ${formatList(ways, 'or')}` : ''}.`
        : `${who} Press Enter to roll.`;
    }
  }
}
