import type { KnownName, ListFile } from '../../storage/guest-files.ts';
import type { Logger } from '../limits.ts';

/** The names that remote players have given, stored by ssh or browser key. Beyond a limit, the oldest are forgotten. */
export class GuestNames {
  /** If the file of remote players' names cannot be read, it is left untouched and no names are remembered. */
  constructor(
    private readonly file: ListFile<KnownName>,
    private readonly limit: number,
    private readonly log: Logger,
  ) {}

  /** Returns the name that the holder of an ssh or browser key last gave, or null if none is stored. */
  nameOf(key: string | null): string | null {
    return key === null ? null : (this.read()?.find((known) => known.key === key)?.name ?? null);
  }

  /** Stores a player's name under their ssh or browser key. */
  remember(key: string, name: string): void {
    const others = this.read()?.filter((known) => known.key !== key);
    if (others === undefined) return;
    const written = this.file.write([...others, { key, name }].slice(-this.limit));
    if (!written.ok) this.log(`a name could not be stored: ${written.reason}`);
  }

  private read(): KnownName[] | undefined {
    const names = this.file.read();
    if (!names.ok) this.log(`${names.reason}; it is kept, and names are not remembered`);
    return names.ok ? names.value : undefined;
  }
}
