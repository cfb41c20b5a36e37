const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';

/**
 * What each key in `QWERTY` types under a non-Latin keyboard layout. For example, the Q key types "й" in Russian. A
 * space stands for a key that types no letter in that layout.
 */
const LAYOUTS = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainian: 'йцукенгшщзфівапролдячсмить',
  greek: ' ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: '  קראטוןםפשדגכעיחלךזסבהנמצ',
};

const LATIN: ReadonlyMap<string, string> = new Map(
  Object.values(LAYOUTS).flatMap((letters) =>
    [...letters].flatMap((letter, place) => (letter === ' ' ? [] : [[letter, QWERTY.charAt(place)]])),
  ),
);

/** Normalises a typed character for matching shortcuts: to lower case, and to the Latin letter on the same key. */
export function shortcutOf(input: string): string {
  const lower = input.toLowerCase();
  return LATIN.get(lower) ?? lower;
}
