// A person's records as plain data, for the screens and for plain and JSON lines.

import { isSolitaire } from '../bots/catalog.ts';
import type { Fact } from '../core/game/outcome.ts';
import { type BotId, isRival, RIVAL_IDS, RIVALS } from '../core/game/rivals.ts';
import { maxBy, sum } from '../core/lists.ts';
import { capitalize, formatCount } from '../core/text.ts';
import { type GameId, gameById } from '../games/catalog.ts';
import { familyOf } from '../games/ways.ts';
import { Person, type RuleSetRecord } from './person.ts';
import { BASE_RATING, ratingOfBot } from './ratings.ts';

/** The most rated games of a rule set that its chart shows. */
const CHARTED_GAMES = 100;

/** The most opponents that a person's head-to-head scores list, apart from the bots. */
const LISTED_PEOPLE = 20;

/** The rated games that a person needs in a rule set to be among its leaders, and the length of a list of leaders. */
const LEADERS = { games: 5, length: 5 };

/** A person's rating after one game. */
export interface RatingPoint {
  readonly date: string;
  readonly rating: number;
  readonly change: number;
}

/** A name with a rating. */
export interface Rated {
  readonly name: string;
  readonly rating: number;
}

/** A person's results in one rule set. */
export interface RuleSetSummary {
  readonly gameId: string;
  readonly games: number;
  readonly wins: number;
  /** The latest rated games, the oldest first. The last has the present rating. */
  readonly history: readonly RatingPoint[];
  /** The rivals' ratings in this rule set, the highest first. A solitaire has none. */
  readonly rivals: readonly Rated[];
}

/** A person's records. */
export interface PersonSummary {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** The rule sets that the person has played: those with a rating first, and the most recent first among each. */
  readonly ruleSets: readonly RuleSetSummary[];
  /** The head-to-head scores against people and then against bots, each with the most played first. */
  readonly opponents: readonly { readonly name: string; readonly wins: number; readonly losses: number }[];
  readonly bests: readonly Fact[];
}

/** Returns a person's records as plain data. */
export function summarize(person: Person): PersonSummary {
  const played = [...person.ruleSets].sort(
    ([, a], [, b]) => Math.sign(b.history.length) - Math.sign(a.history.length) || (a.playedAt < b.playedAt ? 1 : -1),
  );
  const met = [...person.opponents].sort(([, a], [, b]) => b.wins + b.losses - a.wins - a.losses);
  const people = met.filter(([opponent]) => opponent instanceof Person).slice(0, LISTED_PEOPLE);
  return {
    name: person.name,
    games: sum(played, ([, { games }]) => games),
    wins: sum(played, ([, { wins }]) => wins),
    ruleSets: played.map(([gameId, record]) => summarizeRuleSet(gameId, record)),
    opponents: [...people, ...met.filter(([opponent]) => !(opponent instanceof Person))].map(([opponent, score]) => ({
      name: nameOfOpponent(opponent),
      ...score,
    })),
    bests: bestsOf(person),
  };
}

/** Returns the people with the highest ratings in a rule set, among those who have played it often enough. */
export function leadersAmong(people: readonly Person[], gameId: GameId): Rated[] {
  return people
    .flatMap(({ name, ruleSets }) => {
      const { history = [] } = ruleSets.get(gameId) ?? {};
      return history.length < LEADERS.games ? [] : { name, rating: history.at(-1)?.rating ?? BASE_RATING };
    })
    .sort((a, b) => b.rating - a.rating)
    .slice(0, LEADERS.length);
}

/** Returns what an opponent is called in the records. The plain bots of a level count as one. */
export function nameOfOpponent(opponent: Person | BotId): string {
  if (opponent instanceof Person) return opponent.name;
  return isRival(opponent) ? RIVALS[opponent].name : `${capitalize(opponent)} bots`;
}

function summarizeRuleSet(gameId: GameId, { games, wins, history }: RuleSetRecord): RuleSetSummary {
  const first = Math.max(0, history.length - CHARTED_GAMES);
  const rivals = isSolitaire(gameById(gameId)) ? [] : RIVAL_IDS;
  return {
    ...{ gameId, games, wins },
    history: history.slice(first).map(({ entry, rating }, place) => ({
      date: entry.time.slice(0, 10),
      rating,
      change: rating - (history[first + place - 1]?.rating ?? BASE_RATING),
    })),
    rivals: rivals
      .map((rival) => ({ name: RIVALS[rival].name, rating: ratingOfBot(gameId, rival).mu }))
      .sort((a, b) => b.rating - a.rating),
  };
}

function bestsOf({ ruleSets, winStreak, bestScores, stars }: Person): Fact[] {
  const peaks = [...ruleSets].flatMap(([gameId, { history }]) => {
    const peak = maxBy(history, ({ rating }) => rating);
    return peak === undefined || peak.rating <= BASE_RATING
      ? []
      : { label: gameById(gameId).title, text: `rated ${peak.rating}` };
  });
  const total = sum([...stars.values()], (count) => count);
  return [
    ...(winStreak.best > 0 ? [{ label: 'Longest run', text: formatCount(winStreak.best, 'win') }] : []),
    ...(total > 0 ? [{ label: 'The Tour', text: formatCount(total, 'star') }] : []),
    ...peaks,
    ...[...bestScores].map(([way, { text }]) => ({
      label: `${familyOf(way.game).title}: ${way.name}`,
      text: `won with ${text}`,
    })),
  ];
}
