import { at } from '../../../../core/lists.ts';
import { capitalize, formatCount, formatList, formatTeams } from '../../../../core/text.ts';
import { otherSide } from '../../card.ts';
import { houseRulesOf, isTwoSided } from '../model/rule-sets.ts';
import { isSameTeam, TEAMS, waitingSeats } from '../model/seats.ts';
import { directionName, facesDrawColor, pendingPenalty, type UnoTable, type UnoView } from '../model/view.ts';
import { playableIndices } from '../rules/checks.ts';

/** Says what the current player must draw, as in "6 cards" or "until Teal comes". */
export function describePenalty(table: UnoTable): string {
  return facesDrawColor(table)
    ? `until ${capitalize(table.color ?? '')} comes`
    : formatCount(pendingPenalty(table), 'card');
}

/** Describes whose turn it is, the top card, and how many cards each of the others holds. */
export function describeTurn({ table, handSizes }: UnoView): string {
  const top = table.discards.peek();
  const named = top.isWild && table.color !== null ? `, ${capitalize(table.color)} named` : '';
  const others = waitingSeats(table).map((seat) => {
    const partner = isSameTeam(table, seat, table.turn) ? 'partner ' : '';
    return `${partner}${at(table.names, seat)} ${formatCount(at(handSizes, seat), 'card')}`;
  });
  return `${at(table.names, table.turn)} to play. Top card: ${top.name}${named}. Next: ${others.join(', ')}.`;
}

/** Says which of the viewer's cards can be played now. */
export function describePlayable(view: UnoView): string {
  const names = new Set(playableIndices(view).map((index) => at(view.hand, index).name));
  return names.size === 0 ? 'None can be played now.' : `You can play ${formatList([...names], 'or')}.`;
}

/** Lists the backs that the viewer can read in Uno Flip: a line for each other player, and one for the draw pile. */
export function describeBacks({ table, backs, drawPileBack }: UnoView): string[] {
  const side = `${otherSide(table.side)} side`;
  return [
    ...backs.flatMap((cards, seat) =>
      cards.length === 0
        ? []
        : `${at(table.names, seat)} has on the ${side}: ${formatList(cards.map(({ name }) => name))}.`,
    ),
    drawPileBack === null
      ? 'The draw pile is empty.'
      : `The next card to draw has ${drawPileBack.name} on the ${side}.`,
  ];
}

/** Returns the answer to `status` in plain lines. */
export function describeStatus(view: UnoView): string[] {
  const { table, hand, drawPileSize } = view;
  const { rules, names, knockedOut } = table;
  const house = houseRulesOf(rules).map(({ label }) => label);
  return [
    describeTurn(view),
    ...(table.phase.kind === 'penalty' ? [`${at(names, table.turn)} faces drawing ${describePenalty(table)}.`] : []),
    `${view.seat === null ? 'The' : `You hold ${formatCount(hand.length, 'card')}, and the`} draw pile has ${drawPileSize}. Play goes ${directionName(table.direction)}.`,
    ...(isTwoSided(rules) ? [`The ${table.side} side is in play.`] : []),
    ...(rules.knockoutAt === null ? [] : [`Whoever holds ${rules.knockoutAt} cards is knocked out.`]),
    ...(knockedOut.length === 0 ? [] : [`Out of this hand: ${formatList(knockedOut.map((seat) => at(names, seat)))}.`]),
    ...(rules.teams ? [`${formatTeams(TEAMS, table.names)}.`] : []),
    ...(house.length === 0 ? [] : [`House rules: ${house.join('; ')}.`]),
  ];
}
