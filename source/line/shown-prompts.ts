import { Exposure } from '../core/exposure.ts';
import { at } from '../core/lists.ts';
import { type Result, refuse } from '../core/result.ts';
import { type AnyView, gameById } from '../games/catalog.ts';
import type { Client } from '../lobby/client.ts';
import type { GameSnapshot } from '../lobby/snapshot.ts';
import { submitLine } from './game-client.ts';
import type { LineIo } from './line-io.ts';

type Prompt = Pick<GameSnapshot, 'view' | 'moveNumber' | 'isMyTurn'>;

/** The prompts that a player in lines has been shown. At a table with others, a line answers only one that they had time to see. */
export class ShownPrompts {
  private readonly exposure = new Exposure<Prompt | null>();
  /** When the player's last move was answered. The prompts before that have been dealt with. */
  private answeredAt: number | null = null;
  /** If a line was waiting when the latest prompt was written: the time of the last prompt that it can have seen. */
  private typedAheadAt: number | null = null;

  /** A program needs no `readingMs`, but it too can send a line before it has been told of a change. */
  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly readingMs: number,
  ) {
    this.exposure.show(null, Number.NEGATIVE_INFINITY);
  }

  /** Notes a position that is about to be told, with a prompt or as others' moves. */
  show({ view, moveNumber, isMyTurn }: GameSnapshot): void {
    const now = performance.now();
    this.typedAheadAt = this.io.hasInput ? (this.typedAheadAt ?? this.exposure.since) : null;
    this.exposure.show({ view, moveNumber, isMyTurn }, now);
    this.answeredAt ??= now;
  }

  /** Notes that the player has answered all that has been shown. */
  noteAnswer(): void {
    this.answeredAt = null;
  }

  /** Submits the move that a line stands for, at the latest prompt `asked` or at the one that it was typed for. */
  submit(asked: GameSnapshot, moveAt: (view: AnyView) => Result<string>): Result {
    const game = gameById(asked.gameId);
    const now = performance.now();
    const recent = this.exposure
      .from(Math.max(now - this.readingMs, this.answeredAt ?? now))
      .filter((one) => one !== null);
    const latest = moveAt(asked.view);
    const action = latest.ok ? game.parseAction(latest.value) : latest;
    const termsAt = (prompt: Prompt | null): string | null =>
      (action.ok && prompt && game.termsOf?.(action.value, prompt.view)) || null;
    const terms = termsAt(asked);
    // An offer that has only just come may be answered at once, but not one that has only just replaced another.
    const isChanged = recent.some((prompt) => ![null, terms].includes(termsAt(prompt)));
    const isUnseen = termsAt(at(this.exposure.from(this.typedAheadAt ?? now), 0)) !== terms;
    const answered = asked.isAlone || terms !== null ? asked : (recent.find(({ isMyTurn }) => isMyTurn) ?? asked);
    const move = moveAt(answered.view);
    this.noteAnswer();
    if (!asked.isAlone && terms !== null && (isChanged || isUnseen))
      return refuse('Too late: the offer changed just before your answer. Read it, and answer again.');
    return move.ok ? submitLine(this.client, move.value, answered) : move;
  }
}
