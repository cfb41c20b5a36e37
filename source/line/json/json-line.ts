import { exactPar } from '../../bots/advisor.ts';
import { gameById } from '../../games/catalog.ts';
import type { GameResult } from '../../lobby/protocol/snapshot.ts';
import { type MatchSnapshot, standInSeats } from '../../match/snapshot.ts';
import type { UnseenEvents } from '../unseen-events.ts';

/** What a last line takes from a game's result. */
export type Ending = Pick<GameResult, 'par' | 'share'>;

/** The JSON protocol's line for a snapshot. With a result, it is a game's last line. */
export function jsonLine(snapshot: MatchSnapshot, unseen: UnseenEvents, result: Ending | null): object {
  const { view, toAct, winners, calledOff, seed } = snapshot;
  const standIns = standInSeats(snapshot);
  const game = gameById(snapshot.gameId);
  const choices = game.rules.choices(view).map((action) => game.codec.formatAction(action));
  const line = {
    toAct,
    choices,
    view: game.codec.toJsonView(view),
    events: unseen.since(snapshot),
    ...(standIns.length > 0 && { standIns }),
  };
  if (result === null) return line;
  const par = result.par && { par: exactPar(result.par) };
  const ending = { winners, calledOff: calledOff || undefined, seed, share: result.share ?? undefined };
  return { ...line, view: { ...line.view, ...par }, ...ending };
}
