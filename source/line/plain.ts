import { rankOf } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { asSentence } from '../core/text.ts';
import { describePar, type Review } from '../match/aids.ts';
import type { Snapshot } from '../match/seat.ts';
import type { Sitting } from '../match/sitting.ts';
import type { LineIo } from './line-io.ts';
import { readAnswer } from './questions.ts';
import { nextDecision, submitLine } from './turns.ts';
import { UnseenEvents } from './unseen-events.ts';

/** More than a terminal's height. Plain play moves no cursor, so this is how a hand leaves the screen. */
const BLANK_LINES = 60;
const RECAP = 8;

/** How a game in plain lines is shown. */
export interface PlainOptions {
  readonly showBoard: boolean;
  /** Whether people are at a keyboard, so that hidden hands must be covered between them. */
  readonly isInteractive: boolean;
  share(review: Review): string | null;
}

/** Plays in plain lines: what happened, then the choices, then a line is read. */
export class PlainGame {
  private readonly sitting: Sitting;
  private readonly io: LineIo;
  private readonly options: PlainOptions;
  private unseen = new UnseenEvents();
  private shownTo: number | null = null;
  private asked: Snapshot | null = null;

  constructor(sitting: Sitting, io: LineIo, options: PlainOptions) {
    this.sitting = sitting;
    this.io = io;
    this.options = options;
  }

  /** Plays until the game or the input ends, or a player types `quit`. */
  async play(): Promise<void> {
    const { io, sitting } = this;
    const first = sitting.seat.snapshot();
    await io.write([`${first.game.title}. ${first.goal} Type help for the rules, or quit.`]);
    if (first.number > 0) await this.tell(first, RECAP);
    for (;;) {
      const snapshot = await nextDecision(sitting.seat);
      if (snapshot.toAct !== null && !(await this.handOver(snapshot))) return;
      await this.tell(snapshot, Number.POSITIVE_INFINITY);
      if (snapshot.toAct === null) return this.conclude(snapshot);
      if (this.isBoardDue(snapshot)) await io.write(snapshot.game.plain.board(snapshot.view));
      this.asked = snapshot;
      if (!(await this.ask(snapshot))) return;
    }
  }

  /** A seat's own move with a single event, such as a house, is not worth the whole board again. */
  private isBoardDue({ log, number, toAct }: Snapshot): boolean {
    const isFollowUp = this.asked?.toAct === toAct && this.asked.number === number - 1 && log.at(-1)?.length === 1;
    return this.options.showBoard && !isFollowUp;
  }

  private tell(snapshot: Snapshot, max: number): Promise<void> {
    const unseen = this.unseen
      .since(snapshot)
      .filter(({ only }) => only === undefined || !this.covers || only === this.shownTo);
    return this.io.write(unseen.slice(-max).map(({ text }) => text));
  }

  private get covers(): boolean {
    const { seat } = this.sitting;
    return this.options.isInteractive && seat.snapshot().game.secretHands && seat.seats.length > 1;
  }

  private async handOver({ view, players, handOverEvents }: Snapshot): Promise<boolean> {
    if (!this.covers || view.seat === null || view.seat === this.shownTo) return true;
    this.shownTo = view.seat;
    if (handOverEvents.length > 0) {
      await this.io.write([...handOverEvents.map(({ text }) => text), 'Press Enter to hide this.']);
      if ((await readAnswer(this.io)) === null) return false;
    }
    await this.io.write([
      ...Array<string>(BLANK_LINES).fill(''),
      `Hand over to ${at(players, view.seat).name}, then press Enter.`,
    ]);
    return (await readAnswer(this.io)) !== null;
  }

  /** Asks until the game has changed, and says whether to go on. */
  private async ask({ game, view }: Snapshot): Promise<boolean> {
    const { io, sitting } = this;
    for (;;) {
      await io.write(game.plain.prompt(view));
      const answer = (await readAnswer(io))?.trim().toLowerCase();
      if (answer === undefined || answer === 'q') return false;
      if (answer === 'help' || answer === '?') {
        await io.write([...game.manual, `At any prompt: help, hint, ${sitting.hasUndo ? 'undo, redo, ' : ''}quit.`]);
      } else if (answer === 'hint') await io.write([(await sitting.hint()) ?? '']);
      else {
        const error =
          answer === 'undo' || answer === 'redo'
            ? await this.rewind(answer)
            : submitLine(sitting.seat, game.plain.toMove(view, answer));
        if (error === null) return true;
        await io.write([error]);
      }
    }
  }

  private async rewind(direction: 'undo' | 'redo'): Promise<string | null> {
    const reason = this.sitting.rewind(direction);
    if (reason !== null) return asSentence(reason);
    if (direction === 'undo') {
      this.unseen = new UnseenEvents();
      this.unseen.since(this.sitting.seat.snapshot());
      await this.io.write(['The last move is undone.']);
    }
    return null;
  }

  private async conclude({ game, view, players }: Snapshot): Promise<void> {
    const standings = game.standings(view);
    const lines = standings.map(
      (score) => `${rankOf(score, standings)}. ${at(players, score.seat).name}: ${score.text}`,
    );
    const review = await this.sitting.review(() => true);
    if (review !== null) lines.push(describePar(review, at(standings, 0).points), this.options.share(review) ?? '');
    await this.io.write(['Game over.', ...lines.filter((line) => line !== '')]);
  }
}
