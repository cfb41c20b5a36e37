import { at } from '../../../../core/lists.ts';
import { matchSeats, pickSeat } from '../../../../core/names.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import {
  type AnswerAction,
  DEED_VERBS,
  EMPTY_SIDE,
  formatMonopolyAction,
  type MonopolyAction,
  type TradeAction,
} from '../../model/actions.ts';
import { money, parseMoney } from '../../model/money.ts';
import { opponentsOf } from '../../model/seats.ts';
import { type MonopolyView, type Phase, phaseOf, type Table } from '../../model/table.ts';
import { checkBid } from '../../rules/checks.ts';
import { answerTo, offersTo } from '../../trade/offers.ts';
import { inDollars } from './amounts.ts';
import { checkDeedActions, readDeedActions } from './deed-actions.ts';
import { readDestination } from './destinations.ts';
import { deedsMeant, readItems, tokensOf } from './items.ts';

/** The most words that a player's name can have, given the limit on its width. */
const MAX_NAME_WORDS = 8;

/** For each phase of a turn, maps a short typed answer, such as `y` or an empty line, to the move that it means. */
const SHORT_ANSWERS: Partial<Record<Phase['kind'], Readonly<Record<string, string>>>> = {
  roll: { '': 'roll', r: 'roll' },
  end: { '': 'end' },
  purchase: { y: 'buy', yes: 'buy', n: 'pass', no: 'pass', decline: 'pass' },
  auction: { n: 'pass', no: 'pass', decline: 'pass' },
  trade: { y: 'accept', yes: 'accept', n: 'reject', no: 'reject' },
};

/** For each phase in which a number alone is an answer, the verb that the number belongs to. */
const VERBS_OF_NUMBERS: Partial<Record<Phase['kind'], string>> = { auction: 'bid', destination: 'go' };

/** Other words for the verbs of moves. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['lift', 'unmortgage'],
  ['decline', 'reject'],
]);

/**
 * Translates a line typed in plain-text mode into a move. Short answers such as `y` are expanded, and the names of
 * players and deeds become their numbers. Any other line is returned unchanged.
 */
export function toMove({ table, seat }: MonopolyView, answer: string): Result<string> {
  const { kind } = phaseOf(table);
  const [, short] = Object.entries(SHORT_ANSWERS[kind] ?? {}).find(([typed]) => typed === answer) ?? [];
  if (short !== undefined) return ok(short);
  if (answer === '') return refuse('Enter alone does not answer this');
  // A reason, as in `reject 1 because cash`, marks a move of the JSON protocol, which has no names.
  if (seat === null || answer.includes(' because ')) return ok(answer);
  const line = inDollars(table, answer);
  const verb = /^\$?\d/.test(line) ? VERBS_OF_NUMBERS[kind] : undefined;
  const action = readAction(table, seat, verb === undefined ? line : `${verb} ${line}`);
  if (action === null) return ok(answer);
  return action.ok ? ok(formatMonopolyAction(action.value)) : action;
}

/**
 * Translates a typed line that stands for several moves: a limit to bid up to, as in `limit 240`, or a move on several
 * deeds, as in `build orange`. Returns null for any other line.
 */
export function toInstructions({ table, seat }: MonopolyView, answer: string): Result<string[]> | null {
  const [verb, subject] = splitVerb(inDollars(table, answer));
  if (seat === null) return null;
  if (verb === 'limit') {
    const phase = phaseOf(table);
    if (phase.kind !== 'auction') return refuse('there is no auction');
    const amount = readBid(table, verb, subject);
    if (!amount.ok) return amount;
    const allowed = checkBid(table, seat, phase, amount.value);
    return allowed.ok ? ok([`bid ${amount.value}`]) : allowed;
  }
  const type = DEED_VERBS.find((word) => word === verb);
  const actions = type && readDeedActions(table, seat, type, subject);
  if (!actions?.ok || actions.value.length < 2) return null;
  // The room makes instructions one by one, so it would carry out the start of a line whose end is refused.
  const allowed = checkDeedActions(table, seat, actions.value);
  return allowed.ok ? ok(actions.value.map(formatMonopolyAction)) : allowed;
}

function splitVerb(line: string): [verb: string, subject: string] {
  const [verb = '', ...rest] = line.split(/\s+/);
  return [SYNONYMS.get(verb) ?? verb, rest.join(' ')];
}

function readAction(table: Table, seat: number, line: string): Result<MonopolyAction> | null {
  const [verb, subject] = splitVerb(line);
  switch (verb) {
    case 'bid': {
      const amount = readBid(table, verb, subject);
      return amount.ok ? ok({ type: verb, amount: amount.value }) : amount;
    }
    case 'go':
      return readDestination(table, subject);
    case 'build':
    case 'sell':
    case 'mortgage':
    case 'unmortgage': {
      const actions = readDeedActions(table, seat, verb, subject);
      return actions.ok ? ok(at(actions.value, 0)) : actions;
    }
    case 'trade':
    case 'offer':
    case 'ask':
      return readTrade(table, seat, verb, tokensOf(subject));
    case 'accept':
    case 'reject':
    case 'withdraw':
      return readAnswer(table, seat, verb, subject);
    default:
      return null;
  }
}

function readBid(table: Table, verb: string, subject: string): Result<number> {
  return subject === '' ? refuse(`give an amount, as in ${verb} 120`) : parseMoney(table.rules.currency, subject);
}

function readTrade(table: Table, seat: number, type: TradeAction['type'], tokens: string[]): Result<TradeAction> {
  const names = table.players.map(({ name }) => name);
  const nameIn = (count: number): string => tokens.slice(0, count).join(' ');
  let length = Math.min(tokens.length, MAX_NAME_WORDS);
  while (length > 1 && (nameIn(length).includes('$') || matchSeats(names, nameIn(length)).length === 0)) length--;
  const to = pickSeat(names, nameIn(length), opponentsOf(table, seat));
  if (!to.ok) return to;
  const items = readItems(table, tokens.slice(length), (number) => `cash is written as ${money(table, number)}`);
  if (!items.ok) return items;
  // Without a word that names a side, a line such as `offer bolt boardwalk $300` could be read either way round.
  const example = `${type} ${at(names, to.value)} ${type === 'ask' ? '' : `give ${money(table, 100)} `}get DEED`;
  if (!items.value.some(({ kind }) => ['give', 'get', 'for'].includes(kind)))
    return refuse(`say who gives what, as in ${example}`);

  const sides = { give: EMPTY_SIDE, get: EMPTY_SIDE };
  let side: keyof typeof sides = 'give';
  for (const item of items.value) {
    const { cash, deeds, cards } = sides[side];
    if (item.kind === 'cash') sides[side] = { cash: cash + item.amount, deeds, cards };
    else if (item.kind === 'card') sides[side] = { cash, deeds, cards: cards + 1 };
    else if (item.kind === 'name') {
      const named = deedsMeant(item, side === 'give' ? seat : to.value);
      if (!named.ok) return named;
      sides[side] = { cash, deeds: [...deeds, ...named.value.map(({ index }) => index)], cards };
    } else if (item.kind === 'for') side = side === 'give' ? 'get' : 'give';
    else side = item.kind;
  }
  return ok({ type, to: to.value, ...sides });
}

function readAnswer(table: Table, seat: number, type: AnswerAction['type'], subject: string): Result<AnswerAction> {
  const names = table.players.map(({ name }) => name);
  const open: { other: number; action: AnswerAction }[] =
    type === 'withdraw'
      ? table.offers.flatMap(({ offer }) =>
          offer.from === seat ? { other: offer.to, action: { type, other: offer.to } } : [],
        )
      : offersTo(table, seat).map((one) => ({ other: one.offer.from, action: answerTo(one, type) }));
  const [first, second] = open;
  const [only, another] = matchSeats(names, subject);
  // A player who is named plainly needs no offer in this view, since the answer may be to one that has come since.
  if (only !== undefined && another === undefined)
    return ok(open.find(({ other }) => other === only.seat)?.action ?? { type, other: only.seat });
  if (first === undefined) return refuse(`you have no offer to ${type}`);
  if (subject === '' && (second === undefined || first.action.other === undefined)) return ok(first.action);
  const others = open.map(({ other }) => other);
  const picked = pickSeat(names, subject, others);
  return picked.ok ? ok(at(open, others.indexOf(picked.value)).action) : picked;
}
