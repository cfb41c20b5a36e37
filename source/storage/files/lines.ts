const SPACE = 0x20;

/**
 * The longest line that is read from a journal, the file that lists a saved game's moves. The limit is this high
 * because in format versions 1 and 2, the first line held the full text of the Monopoly board's files.
 */
const MAX_LINE_BYTES = 8 * 2 ** 20;

/** Yields a file's non-blank lines, stopping at one that is too long. Lines are decoded one by one to save memory. */
export function* linesIn(bytes: Buffer): Generator<string, void, void> {
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start++) {
    if ((bytes[start] ?? 0) <= SPACE) continue;
    const found = bytes.indexOf('\n', start);
    const end = found < 0 ? bytes.length : found;
    if (end - start > MAX_LINE_BYTES) return;
    const line = decoder.decode(bytes.subarray(start, end));
    if (line.trim() !== '') yield line;
    start = end;
  }
}
