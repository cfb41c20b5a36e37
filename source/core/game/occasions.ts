/**
 * What has just happened to a player, for a rival to remark on.
 *
 * - Any game: `hello` at the deal, and `won` or `lost`.
 * - Monopoly: `knockout` on bankrupting a player, `haggle` on getting a poor offer,
 *   `deal`, a large rent as `windfall` or `setback`, `build`, winning an
 *   `auction`, getting a `railroad`, and `jail`.
 * - Uno: an `attack` with a heavy draw card, being `hit` by one, calling `uno`, being `caught` out, catching another
 *   player out (`gotcha`), and winning a `hand`.
 */
export type OccasionKind =
  | 'hello'
  | 'knockout'
  | 'won'
  | 'lost'
  | 'haggle'
  | 'deal'
  | 'windfall'
  | 'setback'
  | 'build'
  | 'auction'
  | 'railroad'
  | 'jail'
  | 'attack'
  | 'hit'
  | 'uno'
  | 'caught'
  | 'gotcha'
  | 'hand';

/** Something that has happened to the player in a seat, with the other player who was involved, if any. */
export interface Occasion {
  readonly kind: OccasionKind;
  readonly seat: number;
  readonly other?: number | null;
}
