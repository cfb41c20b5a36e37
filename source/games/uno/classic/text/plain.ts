import type { PlainText } from '../../../../core/game/plain-text.ts';
import { at } from '../../../../core/lists.ts';
import { matchSeats, pickSeat } from '../../../../core/names.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { capitalize, formatCount, formatList, quote, withArticle, wordsOf } from '../../../../core/text.ts';
import { COLORS } from '../../card.ts';
import { describeHand, expandAnswer, listHand } from '../../hand.ts';
import { parseUnoAction } from '../model/actions.ts';
import { FULL_DECK } from '../model/deck.ts';
import { directionName, houseRulesOf, type UnoView, waitingSeats } from '../model/view.ts';
import { isPlayable, playableIndices } from '../rules/checks.ts';

const ONLY_BOTS_JUMP = 'People who share a keyboard move only in turn, so only bots can jump in.';

/** The plain-text interface of classic Uno. */
export const unoPlain: PlainText<UnoView> = {
  // When a player forgets to call Uno, an opponent may type `catch`, or the player may still type `uno`. Prompts never
  // list these two moves, so this note explains them. If prompts listed them only when legal, everyone would see that
  // the call was missed. If prompts always listed them, the prompts would usually be suggesting illegal moves.
  notes: ({ table }, isHotSeat) => [
    ...(table.rules.jumpIn ? [isHotSeat ? ONLY_BOTS_JUMP : 'You are asked whenever you can jump in.'] : []),
    'Add uno to your second-last card, or others may catch you. Type catch if one of them has left it out.',
    'After a false catch, you cannot catch until the next card is played.',
  ],
  requests: [
    { usage: 'hand', answer: (view) => [describeHand(view.hand), describePlayable(view)] },
    { usage: 'status', answer: describeStatus },
  ],
  chanceToCutIn: (view) =>
    twinIn(view) === null ? null : `${view.table.sheet.length} ${view.table.discards.getSize()}`,
  prompt: (view, last) =>
    twinIn(view) === null
      ? [describeTurn(view), ...listHand(view.hand, (index) => isPlayable(view, index)), question(view)]
      : [...(hasNewCards(view, last) ? [describeHand(view.hand)] : []), offerJump(view)],
  toMove: (view, answer) => {
    const move = expand(view, answer);
    return !move.ok || parseUnoAction(move.value).ok
      ? move
      : refuse(`${quote(answer)} is not a move: type ${expectedAnswers(view)}, or help`);
  },
};

function expectedAnswers(view: UnoView): string {
  if (twinIn(view) !== null) return 'jump, Enter alone to keep the card';
  return view.table.phase.kind === 'color' ? COLORS.join(', ') : "a card's number or name, 0 to draw";
}

/** Returns whether the viewer holds a card that they did not hold at their last prompt, as after a swap of hands. */
function hasNewCards({ hand }: UnoView, last?: UnoView | null): boolean {
  return hand.some(({ name }) => !last?.hand.some((card) => card.name === name));
}

function expand(view: UnoView, answer: string): Result<string> {
  const { table, hand } = view;
  const [verb, ...rest] = wordsOf(answer);
  if (verb === 'jump') {
    const twin = twinIn(view);
    const extras = rest.filter((word) => word !== 'in');
    return twin === null ? refuse('you cannot jump in now') : ok(['play', twin + 1, ...extras].join(' '));
  }
  const isName = matchSeats(table.names, answer).length > 0 || !parseUnoAction(answer).ok;
  if (table.phase.kind === 'swap' && (verb === 'swap' || isName)) {
    const name = verb === 'swap' ? rest.join(' ').replace(/^with /, '') : answer;
    const seat = pickSeat(table.names, name, waitingSeats(table));
    return seat.ok ? ok(`swap ${seat.value}`) : seat;
  }
  if (verb === 'swap') return refuse('there is no hand to take now');
  if (COLORS.some((color) => color === answer)) return ok(`color ${answer}`);
  if (table.phase.kind === 'penalty' && answer === '0') return ok('accept');
  return table.phase.kind === 'drawn' && answer === '' ? ok('pass') : expandAnswer(answer, hand, FULL_DECK);
}

/** Returns the index of the card with which the viewer could jump in, or null if there is none or it is their turn. */
function twinIn(view: UnoView): number | null {
  return view.seat === view.table.turn ? null : (playableIndices(view)[0] ?? null);
}

function offerJump({ table, hand }: UnoView): string {
  const call = hand.length === 2 ? ', jump uno to call Uno too' : '';
  const twin = withArticle(table.discards.peek().name);
  return `You also hold ${twin}. Type jump to play it out of turn${call}, or press Enter to keep it.`;
}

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
      const swaps = waitingSeats(table).map((seat) => `swap ${at(table.names, seat)}`);
      return `Choose whose hand to take: ${formatList(swaps, 'or')}.`;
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
