const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Returns a unique letter from A to Z for each player: the first unused one in their name, or else in the alphabet. */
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
