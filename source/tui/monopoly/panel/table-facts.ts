import { money } from '../../../core/text.ts';
import { wrap } from '../../../core/width.ts';
import { bankSupply } from '../../../games/monopoly/holdings.ts';
import { goalOf, houseRulesOf } from '../../../games/monopoly/rules.ts';
import type { Table } from '../../../games/monopoly/table.ts';

/** The bank's buildings, the house rules with the jackpot, and how to win: as much as fits, in the fewest rows. */
export function tableFacts(table: Table, width: number, maxRows: number): string[] {
  const { rules } = table;
  const { houses, hotels } = bankSupply(table);
  const house = houseRulesOf(rules).map((name) => (name === 'jackpot' ? `jackpot ${money(table.pot)}` : name));
  const goal = goalOf(rules).replace(/\.$/, '');
  const [shortGoal = goal] = goal.split(/[;:]/);
  const bank = (text: string): string => (rules.colorSets ? text : '');
  const versions = [
    [bank(`Bank: ${houses} houses, ${hotels} hotels`), house.join(', '), goal],
    [bank(`Bank: ${houses} houses, ${hotels} hotels`), house.join(', '), shortGoal],
    [bank(`Bank ▲${houses} ■${hotels}`), house.join(' '), shortGoal],
    [bank(`Bank ▲${houses} ■${hotels}`), house.join(' ')],
    [bank(`▲${houses} ■${hotels}`), house.join(' ')],
  ].map((facts) =>
    pack(
      facts.filter((fact) => fact !== ''),
      width,
    ),
  );
  return versions.find((rows) => rows.length <= maxRows) ?? [versions.at(-1)?.join(' · ') ?? ''];
}

function pack(facts: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const fact of facts) {
    const joined = `${rows.at(-1)} · ${fact}`;
    if (rows.length > 0 && joined.length <= width) rows[rows.length - 1] = joined;
    else rows.push(...wrap(fact, width));
  }
  return rows;
}
