import { runToEnd } from '../../bots/task.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import { utcDate } from '../../match/seeds.ts';
import { shareOf } from '../../records/share.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Bans } from '../access/bans.ts';
import type { Identity } from '../access/identity.ts';
import { type Clock, Timer } from '../clock.ts';
import type { ArchivePage, ArchiveRequest, SaveListPage } from '../protocol/archive.ts';
import { defaultPerson } from '../protocol/defaults.ts';
import type { LobbyFiles } from './home-rooms.ts';
import { menuPageOf, todayOf, tourOf } from './menu-page.ts';
import { OpenPuzzle } from './open-puzzle.ts';
import { homeRecordsOf, serverRecordsOf } from './records-page.ts';
import { summaryOf } from './save-summary.ts';
import { unfinishedDaily } from './unfinished-games.ts';

const NO_PUZZLE = refuse('no puzzle is open');

/** What the archive needs: the lobby's files, and a clock for the date and for solving solitaires in the background. */
export interface ArchiveContext extends LobbyFiles {
  readonly clock: Clock;
  readonly bans?: Bans;
}

/** The member whose archive it is. */
interface Reader {
  readonly identity: Identity;
  readonly settings: Settings;
}

/**
 * One member's access to this machine's saved games, records, puzzles and stored rooms. Files are read only when the
 * client asks for a screen's data. The result is cached, so building the client's snapshot never reads the disk.
 */
export class Archive {
  /**
   * The data that the member last requested, such as a list of saved games. It is null before the first request, and is
   * reset to null whenever the member leaves a room.
   */
  page: ArchivePage | null = null;
  private request: ArchiveRequest | null = null;
  private puzzle: OpenPuzzle | null = null;
  private readonly solver = new Timer(this.context.clock);

  constructor(
    private readonly context: ArchiveContext,
    private readonly reader: Reader,
    private readonly onChange: () => void,
  ) {}

  /** Loads one screen's data, such as a list of saved games. If that fails, the data loaded before is kept. */
  read(request: ArchiveRequest): Result {
    const { context } = this;
    const { saves, records, unlisted, bans, clock } = context;
    const person = defaultPerson(this.reader.settings);
    const date = utcDate(clock.now());
    switch (request.page) {
      case 'menu':
        return this.show(request, menuPageOf(context, person.name, clock.now()));
      case 'today': {
        const daily = records.daily();
        const share = runToEnd(shareOf(daily, date));
        const isBegun = unfinishedDaily(saves, date) !== undefined;
        return this.show(request, { page: 'today', ...todayOf(daily, date, isBegun), share });
      }
      case 'tour':
        return this.show(request, { page: 'tour', tables: tourOf(records.entries(), person.name) });
      case 'puzzle': {
        const puzzle = OpenPuzzle.open({ daily: request.isDaily ? date : null, seed: request.seed }, person, records);
        return puzzle.ok ? this.show(request, puzzle.value.page, puzzle.value) : puzzle;
      }
      case 'playing':
      case 'finished':
        return this.show(request, this.listPage(request.page, request.count));
      case 'history': {
        const read = saves.history(request.saveId);
        if (!read.ok) return read;
        const { game, ...history } = read.value;
        return this.show(request, { ...request, gameId: game.id, history });
      }
      case 'records': {
        if (unlisted !== null)
          return this.show(request, serverRecordsOf(records, unlisted, bans, this.reader.identity.key));
        const { page, withPar } = homeRecordsOf(records, person.name, date);
        this.show(request, page);
        this.solver.run(withPar, (solved) => this.show(request, solved));
        return OK;
      }
    }
  }

  /** Answers the open puzzle. The answer to a daily one is recorded even if games are not being saved. */
  answerPuzzle(move: string, isSaving: boolean): Result {
    const { puzzle, request, context } = this;
    if (puzzle === null || request?.page !== 'puzzle') return NO_PUZZLE;
    const page = puzzle.answer(move, isSaving || request.isDaily ? context.records : null, context.clock.now());
    return page.ok ? this.show(request, page.value, puzzle) : page;
  }

  /** Returns the game in which the open puzzle is played on. Its hints would answer the puzzle, so that comes first. */
  puzzleMatch(): Result<Match> {
    if (this.puzzle === null || this.page?.page !== 'puzzle') return NO_PUZZLE;
    return this.page.verdict === null ? refuse('answer the puzzle first') : ok(this.puzzle.match);
  }

  /** Repeats the client's last request for data on saved games, after a command has changed the files. */
  reload(): void {
    if (this.request !== null) this.read(this.request);
  }

  /** Discards the cached data, and stops solving finished solitaires in the background. */
  close(): void {
    this.solver.stop();
    this.request = null;
    this.page = null;
    this.puzzle = null;
  }

  private show(request: ArchiveRequest, page: ArchivePage, puzzle: OpenPuzzle | null = null): Result {
    this.solver.stop();
    this.request = request;
    this.page = page;
    this.puzzle = puzzle;
    this.onChange();
    return OK;
  }

  private listPage(page: SaveListPage['page'], count: number): SaveListPage {
    const ids = this.context.saves.listedIds(page);
    const saves = ids.slice(0, count).map((id) => {
      const saved = this.context.saves.read(page, id);
      return { id, summary: saved.ok ? ok(summaryOf(id, saved.value)) : saved };
    });
    return { page, total: ids.length, saves };
  }
}
