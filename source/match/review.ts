import { advisorOf } from '../bots/catalog.ts';
import type { Moment, Review } from '../bots/review.ts';
import type { Task } from '../bots/task.ts';
import type { Status } from '../core/game/outcome.ts';
import { at } from '../core/lists.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { AnyEvent, AnyGame, AnyView } from '../games/catalog.ts';
import type { History } from './history.ts';
import { isAnyPersonIn } from './history.ts';
import { humanSeats } from './players.ts';
import { statesOf } from './timeline.ts';

/** The start of a round or a hand, from which a game can be tried again. */
export interface Stage {
  readonly when: string;
  /** The number of the move after which it starts. */
  readonly from: number;
}

/** The review of a game, plus who won and the final position as spectators see it. */
export interface GameReview extends Review {
  readonly status: Status;
  readonly view: AnyView;
  /** Every round or hand that began while a person was still playing. */
  readonly stages: readonly Stage[];
  /** The number of the last move after which a person was still playing, or -1 if there was none. */
  readonly lastTry: number;
}

/** A moment as a review lists it, with a few words on whose it is, such as "Amy's worst". */
export interface ListedMoment extends Moment {
  readonly heading: string;
}

/** Returns whether finished games of a rule set can be reviewed. */
export function hasReview(game: AnyGame): boolean {
  return advisorOf(game).reviewer !== undefined;
}

/** Reviews a finished game move by move, and reports each whole percentage of progress to a callback. */
export function* reviewOf(history: History, onProgress: (percent: number) => void): Task<Result<GameReview>> {
  const { game, config, moves } = history;
  const { reviewer: reviewerFor } = advisorOf(game);
  if (reviewerFor === undefined) return refuse(`it is ${game.title}, which has no review`);
  const people = humanSeats(config.players);
  let percent = 0;
  const report = (share: number): void => {
    if (Math.floor(100 * share) <= percent) return;
    percent = Math.floor(100 * share);
    onProgress(percent);
  };
  const stages: Stage[] = [];
  let reviewer: ReturnType<typeof reviewerFor> | undefined;
  let state: unknown;
  let [number, lastTry] = [0, -1];
  for (const next of statesOf(history)) {
    if (!next.ok) return next;
    const { seat, move, events } = at(moves, number);
    const action = game.codec.parseAction(move);
    const after = game.rules.view(next.value, null);
    if (reviewer === undefined) reviewer = reviewerFor(after, people);
    else {
      const before = game.rules.view(state, seat);
      reviewer.add({ number, seat, action: action.ok ? action.value : null, events, before, after });
    }
    state = next.value;
    if (game.rules.status(state).toAct !== null && isAnyPersonIn(game, config.players, after)) {
      const when = stageIn(game, after, events);
      if (when !== null && when !== stages.at(-1)?.when) stages.push({ when, from: number });
      lastTry = number;
    }
    report(((1 - reviewer.finishingShare) * ++number) / moves.length);
    yield;
  }
  const status = game.rules.status(state);
  if (reviewer === undefined || status.toAct !== null) return refuse('its journal stops before the end of the game');
  const { finishingShare } = reviewer;
  const review = yield* reviewer.finish((share) => report(1 - finishingShare * (1 - share)));
  return ok({ ...review, status, view: game.rules.view(state, null), stages, lastTry });
}

/** Returns what a review lists: the people's decisions, and then the turning points that are not among those. */
export function listMoments({ decisions, moments }: Review, names: readonly string[]): ListedMoment[] {
  const headingOf = (decision: Moment): string => {
    const name = at(names, decision.seat);
    const isPoor = decision.change < 0;
    const first = decisions.find(({ seat, change }) => seat === decision.seat && change < 0 === isPoor);
    return decision === first ? `${name}'s ${isPoor ? 'worst' : 'best'}` : `${name}, ${isPoor ? 'poor' : 'good'}`;
  };
  const isListed = ({ number, seat }: Moment): boolean =>
    decisions.some((decision) => decision.number === number && decision.seat === seat);
  return [
    ...decisions.map((decision) => ({ ...decision, heading: headingOf(decision) })),
    ...moments.flatMap((moment) => (isListed(moment) ? [] : { ...moment, heading: at(names, moment.seat) })),
  ];
}

/** Returns the name of the hand that a view is of, or of the round that some events start, or null. */
function stageIn({ secretHands, track }: AnyGame, view: AnyView, events: readonly AnyEvent[]): string | null {
  if (secretHands !== undefined) return `Hand ${secretHands.dealNumber(view) + 1}`;
  const round = events.flatMap((event) => track?.roundStartedBy(event) ?? []).at(-1);
  return round === undefined ? null : `Round ${round}`;
}
