import { RESIGN } from '../core/game/moves.ts';
import { formatNumber } from '../core/text.ts';
import type { AnyEvent, AnyView } from '../games/catalog.ts';
import { isHelped } from '../match/help-used.ts';
import { applyRecord, isCutShort, LOST_MOVE, type MoveRecord } from '../match/history.ts';
import type { MatchData } from '../match/match.ts';
import { findTourTable } from './catalog.ts';
import { type Attempt, OWN_SEAT } from './table.ts';

/** How far an attempt at a table of the Tour has come. */
export interface TourProgress {
  readonly title: string;
  readonly lesson: string;
  /** The goal, and then the further objectives. `count` says how much of a figure has been reached, if it can. */
  readonly objectives: readonly { readonly text: string; readonly count: string | null; readonly isMet: boolean }[];
  /** The stars that the attempt has earned, which are none until its game is over. */
  readonly stars: number;
}

/** Judges a match by the objectives of its table. Returns null if it is not one of the Tour's. */
export function tourProgressOf(match: MatchData): TourProgress | null {
  const table = findTourTable(match.config.tour);
  if (table?.gameId !== match.game.id) return null;
  const attempt = attemptOf(match);
  const objectives = table.objectives.map((objective) => {
    const figure = objective.measure.of(attempt);
    const isMet = 'atLeast' in objective ? figure >= objective.atLeast : figure <= objective.atMost;
    const hasCount = 'atLeast' in objective && objective.atLeast > 1 && figure > 0 && !isMet;
    return { text: objective.text, count: hasCount ? formatNumber(figure) : null, isMet };
  });
  // A player who could stop or resign at will would keep whatever they had met at that moment.
  const hasResigned = match.moves.some(({ seat, move }) => seat === OWN_SEAT && move === RESIGN);
  const isPlayedOut =
    match.game.rules.status(match.state).toAct === null && !isCutShort(match, attempt.view) && !hasResigned;
  const earned =
    isPlayedOut && !match.helpUsed.secondTry && objectives[0]?.isMet
      ? objectives.filter(({ isMet }) => isMet).length
      : 0;
  const { title, lesson } = table;
  return {
    ...{ title, lesson, objectives },
    stars: isHelped(match.helpUsed) ? Math.min(1, earned) : earned,
  };
}

/** The person's view before a move, and the state after it. */
interface Replayed {
  readonly before: AnyView;
  readonly after: unknown;
}

/** An attempt is judged after every move, so each of its moves is replayed only once. */
const replayed = new WeakMap<MoveRecord, Replayed>();

/** Replays a match for its views. After a gap in a damaged journal, the last view that is known stands in for them. */
function attemptOf({ game, config, seed, moves, state: last }: MatchData): Attempt<AnyView, AnyEvent> {
  const firstState = (): unknown => {
    const start = game.rules.prepare(config);
    return start.ok ? start.value(seed).state : last;
  };
  const replay = (move: MoveRecord, state: unknown): Replayed => {
    const step = applyRecord(game, state, move);
    return { before: game.rules.view(state, OWN_SEAT), after: step.ok ? step.value.state : state };
  };
  let previous: Replayed | undefined;
  const seen = moves.slice(1).map((move) => {
    previous = replayed.get(move) ?? replay(move, previous?.after ?? firstState());
    // Every gap in every journal is the same object, so it cannot be a key.
    if (move !== LOST_MOVE) replayed.set(move, previous);
    return { before: previous.before, events: move.events };
  });
  return { moves: seen, view: game.rules.view(last, OWN_SEAT), winners: game.rules.status(last).winners };
}
