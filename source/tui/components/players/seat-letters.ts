const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Each seat's letter: the first of its name that is free, or else any free one. Names in any script get one. */
export function seatLetters(players: readonly { readonly name: string }[]): string[] {
  const letters: string[] = [];
  for (const { name } of players) {
    const own = name
      .normalize('NFD')
      .toUpperCase()
      .replace(/[^A-Z]/g, '');
    letters.push([...(own + ALPHABET)].find((letter) => !letters.includes(letter)) ?? '?');
  }
  return letters;
}
