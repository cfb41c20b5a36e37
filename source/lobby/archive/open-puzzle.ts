import { runToEnd } from '../../bots/task.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import { at, wrapAround } from '../../core/lists.ts';
import { Random, seedState } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, quote } from '../../core/text.ts';
import { Match } from '../../match/match.ts';
import { isoTime, newSeed } from '../../match/seeds.ts';
import { Viewer } from '../../match/viewer.ts';
import { PUZZLES } from '../../puzzles/catalog.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { bestChoiceOf } from '../../puzzles/puzzle.ts';
import { dayNumberOf } from '../../records/daily.ts';
import { shareOf } from '../../records/share.ts';
import { loadPuzzleSetup } from '../../storage/prepared-setup.ts';
import { readPuzzles } from '../../storage/puzzle-files.ts';
import type { Records } from '../../storage/records/records.ts';
import type { PuzzlePage } from '../protocol/archive.ts';

/** The date that has the first of the daily puzzles. */
const FIRST_DATE = '2027-01-01';

/** Which puzzle to open: a date's, the practice puzzle that a seed picks, or else a new one at random. */
export interface PuzzleRequest {
  readonly daily: string | null;
  readonly seed?: string;
}

/** A puzzle that a player is looking at. Its answer stays here until they have given theirs. */
export class OpenPuzzle {
  private constructor(
    private readonly puzzle: Puzzle,
    private readonly daily: string | null,
    /** The puzzle's position as a game in which nobody has moved, which can be played on. */
    readonly match: Match,
  ) {}

  /** Opens a puzzle with a person in the seat that must decide. */
  static open(request: PuzzleRequest, person: PlayerConfig, records: Records): Result<OpenPuzzle> {
    const puzzles = readPuzzles(request.daily === null ? 'practice' : 'daily');
    if (!puzzles.ok) return puzzles;
    const puzzle = pickPuzzle(puzzles.value, request, records);
    const setup = loadPuzzleSetup(puzzle, person, newSeed(puzzle.position.players.length));
    const match = setup.ok ? Match.start(setup.value) : setup;
    return match.ok ? ok(new OpenPuzzle(puzzle, request.daily, match.value)) : match;
  }

  /** The puzzle as it is shown before it is answered. */
  get page(): PuzzlePage {
    const snapshot = new Viewer(this.match, [PUZZLES.seatOf(this.puzzle)]).snapshot();
    const { question, choices } = PUZZLES.wordsFor(snapshot.view, this.puzzle.choices);
    return { page: 'puzzle', id: this.puzzle.id, daily: this.daily, snapshot, question, choices, verdict: null };
  }

  /** Returns the page with the verdict on a choice. The answer is added to the records, unless they are null. */
  answer(move: string, records: Records | null, now: number): Result<PuzzlePage> {
    const { page, daily } = this;
    const { id, choices, chances, games } = this.puzzle;
    const [chosen, best] = [choices.indexOf(move), bestChoiceOf(this.puzzle)];
    if (chosen < 0) return refuse(`${quote(move)} is not one of the choices: ${formatList(choices, 'or')}`);
    records?.addAnswer({ type: 'puzzle', id, time: isoTime(now), daily, isSolved: chosen === best });
    const reasons = PUZZLES.wordsFor(page.snapshot.view, choices).explain(at(choices, best));
    const share = daily === null || records === null ? null : runToEnd(shareOf(records.daily(), daily));
    return ok({ ...page, verdict: { chosen, best, chances, games, reasons, share } });
  }
}

function pickPuzzle(puzzles: readonly Puzzle[], { daily, seed }: PuzzleRequest, records: Records): Puzzle {
  if (daily !== null) return at(puzzles, wrapAround(dayNumberOf(daily) - dayNumberOf(FIRST_DATE), puzzles.length));
  const answered = new Set(seed === undefined ? records.entries().map(({ id }) => id) : []);
  const fresh = puzzles.filter(({ id }) => !answered.has(id));
  return new Random(seedState(seed ?? newSeed(1))).pick(fresh.length > 0 ? fresh : puzzles);
}
