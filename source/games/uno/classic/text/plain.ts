import type { PlainRequest, PlainText } from '../../../../core/game/plain-text.ts';
import { at } from '../../../../core/lists.ts';
import { matchSeats, pickSeat } from '../../../../core/names.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import { formatList, formatTeams, quote, withArticle, wordsOf } from '../../../../core/text.ts';
import { COLORS } from '../../card.ts';
import { describeHand, expandAnswer, listHand } from '../../hand.ts';
import { parseUnoAction } from '../model/actions.ts';
import { leavesOne, needsColor } from '../model/card-effects.ts';
import { DECKS } from '../model/deck.ts';
import { isTwoSided, type UnoRules } from '../model/rule-sets.ts';
import { TEAMS, waitingSeats } from '../model/seats.ts';
import { colorsOf, type UnoView, wouldKnockOut } from '../model/view.ts';
import { isPlayable, mustPlay, playableIndices } from '../rules/checks.ts';
import { describeBacks, describePenalty, describePlayable, describeStatus, describeTurn } from './describe.ts';

const ONLY_BOTS_JUMP = 'People who share a keyboard move only in turn, so only bots can jump in.';

const BACKS_REQUEST: PlainRequest<UnoView> = { usage: 'backs', answer: describeBacks };

/** Returns the plain-text interface of a game of Uno with opponents, given the rules that come with its deck. */
export function unoPlain(published: UnoRules): PlainText<UnoView> {
  return {
    notes,
    requests: [
      {
        usage: 'hand',
        answer: (view) =>
          view.hand.length === 0 ? ['You hold no cards.'] : [describeHand(view.hand), describePlayable(view)],
      },
      ...(isTwoSided(published) ? [BACKS_REQUEST] : []),
      { usage: 'status', answer: describeStatus },
    ],
    chanceToCutIn: (view) => (twinIn(view) === null ? null : `${view.table.sheet.length} ${view.discardPileSize}`),
    prompt: (view, last) =>
      twinIn(view) === null
        ? [
            describeTurn(view),
            // The backs are long to listen to, so a prompt has them only when they bear on the choice.
            ...(playableIndices(view).some((index) => at(view.hand, index).value === 'flip')
              ? describeBacks(view)
              : []),
            ...listHand(view.hand, (index) => isPlayable(view, index)),
            question(view),
          ]
        : [...(hasNewCards(view, last) ? [describeHand(view.hand)] : []), offerJump(view)],
    toMove: (view, answer) => {
      const move = expand(view, answer);
      return !move.ok || parseUnoAction(move.value).ok
        ? move
        : refuse(`${quote(answer)} is not a move: type ${expectedAnswers(view)}, or help`);
    },
  };
}

/**
 * Returns the notes for the start of a game. They explain `catch` and a late `uno`, which prompts never list. Listing
 * those moves only when legal would show everyone that a call was missed, and listing them always would mislead.
 */
function notes({ table }: UnoView, isHotSeat?: boolean): string[] {
  return [
    ...(table.rules.teams ? [`${formatTeams(TEAMS, table.names)}.`] : []),
    ...(table.rules.knockoutAt === null ? [] : [`Whoever holds ${table.rules.knockoutAt} cards is knocked out.`]),
    ...(isTwoSided(table.rules) ? ["Type backs to hear the other side of the others' cards."] : []),
    ...(table.rules.jumpIn ? [isHotSeat ? ONLY_BOTS_JUMP : 'You are asked whenever you can jump in.'] : []),
    'Add uno to your second-last card, or others may catch you. Type catch if one of them has left it out.',
    'After a false catch, you cannot catch until the next card is played.',
  ];
}

function expectedAnswers(view: UnoView): string {
  if (twinIn(view) !== null) return 'jump, Enter alone to keep the card';
  if (view.table.phase.kind === 'color') return colorsOf(view.table).join(', ');
  return `a card's number or name${mustPlay(view) ? '' : ', 0 to draw'}`;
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
  if (table.phase.kind === 'drawn' && answer === '') return ok('pass');
  return expandAnswer(answer, hand, DECKS[table.rules.deck][table.side]);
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

function question(view: UnoView): string {
  const { table, hand, drawnIndex } = view;
  const { phase } = table;
  const play = explainHowToPlay(view);
  switch (phase.kind) {
    case 'drawn': {
      const drew = `You drew ${at(hand, drawnIndex ?? 0).name}`;
      if (mustPlay(view)) return `${drew}, and must play it. Type ${play}`;
      return play === null
        ? `${drew}, which does not fit. Press Enter to pass.`
        : `${drew}. Press Enter to keep it and pass, or type ${play}`;
    }
    case 'color': {
      const roulette = phase.after === 'roulette' ? 'You will draw until the colour that you name comes. ' : '';
      return `${roulette}Name the colour: ${colorsOf(table).join(', ')}.`;
    }
    case 'swap': {
      const swaps = waitingSeats(table).map((seat) => `swap ${at(table.names, seat)}`);
      return `Choose whose hand to take: ${formatList(swaps, 'or')}.`;
    }
    case 'penalty': {
      const challenge = phase.challengeable === null ? '' : ', or challenge';
      const stack = play === null ? '' : ` To pass it on, type ${play}`;
      const warning = wouldKnockOut(view, table.turn, phase.cards) ? ' That would knock you out.' : '';
      return `Type accept to draw ${describePenalty(table)}${challenge}.${warning}${stack}`;
    }
    default:
      if (play === null) return 'No card fits. Type 0 to draw.';
      return mustPlay(view) ? `Type ${play}` : `Type 0 to draw, or ${play}`;
  }
}

/** Explains how to type a card, with playable examples from the hand. Returns null if no card can be played. */
function explainHowToPlay(view: UnoView): string | null {
  const { hand } = view;
  const playable = playableIndices(view);
  const [first] = playable;
  if (first === undefined) return null;
  const color = hand.find(({ isWild }) => !isWild)?.color ?? at(colorsOf(view.table), 0);
  const named = (index: number): string => (needsColor(at(hand, index)) ? ` ${color}` : '');
  const byName = (index: number): string => at(hand, index).name.toLowerCase() + named(index);
  const wild = playable.find((index) => needsColor(at(hand, index)));
  const secondLast = playable.find((index) => leavesOne(hand, index));
  return [
    `a playable card's number or name (${first + 1}${named(first)}, or ${byName(first)}).`,
    ...(wild === undefined || wild === first ? [] : [`A wild needs a colour (${byName(wild)}).`]),
    ...(secondLast === undefined ? [] : [`Add uno to call it (${byName(secondLast)} uno).`]),
  ].join(' ');
}
