import * as v from 'valibot';
import { enabledSwitches, type Options, type OptionValue } from '../../../../core/options.ts';
import { StoredCount } from '../../../../core/stored.ts';
import { parseWholeNumber } from '../../../../core/text.ts';
import { DECK_NAMES, DECKS, type DeckName } from './deck.ts';

/** The points that the winner of a hand scores for each player who was knocked out of it, in a game for points. */
export const KNOCKOUT_POINTS = 250;

/** The schema of Uno's rule settings, from which the `UnoRules` type is inferred. */
export const StoredUnoRules = v.object({
  deck: v.picklist(DECK_NAMES),
  /** The total score that wins the game, or null for a game of a single hand. */
  points: v.nullable(StoredCount),
  /** Whether four players play as two teams, with partners opposite each other. */
  teams: v.boolean(),
  /** The number of cards at which a player is knocked out of the hand, or null if there is no limit. */
  knockoutAt: v.nullable(StoredCount),
  /** Whether a player with a card that fits must play, rather than draw or keep a drawn card. */
  mustPlay: v.boolean(),
  /** Whether cards are turned up until a number starts the discard pile. If not, the first card takes effect. */
  startsOnNumber: v.boolean(),
  stacking: v.boolean(),
  stackAny: v.boolean(),
  sevenZero: v.boolean(),
  drawToMatch: v.boolean(),
  challenges: v.boolean(),
  jumpIn: v.boolean(),
});

/** All the settings in which games of Uno with opponents differ. The reducer reads these, never a variant's name. */
export type UnoRules = Readonly<v.InferOutput<typeof StoredUnoRules>>;

/** A house rule, which reverses one of the settings of the published rules. */
interface HouseRule extends OptionValue {
  readonly setting: 'stacking' | 'stackAny' | 'sevenZero' | 'drawToMatch' | 'challenges' | 'jumpIn';
}

/** The house rules of classic Uno and of Uno Flip. */
export const HOUSE_RULES: readonly HouseRule[] = [
  {
    value: 'stacking',
    setting: 'stacking',
    label: 'Stack like on like',
    about: 'Answer a draw card with the same kind to pass the total on',
  },
  {
    value: 'stack-any',
    setting: 'stackAny',
    label: 'Stack any draw card',
    about: 'Pass the total on with any card that draws as many or more',
  },
  {
    value: 'seven-zero',
    setting: 'sevenZero',
    label: '7 swaps, 0 passes',
    about: 'A 7 swaps hands with a player, and any 0 passes all hands on',
  },
  {
    value: 'draw-to-match',
    setting: 'drawToMatch',
    label: 'Draw until one fits',
    about: 'Keep drawing until a card fits',
  },
  {
    value: 'no-challenge',
    setting: 'challenges',
    label: 'No challenges',
    about: 'A wild that makes a player draw cannot be challenged',
  },
  {
    value: 'jump-in',
    setting: 'jumpIn',
    label: 'Jumping in',
    about: 'Anyone may play the twin of the top card out of turn',
  },
];

const CLASSIC: UnoRules = {
  deck: 'classic',
  points: null,
  teams: false,
  knockoutAt: null,
  mustPlay: false,
  startsOnNumber: false,
  stacking: false,
  stackAny: false,
  sevenZero: false,
  drawToMatch: false,
  challenges: true,
  jumpIn: false,
};

const PUBLISHED: Readonly<Record<DeckName, UnoRules>> = {
  classic: CLASSIC,
  flip: { ...CLASSIC, deck: 'flip' },
  'no-mercy': {
    ...CLASSIC,
    deck: 'no-mercy',
    knockoutAt: 25,
    mustPlay: true,
    startsOnNumber: true,
    stackAny: true,
    sevenZero: true,
    drawToMatch: true,
    challenges: false,
  },
};

/** Returns the rules that come with a deck, as the given options change them. */
export function unoRules(deck: DeckName, options: Options): UnoRules {
  const rules = { ...PUBLISHED[deck], points: parseWholeNumber(options.points), teams: Boolean(options.teams) };
  const chosen = enabledSwitches(options['house-rules']);
  for (const { value, setting } of HOUSE_RULES) if (chosen.includes(value)) rules[setting] = !rules[setting];
  return rules;
}

/** Returns the house rules that are in force. */
export function houseRulesOf(rules: UnoRules): OptionValue[] {
  return HOUSE_RULES.filter(({ setting }) => rules[setting] !== PUBLISHED[rules.deck][setting]);
}

/** Returns whether a game is played with two-sided cards. */
export function isTwoSided({ deck }: UnoRules): boolean {
  return DECKS[deck].dark.length > 0;
}
