import { gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import type { Choice } from '../components/controls/choices.ts';

/** The callbacks for the buttons that a player has while it is not their turn. */
export interface WaitingHandlers {
  skip(): void;
  showResults(): void;
  leave(): void;
  readonly takeOver: Choice;
  /** Resumes a game that the host has paused. Only the host is given this callback. */
  readonly resume: (() => void) | undefined;
  /**
   * Handles the "Watch" button, with which a player who has just been eliminated chooses to keep watching the game.
   * This property is undefined once the player has pressed that button.
   */
  readonly keepWatching: (() => void) | undefined;
}

/** Returns the buttons for a player who is waiting for their turn. The first is safe to press by accident. */
export function waitingChoices(snapshot: GameSnapshot, actions: WaitingHandlers): Choice[] {
  const { toAct, isMyTurn, canSkip, isOut, isPaused, players, seats } = snapshot;
  if (toAct === null) return [{ label: 'See the results', run: actions.showResults }];
  if (isMyTurn) return [];
  const idle: Choice = {
    id: 'wait',
    label: isPaused
      ? 'Paused by the host'
      : seats.includes(toAct)
        ? 'One moment'
        : `Waiting for ${players[toAct]?.name}`,
    run: () => undefined,
  };
  if (isPaused) return [actions.resume ? { label: 'Resume the game', run: actions.resume } : idle];
  const toResult = canSkip ? [{ label: 'Skip to the result', run: actions.skip }] : [];
  if (isOut) {
    const first = actions.keepWatching ? [{ label: 'Watch', run: actions.keepWatching }] : canSkip ? [] : [idle];
    return [...first, ...toResult, { label: 'Leave', run: actions.leave }];
  }
  if (isLeftToBots(snapshot)) return [actions.takeOver, ...toResult];
  return [canSkip ? { label: 'Skip ahead', run: actions.skip } : idle];
}

/** Returns whether bots have taken over all of a client's seats, so that fast-forwarding would finish the game. */
export function isLeftToBots(snapshot: GameSnapshot): boolean {
  return snapshot.autoplayed.length > 0 && activeSeats(snapshot).length === 0;
}

/** Returns the seats that a client is playing, leaving out any that are eliminated or that a bot has taken over. */
export function activeSeats({ seats, autoplayed, gameId, view }: GameSnapshot): number[] {
  return seats.filter((seat) => !autoplayed.includes(seat) && !gameById(gameId).multiplayer?.isOut(view, seat));
}
