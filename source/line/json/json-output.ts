import { exactPar } from '../../bots/advisor.ts';
import { gameById } from '../../games/catalog.ts';
import type { GameResult } from '../../lobby/protocol/snapshot.ts';
import { type MatchSnapshot, standInSeats } from '../../match/snapshot.ts';
import type { UnseenEvents } from '../unseen-events.ts';

/** The fields of a game's result that `--json` mode needs for its last line of output. */
export type JsonEnding = Pick<GameResult, 'par' | 'share'>;

/** Builds the JSON protocol's output line for a snapshot. If a result is given, builds the game's last line. */
export function jsonLine(snapshot: MatchSnapshot, unseen: UnseenEvents, result: JsonEnding | null): object {
  const { view, toAct, winners, calledOff, seed } = snapshot;
  const standIns = standInSeats(snapshot);
  const game = gameById(snapshot.gameId);
  const choices = game.rules.choices(view).map((action) => game.codec.formatAction(action));
  const line = {
    toAct,
    choices,
    view: game.codec.toJsonView(view),
    events: unseen.take(snapshot),
    ...(standIns.length > 0 && { standIns }),
  };
  if (result === null) return line;
  const par = result.par && { par: exactPar(result.par) };
  const ending = { winners, calledOff: calledOff || undefined, seed, share: result.share ?? undefined };
  return { ...line, view: { ...line.view, ...par }, ...ending };
}
