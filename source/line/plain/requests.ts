import { rankOf } from '../../core/game/outcome.ts';
import type { PlainRequest } from '../../core/game/plain-text.ts';
import { at } from '../../core/lists.ts';
import { formatList, parseWholeNumber, plural, quote } from '../../core/text.ts';
import { type AnyView, gameById } from '../../games/catalog.ts';
import { type MatchSnapshot, standInSeats } from '../../match/snapshot.ts';

/** How many sentences `log` gives, unless it is told a number. */
const LOG_LENGTH = 10;

/** What can be asked for at a prompt: the game's own requests, and those that every game has. */
export function requestsFor(snapshot: MatchSnapshot): PlainRequest<AnyView>[] {
  return [
    ...gameById(snapshot.gameId).text.plain.requests,
    { usage: 'score', answer: () => [...listStandings(snapshot), snapshot.goal] },
    { usage: 'log [N|all]', answer: (_view, subject) => listLog(snapshot, subject) },
  ];
}

/** The answer to a line that is a request, or null for any other line. */
export function answerRequest(snapshot: MatchSnapshot, line: string): string[] | null {
  const [word, ...rest] = line.split(/\s+/);
  const request = requestsFor(snapshot).find(({ usage }) => usage.split(' ')[0] === word);
  if (request === undefined) return null;
  return [...request.answer(snapshot.view, rest.join(' ')), ...(word === 'status' ? listBots(snapshot) : [])];
}

/** Each player's place and score, the leader first. */
export function listStandings(snapshot: MatchSnapshot): string[] {
  const { gameId, view, players } = snapshot;
  const standIns = standInSeats(snapshot);
  const standings = gameById(gameId).rules.standings(view);
  return standings.map((score) => {
    const mark = standIns.includes(score.seat) ? ' (a bot plays)' : '';
    return `${rankOf(score, standings)}. ${at(players, score.seat).name}: ${score.text}${mark}`;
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
