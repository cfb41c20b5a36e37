// The review of Uno with opponents: where each hand turned, people's plays, and a few facts.

import { at, maxBy } from '../../../../core/lists.ts';
import type { UnoAction } from '../../../../games/uno/classic/model/actions.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { narrateUno } from '../../../../games/uno/classic/text/narration.ts';
import { leadingDecisions, type Moment, type Review, type ReviewedMove, type Reviewer } from '../../../review.ts';
import type { Task } from '../../../task.ts';
import { isBluff } from '../position.ts';
import { handChances, sideChance } from './chances.ts';
import type { Policy } from './comparison.ts';
import { judgePlays, type Play } from './decisions.ts';
import { factsOf } from './facts.ts';

const MOMENTS_LISTED = 3;

type UnoMove = ReviewedMove<UnoView, UnoAction, UnoEvent>;

/** Builds the review of a game of classic Uno, Flip or No Mercy. */
export class UnoReviewer implements Reviewer<UnoView, UnoAction, UnoEvent> {
  readonly finishingShare = 0.95;
  private readonly chances = [handChances(this.opening)];
  private readonly swings: Moment[] = [];
  private readonly plays: Play[] = [];
  private readonly events: UnoEvent[] = [];
  private readonly bluffers: number[] = [];
  private names = this.opening.table.names;
  /** The draw card whose penalty is waiting, with the move that played it. */
  private threat: UnoMove | null = null;

  constructor(
    private readonly opening: UnoView,
    private readonly people: readonly number[],
    private readonly policy: Policy,
  ) {}

  /** Takes in the game's next move. */
  add(move: UnoMove): void {
    const { number, seat, action, events, before, after } = move;
    const round = this.chances.length;
    const { rules, sheet, phase, turn } = before.table;
    const place = { number, round, when: rules.points === null ? `Turn ${round}` : `Hand ${sheet.length + 1}` };
    this.events.push(...events);
    this.names = after.table.names;
    if (seat !== null && action?.type === 'play' && isBluff(at(before.hand, action.index), before))
      this.bluffers.push(seat);
    if (seat !== null && action !== null && this.people.includes(seat)) {
      // A challenge is not judged, because the playouts cannot tell how often the other player bluffs.
      const isChoice = seat === turn && ['play', 'drawn'].includes(phase.kind);
      if (isChoice && ['play', 'draw', 'pass'].includes(action.type))
        this.plays.push({ ...place, view: before, action });
      if (events.some(({ type }) => type === 'called')) this.noteLateCall(seat);
    }

    const winner = after.table.sheet[sheet.length]?.winner;
    if (winner !== undefined) this.chances.push(this.names.map((_name, other) => Number(other === winner)));
    else {
      if (action !== null && action.type !== 'resign') this.noteSwing(move, place);
      if (after.table.turn !== turn || after.table.phase.kind === 'over') this.chances.push(handChances(after));
    }
    this.threat =
      after.table.phase.kind === 'penalty' && winner === undefined
        ? action?.type === 'play'
          ? move
          : this.threat
        : null;
  }

  /** Judges the people's plays, and returns the review. */
  *finish(onProgress: (share: number) => void): Task<Review> {
    const decisions = leadingDecisions(yield* judgePlays(this.plays, this.policy, onProgress));
    const moments = this.swings
      .toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change))
      .slice(0, MOMENTS_LISTED)
      .sort((a, b) => a.number - b.number);
    const scale = { prize: 'hand', unit: 'turn', first: 1 } as const;
    const isClose = this.plays.length > 0 && decisions.length === 0;
    const facts = [
      ...(isClose ? [{ label: 'Decisions', text: 'none made a clear difference' }] : []),
      ...factsOf(this.events, this.bluffers, this.names),
    ];
    return { chances: this.chances, scale, decisions, moments, luck: [], facts };
  }

  /** A call just after the card is as good as one with it. */
  private noteLateCall(seat: number): void {
    const place = this.plays.findLastIndex(({ view }) => view.seat === seat);
    const play = this.plays[place];
    if (play?.action.type === 'play') this.plays[place] = { ...play, action: { ...play.action, uno: true } };
  }

  /** Notes a move that changed the hands in any way but by the one card that an ordinary turn plays. */
  private noteSwing(move: UnoMove, place: Pick<Moment, 'number' | 'round' | 'when'>): void {
    const { before, after } = move;
    const [was, is] = [handChances(before), handChances(after)];
    const changeOf = (seat: number): number => sideChance(is, after, seat) - sideChance(was, before, seat);
    const changed = [...was.keys()].filter((seat) => before.handSizes[seat] !== after.handSizes[seat]);
    const seat = maxBy(changed, (one) => Math.abs(changeOf(one)));
    if (seat === undefined || (changed.length === 1 && at(after.handSizes, seat) === at(before.handSizes, seat) - 1))
      return;
    const first = this.threat ?? move;
    const told = [...new Set([first, move])].flatMap(({ events }) => events.filter((event) => !('only' in event)));
    const text = told
      .slice(0, 3)
      .map((event) => narrateUno(event, after))
      .join(' ');
    const chance = sideChance(is, after, seat);
    this.swings.push({ ...place, from: first.number - 1, seat, change: changeOf(seat), chance, text, better: null });
  }
}
