import { matchNames } from '../../../../core/names.ts';
import { formatList } from '../../../../core/text.ts';
import { RailroadSquare } from '../../squares/railroad-square.ts';
import type { Square } from '../../squares/square.ts';
import { nameOfSet } from '../describe.ts';

/** The usual abbreviations that are not simply the start of their word. */
const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:railroad|railway|r\. ?r)\b/gi, 'rr'],
  [/\bsainte?\b/gi, 'st'],
  [/\broad\b/gi, 'rd'],
  [/\bstation\b/gi, 'stn'],
  [/\blane\b/gi, 'ln'],
  [/\bgardens\b/gi, 'gdns'],
  [/\bboulevard\b/gi, 'blvd'],
];

/** The number of letters at the start of an unknown name that are taken to be spelt correctly. */
const TRUSTED_LETTERS = 3;

/** Returns the squares that a typed text names, where either may have a contraction such as "Rd" or "St". */
export function matchSquareNames<One extends Square>(squares: readonly One[], text: string): One[] {
  const named = matchNames(squares, text);
  if (named.length > 0) return named;
  const contracted = squares.map((square) => ({
    // Players add the word to a railroad whose name lacks it, as in "Short Line RR".
    name: contract(square instanceof RailroadSquare ? withWord(square.name, nameOfSet(square)) : square.name),
    square,
  }));
  return matchNames(contracted, contract(text)).map(({ square }) => square);
}

/** Returns a phrase such as ` (perhaps Tennessee Avenue)` for a misspelt name. It is empty if no name is near. */
export function suggestSquares(squares: readonly Square[], text: string): string {
  const names = new Set(matchNames(squares, text.slice(0, TRUSTED_LETTERS)).map(({ name }) => name));
  return names.size === 0 ? '' : ` (perhaps ${formatList([...names], 'or')})`;
}

function contract(text: string): string {
  return CONTRACTIONS.reduce((short, [word, contraction]) => short.replace(word, contraction), text);
}

function withWord(name: string, word: string): string {
  return name.includes(word) ? name : `${name} ${word}`;
}
