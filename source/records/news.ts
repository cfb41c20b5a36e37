import { maxBy } from '../core/lists.ts';
import { formatChange } from '../core/text.ts';
import type { GameEntry } from './entries.ts';
import type { Person } from './person.ts';
import { BASE_RATING } from './ratings.ts';
import type { RecordBook } from './record-book.ts';
import { nameOfOpponent } from './summary.ts';

/** Returns, for each seat of a game that has just been added, sentences on what it did to that person's records. */
export function newsOf(book: RecordBook, entry: GameEntry): string[][] {
  const people = book.peopleIn(entry);
  const reason = book.whyUnrated(entry);
  return people.map((person) => {
    if (person === null) return [];
    const rating = reason === null ? describeRating(person, entry) : [`Not rated: the game ${reason}.`];
    return [...rating, ...describeHeadToHead(person, entry, people)];
  });
}

function describeRating({ name, ruleSets }: Person, entry: GameEntry): string[] {
  const { history = [] } = ruleSets.get(entry.game) ?? {};
  const [now, earlier] = [history.at(-1), history.slice(0, -1)];
  if (now?.entry !== entry) return [];
  const change = now.rating - (earlier.at(-1)?.rating ?? BASE_RATING);
  const isBest = change > 0 && earlier.length > 0 && earlier.every(({ rating }) => rating < now.rating);
  return [`${name} is rated ${now.rating} (${formatChange(change)})${isBest ? ', a new best' : ''}.`];
}

/** Describes the head-to-head score with the opponent whom a person has met most, who is another person if possible. */
function describeHeadToHead(person: Person, { players }: GameEntry, people: readonly (Person | null)[]): string[] {
  const scores = players.flatMap(({ bot }, seat) => {
    const opponent = bot ?? people[seat];
    const score = opponent && person.opponents.get(opponent);
    return opponent && score ? { ...score, name: nameOfOpponent(opponent), isBot: bot !== null } : [];
  });
  const candidates = scores.some(({ isBot }) => !isBot) ? scores.filter(({ isBot }) => !isBot) : scores;
  const chosen = maxBy(candidates, ({ wins, losses }) => wins + losses);
  if (chosen === undefined || chosen.wins + chosen.losses < 2) return [];
  // Two people at one keyboard must get the same sentence, so that it can be shown once.
  const sides = [`${person.name} ${chosen.wins}`, `${chosen.name} ${chosen.losses}`];
  const ordered =
    chosen.wins === chosen.losses ? sides.toSorted() : chosen.wins > chosen.losses ? sides : sides.toReversed();
  return [`Head to head: ${ordered.join(', ')}.`];
}
