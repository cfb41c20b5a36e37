import { OK, ok, type Result } from '../../core/result.ts';
import { formatList } from '../../core/text.ts';
import { utcDate } from '../../match/seeds.ts';
import { finishedGames } from '../../storage/saves/records.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import { type Clock, Timer } from '../clock.ts';
import type { ArchivePage, ArchiveRequest, MenuPage, SaveListPage, SaveSummary } from '../protocol/archive.ts';
import { type LobbyFiles, readHomeRooms } from './home-rooms.ts';
import { recordsPageOf } from './records-page.ts';

/**
 * What the archive needs: the files of saved games and rooms, and a clock. The statistics screen compares the player's
 * puzzle scores with the best possible scores, and the clock schedules the search for those in the background.
 */
export interface ArchiveContext extends LobbyFiles {
  readonly clock: Clock;
}

/**
 * One member's access to this machine's saved games, player statistics and stored rooms. Files are read only when the
 * client asks for a screen's data. The result is cached, so building the client's snapshot never reads the disk.
 */
export class Archive {
  /**
   * The data that the member last requested, such as a list of saved games. It is null before the first request, and is
   * reset to null whenever the member leaves a room.
   */
  page: ArchivePage | null = null;
  private request: ArchiveRequest | null = null;
  private readonly solver = new Timer(this.context.clock);

  constructor(
    private readonly context: ArchiveContext,
    private readonly onChange: () => void,
  ) {}

  /** Loads one screen's data, such as a list of saved games. If that fails, the data loaded before is kept. */
  read(request: ArchiveRequest): Result {
    const { saves, clock } = this.context;
    switch (request.page) {
      case 'menu':
        return this.show(request, this.menuPage());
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
        const { page, withPar } = recordsPageOf(finishedGames(saves), utcDate(clock.now()));
        this.show(request, page);
        this.solver.run(withPar, (solved) => this.show(request, solved));
        return OK;
      }
    }
  }

  /** Repeats the client's last request for data on saved games, after a command has changed the files. */
  reload(): void {
    if (this.request !== null) this.read(this.request);
  }

  /** Discards the cached data on saved games, and stops solving finished puzzles in the background. */
  close(): void {
    this.solver.stop();
    this.request = null;
    this.page = null;
  }

  private show(request: ArchiveRequest, page: ArchivePage): Result {
    this.solver.stop();
    this.request = request;
    this.page = page;
    this.onChange();
    return OK;
  }

  private menuPage(): MenuPage {
    const { id, saved, problems } = this.context.saves.latest('listed');
    // The main menu lists the stored rooms that the player can reopen. A room with an unfinished game is not listed,
    // because the player reopens that room by resuming the game.
    const keptRooms = readHomeRooms(this.context).flatMap(({ id, data: { save, game, seats, score } }) =>
      save === null ? { id, score, gameId: game.id, names: seats.map(({ name }) => name) } : [],
    );
    return { page: 'menu', latest: saved && summaryOf(id, saved), problem: problems[0] ?? null, keptRooms };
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

function summaryOf(id: string, saved: SavedGame): SaveSummary {
  return { id, gameId: saved.game.id, savedAt: saved.saved, description: describeSave(saved), helpUsed: saved.marks };
}

function describeSave({ players, progress, result }: SavedGame): string {
  const winners = result?.standings.filter(({ seat }) => result.winners.includes(seat));
  const names = formatList(players.filter((_player, seat) => result?.winners.includes(seat)).map(({ name }) => name));
  const outcome = winners?.[0] === undefined ? progress : `${names} won, ${winners[0].text}`;
  return players.length === 1
    ? (winners?.[0]?.text ?? outcome)
    : `${outcome} · ${players.map(({ name }) => name).join(', ')}`;
}
