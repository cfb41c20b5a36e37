import type { PlainText } from '../../../core/game/plain-text.ts';
import { at } from '../../../core/lists.ts';
import { formatList, truncateList } from '../../../core/text.ts';
import { describeHand, expandAnswer, listHand } from '../hand.ts';
import { canPlay, DECK, type UnoStackView } from './rules.ts';

/** The most played cards that are listed by name when a player types `status` in Uno Stack. */
const NAMED_CARDS = 10;

/** The plain-text (line by line) interface of Uno Stack, a solitaire. */
export const unoStackPlain: PlainText<UnoStackView> = {
  notes: () => [],
  requests: [
    { usage: 'hand', answer: ({ hand }) => [describeHand(hand)] },
    { usage: 'status', answer: (view) => [describeTop(view), describeStack(view)] },
  ],
  prompt: (view) => {
    const { hand, stack } = view;
    const first = hand.findIndex((card) => canPlay(card, stack));
    return [
      describeTop(view),
      ...listHand(hand, (index) => canPlay(at(hand, index), stack)),
      first < 0
        ? 'No card fits. Type 0 to draw.'
        : `Type 0 to draw, or a playable card's number or name (${first + 1}, or ${at(hand, first).name.toLowerCase()}).`,
    ];
  },
  toMove: ({ hand }, answer) => expandAnswer(answer, hand, DECK),
};

function describeTop({ stack, drawn }: UnoStackView): string {
  const below =
    stack.getSize() > 1 ? ` Under it: ${stack.pop().peek().name}. Bottom: ${stack.bottom().peek().name}.` : '';
  return `Top card: ${stack.peek().name} (stack of ${stack.getSize()}).${below} Drawn so far: ${drawn}.`;
}

function describeStack({ stack }: UnoStackView): string {
  const names = stack
    .toArray()
    .reverse()
    .map(({ name }) => name);
  return `The stack from the top: ${formatList(truncateList(names, NAMED_CARDS))}.`;
}
