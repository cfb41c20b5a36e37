import { DAY_MS, isoTime, utcDate } from '../../match/seeds.ts';
import { DailyRecord, drawsIn } from '../../records/daily.ts';
import type { Entry } from '../../records/entries.ts';
import { RecordBook } from '../../records/record-book.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import { TOUR } from '../../tour/catalog.ts';
import type { MenuPage, Today, TourListing } from '../protocol/archive.ts';
import { type LobbyFiles, readHomeRooms } from './home-rooms.ts';
import { summaryOf } from './save-summary.ts';
import { isStillPlayed } from './unfinished-games.ts';

const DAYS_SHOWN = 28;

/** The days for which the menu offers a game that has hardly begun, and one that is under way. Both stay saved. */
const OFFERED_DAYS = { begun: 1, underWay: 30 };
const MOVES_UNDER_WAY = 10;

/** The most recent saves among which the menu looks for one that is worth continuing. */
const SAVES_CONSIDERED = 5;

/** Returns what the main menu shows to the person who has a name. */
export function menuPageOf(files: LobbyFiles, name: string, now: number): MenuPage {
  const { id, saved, problems } = files.saves.latest('listed', {
    tries: SAVES_CONSIDERED,
    test: (one) => isWorthContinuing(one, now),
  });
  // The main menu lists the stored rooms that the player can reopen. A room with an unfinished game is not listed,
  // because the player reopens that room by resuming the game.
  const keptRooms = readHomeRooms(files).flatMap(({ id, data: { save, game, seats, score } }) =>
    save === null ? { id, score, gameId: game.id, names: seats.map(({ name }) => name) } : [],
  );
  const entries = files.records.entries();
  return {
    page: 'menu',
    latest: saved && summaryOf(id, saved),
    isNewcomer: entries.length === 0,
    // The menu shows a deal that is begun as it does a new one, and so need not read every save to find out.
    today: todayOf(new DailyRecord(entries), utcDate(now), false),
    tour: tourOf(entries, name),
    problem: problems[0] ?? files.records.problem,
    keptRooms,
  };
}

/** Returns how far this machine has come with a date's puzzle and deal. */
export function todayOf(daily: DailyRecord, date: string, isBegun: boolean): Today {
  const [puzzle, deal] = [daily.puzzles.get(date), daily.deals.get(date)];
  const unfinished = isBegun ? 'begun' : 'new';
  return {
    date,
    puzzle: puzzle === undefined ? 'new' : puzzle.isSolved ? 'solved' : 'missed',
    deal: deal === undefined ? unfinished : drawsIn(deal) === null ? 'given up' : 'solved',
    streak: daily.streakOn(date),
    bestStreak: daily.bestStreak,
    days: daily.daysUpTo(date, DAYS_SHOWN),
  };
}

/** Returns the tables of the Tour, with the stars that the person who has a name has earned. */
export function tourOf(entries: readonly Entry[], name: string): TourListing[] {
  // The menu needs only the stars, so it does not wait for every game to be rated.
  const book = new RecordBook();
  for (const entry of entries) if (entry.type === 'game' && entry.tour !== undefined) book.add(entry);
  const stars = book.named(name)?.stars;
  return TOUR.map(({ id, title, lesson, gameId, rivals, objectives }) => ({
    ...{ id, title, lesson, gameId, rivals },
    objectives: objectives.map(({ text }) => text),
    stars: stars?.get(id) ?? 0,
  }));
}

function isWorthContinuing(saved: SavedGame, now: number): boolean {
  const days = saved.moves >= MOVES_UNDER_WAY ? OFFERED_DAYS.underWay : OFFERED_DAYS.begun;
  return saved.saved > isoTime(now - days * DAY_MS) && isStillPlayed(saved);
}
