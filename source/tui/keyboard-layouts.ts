const QWERTY = 'qwertyuiopasdfghjklzxcvbnm';

/** What the same keys type in layouts that have no Latin letters. A space stands for a key that types no letter. */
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

/** A typed character as a short cut: in lower case, and for another alphabet the Latin letter on the same key. */
export function shortcutOf(input: string): string {
  const lower = input.toLowerCase();
  return LATIN.get(lower) ?? lower;
}
