import type { Rating } from 'openskill';
import { at } from '../core/lists.ts';
import { boardOf } from '../core/options.ts';
import { gameById } from '../games/catalog.ts';
import { findWay } from '../games/ways.ts';
import { describeHelpUsed, isHelped } from '../match/help-used.ts';
import { foldName } from '../match/players.ts';
import { teamsOf } from '../match/teams.ts';
import type { GameEntry } from './entries.ts';
import { Person } from './person.ts';
import { FIRST_RATING, rateSide, ratingOfBot } from './ratings.ts';

/** Everybody's records, worked out from finished games in the order in which they are added. */
export class RecordBook {
  private readonly byId = new Map<string, Person>();
  /** The people by each spelling of their names, since folding a name is slow. */
  private readonly bySpelling = new Map<string, Person>();
  private readonly deals = new Set<string>();
  /** The games whose seed had been played before. */
  private readonly repeats = new Set<GameEntry>();

  /** Everyone who has finished a game. */
  get people(): Person[] {
    return [...this.byId.values()];
  }

  /** Returns the person who has a name on this machine, if they have finished a game. */
  named(name: string): Person | undefined {
    return this.byId.get(idOf(name, null));
  }

  /** Returns the person who has a key on a server, if they have finished a game. */
  withKey(key: string | null): Person | undefined {
    return key === null ? undefined : this.byId.get(idOf('', key));
  }

  /** Returns the person in each seat of a game, or null for a bot and for someone whom a server cannot tell apart. */
  peopleIn(entry: GameEntry): (Person | null)[] {
    return entry.players.map(({ name, bot }, seat) => {
      if (bot !== null || !isIdentified(entry, seat)) return null;
      const key = entry.keys?.[seat] ?? null;
      const known = key === null ? this.bySpelling.get(name) : undefined;
      if (known !== undefined) return known;
      const id = idOf(name, key);
      const person = this.byId.get(id) ?? new Person(name, key);
      this.byId.set(id, person);
      if (key === null) this.bySpelling.set(name, person);
      return person;
    });
  }

  /** Returns why a game with opponents is not rated, as the rest of a sentence that begins "It", or null if it is. */
  whyUnrated(entry: GameEntry): string | null {
    const marks = this.repeats.has(entry) ? { ...entry.marks, retried: true } : entry.marks;
    const help = isWonUnaided(entry) ? { ...marks, botPlayed: false } : marks;
    if (isHelped(help)) return `was played with ${describeHelpUsed(help)}`;
    if (entry.isCutShort) return 'was ended early';
    if (entry.players.some(({ bot }, seat) => bot === null && !isIdentified(entry, seat)))
      return 'had a player whom the server cannot tell from others';
    return entry.isPrepared ? 'was a prepared game' : null;
  }

  /** Counts a finished game. One that was ended before anyone moved was started by mistake, and is left out. */
  add(entry: GameEntry): void {
    if (entry.isCutShort && entry.moves <= 1) return;
    const deal = `${entry.game} ${entry.seed}`;
    if (this.deals.has(deal)) this.repeats.add(entry);
    this.deals.add(deal);
    const { players, winners, tour, stars = 0 } = entry;
    const people = this.peopleIn(entry);
    for (const [seat, person] of people.entries()) {
      if (person === null) continue;
      if (tour !== undefined) person.stars.set(tour, Math.max(stars, person.stars.get(tour) ?? 0));
      const hasWon = winners.includes(seat);
      const record = person.recordIn(entry.game);
      person.name = at(players, seat).name;
      record.games++;
      record.wins += Number(hasWon);
      record.playedAt = entry.time;
      const opponents = players.map(({ bot }, other) => winners.includes(other) !== hasWon && (bot ?? people[other]));
      for (const opponent of new Set(opponents)) if (opponent) person.recordResultAgainst(opponent, hasWon);
    }
    if (winners.length > 0 && winners.length < players.length && this.whyUnrated(entry) === null)
      rateGame(entry, people);
  }
}

/** Returns whether a seat's person can be told from everyone else, which on a server takes a key of their own. */
function isIdentified({ keys }: GameEntry, seat: number): boolean {
  const key = keys?.[seat] ?? null;
  return keys === undefined || (key !== null && keys.indexOf(key) === keys.lastIndexOf(key));
}

/** Returns whether a person won although bots stood in only for losers, who could otherwise void a game by leaving. */
function isWonUnaided({ players, winners, marks: { botPlayedFor } }: GameEntry): boolean {
  const isForLosers = botPlayedFor?.every((seat) => !winners.includes(seat)) ?? false;
  return isForLosers && winners.some((seat) => players[seat]?.bot === null);
}

/** Changes the ratings of a game's people, and any of their personal bests. */
function rateGame(entry: GameEntry, people: readonly (Person | null)[]): void {
  const { players, winners, options } = entry;
  const sides = teamsOf({ game: gameById(entry.game), options }) ?? players.map((_player, seat) => [seat]);
  const before = players.map(
    ({ bot }, seat): Rating =>
      bot === null ? (people[seat]?.recordIn(entry.game).rating ?? FIRST_RATING) : ratingOfBot(entry.game, bot),
  );
  const ratingsOf = (side: readonly number[]): Rating[] => side.map((seat) => at(before, seat));
  const isWinner = (side: readonly number[]): boolean => side.some((seat) => winners.includes(seat));
  for (const side of sides.filter((seats) => seats.some((seat) => people[seat]))) {
    const hasWon = isWinner(side);
    const others = sides.filter((other) => isWinner(other) !== hasWon);
    for (const [place, rating] of rateSide(ratingsOf(side), others.map(ratingsOf), hasWon).entries()) {
      const person = people[at(side, place)];
      if (!person) continue;
      const record = person.recordIn(entry.game);
      record.rating = rating;
      record.history.push({ entry, rating: Math.round(rating.mu) });
      noteBests(person, entry, at(side, place));
    }
  }
}

function noteBests({ winStreak, bestScores }: Person, entry: GameEntry, seat: number): void {
  const hasWon = entry.winners.includes(seat);
  winStreak.current = hasWon ? winStreak.current + 1 : 0;
  winStreak.best = Math.max(winStreak.best, winStreak.current);
  const game = gameById(entry.game);
  // Scores can be compared only between games with the same rules and board.
  const way = hasWon && boardOf(game, entry.options) === '' ? findWay(game, entry.options) : undefined;
  const score = entry.standings.find((one) => one.seat === seat);
  if (way && score && score.points > (bestScores.get(way)?.points ?? 0)) bestScores.set(way, score);
}

function idOf(name: string, key: string | null): string {
  return key === null ? `name ${foldName(name)}` : `key ${key}`;
}
