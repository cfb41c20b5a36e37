// The normal Uno bot: a decision list, in which the first rule that matches a playable card picks the card. The bot has
// no memory of earlier moves, unless it holds grudges.

import { at, maxBy } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { reverses } from '../../../games/uno/classic/model/card-effects.ts';
import { isNumber } from '../../../games/uno/classic/model/deck.ts';
import { seatAfter, seatBefore } from '../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { adviseColor, advisePlay } from './moves.ts';
import {
  backfires,
  cardsShed,
  countOfColor,
  isBluff,
  lastAttacker,
  mostHeldColor,
  objectionTo,
  opponentWithFewestCards,
  skipsNextPlayer,
  victimOfPlay,
} from './position.ts';
import type { Strategy } from './strategy.ts';
import type { Style } from './styles.ts';

/** An Uno player with this many cards or fewer is considered close to winning. */
const CLOSE_TO_OUT = 2;
/** The bot challenges a drawing wild from a player with at least this many cards, who probably held the colour. */
const TOO_MANY_TO_TRUST = 6;
const LAPSE_PERCENT = 10;

/** How many of the first rules come before a rival's habits. */
const URGENT_RULES = 3;

/** A rule of thumb for choosing a card: a test for the cards that it favours, and the reason to give in a hint. */
interface Rule {
  readonly reason: string;
  favours(card: Card, view: UnoView): boolean;
}

const RULES: readonly Rule[] = [
  {
    reason: 'it holds up the next player',
    favours: (card, view) => skipsNextPlayer(card, view) && nextIsClose(view) && !isBluff(card, view),
  },
  {
    reason: 'it sheds several cards',
    favours: ({ value, color }, { hand }) => value === 'discard-all' && countOfColor(hand, color) > 1,
  },
  { reason: 'it wins you a smaller hand', favours: (card, view) => cardsShed(card, view) > 0 },
  { reason: 'it costs the next player a turn', favours: (card, view) => !card.isWild && skipsNextPlayer(card, view) },
  { reason: 'it keeps to your longest colour', favours: (card, view) => !card.isWild && cardsShed(card, view) === 0 },
  { reason: 'no plain card will do', favours: (card) => card.value === 'wild' },
  {
    reason: 'no plain card will do',
    favours: (card, view) => card.isWild && !isBluff(card, view) && !backfires(card, view),
  },
  { reason: 'nothing better fits', favours: () => true },
];

/** Creates a normal Uno bot, which hinders the next player, prefers its longest colour, and saves wilds. */
export function normal(style: Style): Strategy {
  const rules = [...RULES.slice(0, URGENT_RULES), ...habitsOf(style), ...RULES.slice(URGENT_RULES)];
  const colorToName = (view: UnoView): Color =>
    style.favouriteColors.find((color) => countOfColor(view.hand, color) > 0) ?? mostHeldColor(view);
  return {
    lapsePercent: style.forgetfulness * LAPSE_PERCENT,
    objectionTo,
    play(view, playable) {
      const { hand } = view;
      for (const { favours, reason } of rules) {
        const favoured = playable.filter((index) => favours(at(hand, index), view));
        const index = maxBy(favoured, (place) => countOfColor(hand, at(hand, place).color));
        if (index !== undefined) return advisePlay(view, index, colorToName(view), reason);
      }
      throw new Error('No card can be played');
    },
    nameColor: (view) => adviseColor(colorToName(view), 'you hold it'),
    swapWith: opponentWithFewestCards,
    challenges: ({ handSizes }, seat) => at(handSizes, seat) * style.suspicion >= TOO_MANY_TO_TRUST,
  };
}

/** Returns the rules of thumb that a style adds. */
function habitsOf({ favouriteColors, hoardsActions, holdsGrudges }: Style): Rule[] {
  const favourite: Rule = {
    reason: 'it is the best colour',
    favours: (card, view) => card.color !== null && favouriteColors.includes(card.color) && cardsShed(card, view) >= 0,
  };
  const plain: Rule = {
    reason: 'it keeps the action cards in hand',
    favours: (card, view) => isNumber(card) && cardsShed(card, view) >= 0,
  };
  const revenge: Rule = { reason: 'it settles a score', favours: isRevenge };
  return [
    ...(holdsGrudges ? [revenge] : []),
    ...(favouriteColors.length > 0 ? [favourite] : []),
    ...(hoardsActions || holdsGrudges ? [plain] : []),
  ];
}

/** Whether a card hits the opponent who last made the viewer draw, or turns the play round so that the next one can. */
function isRevenge(card: Card, view: UnoView): boolean {
  const enemy = lastAttacker(view);
  if (enemy === null) return false;
  const { table } = view;
  return (victimOfPlay(card, view) ?? (reverses(card) ? seatBefore(table, table.turn) : null)) === enemy;
}

function nextIsClose({ table, handSizes }: UnoView): boolean {
  return at(handSizes, seatAfter(table, table.turn)) <= CLOSE_TO_OUT;
}
