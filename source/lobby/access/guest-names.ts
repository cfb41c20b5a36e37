import { describeFileError } from '../../storage/files/errors.ts';
import type { KnownName, ListFile } from '../../storage/guest-files.ts';
import type { Logger } from '../limits.ts';

/** The names that guests have given, by their keys. Past a limit, those given longest ago are forgotten. */
export class GuestNames {
  /** A file that cannot be read is left as it is, and no name is remembered. */
  constructor(
    private readonly file: ListFile<KnownName>,
    private readonly limit: number,
    private readonly log: Logger,
  ) {}

  /** The name that the holder of a key last gave, if any. */
  nameOf(key: string | null): string | null {
    return key === null ? null : (this.read()?.find((known) => known.key === key)?.name ?? null);
  }

  /** Remembers a name for a key. */
  remember(key: string, name: string): void {
    const others = this.read()?.filter((known) => known.key !== key);
    try {
      if (others !== undefined) this.file.write([...others, { key, name }].slice(-this.limit));
    } catch (error) {
      this.log(`a name could not be stored: ${describeFileError(error)}`);
    }
  }

  private read(): KnownName[] | undefined {
    const names = this.file.read();
    if (!names.ok) this.log(`${names.reason}; it is kept, and names are not remembered`);
    return names.ok ? names.value : undefined;
  }
}
