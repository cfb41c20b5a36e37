import type { PlainText } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount } from '../../../core/text.ts';
import { COLORS } from '../card.ts';
import { expandAnswer, listHand } from '../hand.ts';
import { isPlayable } from './checks.ts';
import { seatAfter, type UnoView } from './view.ts';

/** Classic Uno in plain lines. */
export const unoPlain: PlainText<UnoView> = {
  board: () => [],
  prompt: (view) => {
    const { table, handSizes } = view;
    const top = table.discards.peek();
    const named = top.isWild && table.color !== null ? `, ${capitalize(table.color)} named` : '';
    const others: string[] = [];
    for (let seat = seatAfter(table, table.turn); seat !== table.turn; seat = seatAfter(table, seat)) {
      others.push(`${at(table.names, seat)} ${formatCount(at(handSizes, seat), 'card')}`);
    }
    return [
      `${at(table.names, table.turn)} to play. Top card: ${top.name}${named}. Next: ${others.join(', ')}.`,
      ...listHand(view.hand, (index) => isPlayable(view, index)),
      question(view),
      // Always said, so that the prompt does not point out an omission.
      'Add uno to your second-last card (2 uno). Type catch if the last player left it out.',
    ];
  },
  toMove: ({ table }, answer) => {
    if (COLORS.some((color) => color === answer)) return `color ${answer}`;
    if (table.phase.kind === 'swap' && /^\d+$/.test(answer)) return `swap ${answer}`;
    if (table.phase.kind === 'penalty' && answer === '0') return 'accept';
    return table.phase.kind === 'drawn' && answer === '' ? 'pass' : expandAnswer(answer);
  },
};

function question({ table, drawnIndex }: UnoView): string {
  const { phase } = table;
  switch (phase.kind) {
    case 'drawn':
      return `You drew card ${(drawnIndex ?? 0) + 1}. Type its number to play it, or pass.`;
    case 'color':
      return `Name the colour: ${COLORS.join(', ')}.`;
    case 'swap': {
      const seats = table.names.flatMap((name, seat) => (seat === table.turn ? [] : [`swap ${seat} (${name})`]));
      return `Choose whose hand to take: ${seats.join(', ')}.`;
    }
    case 'penalty': {
      const challenge = phase.challengeable === null ? '' : ', or challenge';
      const stack = table.rules.stacking ? ", or a playable card's number to pass it on" : '';
      return `Type accept to draw ${formatCount(phase.cards, 'card')}${challenge}${stack}.`;
    }
    default:
      return "Type a card's number to play it, with a colour for a wild (3 red), or 0 to draw.";
  }
}
