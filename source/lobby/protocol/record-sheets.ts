import { isPuzzle } from '../../bots/catalog.ts';
import { capitalize, formatList } from '../../core/text.ts';
import { CATALOG } from '../../games/catalog.ts';
import type { PuzzleTotals, RecordsPage } from './archive.ts';

const NONE = '-';

/** The title of the statistics for puzzle games, which compare each score with the best possible for its deal. */
export const PUZZLES_TITLE = formatList(CATALOG.filter(isPuzzle).map(({ title }) => title));

/** One section of players' statistics, such as wins at Uno, as text. Each row is a label and its figures. */
export interface RecordSheet {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Formats players' statistics as a section for each rule set played, and one for the streak of daily deals. */
export function recordSheets({ matches, puzzles, dailyStreak }: RecordsPage): RecordSheet[] {
  const sheets: RecordSheet[] = [
    ...CATALOG.map(({ id, title }) => ({
      title,
      headings: ['Games', 'Wins', 'Streak', 'Best', 'Helped'],
      rows: matches
        .filter(({ gameId }) => gameId === id)
        .map(({ opponents, games, wins, helped }) =>
          [capitalize(opponents), games, wins?.total, wins?.streak, wins?.bestStreak, helped].map(
            (cell) => `${cell ?? NONE}`,
          ),
        ),
    })),
    {
      title: PUZZLES_TITLE,
      headings: ['Games', 'At par', 'Over', 'Helped'],
      rows: [...puzzleRows('Daily', puzzles.daily), ...puzzleRows('Random', puzzles.other)],
    },
    {
      title: 'Daily streak',
      headings: ['Now', 'Best'],
      rows: [['Days', `${dailyStreak.current}`, `${dailyStreak.best}`]],
    },
  ];
  return sheets.filter(({ rows }) => rows.length > 0);
}

function puzzleRows(label: string, { games, helped, par }: PuzzleTotals): string[][] {
  const figures =
    par === null ? ['…', '…'] : [`${par.atPar}`, par.overPar === null ? NONE : `+${par.overPar.toFixed(1)}`];
  return games === 0 ? [] : [[label, `${games}`, ...figures, `${helped}`]];
}
