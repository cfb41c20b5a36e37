import type { PlainText } from '../../../../core/game/plain-text.ts';
import { at } from '../../../../core/lists.ts';
import { ok } from '../../../../core/result.ts';
import { capitalize, formatCount, formatList } from '../../../../core/text.ts';
import { COLORS } from '../../card.ts';
import { describeHand, expandAnswer, listHand } from '../../hand.ts';
import { FULL_DECK } from '../model/deck.ts';
import { directionName, houseRulesOf, type UnoView, waitingSeats } from '../model/view.ts';
import { isPlayable, playableIndices } from '../rules/checks.ts';

/** The plain-text interface of classic Uno. */
export const unoPlain: PlainText<UnoView> = {
  // When a player forgets to call Uno, an opponent may type `catch`, or the player may still type `uno`. Prompts never
  // list these two moves, so this note explains them. If prompts listed them only when legal, everyone would see that
  // the call was missed. If prompts always listed them, the prompts would usually be suggesting illegal moves.
  notes: () => [
    'Add uno to your second-last card, or others may catch you. Type catch if one of them has left it out.',
    'After a false catch, you cannot catch until the next card is played.',
  ],
  requests: [
    { usage: 'hand', answer: (view) => [describeHand(view.hand), describePlayable(view)] },
    { usage: 'status', answer: describeStatus },
  ],
  prompt: (view) => [describeTurn(view), ...listHand(view.hand, (index) => isPlayable(view, index)), question(view)],
  toMove: ({ table, hand }, answer) => {
    if (COLORS.some((color) => color === answer)) return ok(`color ${answer}`);
    if (table.phase.kind === 'swap' && /^\d+$/.test(answer)) return ok(`swap ${answer}`);
    if (table.phase.kind === 'penalty' && answer === '0') return ok('accept');
    return table.phase.kind === 'drawn' && answer === '' ? ok('pass') : expandAnswer(answer, hand, FULL_DECK);
  },
};

function describeTurn({ table, handSizes }: UnoView): string {
  const top = table.discards.peek();
  const named = top.isWild && table.color !== null ? `, ${capitalize(table.color)} named` : '';
  const others = waitingSeats(table).map(
    (seat) => `${at(table.names, seat)} ${formatCount(at(handSizes, seat), 'card')}`,
  );
  return `${at(table.names, table.turn)} to play. Top card: ${top.name}${named}. Next: ${others.join(', ')}.`;
}

function describePlayable(view: UnoView): string {
  const names = new Set(playableIndices(view).map((index) => at(view.hand, index).name));
  return names.size === 0 ? 'None can be played now.' : `You can play ${formatList([...names], 'or')}.`;
}

function describeStatus(view: UnoView): string[] {
  const { table, hand, drawPileSize } = view;
  const house = houseRulesOf(table.rules);
  return [
    describeTurn(view),
    ...(table.phase.kind === 'penalty' ? [`A penalty of ${formatCount(table.phase.cards, 'card')} is waiting.`] : []),
    `You hold ${formatCount(hand.length, 'card')}, and the draw pile has ${drawPileSize}. Play goes ${directionName(table.direction)}.`,
    ...(house.length === 0 ? [] : [`House rules: ${formatList(house)}.`]),
  ];
}

function question(view: UnoView): string {
  const { table, hand, drawnIndex } = view;
  const { phase } = table;
  const play = explainHowToPlay(view);
  switch (phase.kind) {
    case 'drawn': {
      const drew = `You drew ${at(hand, drawnIndex ?? 0).name}`;
      return play === null
        ? `${drew}, which does not fit. Press Enter to pass.`
        : `${drew}. Press Enter to keep it and pass, or type ${play}`;
    }
    case 'color':
      return `Name the colour: ${COLORS.join(', ')}.`;
    case 'swap': {
      const seats = waitingSeats(table)
        .toSorted((a, b) => a - b)
        .map((seat) => `swap ${seat} (${at(table.names, seat)})`);
      return `Choose whose hand to take: ${seats.join(', ')}.`;
    }
    case 'penalty': {
      const challenge = phase.challengeable === null ? '' : ', or challenge';
      const stack = play === null ? '' : ` To pass it on, type ${play}`;
      return `Type accept to draw ${formatCount(phase.cards, 'card')}${challenge}.${stack}`;
    }
    default:
      return play === null ? 'No card fits. Type 0 to draw.' : `Type 0 to draw, or ${play}`;
  }
}

/** Explains how to type a card, with playable examples from the hand. Returns null if no card can be played. */
function explainHowToPlay(view: UnoView): string | null {
  const { hand } = view;
  const playable = playableIndices(view);
  const [first] = playable;
  if (first === undefined) return null;
  const color = hand.find(({ isWild }) => !isWild)?.color ?? COLORS[0];
  const named = (index: number): string => (at(hand, index).isWild ? ` ${color}` : '');
  const byName = (index: number): string => at(hand, index).name.toLowerCase() + named(index);
  const wild = playable.find((index) => at(hand, index).isWild);
  return [
    `a playable card's number or name (${first + 1}${named(first)}, or ${byName(first)}).`,
    ...(wild === undefined || wild === first ? [] : [`A wild needs a colour (${byName(wild)}).`]),
    ...(hand.length === 2 ? [`Add uno to call it (${byName(first)} uno).`] : []),
  ].join(' ');
}
