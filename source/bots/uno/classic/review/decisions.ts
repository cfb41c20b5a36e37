// Judges people's plays in Uno. Each is compared with one other: the hint's if that differs, and otherwise another
// card. A few playouts shortlist the plays, which are then measured with fresh playouts to avoid selection bias.

import { at } from '../../../../core/lists.ts';
import { Random, seedState } from '../../../../core/random.ts';
import { capitalize } from '../../../../core/text.ts';
import type { UnoAction } from '../../../../games/uno/classic/model/actions.ts';
import { leavesOne } from '../../../../games/uno/classic/model/card-effects.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { playableIndices } from '../../../../games/uno/classic/rules/checks.ts';
import { LEAST_CHANGE, type Moment } from '../../../review.ts';
import type { Task } from '../../../task.ts';
import { advisePlay } from '../moves.ts';
import { mostHeldColor } from '../position.ts';
import { type Comparison, compare, type Policy } from './comparison.ts';

/** The imagined games for the quick look at all the plays, and for measuring the few. They bound a review's time. */
const GAMES = { look: 1500, measure: 3200 };

/** The fewest imagined games in which a play is looked at. In a very long game, only the last plays are. */
const FEWEST_GAMES = 12;

/** The plays of each person that are measured: those that looked worst, and those that looked best. */
const MEASURED = { worst: 3, best: 1 };

/** A difference is reported only if it is this many standard errors. */
const SIGNIFICANCE = 1.5;

/** A play that a person chose in their turn, with what they could see. */
export interface Play extends Pick<Moment, 'number' | 'round' | 'when'> {
  readonly view: UnoView;
  readonly action: UnoAction;
}

interface Question extends Play {
  readonly other: UnoAction;
  /** Whether `other` is what a hint would have advised. Only then can the play be called a poor one. */
  readonly isAdvised: boolean;
}

/** Returns the plays that were clearly worse than the hint's, or clearly better than another. */
export function* judgePlays(
  plays: readonly Play[],
  policy: Policy,
  onProgress: (share: number) => void,
): Task<Moment[]> {
  const questions = plays.flatMap((play) => questionOn(play, policy) ?? []).slice(-GAMES.look / FEWEST_GAMES);
  let played = 0;
  function* ask(question: Question, games: number, stage: string): Task<Question & Comparison> {
    const { view, action, other, number } = question;
    const comparison = yield* compare(view, [action, other], games, seedState(`${stage} ${number}`), policy);
    played += games;
    onProgress(Math.min(1, played / (GAMES.look + GAMES.measure)));
    return { ...question, ...comparison };
  }

  const looks: (Question & Comparison)[] = [];
  for (const question of questions) looks.push(yield* ask(question, Math.ceil(GAMES.look / questions.length), 'look'));
  looks.sort((a, b) => a.lead - b.lead);
  const picked = [...new Set(looks.map(({ view }) => view.seat))].flatMap((seat) => {
    const own = looks.filter(({ view }) => view.seat === seat);
    return [
      ...new Set([...own.filter(({ isAdvised }) => isAdvised).slice(0, MEASURED.worst), ...own.slice(-MEASURED.best)]),
    ];
  });

  const moments: Moment[] = [];
  for (const question of picked) {
    const { number, round, when, view, action, other, isAdvised } = question;
    const { chance, lead, error } = yield* ask(question, Math.ceil(GAMES.measure / picked.length), 'measure');
    if (Math.abs(lead) < Math.max(LEAST_CHANGE, SIGNIFICANCE * error) || (lead < 0 && !isAdvised)) continue;
    const seat = view.table.turn;
    const text = `${at(view.table.names, seat)} ${describeDone(view, action, other, lead > 0)}.`;
    const better = lead < 0 ? describeAdvice(view, other) : null;
    moments.push({ number, from: number - 1, round, when, seat, change: lead, chance, text, better });
  }
  return moments;
}

function questionOn(play: Play, policy: Policy): Question | null {
  const { view, action } = play;
  const advised = policy('hard', view, new Random(seedState('review')));
  if (describeAdvice(view, advised) !== describeAdvice(view, action))
    return { ...play, other: advised, isAdvised: true };
  const played = action.type === 'play' ? at(view.hand, action.index) : null;
  const index = playableIndices(view).find((one) => at(view.hand, one).sortKey !== played?.sortKey);
  if (index === undefined) return null;
  return { ...play, other: advisePlay(view, index, mostHeldColor(view), '').action, isAdvised: false };
}

/** Describes an action as advice, such as "play Wild as Red, and call Uno". Equal actions get equal words. */
function describeAdvice(view: UnoView, action: UnoAction): string {
  if (action.type === 'catch') return `catch ${at(view.table.names, view.table.exposed ?? 0)}, who had not called Uno`;
  if (action.type !== 'play') return action.type === 'pass' ? 'keep the card' : 'draw';
  return `play ${nameOfPlay(view, action)}${action.uno && leavesOne(view.hand, action.index) ? ', and call Uno' : ''}`;
}

/** Describes what a player did. If that was better than the `other` action, it names that too. */
function describeDone(view: UnoView, action: UnoAction, other: UnoAction, isBetter: boolean): string {
  if (other.type === 'catch' && !isBetter) return `let ${at(view.table.names, view.table.exposed ?? 0)} off`;
  const instead =
    isBetter && other.type === 'play'
      ? ` rather than ${action.type === 'play' ? '' : 'play '}${nameOfPlay(view, other)}`
      : '';
  if (action.type !== 'play') return `${action.type === 'pass' ? 'kept the card' : 'drew'}${instead}`;
  const isSilent = !action.uno && leavesOne(view.hand, action.index);
  return isSilent
    ? `did not call Uno with ${nameOfPlay(view, action)}`
    : `played ${nameOfPlay(view, action)}${instead}`;
}

function nameOfPlay({ hand }: UnoView, { index, color }: Extract<UnoAction, { type: 'play' }>): string {
  return `${at(hand, index).name}${color === null ? '' : ` as ${capitalize(color)}`}`;
}
