import * as v from 'valibot';
import { enabledSwitches, type Options } from '../../../core/options.ts';
import { StoredCount } from '../../../core/stored.ts';
import { parseWholeNumber } from '../../../core/text.ts';
import { DOLLARS, StoredCurrency } from '../model/money.ts';

/** The fewest squares that a board may have. */
export const MIN_SQUARES = 12;

/** The most squares that a board may have. */
export const MAX_SQUARES = 60;

/** What a board's edition can change in the rules, as the standard board has it. */
const STANDARD_EDITION = { currency: DOLLARS, salary: 200, jailFine: 50 };

/** What a house costs under the `quick` rules. */
export const QUICK_HOUSE_COST = 50;

/** How often an inmate may roll for a double before the fine must be paid. */
export const MAX_JAIL_ROLLS = 3;

/** The number of `houses` that stands for a hotel. */
export const HOTEL = 5;

/** Cards can lead to further cards, on some boards for ever. After this many in a row, no more are drawn. */
export const MAX_CARDS_IN_A_ROW = 8;

/** Validates stored rules, and is their definition. */
export const StoredRules = v.object({
  /** Null for no limit. */
  rounds: v.nullable(StoredCount),
  /** The time after which the round in play becomes the last. Null for no limit. */
  minutes: v.nullable(StoredCount),
  score: v.picklist(['cash', 'worth']),
  currency: StoredCurrency,
  /** What passing GO pays. */
  salary: StoredCount,
  /** What leaving jail costs, where that is possible. */
  jailFine: StoredCount,
  freeParking: StoredCount,
  /** Cash may fall below zero, so there are no debts and no bankruptcy. */
  overdraft: v.boolean(),
  /** Doubles roll again. */
  doubles: v.boolean(),
  /** Jail is left by fine, card or double. Otherwise it costs one turn. */
  jailBreaks: v.boolean(),
  /** Whole sets double bare rent, and are needed to build: evenly, up to hotels, from a limited supply. */
  colorSets: v.boolean(),
  /** Players may sell, mortgage and trade, also after moving, and so end their turns themselves. */
  dealing: v.boolean(),
  /** A utility's multiplier depends on how many its owner has, not on its deed. */
  utilitiesByCount: v.boolean(),
  /** Decks are shuffled once and cycled. Otherwise any card may come at any time. */
  cycledDecks: v.boolean(),
  auctions: v.boolean(),
  jackpot: v.boolean(),
  doubleGo: v.boolean(),
  rentInJail: v.boolean(),
  dealtDeeds: StoredCount,
});

/** Every way in which games of Monopoly differ. The engine reads these, never a rule set's name. */
export type Rules = Readonly<v.InferOutput<typeof StoredRules>>;

/** The `quick` rules with these options. */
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
  };
}

/** The `classic` rules with these options. */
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
  };
}

/** The names of the house rules that are in force. */
export function houseRulesOf(rules: Rules): string[] {
  const switches = {
    jackpot: rules.jackpot,
    'no-auctions': rules.dealing && !rules.auctions,
    'double-go': rules.doubleGo,
    'no-jail-rent': !rules.rentInJail,
    'dealt-deeds': rules.dealtDeeds > 0,
  };
  return Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [name] : []));
}

/** How a game under these rules is won, in a sentence. */
export function goalOf({ rounds, minutes, score }: Pick<Rules, 'rounds' | 'minutes' | 'score'>): string {
  if (rounds === null && minutes === null) return 'The last player left wins.';
  return score === 'cash' ? 'Most cash wins; deeds count for nothing.' : 'Most worth wins: cash, deeds and houses.';
}
