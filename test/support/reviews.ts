import { runToEnd } from '../../source/bots/task.ts';
import { deedsOf } from '../../source/games/monopoly/model/holdings.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { botOf, playBots } from '../../source/match/bot-loop.ts';
import type { Match } from '../../source/match/match.ts';
import { type GameReview, reviewOf } from '../../source/match/review.ts';
import { stateAs, unwrap } from './games.ts';
import { type MatchSettings, matchOf } from './matches.ts';

/** Has `normal` play every seat of a match, a person's too, until it is over or `isDone` says so. */
export function autoplay(match: Match, isDone: (match: Match) => boolean = () => false): Match {
  const bot = botOf(match.game, 'normal');
  for (const move of playBots(match, () => bot)) {
    if (move === undefined) continue;
    match.submitBotMove(move);
    if (isDone(match)) break;
  }
  return match;
}

/** A finished classic game in which Amy, a person, gave all her deeds to a bot in round 8. */
export function blunderedGame(settings: MatchSettings = {}): Match & { beforeBlunder: number } {
  const match = matchOf('monopoly-classic', { players: [null, 'normal', 'normal', 'normal'], ...settings });
  autoplay(match, ({ state }) => {
    const { table } = stateAs(Monopoly, state);
    return table.round === 8 && table.turn === 0 && !table.mayRoll && !table.agenda[0];
  });
  const deeds = deedsOf(stateAs(Monopoly, match.state).table, 0).filter(({ mortgaged }) => !mortgaged);
  const beforeBlunder = match.moveNumber;
  unwrap(match.submit(0, beforeBlunder, `trade 1 give ${deeds.map(({ index }) => index).join(' ')}`));
  return Object.assign(autoplay(match), { beforeBlunder });
}

/** The review of a finished match. */
export function reviewed(match: Match): GameReview {
  return unwrap(runToEnd(reviewOf(match, () => undefined)));
}
