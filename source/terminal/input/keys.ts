/** The name of a key that types no character, spelled as the keymap and the help screen show it. */
export type KeyName =
  | '↑'
  | '↓'
  | '←'
  | '→'
  | 'Home'
  | 'End'
  | 'PgUp'
  | 'PgDn'
  | 'Enter'
  | 'Tab'
  | 'Backspace'
  | 'Delete'
  | 'Ctrl+U'
  | 'Esc'
  | 'Ctrl+C'
  | 'Ctrl+Z'
  | 'Ctrl+L';

/** A key press: a named key with the characters that the terminal sent for it, or one typed character. */
export type Key =
  | { readonly kind: 'key'; readonly name: KeyName; readonly sequence: string }
  | { readonly kind: 'text'; readonly text: string };

/**
 * An input event: a key press, a paste, a click at a zero-based column and row, or some notches of the mouse wheel. A
 * touch screen adds a swipe that scrolls by some rows, and an edit that replaces the whole text of the open field.
 */
export type Input =
  | Key
  | { readonly kind: 'paste' | 'edit'; readonly text: string }
  | { readonly kind: 'click'; readonly x: number; readonly y: number }
  | { readonly kind: 'wheel' | 'swipe'; readonly by: number };

/** Whether an input event is a key press, as opposed to a paste or a mouse event. */
export function isKey(input: Input): input is Key {
  return input.kind === 'key' || input.kind === 'text';
}

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_END = `${ESC}[201~`;
const MAX_PASTE_LENGTH = 1024;
const MAX_SEQUENCE_LENGTH = 256;

const CONTROLS: ReadonlyMap<string, KeyName> = new Map([
  ['\r', 'Enter'],
  ['\n', 'Enter'],
  ['\t', 'Tab'],
  ['\b', 'Backspace'],
  ['\x7f', 'Backspace'],
  ['\x15', 'Ctrl+U'],
  ['\x01', 'Home'],
  ['\x05', 'End'],
  [CTRL_C, 'Ctrl+C'],
  ['\x1a', 'Ctrl+Z'],
  ['\f', 'Ctrl+L'],
]);

/** Key names by the final letter of their escape sequence, or by its number if the sequence ends in a tilde. */
const SEQUENCES: ReadonlyMap<string, KeyName> = new Map([
  ['A', '↑'],
  ['B', '↓'],
  ['C', '→'],
  ['D', '←'],
  ['H', 'Home'],
  ['F', 'End'],
  ['M', 'Enter'],
  ['Z', 'Tab'],
  ['1', 'Home'],
  ['7', 'Home'],
  ['4', 'End'],
  ['8', 'End'],
  ['3', 'Delete'],
  ['5', 'PgUp'],
  ['6', 'PgDn'],
]);

/** The characters of the numeric keypad in application mode, by their escape sequence without the leading Esc. */
const KEYPAD: ReadonlyMap<string, string> = new Map(
  [...'Xjklmnopqrstuvwxy'].map((letter, place) => [`O${letter}`, '=*+,-./0123456789'.charAt(place)]),
);

// Patterns for complete and partial escape sequences, after the Esc: X10 mouse reports, Linux console function keys,
// CSI sequences, keypad (SS3) keys, and a terminal's replies to queries.
const COMPLETE = /^(?:\[M[ -\uffff]{3}|\[\[[A-Z]|\[\d+\$|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O[\d;]*[@-~])$/;
const PARTIAL = /^(?:|\[M[ -\uffff]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^][ -\uffff]*)$/;

/**
 * Decodes a terminal's bytes into input events, however they are split into chunks, and drops unknown sequences. The
 * decoder in Node's readline is not used because it would report most of a mouse event as typed text.
 */
export class KeyDecoder {
  private readonly utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
  private inputs: Input[] = [];
  /** The unfinished escape sequence, without its leading Esc, or null outside a sequence. */
  private sequence: string | null = null;
  private paste: { text: string; tail: string } | null = null;
  private previous = '';

  /** How many milliseconds to wait for the rest of an escape sequence or paste, or null if none is unfinished. */
  get timeoutMs(): number | null {
    if (this.sequence === '') return 100;
    return this.sequence === null && this.paste === null ? null : 1000;
  }

  /** Decodes a chunk of bytes, and returns the input events that it completes. */
  push(chunk: Uint8Array): Input[] {
    for (const character of this.utf8.decode(chunk, { stream: true })) {
      this.take(character);
      this.previous = character;
    }
    return this.collect();
  }

  /** Ends any unfinished input: a lone Esc becomes the Esc key, a paste ends, and a partial sequence is dropped. */
  flush(): Input[] {
    if (this.sequence === '') this.press('Esc', ESC);
    this.sequence = null;
    this.endPaste(0);
    return this.collect();
  }

  private collect(): Input[] {
    const { inputs } = this;
    this.inputs = [];
    return inputs;
  }

  private press(name: KeyName | undefined, sequence: string): void {
    if (name !== undefined) this.inputs.push({ kind: 'key', name, sequence });
  }

  private take(character: string): void {
    if (character === CTRL_C) this.endPaste(0);
    if (this.paste !== null) {
      this.paste.tail = (this.paste.tail + character).slice(-PASTE_END.length);
      if (this.paste.text.length < MAX_PASTE_LENGTH + PASTE_END.length) this.paste.text += character;
      if (this.paste.tail === PASTE_END) this.endPaste(PASTE_END.length);
    } else if (this.sequence !== null) this.extend(this.sequence, character);
    else if (character === ESC) this.sequence = '';
    else if (/[^\p{Cc}\ufffd]/u.test(character)) this.inputs.push({ kind: 'text', text: character });
    else if (character !== '\n' || this.previous !== '\r') this.press(CONTROLS.get(character), character);
  }

  private endPaste(marker: number): void {
    if (this.paste !== null)
      this.inputs.push({ kind: 'paste', text: this.paste.text.slice(0, this.paste.text.length - marker) });
    this.paste = null;
  }

  private extend(partial: string, character: string): void {
    const sequence = partial + character;
    this.sequence = null;
    if (COMPLETE.test(sequence)) this.interpret(sequence);
    else if (PARTIAL.test(sequence)) this.sequence = sequence.length > MAX_SEQUENCE_LENGTH ? partial : sequence;
    // Esc followed by a backslash terminates a terminal's reply to a query, and is not a key press.
    else if (sequence !== '\\') {
      if (partial === '') this.press('Esc', ESC);
      this.take(character);
    }
  }

  private interpret(sequence: string): void {
    const [, button, x, y] = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
    const text = KEYPAD.get(sequence);
    if (sequence === '[200~') this.paste = { text: '', tail: '' };
    else if (text !== undefined) this.inputs.push({ kind: 'text', text });
    else if (button !== undefined) this.reportMouse(Number(button), Number(x), Number(y));
    else if (sequence.startsWith('[M'))
      this.reportMouse(sequence.charCodeAt(2) - 32, sequence.charCodeAt(3) - 32, sequence.charCodeAt(4) - 32);
    else {
      const [, number, letter] = /^(?:\[(\d+)(?:;\d+)?~|[[O](?:1;\d+)?([A-Z]))$/.exec(sequence) ?? [];
      this.press(SEQUENCES.get(number ?? letter ?? ''), ESC + sequence);
    }
  }

  private reportMouse(button: number, column: number, row: number): void {
    if (button === 0) this.inputs.push({ kind: 'click', x: column - 1, y: row - 1 });
    if (button === 64 || button === 65) this.inputs.push({ kind: 'wheel', by: button === 64 ? -1 : 1 });
  }
}
