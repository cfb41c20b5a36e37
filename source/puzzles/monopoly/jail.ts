import { cashOf, fundsOf } from '../../bots/monopoly/shared/position.ts';
import { at } from '../../core/lists.ts';
import { formatCount, formatPercent } from '../../core/text.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { rentRisk } from '../../games/monopoly/rules/rent-risk.ts';
import { maxJailRolls } from '../../games/monopoly/rules/rule-sets.ts';
import type { PuzzleWords } from '../puzzle.ts';

/** Returns the words of a puzzle that asks whether to leave jail. */
export function jailWords(table: Table): PuzzleWords {
  const { turn, rules, players } = table;
  const player = at(players, turn);
  const fine = money(table, rules.jailFine);
  const { chance, highest } = rentRisk({ ...table, players: players.with(turn, player.release()) });
  const turns = formatCount(maxJailRolls(rules) - 1 - player.jailRolls, 'more turn');
  return {
    question: `You are in jail. Do you pay ${fine} to leave, or roll and hope to stay?`,
    choices: [
      { move: 'pay', label: `Pay ${fine}`, notes: [`Leaves ${money(table, cashOf(table, turn) - rules.jailFine)}`] },
      { move: 'roll', label: 'Roll, and stay', notes: [] },
    ],
    explain: () => [
      `Outside, ${formatPercent(chance)} of rolls cost rent, of up to ${money(table, highest)}, and you can raise ${money(table, fundsOf(table, turn))} without selling a house.`,
      `You can stay for ${turns}. Meanwhile you pay no rent, and the others may land on you.`,
    ],
  };
}
