import { rankOf } from '../../core/game/outcome.ts';
import type { PlainRequest } from '../../core/game/plain-text.ts';
import { at } from '../../core/lists.ts';
import { formatList, parseWholeNumber, plural, quote } from '../../core/text.ts';
import { type AnyView, gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeObjective } from '../../lobby/protocol/wording/tour-words.ts';
import { type MatchSnapshot, standInSeats } from '../../match/snapshot.ts';

/** The number of log entries that typing `log` prints by default. */
const LOG_LENGTH = 10;

/** Returns the queries that a player can type at a prompt: the game's own, plus `score` and `log`. */
export function requestsFor(snapshot: GameSnapshot): PlainRequest<AnyView>[] {
  return [
    ...gameById(snapshot.gameId).text.plain.requests,
    {
      usage: 'score',
      answer: () => [
        ...listStandings(snapshot),
        snapshot.goal,
        ...describeDaily(snapshot),
        ...listObjectives(snapshot),
      ],
    },
    { usage: 'log [N|all]', answer: (_view, subject) => listLog(snapshot, subject) },
  ];
}

/** Returns the answer to a query such as `score` or `log`, or null if the input line is not a query. */
export function answerRequest(snapshot: GameSnapshot, line: string): string[] | null {
  const [word, ...rest] = line.split(/\s+/);
  const request = requestsFor(snapshot).find(({ usage }) => usage.split(' ')[0] === word);
  if (request === undefined) return null;
  return [...request.answer(snapshot.view, rest.join(' ')), ...(word === 'status' ? listBots(snapshot) : [])];
}

/** Returns a line with each player's rank and score, with the leader first. */
export function listStandings(snapshot: MatchSnapshot): string[] {
  const { gameId, view, players } = snapshot;
  const standIns = standInSeats(snapshot);
  const standings = gameById(gameId).rules.standings(view);
  return standings.map((score) => {
    const mark = standIns.includes(score.seat) ? ' (a bot plays)' : '';
    return `${rankOf(score, standings)}. ${at(players, score.seat).name}: ${score.text}${mark}`;
  });
}

/** Returns a line with a daily deal's date and par, or no line for any other game. */
export function describeDaily({ daily, dailyPar }: GameSnapshot): string[] {
  return daily === null
    ? []
    : [`This is the daily deal of ${daily}.${dailyPar === null ? '' : ` Par is ${dailyPar}.`}`];
}

/** Returns a line for each objective of a table of the Tour, or no line for any other game. */
export function listObjectives({ tour, moveNumber, toAct }: GameSnapshot): string[] {
  return (tour?.objectives ?? []).map((objective, place) => {
    const state = moveNumber === 0 ? '' : objective.isMet ? `: met${toAct === null ? '' : ' so far'}` : ': not met';
    return `${place === 0 ? 'Goal' : 'For another star'}: ${describeObjective(objective)}${state}.`;
  });
}

function listBots({ players, botSeats }: MatchSnapshot): string[] {
  const names = botSeats.map((seat) => at(players, seat).name);
  return names.length === 0 ? [] : [`Played by ${plural(names.length, 'a bot', 'bots')}: ${formatList(names)}.`];
}

function listLog({ log }: MatchSnapshot, subject: string): string[] {
  const count = subject === '' ? LOG_LENGTH : subject === 'all' ? Number.POSITIVE_INFINITY : parseWholeNumber(subject);
  if (!count) return [`The log takes a number of sentences or all, not ${quote(subject)}.`];
  return log
    .flat()
    .slice(-count)
    .map(({ text }) => text);
}
