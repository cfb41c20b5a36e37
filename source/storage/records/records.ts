import { join } from 'node:path';
import { isPrepared } from '../../core/game/config.ts';
import { formatCount } from '../../core/text.ts';
import type { Match } from '../../match/match.ts';
import { DailyRecord } from '../../records/daily.ts';
import type { Entry, GameEntry, PuzzleEntry } from '../../records/entries.ts';
import { newsOf } from '../../records/news.ts';
import { RecordBook } from '../../records/record-book.ts';
import { isStarted, type SaveSummaryFields, summaryFieldsOf } from '../saves/save-format.ts';
import type { Saves } from '../saves/saves.ts';
import { Ledger } from './ledger.ts';

const RECORDS_FILE = 'records.jsonl';

/** The records of a player's machine or of a server. They outlast the saved games that they came from. */
export class Records {
  private readonly ledger: Ledger;
  /** The ids of the finished saves that need not be read, because they are in the ledger or cannot be read. */
  private readonly checkedSaves = new Set<string>();
  private counted: { readonly entries: readonly Entry[]; readonly book: RecordBook; count: number } | null = null;

  /** Finished games in `saves` that the records lack are imported. A server passes null, as it keeps no such saves. */
  constructor(
    folder: string,
    private readonly saves: Saves | null,
  ) {
    this.ledger = new Ledger(join(folder, RECORDS_FILE));
  }

  /** Why the records could not be read or saved when that was last tried, or null. */
  get problem(): string | null {
    return this.ledger.problem;
  }

  /** What is missing from the records and why, or null. */
  get whyIncomplete(): string | null {
    const { problem, skippedLines } = this.ledger;
    const skipped = `${formatCount(skippedLines, 'line')} of ${RECORDS_FILE} could not be read`;
    return problem ?? (skippedLines === 0 ? null : skipped);
  }

  /** Returns every finished game and every answer to a puzzle, the oldest first. */
  entries(): readonly Entry[] {
    const entries = this.ledger.read();
    const unchecked = this.saves?.finishedIds().filter((id) => !this.checkedSaves.has(id)) ?? [];
    if (unchecked.length === 0) return entries;
    const known = new Set(entries.map(({ id }) => id));
    for (const id of unchecked) this.checkedSaves.add(id);
    const missing = unchecked.flatMap((id) => {
      const saved = known.has(id) ? null : this.saves?.readFinishedSummary(id);
      return (saved?.ok && entryOf(id, saved.value)) || [];
    });
    this.ledger.add(missing.sort((a, b) => (a.time < b.time ? -1 : 1)));
    return entries;
  }

  /** Returns everybody's records. Only the games that are new since the last call are counted. */
  book(): RecordBook {
    const entries = this.entries();
    if (this.counted?.entries !== entries) this.counted = { entries, book: new RecordBook(), count: 0 };
    const { book, count } = this.counted;
    for (const entry of entries.slice(count)) if (entry.type === 'game') book.add(entry);
    this.counted.count = entries.length;
    return book;
  }

  /** Returns the record of the daily deals and puzzles. */
  daily(): DailyRecord {
    return new DailyRecord(this.entries());
  }

  /**
   * Returns whether a match's deal has been played in any game but the one that is saved as `ownId`. Two daily deals of
   * one date count as the same, because an earlier release may have used a different seed for that date.
   */
  isKnownDeal({ game, seed, daily }: Match, ownId?: string): boolean {
    if (ownId !== undefined) this.checkedSaves.add(ownId);
    const unfinished = (this.saves?.readAll('playing') ?? []).flatMap(({ id, saved }) =>
      isStarted(saved) ? { ...saved, id, game: saved.game.id } : [],
    );
    return [...this.entries().filter((entry) => entry.type === 'game'), ...unfinished].some(
      (other) =>
        other.id !== ownId &&
        other.game === game.id &&
        (other.seed === seed || (daily !== null && other.daily === daily)),
    );
  }

  /** Adds a game that has just ended. Returns, for each seat, what that has done to its person's records. */
  addGame(id: string, match: Match, keys?: GameEntry['keys']): string[][] {
    const entry = entryOf(id, summaryFieldsOf(match));
    this.checkedSaves.add(id);
    if (entry === null) return [];
    // Saves that are missing from the ledger are older than this game, and so must come before it.
    this.entries();
    this.ledger.add([Object.assign(entry, { keys })]);
    return entry.players.length > 1 && !entry.isPrepared ? newsOf(this.book(), entry) : [];
  }

  /** Adds the answer to a puzzle, unless that puzzle has been answered before. */
  addAnswer(answer: PuzzleEntry): void {
    const isRepeat = this.entries().some(({ id, daily }) => id === answer.id && daily === answer.daily);
    if (!isRepeat) this.ledger.add([answer]);
  }
}

/** Returns the entry for a game, or null if it is not over, or is a second try at a game that has been counted. */
export function entryOf(id: string, saved: SaveSummaryFields): GameEntry | null {
  const { game, options, seed, players, daily, tour, marks, moves, result } = saved;
  if (result === null || marks.secondTry) return null;
  const prepared = isPrepared(saved) ? { tour, isPrepared: true } : {};
  return {
    type: 'game',
    id,
    time: saved.saved,
    game: game.id,
    options,
    seed,
    players,
    daily,
    marks,
    moves,
    ...result,
    ...prepared,
  };
}
