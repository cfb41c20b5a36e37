import { describeCallOff } from '../../../../core/game/moves.ts';
import { at } from '../../../../core/lists.ts';
import { capitalize, formatCount, formatList } from '../../../../core/text.ts';
import type { Card } from '../../card.ts';
import type { UnoEvent } from '../model/events.ts';
import { isTwoSided } from '../model/rule-sets.ts';
import { teamOf } from '../model/seats.ts';
import type { UnoView } from '../model/view.ts';

/** Returns the game log's sentence for an Uno event. */
export function narrateUno(event: UnoEvent, { table }: UnoView): string {
  const name = (seat: number): string => at(table.names, seat);
  switch (event.type) {
    case 'dealt':
      return `${name(event.seat)} dealt hand ${event.hand} and turned up ${event.top.name}.`;
    case 'played': {
      const named = event.card.isWild && event.color !== null ? ` and named ${capitalize(event.color)}` : '';
      return `${name(event.seat)} played ${event.card.name}${named}.${event.uno ? ' "Uno!"' : ''}`;
    }
    case 'named':
      return `${name(event.seat)} named ${capitalize(event.color)}.`;
    case 'drew':
      return event.count === 0
        ? `${name(event.seat)} found nothing to draw.`
        : `${name(event.seat)} drew ${formatCount(event.count, 'card')}.`;
    case 'penalised':
      return `${name(event.seat)} had to draw ${formatCount(event.count, 'card')}.`;
    case 'received':
      return `You got ${namesOf(event.cards)}.`;
    case 'passed':
      return `${name(event.seat)} passed.`;
    case 'skipped':
      return `${name(event.seat)} was skipped.`;
    case 'skipped-all':
      return `${name(event.seat)} skipped everyone.`;
    case 'flipped':
      return `The table turned over to the ${event.side} side, with ${event.top.name} on top.`;
    case 'shed':
      return `${name(event.seat)} also shed ${namesOf(event.cards)}.`;
    case 'turned':
      return `The roulette turned up ${namesOf(event.cards)}.`;
    case 'knocked-out':
      return `${name(event.seat)} was knocked out with ${table.rules.knockoutAt} cards.`;
    case 'called':
      return `${name(event.seat)} called "Uno!" in time.`;
    case 'jumped':
      return `${name(event.seat)} jumped in!`;
    case 'reversed':
      return 'Play changed direction.';
    case 'reshuffled':
      return 'The discards were shuffled into a new draw pile.';
    case 'rotated':
      return 'Every hand was passed on to the next player.';
    case 'caught':
      return `${name(event.seat)} caught ${name(event.other)}, who had not called Uno.`;
    case 'miscaught':
      return `${name(event.seat)} made a false catch, and cannot catch until the next card is played.`;
    case 'swapped':
      return `${name(event.seat)} swapped hands with ${name(event.other)}.`;
    case 'challenged':
      return `${name(event.seat)} challenged ${name(event.other)}, who was ${event.bluff ? 'bluffing' : 'honest'}.`;
    case 'shown':
      return `${name(event.other)} showed you ${namesOf(event.cards)}.`;
    case 'revealed':
      return `${name(event.seat)} was left with ${namesOf(event.cards)}, worth ${formatCount(event.points, 'point')}.`;
    case 'scored': {
      const won = `${name(event.seat)} ${event.lastIn ? 'was the last one in' : 'went out'}`;
      if (event.lastIn && table.rules.points === null) return `${won}.`;
      const forTeam = table.rules.teams ? ' for the team' : '';
      return `${won} and scored ${formatCount(event.points, 'point')}${forTeam}, for a total of ${event.total}.`;
    }
    case 'resigned':
      return `${name(event.seat)} resigned.`;
    case 'redealt':
      return `The hand of ${name(event.seat)} was dealt afresh${isTwoSided(table.rules) ? ', and every card has a new back' : ''}.`;
    case 'stopped':
      return 'The game was ended early, and is scored as it stands.';
    case 'called-off':
      return describeCallOff();
    case 'won':
      return `${formatList(teamOf(table, event.seat).map(name))} won the game.`;
  }
}

function namesOf(cards: readonly Card[]): string {
  return formatList(cards.map((card) => card.name));
}
