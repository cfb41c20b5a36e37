import { isSolitaire } from '../../bots/catalog.ts';
import type { Task } from '../../bots/task.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { CATALOG, gameById } from '../../games/catalog.ts';
import { humanSeats } from '../../match/players.ts';
import { DailyRecord } from '../../records/daily.ts';
import { parRecordOf } from '../../records/par.ts';
import { leadersAmong, summarize } from '../../records/summary.ts';
import type { ListFile } from '../../storage/guest-files.ts';
import type { Records } from '../../storage/records/records.ts';
import type { Bans } from '../access/bans.ts';
import type { RecordsPage, SoloRecord } from '../protocol/archive.ts';

/**
 * Returns the records of everyone on this machine. `page` is ready at once, but does not compare the solitaires with
 * par, which is slow to find. `withPar` is a background task that produces the whole page.
 */
export function homeRecordsOf(
  records: Records,
  name: string,
  today: string,
): { readonly page: RecordsPage; readonly withPar: Task<RecordsPage> } {
  const [book, entries] = [records.book(), records.entries()];
  const daily = new DailyRecord(entries);
  const own = book.named(name);
  const others = book.people.filter((person) => person !== own).map(summarize);
  const answers = entries.filter((entry) => entry.type === 'puzzle');
  const solo: SoloRecord = {
    streak: daily.streakOn(today),
    bestStreak: daily.bestStreak,
    puzzles: { answered: answers.length, solved: answers.filter(({ isSolved }) => isSolved).length },
    par: null,
  };
  const people = [...(own ? [summarize(own)] : []), ...others.sort((a, b) => b.games - a.games)];
  const page: RecordsPage = { page: 'records', people, solo, leaders: null, problem: records.whyIncomplete };
  function* addPar(): Task<RecordsPage> {
    const rest = entries
      .filter((entry) => entry.type === 'game')
      .filter(({ players }) => humanSeats(players).length > 0)
      .filter((entry) => isSolitaire(gameById(entry.game)) && daily.deals.get(entry.daily ?? '') !== entry);
    const par = { daily: yield* parRecordOf([...daily.deals.values()]), other: yield* parRecordOf(rest) };
    return { ...page, solo: { ...solo, par } };
  }
  return { page, withPar: addPar() };
}

/** Returns the records of a key's holder on a server, with its leaders. No key and no path is in the page. */
export function serverRecordsOf(
  records: Records,
  unlisted: ListFile<string>,
  bans: Bans | undefined,
  key: string | null,
): RecordsPage {
  const book = records.book();
  const own = book.withKey(key);
  const hidden = unlisted.read();
  // If unlisted.json cannot be read, every player is hidden from the leaderboards.
  const hiddenKeys = new Set(hidden.ok ? hidden.value : book.people.map((person) => person.key));
  const listed = book.people.filter((person) => !hiddenKeys.has(person.key) && !bans?.coversKey(person.key));
  const problem = hidden.ok ? records.whyIncomplete : 'the leaders are not shown, because unlisted.json cannot be read';
  const lists = CATALOG.map(({ id }) => ({ gameId: id, people: leadersAmong(listed, id) }));
  return {
    page: 'records',
    people: own ? [summarize(own)] : [],
    solo: null,
    leaders: { lists: lists.filter(({ people }) => people.length > 0), isListed: !hiddenKeys.has(key) },
    problem: key === null ? 'the server keeps records by ssh key, and your ssh has offered none' : problem,
  };
}

/** Lets a key's holder be among a server's leaders, or keeps them off. Only players are stored, which bounds the file. */
export function setListed(records: Records, unlisted: ListFile<string>, key: string | null, isListed: boolean): Result {
  if (key === null || records.book().withKey(key) === undefined)
    return refuse('you are on no list until you have played');
  const hidden = unlisted.read();
  if (hidden.ok && hidden.value.includes(key) !== isListed) return OK;
  const others = hidden.ok ? hidden.value.filter((other) => other !== key) : null;
  const written = others && unlisted.write(isListed ? others : [...others, key]);
  return written?.ok ? OK : refuse('the server could not store that');
}
