import { at, clamp } from '../../../core/lists.ts';
import type { OptionValue } from '../../../core/options.ts';
import { packPhrases } from '../../../core/width.ts';
import { bankSupply } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { goalOf, houseRulesOf } from '../../../games/monopoly/rules/rule-sets.ts';

const MAX_ROWS = 3;
const FEED_ROWS = 3;

/** The bank's supply counts as short when one set could use it up. */
const SCARCE = { houses: 12, hotels: 3 };

/**
 * Returns rows of text that give the bank's supply of buildings, the house rules and the goal. This text shares
 * `spareRows` with the list of recent events, and uses the fullest wording that leaves a few rows for the events. If no
 * wording is short enough, the shortest is used and fewer events are shown.
 */
export function tableFacts(table: Table, width: number, spareRows: number): string[] {
  const { rules } = table;
  const { houses, hotels } = bankSupply(table);
  const listRules = (nameOf: (rule: OptionValue) => string): string =>
    houseRulesOf(rules)
      .map((rule) => (rule.value === 'jackpot' ? `jackpot ${money(table, table.pot)}` : nameOf(rule)))
      .join(', ');
  const houseRules = listRules(({ label }) => label.charAt(0).toLowerCase() + label.slice(1));
  const briefRules = listRules(({ value }) => value.replaceAll('-', ' '));
  // In a short panel, the feed gets the row unless there is a shortage or a house rule that still matters.
  const hasRuleInForce = houseRulesOf(rules).some(({ value }) => value !== 'dealt-deeds');
  if (spareRows <= FEED_ROWS && !hasRuleInForce && houses > SCARCE.houses && hotels > SCARCE.hotels) return [];
  const goal = goalOf(rules).replace(/\.$/, '');
  const [shortGoal = goal] = goal.split(/[;:]/);
  const bank = (text: string): string => (rules.colorSets ? text : '');
  const fullBank = bank(`Bank: ${houses} houses, ${hotels} hotels`);
  const shortBank = bank(`Bank ▲${houses} ■${hotels}`);
  const versions = [
    [table.title ?? '', fullBank, houseRules, goal],
    [fullBank, houseRules, goal],
    [fullBank, houseRules, shortGoal],
    [shortBank, houseRules, shortGoal],
    [shortBank, houseRules],
    [shortBank, briefRules],
    [bank(`▲${houses} ■${hotels}`), briefRules],
  ].map((facts) => packPhrases(facts.filter(Boolean), width));
  const fitting = versions.find((rows) => rows.length <= clamp(Math.floor(spareRows / (1 + FEED_ROWS)), 1, MAX_ROWS));
  const shortest = at(versions, versions.length - 1);
  return fitting ?? (shortest.length <= spareRows ? shortest : [shortest.join(' ')]);
}
