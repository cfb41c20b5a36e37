import { runToEnd } from '../../bots/task.ts';
import { BOTS_ROUND_LIMIT } from '../../core/game/moves.ts';
import { at } from '../../core/lists.ts';
import type { Result } from '../../core/result.ts';
import type { AnyEvent } from '../../games/catalog.ts';
import { planBots } from '../../match/bot-loop.ts';
import type { Match } from '../../match/match.ts';
import { findPar } from '../../match/par.ts';
import type { Simulation } from '../simulation.ts';
import type { ExternalProgram } from './external-program.ts';
import { ExternalSeat } from './external-seat.ts';

/** An external program's error that stopped a simulation, with the last JSON line that the program was sent. */
export interface Fault {
  readonly message: string;
  readonly line: string;
}

/**
 * Plays and tallies one simulated game in which users' own bot programs play, or returns the error that cut it short.
 * `programs` has an entry per competing bot, null for a built-in one. A game that is interrupted is not tallied.
 */
export async function playExternalGame(
  simulation: Simulation,
  number: number,
  programs: readonly (ExternalProgram | null)[],
  isStopped: () => boolean,
): Promise<Fault | null> {
  const match = simulation.startMatch(number);
  const bots = simulation.botsOf(number);
  const seats = bots.map((_bot, seat) => {
    const program = programs[simulation.botIn(number, seat)];
    return program ? new ExternalSeat(program, match, seat) : null;
  });
  for (let { toAct } = match.status; toAct !== null; { toAct } = match.status) {
    if (isStopped()) return null;
    if (isStalemate(match)) {
      match.submitRoomMove('stop');
      break;
    }
    const plan = planBots(match, (seat) => bots[seat] ?? null, false);
    const seat = seats[toAct];
    if (plan !== null) {
      for (const move of plan.moves) {
        if (move !== undefined) match.submitBotMove(move);
        if (isStopped() || isStalemate(match)) break;
      }
    } else if (seat) {
      const fault = faultOf(seat, await seat.move());
      if (fault !== null) return fault;
    }
  }
  const par = runToEnd(findPar(match));
  for (const seat of seats) {
    const fault = seat && faultOf(seat, await seat.finish(par));
    if (fault !== null) return fault;
  }
  simulation.countMatch(number, match);
  return null;
}

/**
 * Returns whether a Monopoly game with no round limit has run so long that the simulator must stop it. The game's rules
 * stop an all-bot game after `BOTS_ROUND_LIMIT` rounds. But the rules treat a user's own bot program as a person, so
 * the simulator has to apply that limit itself.
 */
function isStalemate(match: Match): boolean {
  const { track } = match.game;
  const isPastLimit = (event: AnyEvent): boolean => (track?.roundStartedBy(event) ?? 0) > BOTS_ROUND_LIMIT;
  return at(match.moves, match.moveNumber).events.some(isPastLimit) && !track?.hasRoundLimit(match.view(null));
}

function faultOf({ line }: ExternalSeat, result: Result): Fault | null {
  return result.ok ? null : { message: result.reason, line };
}
