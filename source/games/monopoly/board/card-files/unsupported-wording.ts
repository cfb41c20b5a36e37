import type { CardOrder } from '../../model/card.ts';
import type { Square } from '../../squares/square.ts';
import { parseAmount } from '../parsing/amounts.ts';
import { lookupKey } from '../parsing/synonyms.ts';

/** Patterns for card text that states a condition, a different payer, or an effect that the game does not support. */
const EXTRA_RULES = [
  /^(?:if(?! only)|unless|otherwise|either|or|should you|while in|whenever|when you(?! least)|you may(?! be)|only (?:if|with)|choose)\b/i,
  /^(?:(?:on your )?next|each|every) (?:turn|round|lap|time|of you)\b|^for (?:each|every)\b|^own an? |^in jail$|^on a double/i,
  /\b(?:if|unless|provided|as long as) (?:you|it|there|any|not)\b|^(?:do|have|are) you (?:own|have|in|on)\b|^(?:heads|tails)$/i,
  /^(?:(?:on )?(?:an? )?(?:odd|even) (?:roll|throw)|twice|(?:two|three|\d) times|moving back(?:wards?)?)$/i,
  /\b(?:miss|skip|lose|wait|sit out) (?:a|one|two|your|\d)(?: next)? (?:turn|go|round)s?\b|\b(?:extra|another|free) (?:turn|go|roll|card|house)\b/i,
  /\b(?:miss|skip|lose|forfeit|give up) (?:a|one|your)(?: next)? (?:turn|go|move|roll|throw)\b|\b(?:swap|switch|change|trade) places\b/i,
  /\b(?:hand|give|return|surrender|forfeit|sell|lose|mortgage)(?: \w+)? (?:a|one|all|any|your)(?: \w+){0,3} (?:street|deed|propert)\w*(?:$| (?:back )?to\b)/i,
  /\b(?:go|roll|throw|play) again\b|\b(?:roll|throw) (?:the|a|an|\d+) ?(?:dice|die|double|six|even|odd|\d)|\btake a chance$/i,
  /\b(?:draw|pick|pick up|take) (?:a|one)(?: chance| community chest)? card\b|\bpass(?:ing)? \W?go\b|\bdo not collect\b/i,
  /\b(?:sell|lose|remove|mortgage|swap|steal|give|build|demolish) (?:a|one|all|any|\d)(?: of your)? (?:house|hotel|propert|deed)/i,
];
/** Matches card text that makes a payment depend on what a player owns. */
const OWNERSHIP =
  /\b(?:you own|owners|owned|(?:per|for (?:each|every))(?: [a-z]+){0,2} (?:house|hotel|propert|deed|rail|station|utilit|street))/i;
/** Matches card text that involves other players. */
const OTHER_PLAYERS =
  /^every(?:one|body)(?:$| must| pay| collect)|\b(?:each|every|all|any|the|an?|next|(?:an)?other|\w+est) players?\b|^players\b/i;

/** Patterns for card text that moves a piece, either by a number of squares or to a destination. */
const STEPS =
  /\b(\d+|back a|forward a|one|two|three|four|five|six) (?:space|square|place)s?\b|\b(?:back|forward) (\d+)$/i;
const DESTINATION =
  /\b(?:advance|go|move|proceed|return|travel|back|sent|straight|fly|head|ride|trip|walk)(?: [a-z]+){0,2}? (?:to|on) (?:the )?(.+)/i;
/** Patterns for money in a Monopoly card's text: a verb such as "pay", a phrase such as "take 50", and "$50". */
const PAYING = /\b(?:pay|lose|owe|fined|spend|donate|give)\b(?! you)/i;
const IMPERATIVE = /^(?:you )?(?:pay|collect|receive|give|lose|take|get)(?: [a-z]+)* (\d[\d,]*)$/i;
const MONEY = /\p{Sc} ?(\d[\d,]*)|(\d[\d,]*) ?\p{Sc}/u;

/**
 * Whether a clause of a Monopoly card's flavour text adds a condition or a second effect to the card's instruction.
 * Flavour text is free-form, so this heuristic looks for game terms: money, movement, turns, deeds and other players. A
 * clause that only restates the instruction adds nothing.
 */
export function addsToOrder(order: CardOrder, clause: string, squares: readonly Square[]): boolean {
  const isAboutDeeds = order.kind === 'repairs' || order.kind === 'nearest';
  if (
    EXTRA_RULES.some((pattern) => pattern.test(clause)) &&
    !(isAboutDeeds && /owned|dice|buy|house|hotel/i.test(clause))
  )
    return true;
  if ((OWNERSHIP.test(clause) && !isAboutDeeds) || (OTHER_PLAYERS.test(clause) && !order.kind.endsWith('-each')))
    return true;
  return isOtherMove(order, clause, squares) || isOtherPayment(order, clause);
}

function isOtherMove(order: CardOrder, clause: string, squares: readonly Square[]): boolean {
  if (STEPS.test(clause)) return !('steps' in order);
  const [, visited = ''] = /^visit (.+)/i.exec(clause) ?? [];
  const [, named = ''] = DESTINATION.exec(clause) ?? [];
  const place = named || visited;
  const isOnBoard =
    place !== '' && squares.some(({ name }) => `${lookupKey(place)} `.startsWith(`${lookupKey(name)} `));
  // Card text such as "go to the cinema" is only a story, but "go to Mayfiar" is meant as a move. So a destination with
  // a capital letter is treated as a square, even if no square on the board has that name.
  const isSquare = isOnBoard || /^\p{Lu}|^(?:go|jail|prison|(?:nearest|any) .*)$/u.test(named);
  const target = 'square' in order ? lookupKey(squares[order.square]?.name ?? '') : order.kind;
  const [firstWord = ''] = lookupKey(place).split(' ');
  return (
    isSquare &&
    !target.split(' ').includes(firstWord) &&
    !(firstWord === 'go' && 'square' in order && order.square === 0)
  );
}

function isOtherPayment(order: CardOrder, clause: string): boolean {
  const isPaying = order.kind.startsWith('pay') || order.kind === 'repairs';
  if (!isPaying && !order.kind.startsWith('collect'))
    return MONEY.test(clause) || IMPERATIVE.test(clause) || /^pay (?!day|rise)/i.test(clause);
  const [, before, after] = MONEY.exec(clause) ?? IMPERATIVE.exec(clause) ?? [];
  const amount = parseAmount(before ?? after ?? '');
  if (amount === null) return order.kind === 'repairs' && /\b(?:receive|collect|pays you)\b/i.test(clause);
  const isImperative = /^(?:you )?(?:pay|collect|receive)\b/i.test(clause) || IMPERATIVE.test(clause);
  return (PAYING.test(clause) && !isPaying) || (isImperative && !Object.values(order).includes(amount));
}
