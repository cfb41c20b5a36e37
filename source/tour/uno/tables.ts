import { TOGGLE_ON } from '../../core/options.ts';
import type { UnoEvent } from '../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../games/uno/classic/model/view.ts';
import type { PreparedHands } from '../../games/uno/classic/rules/prepared-hands.ts';
import { type TourTable, WIN } from '../table.ts';
import {
  BEST_HAND,
  BLUFFS,
  BLUFFS_EXPOSED,
  CALLS,
  CATCHES,
  CLEAN_WIN,
  FLIPS,
  HANDS_LOST,
  HANDS_WON,
  KNOCKOUTS,
  LARGEST_PENALTY,
  TIMES_CAUGHT,
} from './measures.ts';

type UnoTable = TourTable<UnoView, UnoEvent> & { readonly position?: PreparedHands };

/** The Tour's tables of Uno. */
export const UNO_TABLES = {
  firstHand: {
    id: 'first-hand',
    title: 'Say the word',
    lesson:
      'Match the colour or the number. Call Uno as you play your second-last card, or you can be caught and must draw two.',
    gameId: 'uno-classic',
    options: { points: '100' },
    rivals: ['pip', 'moss'],
    objectives: [
      { text: 'Win a hand', measure: HANDS_WON, atLeast: 1 },
      WIN,
      { text: 'Call Uno twice', measure: CALLS, atLeast: 2 },
    ],
  },
  catching: {
    id: 'catching',
    title: 'Caught napping',
    lesson:
      'Moss often forgets to call Uno. Watch for a last card that comes without a call, and catch him before the next player moves.',
    gameId: 'uno-classic',
    options: { points: '80' },
    rivals: ['moss', 'pip'],
    objectives: [
      { text: 'Catch a missed call', measure: CATCHES, atLeast: 1 },
      WIN,
      { text: 'Never be caught', measure: TIMES_CAUGHT, atMost: 0 },
    ],
  },
  bluff: {
    id: 'bluff',
    title: 'A straight face',
    lesson: 'A Wild Draw Four is a bluff if you hold the colour in play. Olive seldom challenges, so play yours early.',
    gameId: 'uno-classic',
    options: { points: '140' },
    rivals: ['olive'],
    position: { hands: [['Wild Draw Four', 'Wild Draw Four']] },
    objectives: [
      { text: 'Get away with a bluff', measure: BLUFFS, atLeast: 1 },
      WIN,
      { text: 'Never be caught', measure: TIMES_CAUGHT, atMost: 0 },
    ],
  },
  stacking: {
    id: 'stacking',
    title: 'Pass it on',
    lesson: 'With stacking, you answer a Draw Two with your own, and the next player takes them all. Keep one in hand.',
    gameId: 'uno-classic',
    options: { points: '150', 'house-rules': 'stacking' },
    rivals: ['bruno', 'rusty'],
    position: { hands: [['Red Draw Two', 'Blue Draw Two']] },
    objectives: [
      WIN,
      { text: 'Make someone draw 6', measure: LARGEST_PENALTY, atLeast: 6 },
      { text: 'Never be caught', measure: TIMES_CAUGHT, atMost: 0 },
    ],
  },
  teams: {
    id: 'teams',
    title: 'Two against two',
    lesson:
      'Rusty sits opposite, and is your partner. A hand that either of you wins counts for both, so aim your draw cards at the others.',
    gameId: 'uno-classic',
    options: { points: '180', teams: TOGGLE_ON },
    rivals: ['hazel', 'rusty', 'bruno'],
    objectives: [
      { text: 'Win, and never be caught', measure: CLEAN_WIN, atLeast: 1 },
      { text: 'Lose at most 1 hand', measure: HANDS_LOST, atMost: 1 },
      { text: 'Go out yourself', measure: BEST_HAND, atLeast: 1 },
    ],
  },
  flip: {
    id: 'flip',
    title: 'The dark side',
    lesson: "A Flip turns every card over. You can read the backs of the others' cards, so flip when theirs are worse.",
    gameId: 'uno-flip',
    options: { points: '170' },
    rivals: ['hazel', 'mags'],
    objectives: [
      WIN,
      { text: 'Play 3 Flips', measure: FLIPS, atLeast: 3 },
      { text: 'Score 120 in a hand', measure: BEST_HAND, atLeast: 120 },
    ],
  },
  noMercy: {
    id: 'no-mercy',
    title: 'No mercy',
    lesson: 'Penalties pile up, and 25 cards put a player out. Keep a large draw card to pass a pile on.',
    gameId: 'uno-no-mercy',
    options: { points: '500' },
    rivals: ['bruno', 'mags', 'rusty'],
    objectives: [
      { text: 'Win, and never be caught', measure: CLEAN_WIN, atLeast: 1 },
      { text: 'See a knockout', measure: KNOCKOUTS, atLeast: 1 },
      { text: 'Make someone draw 12', measure: LARGEST_PENALTY, atLeast: 12 },
    ],
  },
  challenge: {
    id: 'challenge',
    title: 'Call her bluff',
    lesson:
      'Vix plays a Wild Draw Four whenever it suits her. Challenge when her hand is large: if she held the colour, she draws the cards.',
    gameId: 'uno-classic',
    options: { points: '150' },
    rivals: ['vix'],
    position: { hands: [[], ['Wild Draw Four', 'Wild Draw Four']] },
    objectives: [
      WIN,
      { text: 'Expose a bluff', measure: BLUFFS_EXPOSED, atLeast: 1 },
      { text: 'Never be caught', measure: TIMES_CAUGHT, atMost: 0 },
    ],
  },
  final: {
    id: 'uno-final',
    title: 'The last card',
    lesson: 'Vix and Olive remember every card that has been played. Keep your wilds for the end.',
    gameId: 'uno-classic',
    options: { points: '150' },
    rivals: ['vix', 'olive'],
    objectives: [
      WIN,
      { text: 'Lose at most 1 hand', measure: HANDS_LOST, atMost: 1 },
      { text: 'Score 100 in a hand', measure: BEST_HAND, atLeast: 100 },
    ],
  },
} as const satisfies Record<string, UnoTable>;
