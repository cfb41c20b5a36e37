import * as v from 'valibot';
import { enabledSwitches, type Options, type OptionValue } from '../../../core/options.ts';
import { StoredCount } from '../../../core/stored.ts';
import { parseWholeNumber } from '../../../core/text.ts';
import { DOLLARS, StoredCurrency } from '../model/money.ts';
import type { Player } from '../model/player.ts';

/** The minimum number of squares on a board. */
export const MIN_SQUARES = 12;

/** The maximum number of squares on a board. */
export const MAX_SQUARES = 60;

/** The standard board's values for the rules that a custom board can override. */
const STANDARD_EDITION = { currency: DOLLARS, salary: 200, jailFine: 50 };

/** The cost of a house on any street in quick Monopoly, the simplified rule set for short games. */
export const QUICK_HOUSE_COST = 50;

/** The number of doubles in one turn that sends a player to jail. */
export const MAX_DOUBLES = 3;

/** The value of a street's `houses` count that represents a hotel, however many houses it replaced. */
export const HOTEL = 5;

/** The numbers that the short game changes. */
export const SHORT_GAME = { dealtDeeds: 3, housesPerHotel: 3, jailRolls: 1 } as const;

/** The most Chance or Community Chest draws in one action. A card can lead to another, on some boards endlessly. */
export const MAX_CARDS_IN_A_ROW = 8;

/** The schema of Monopoly's rule settings, from which the `Rules` type is inferred. */
export const StoredRules = v.object({
  /** The number of rounds in the game, or null for no limit. */
  rounds: v.nullable(StoredCount),
  /** The minutes of play after which the current round becomes the last, or null for no limit. */
  minutes: v.nullable(StoredCount),
  score: v.picklist(['cash', 'worth']),
  currency: StoredCurrency,
  /** The amount that a player collects for passing GO. */
  salary: StoredCount,
  /** The fine for leaving jail, under rules that let a player pay to leave. */
  jailFine: StoredCount,
  freeParking: StoredCount,
  /** Whether a player's cash may fall below zero, in which case there are no debts and no bankruptcy. */
  overdraft: v.boolean(),
  /** Whether a player who rolls a double rolls again. */
  doubles: v.boolean(),
  /** Whether a player leaves jail by paying, using a card or rolling a double. If not, jail costs one turn. */
  jailBreaks: v.boolean(),
  /**
   * Whether colour sets matter. If so, a complete set doubles the rent of streets without houses, and is required for
   * building. Building must then be even across the set, goes up to hotels, and uses the bank's limited supply.
   */
  colorSets: v.boolean(),
  /** Whether players may sell, mortgage and trade. If so, turns end manually, to leave time for that after moving. */
  dealing: v.boolean(),
  /** Whether a utility's rent multiplier depends on how many utilities its owner has, rather than being fixed. */
  utilitiesByCount: v.boolean(),
  /** Whether each deck is shuffled once and then cycled. If not, every draw picks a card at random. */
  cycledDecks: v.boolean(),
  auctions: v.boolean(),
  jackpot: v.boolean(),
  doubleGo: v.boolean(),
  rentInJail: v.boolean(),
  dealtDeeds: StoredCount,
  /** Whether the numbers in `SHORT_GAME` apply, and the first bankruptcy ends the game. */
  shortGame: v.boolean(),
  /** Whether a player rolls a third die once they have reached or passed GO. */
  speedDie: v.boolean(),
});

/** All the settings in which Monopoly games differ. The engine reads these settings, never a variant's name. */
export type Rules = Readonly<v.InferOutput<typeof StoredRules>>;

/** Returns the rules of quick Monopoly under the given options. */
export function quickRules(options: Options): Rules {
  return {
    rounds: parseWholeNumber(options.rounds),
    minutes: null,
    score: options.score === 'worth' ? 'worth' : 'cash',
    ...STANDARD_EDITION,
    freeParking: 20,
    overdraft: true,
    doubles: false,
    jailBreaks: false,
    colorSets: false,
    dealing: false,
    utilitiesByCount: false,
    cycledDecks: false,
    auctions: false,
    jackpot: false,
    doubleGo: false,
    rentInJail: true,
    dealtDeeds: 0,
    shortGame: false,
    speedDie: false,
  };
}

/** Returns the rules of classic Monopoly under the given options. */
export function classicRules(options: Options): Rules {
  const house = enabledSwitches(options['house-rules']);
  return {
    rounds: parseWholeNumber(options.rounds),
    minutes: parseWholeNumber(options.minutes),
    score: 'worth',
    ...STANDARD_EDITION,
    freeParking: 0,
    overdraft: false,
    doubles: true,
    jailBreaks: true,
    colorSets: true,
    dealing: true,
    utilitiesByCount: true,
    cycledDecks: true,
    auctions: !house.includes('no-auctions'),
    jackpot: house.includes('jackpot'),
    doubleGo: house.includes('double-go'),
    rentInJail: !house.includes('no-jail-rent'),
    dealtDeeds: house.includes('dealt-deeds') ? 2 : 0,
    shortGame: house.includes('short-game'),
    speedDie: house.includes('speed-die'),
  };
}

/** A house rule, with the test of whether some rules include it. */
interface HouseRule extends OptionValue {
  isOn(rules: Rules): boolean;
}

/** The house rules of classic Monopoly. */
export const HOUSE_RULES: readonly HouseRule[] = [
  {
    value: 'jackpot',
    label: 'Free Parking jackpot',
    about: 'Taxes, card fees and fines go to whoever lands on Free Parking',
    isOn: ({ jackpot }) => jackpot,
  },
  {
    value: 'no-auctions',
    label: 'No auctions',
    about: 'A deed that is not bought stays with the bank',
    isOn: ({ dealing, auctions }) => dealing && !auctions,
  },
  {
    value: 'double-go',
    label: 'Double pay on GO',
    about: 'Landing on GO pays twice the salary',
    isOn: ({ doubleGo }) => doubleGo,
  },
  {
    value: 'no-jail-rent',
    label: 'No rent from jail',
    about: 'An owner in jail collects no rent',
    isOn: ({ rentInJail }) => !rentInJail,
  },
  {
    value: 'dealt-deeds',
    label: 'Two deeds to start',
    about: 'Everyone starts with two free deeds, or three in the short game',
    isOn: ({ dealtDeeds }) => dealtDeeds > 0,
  },
  {
    value: 'speed-die',
    label: 'Speed die',
    about: 'A third die hurries you on, or lets you choose your square',
    isOn: ({ speedDie }) => speedDie,
  },
  {
    value: 'short-game',
    label: 'Short game',
    about: 'Three free deeds, earlier hotels, and the first bankruptcy ends it',
    isOn: ({ shortGame }) => shortGame,
  },
];

/** Returns the Monopoly house rules that are in force. */
export function houseRulesOf(rules: Rules): OptionValue[] {
  return HOUSE_RULES.filter(({ isOn }) => isOn(rules));
}

/** Returns how many times a jailed player may try to roll a double before they must pay the fine. */
export function maxJailRolls({ shortGame }: Rules): number {
  return shortGame ? SHORT_GAME.jailRolls : 3;
}

/** Returns whether a player is in jail, and must pay the fine and move if their next roll is no double. */
export function isLastJailRoll(rules: Rules, { jailed, jailRolls }: Player): boolean {
  return jailed && jailRolls + 1 >= maxJailRolls(rules);
}

/** Returns one sentence that explains how a game with the given rules is won. */
export function goalOf({ rounds, minutes, score, shortGame }: Rules): string {
  const hasLimit = rounds !== null || minutes !== null;
  if (shortGame)
    return hasLimit ? 'Most worth wins; a bankruptcy ends it early.' : 'Most worth wins at the first bankruptcy.';
  return hasLimit ? describeScoring(score) : 'The last player left wins.';
}

/** Returns one sentence that explains who wins a game that is decided by the players' scores. */
export function describeScoring(score: Rules['score']): string {
  return score === 'cash' ? 'Most cash wins; deeds count for nothing.' : 'Most worth wins: cash, deeds and houses.';
}
