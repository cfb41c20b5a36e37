import type { Bounds } from './layout.ts';

/** The cells that may have changed since the last frame, as one span of columns in each row. */
export class Damage {
  /** Each row's first damaged column, and the column after its last. A row is undamaged unless `left < right`. */
  readonly left: number[];
  readonly right: number[];

  constructor(rows: number) {
    this.left = Array<number>(rows).fill(Number.POSITIVE_INFINITY);
    this.right = Array<number>(rows).fill(0);
  }

  /** Marks a rectangle, which must lie within the screen, as damaged. */
  add({ left, top, right, bottom }: Bounds): void {
    for (let y = top; y < bottom && left < right; y++) {
      this.left[y] = Math.min(this.left[y] ?? left, left);
      this.right[y] = Math.max(this.right[y] ?? right, right);
    }
  }

  /** Returns whether any cell of a rectangle is damaged. */
  touches({ left, top, right, bottom }: Bounds): boolean {
    for (let y = top; y < bottom; y++) if (left < (this.right[y] ?? 0) && right > (this.left[y] ?? right)) return true;
    return false;
  }
}
