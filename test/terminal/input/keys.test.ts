import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KeyDecoder } from '../../../source/terminal/input/keys.ts';

const key = (name) => ({ kind: 'key', name });
const typed = (text) => [...text].map((character) => ({ kind: 'text', text: character }));
const pasted = (text) => ({ kind: 'paste', text });

function decode(...chunks) {
  const decoder = new KeyDecoder();
  const inputs = [...chunks.flatMap((chunk) => decoder.push(Buffer.from(chunk))), ...decoder.flush()];
  return inputs.map(({ sequence: _sequence, ...input }) => input);
}

const SPELLINGS = Object.entries({
  '↑': ['\x1b[A', '\x1bOA', '\x1b[1;5A'],
  '↓': ['\x1b[B', '\x1bOB', '\x1b[1;2B'],
  '→': ['\x1b[C', '\x1bOC'],
  '←': ['\x1b[D', '\x1bOD'],
  Home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x01'],
  End: ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~', '\x05'],
  PgUp: ['\x1b[5~', '\x1b[5;2~'],
  PgDn: ['\x1b[6~'],
  Enter: ['\r', '\r\n', '\r\0', '\x1bOM'],
  Tab: ['\t', '\x1b[Z'],
  Backspace: ['\x7f', '\b'],
  Delete: ['\x1b[3~'],
  'Ctrl+C': ['\x03'],
  'Ctrl+Z': ['\x1a'],
  'Ctrl+L': ['\f'],
}).flatMap(([name, spellings]) => spellings.map((bytes) => [name, bytes, [key(name)]]));

const KNOWN = [
  ...SPELLINGS,
  ['text in any script', 'aé李😀', typed('aé李😀')],
  ['the keypad in application mode', '\x1bOp\x1bOv\x1bOy\x1bOk\x1bOm\x1bOj\x1bOo\x1bOn\x1bOX', typed('069+-*/.=')],
  ['a click', '\x1b[<0;12;3M\x1b[<0;12;3m', [{ kind: 'click', x: 11, y: 2 }]],
  ['a click in the old form', '\x1b[M ,#\x1b[M#,#', [{ kind: 'click', x: 11, y: 2 }]],
  ['the wheel up', '\x1b[<64;1;1M', [{ kind: 'wheel', by: -1 }]],
  ['the wheel down', '\x1b[<65;1;1M', [{ kind: 'wheel', by: 1 }]],
  ['a paste that holds keys', '\x1b[200~a\r\x1b[Bq\x1b[201~', [pasted('a\r\x1b[Bq')]],
  ['Ctrl+F1', '\x1b[1;5P', []],
  ['F1', '\x1bOP', []],
  ['F5', '\x1b[15~', []],
  ['F1 on the Linux console', '\x1b[[A', []],
  ['Shift+Delete in rxvt', '\x1b[3$', []],
  ['a focus report', '\x1b[I\x1b[O', []],
  ['a cursor report', '\x1b[12;40R', []],
  ['a mode report', '\x1b[?2026;2$y', []],
  ['a colour report', '\x1b]11;rgb:00/00/00\x07', []],
  ['a version report', '\x1bP>|xterm(390)\x1b\\', []],
  ['a right click and a drag', '\x1b[<2;1;1M\x1b[<32;2;2M', []],
  ['a paste end with no start', '\x1b[201~', []],
  ['other control codes', '\0\x02\x1c\x85', []],
];

describe('the key decoder', () => {
  test.each(KNOWN)('reads %s from %j, and nothing of the keys beside it', (_name, bytes, inputs) => {
    expect(decode(`x${bytes}y`)).toEqual([...typed('x'), ...inputs, ...typed('y')]);
  });

  test.each([
    ['a lone Esc', '\x1b', [key('Esc')]],
    ['Esc twice', '\x1b\x1b', [key('Esc'), key('Esc')]],
    ['Esc and an arrow', '\x1b\x1b[A', [key('Esc'), key('↑')]],
    ['Esc and a letter', '\x1bq', [key('Esc'), ...typed('q')]],
    ['a line feed', '\n\n', [key('Enter'), key('Enter')]],
    ['half a sequence', '\x1b[1;', []],
    ['a sequence cut off by another', '\x1b[1;\x1b[B', [key('↓')]],
    ['Ctrl+C in a sequence', '\x1b[1;\x03', [key('Ctrl+C')]],
    ['Ctrl+C in an answer', '\x1b]11;\x03', [key('Ctrl+C')]],
    ['Ctrl+C in a paste', '\x1b[200~ab\x03', [pasted('ab'), key('Ctrl+C')]],
    ['a paste that never ends', '\x1b[200~ab', [pasted('ab')]],
    ['bytes that are not UTF-8', [0xff, 0xc3, 0x61], typed('a')],
  ])('copes with %s', (_name, bytes, inputs) => {
    expect(decode(bytes)).toEqual(inputs);
  });

  test.each([1023, 1024, 1027, 100_000])('keeps at most 1,024 characters of a paste of %i', (length) => {
    expect(decode(`\x1b[200~${'a'.repeat(length)}\x1b[201~b`)).toEqual([
      pasted('a'.repeat(Math.min(length, 1024))),
      ...typed('b'),
    ]);
  });

  test('keeps the sequence that each key arrived as', () => {
    const sequences = ['\x1bOA', '\r', '\x1b', '\x1b[1;2B'];
    expect(new KeyDecoder().push(Buffer.from(sequences.join(''))).map(({ sequence }) => sequence)).toEqual(sequences);
  });

  test('waits briefly after Esc, longer inside a sequence, and not at all otherwise', () => {
    const decoder = new KeyDecoder();
    const [afterEsc, inside, afterKey] = ['\x1b', '[', 'A'].map((chunk) => {
      decoder.push(Buffer.from(chunk));
      return decoder.timeoutMs;
    });
    expect(afterEsc).toBeGreaterThan(0);
    expect(inside).toBeGreaterThan(afterEsc);
    expect(afterKey).toBeNull();
  });
});

describe('however a stream is cut into chunks', () => {
  const known = fc.constantFrom(...KNOWN);
  const cuts = fc.infiniteStream(fc.integer({ min: 1, max: 7 }));
  const noise = fc
    .array(
      fc.oneof(
        known.map(([, bytes]) => bytes),
        fc.constantFrom(...'\x1b[O<;~M]'),
        fc.uint8Array(),
      ),
      {
        maxLength: 30,
      },
    )
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));
  const settings = { seed: 3, numRuns: 500 };

  function chunked(bytes, lengths) {
    if (bytes.length === 0) return [];
    const length = lengths.next().value;
    return [bytes.subarray(0, length), ...chunked(bytes.subarray(length), lengths)];
  }

  test('no key is lost or repeated', () => {
    const property = fc.property(fc.array(known), cuts, (keys, lengths) => {
      const bytes = Buffer.from(keys.map(([, spelling]) => spelling).join(''));
      expect(decode(...chunked(bytes, lengths))).toEqual(keys.flatMap(([, , inputs]) => inputs));
    });
    fc.assert(property, settings);
  });

  test('any bytes give the same keys, and Ctrl+C after them is heard', () => {
    const property = fc.property(noise, cuts, (bytes, lengths) => {
      const inputs = decode(...chunked(bytes, lengths), '\x03');
      expect(inputs).toEqual(decode(bytes, '\x03'));
      expect(inputs.at(-1)).toEqual(key('Ctrl+C'));
    });
    fc.assert(property, settings);
  });
});
