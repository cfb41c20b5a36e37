import { type BotId, levelOf, RIVAL_IDS, RIVALS, type RivalId } from '../source/core/game/rivals.ts';
import { formatNumber } from '../source/core/text.ts';
import { type Measurement, MONOPOLY_HABITS, measureMonopoly, measureUno, UNO_HABITS } from '../test/support/habits.ts';
import { printHeader, printRow } from './figures.ts';

const MONOPOLY_GAMES = 1000;
const UNO_GAMES = 4000;

/** Measures each rival's habit beside a plain bot's of its level, and its wins against three such bots. */
export function benchRivals(): void {
  printHeaderFor('Classic Monopoly', MONOPOLY_GAMES);
  for (const rival of RIVAL_IDS) {
    const habit = MONOPOLY_HABITS[rival];
    printRival(rival, habit.name, (bot) => measureMonopoly(bot, habit, MONOPOLY_GAMES));
  }
  printHeaderFor('Classic Uno', UNO_GAMES);
  for (const rival of RIVAL_IDS) {
    const habit = UNO_HABITS[rival];
    printRival(rival, habit.name, (bot) => measureUno(bot, habit, UNO_GAMES));
  }
}

function printHeaderFor(title: string, games: number): void {
  printHeader([`${title}, ${formatNumber(games)} games`, 'The rival', 'A plain bot', 'Wins']);
}

function printRival(rival: RivalId, habit: string, measure: (bot: BotId) => Measurement): void {
  const [own, plain] = [measure(rival), measure(levelOf(rival))];
  const wins = `${(100 * own.wins).toFixed(1)}%`;
  printRow([
    `${RIVALS[rival].name}: ${habit.charAt(0).toLowerCase()}${habit.slice(1)}`,
    own.figure.toFixed(2),
    plain.figure.toFixed(2),
    wins,
  ]);
}
