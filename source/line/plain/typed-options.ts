import { checkOption, type ListOption, type Option, TOGGLE_ON } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatList, quote } from '../../core/text.ts';

/** What a player types to unset a value. */
export const NONE = 'none';

/** Reads a typed value of a game option, in a player's words or as the command line spells it. */
export function readOption(option: Option, typed: string): Result<string> {
  const text = typed.toLowerCase() === NONE ? '' : typed;
  const spelt = spell(option, text);
  const checked = spelt.ok ? checkOption(option, spelt.value) : spelt;
  return checked.ok ? checked : refuse(`${option.label} ${checked.reason}`);
}

/** Splits a spoken list such as `hard, easy and normal` into its words. */
export function wordsInList(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => !['', 'and'].includes(word));
}

function spell(option: Option, text: string): Result<string> {
  if (option.kind === 'board') return ok(text);
  if (option.kind === 'number') return ok(text.toLowerCase() === option.unset ? '' : text);
  if (option.kind !== 'toggle') return spellList(option, text);
  if (/^(?:on|yes)$/i.test(text)) return ok(TOGGLE_ON);
  return /^(?:off|no|)$/i.test(text) ? ok('') : refuse(`must be on or off, not ${quote(text)}`);
}

/** Rewrites a list such as `Free Parking jackpot and double go` as the command line has it, `jackpot,double-go`. */
function spellList({ values }: ListOption, text: string): Result<string> {
  const names = values
    .flatMap(({ value, label }) =>
      [label, value, value.replaceAll('-', ' ')].map((name) => ({ value, words: wordsInList(name) })),
    )
    .sort((a, b) => b.words.length - a.words.length);
  const found: string[] = [];
  for (let rest = wordsInList(text); rest.length > 0; ) {
    const name = names.find(({ words }) => words.every((word, place) => word === rest[place]));
    if (name === undefined) {
      const labels = values.map(({ label }) => quote(label));
      return refuse(`must be ${formatList(labels, 'or')}, not ${quote(rest.join(' '))}`);
    }
    found.push(name.value);
    rest = rest.slice(name.words.length);
  }
  return ok(found.join(','));
}
