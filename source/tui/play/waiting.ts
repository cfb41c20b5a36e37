import { gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import type { Choice } from '../components/controls/choices.ts';

/** What a player who is not being asked can do. */
export interface WaitingActions {
  skip(): void;
  showResults(): void;
  leave(): void;
  readonly takeOver: Choice;
  /** Ends the host's pause. It is undefined for anyone else. */
  readonly resume: (() => void) | undefined;
  /** Dismisses the news that the player is out. It is undefined once they have. */
  readonly watchOn: (() => void) | undefined;
}

/** The choices of a player who is not being asked. The first is one with which a spare Enter does no harm. */
export function waitingChoices(snapshot: GameSnapshot, actions: WaitingActions): Choice[] {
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
    const first = actions.watchOn ? [{ label: 'Watch', run: actions.watchOn }] : canSkip ? [] : [idle];
    return [...first, ...toResult, { label: 'Leave', run: actions.leave }];
  }
  if (isLeftToBots(snapshot)) return [actions.takeOver, ...toResult];
  return [canSkip ? { label: 'Skip ahead', run: actions.skip } : idle];
}

/** Whether bots play all of a client's seats, so that skipping ahead would play the game to its end. */
export function isLeftToBots(snapshot: GameSnapshot): boolean {
  return snapshot.autoplayed.length > 0 && activeSeats(snapshot).length === 0;
}

/** The seats that a client plays now: not those that are out, or that a bot plays. */
export function activeSeats({ seats, autoplayed, gameId, view }: GameSnapshot): number[] {
  return seats.filter((seat) => !autoplayed.includes(seat) && !gameById(gameId).multiplayer?.isOut(view, seat));
}
