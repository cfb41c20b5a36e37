import { StringDecoder } from 'node:string_decoder';

/** A key that is not text. */
export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageUp'
  | 'pageDown'
  | 'enter'
  | 'tab'
  | 'backspace'
  | 'delete'
  | 'clearField'
  | 'escape'
  | 'interrupt'
  | 'suspend'
  | 'redraw';

/** What Ink has no way to report: a paste, a click at a column and row counted from 0, or some notches of the wheel. */
export type MouseOrPaste =
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'click'; readonly x: number; readonly y: number }
  | { readonly kind: 'wheel'; readonly by: number };

/** One thing that a person did. */
export type Input =
  { readonly kind: 'key'; readonly name: KeyName } | { readonly kind: 'text'; readonly text: string } | MouseOrPaste;

const ESC = '\x1b';
const CTRL_C = '\x03';
const PASTE_END = `${ESC}[201~`;
const MAX_PASTE_LENGTH = 1024;
const MAX_SEQUENCE_LENGTH = 256;

const CONTROLS: ReadonlyMap<string, KeyName> = new Map([
  ['\r', 'enter'],
  ['\n', 'enter'],
  ['\t', 'tab'],
  ['\b', 'backspace'],
  ['\x7f', 'backspace'],
  ['\x15', 'clearField'],
  ['\x01', 'home'],
  ['\x05', 'end'],
  [CTRL_C, 'interrupt'],
  ['\x1a', 'suspend'],
  ['\f', 'redraw'],
]);

/** By a sequence's last letter, or by its number if it ends in a tilde. */
const SEQUENCES: ReadonlyMap<string, KeyName> = new Map([
  ['A', 'up'],
  ['B', 'down'],
  ['C', 'right'],
  ['D', 'left'],
  ['H', 'home'],
  ['F', 'end'],
  ['M', 'enter'],
  ['Z', 'tab'],
  ['1', 'home'],
  ['7', 'home'],
  ['4', 'end'],
  ['8', 'end'],
  ['3', 'delete'],
  ['5', 'pageUp'],
  ['6', 'pageDown'],
]);

/** What the numeric keypad's keys type, by what follows Esc while it is in application mode. */
const KEYPAD: ReadonlyMap<string, string> = new Map(
  [...'Xjklmnopqrstuvwxy'].map((letter, place) => [`O${letter}`, '=*+,-./0123456789'.charAt(place)]),
);

// What may follow Esc: an old mouse report, a Linux console function key, a control sequence, a keypad key, and a
// terminal's answer to a query.
const COMPLETE = /^(?:\[M[ -\uffff]{3}|\[\[[A-Z]|\[\d+\$|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O[\d;]*[@-~])$/;
const PARTIAL = /^(?:|\[M[ -\uffff]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^][ -\uffff]*)$/;

/**
 * Turns a terminal's bytes into inputs, however they are cut into chunks. What it does not know, it drops.
 * Node's own decoder, in readline, would pass most of a mouse report on as typed text.
 */
export class KeyDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private inputs: Input[] = [];
  /** What has followed an Esc so far. */
  private sequence: string | null = null;
  private paste: { text: string; tail: string } | null = null;
  private previous = '';

  /** How long to wait for more bytes before `flush`, in milliseconds, or null if nothing is unfinished. */
  get timeoutMs(): number | null {
    if (this.sequence === '') return 100;
    return this.sequence === null && this.paste === null ? null : 1000;
  }

  /** The inputs that a chunk completes. */
  push(chunk: Buffer): Input[] {
    for (const character of this.utf8.write(chunk)) {
      this.take(character);
      this.previous = character;
    }
    return this.collect();
  }

  /** Gives up waiting: a lone Esc was the key, a paste is over, and half a sequence is dropped. */
  flush(): Input[] {
    if (this.sequence === '') this.press('escape');
    this.sequence = null;
    this.endPaste(0);
    return this.collect();
  }

  private collect(): Input[] {
    const { inputs } = this;
    this.inputs = [];
    return inputs;
  }

  private press(name: KeyName | undefined): void {
    if (name !== undefined) this.inputs.push({ kind: 'key', name });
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
    else if (character !== '\n' || this.previous !== '\r') this.press(CONTROLS.get(character));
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
    // Esc and a backslash close a terminal's answer.
    else if (sequence !== '\\') {
      if (partial === '') this.press('escape');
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
      this.press(SEQUENCES.get(number ?? letter ?? ''));
    }
  }

  private reportMouse(button: number, column: number, row: number): void {
    if (button === 0) this.inputs.push({ kind: 'click', x: column - 1, y: row - 1 });
    if (button === 64 || button === 65) this.inputs.push({ kind: 'wheel', by: button === 64 ? -1 : 1 });
  }
}
