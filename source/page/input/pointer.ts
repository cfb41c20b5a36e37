import { GLANCE_MS } from '../../core/exposure.ts';
import type { Input } from '../../terminal/input/keys.ts';
import type { PageDisplay } from '../display/page-display.ts';

/** The distance that a finger may slide and still tap. */
const TAP_SLOP_PX = 16;

/** The distance that counts as one notch of the wheel. */
const NOTCH_PX = 50;

/** How a list glides on after a swipe: the time in which its speed falls to a third, and the speed at which it stops. */
const GLIDE = { decayMs: 300, stopPxPerMs: 0.1, pauseMs: 80 };

/** Turns the mouse and fingers on an element into clicks on cells, notches of the wheel and swipes. */
export class Pointer {
  /** The finger that is down: where it landed, where and when it was last, and its upward speed. */
  private finger: { id: number; startX: number; startY: number; y: number; time: number; speed: number } | null = null;
  /** Whether the last touch slid, or stopped a glide, so that it is no tap. */
  private isSwipe = false;
  private glide: number | null = null;
  /** The pixels that have been scrolled but do not yet make a whole row or notch. */
  private remainder = 0;

  constructor(
    box: HTMLElement,
    private readonly display: Pick<PageDisplay, 'grid' | 'changedAt'>,
    private readonly send: (input: Input) => void,
  ) {
    box.addEventListener('pointerdown', (event) => this.press(event));
    box.addEventListener('pointermove', (event) => this.slide(event));
    box.addEventListener('pointerup', (event) => this.lift(event));
    box.addEventListener('wheel', ({ deltaY, ctrlKey }) => ctrlKey || this.scroll('wheel', deltaY), { passive: true });
    // A double click must not select a word, since two clicks on a card play it.
    box.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault());
    box.addEventListener('click', ({ target, clientX, clientY }) => {
      if (this.isSwipe || target instanceof HTMLInputElement || getSelection()?.type === 'Range') return;
      const [{ left, top }, { width, height }] = [box.getBoundingClientRect(), display.grid.cell];
      send({ kind: 'click', x: Math.floor((clientX - left) / width), y: Math.floor((clientY - top) / height) });
    });
  }

  private press({ pointerId: id, pointerType, clientX: startX, clientY: y, timeStamp: time }: PointerEvent): void {
    // A glide runs on unseen once its list has reached the end. A touch then has nothing to stop, and is a tap.
    this.isSwipe = this.glide !== null && time - this.display.changedAt < GLANCE_MS;
    cancelAnimationFrame(this.glide ?? 0);
    this.glide = null;
    this.remainder = 0;
    this.finger = pointerType === 'mouse' ? null : { id, startX, startY: y, y, time, speed: 0 };
  }

  private slide({ pointerId, clientX, clientY: y, timeStamp: time }: PointerEvent): void {
    const { finger } = this;
    if (finger?.id !== pointerId) return;
    this.isSwipe ||= Math.hypot(clientX - finger.startX, y - finger.startY) > TAP_SLOP_PX;
    if (!this.isSwipe) return;
    this.finger = { ...finger, y, time, speed: (finger.y - y) / Math.max(8, time - finger.time) };
    this.scroll('swipe', finger.y - y);
  }

  private lift({ timeStamp }: PointerEvent): void {
    const { finger } = this;
    this.finger = null;
    if (finger !== null && timeStamp - finger.time < GLIDE.pauseMs) this.glideOn(finger.speed, performance.now());
  }

  private glideOn(speed: number, since: number): void {
    this.glide = null;
    if (Math.abs(speed) < GLIDE.stopPxPerMs) return;
    this.glide = requestAnimationFrame(() => {
      const now = performance.now();
      const slower = speed * Math.exp((since - now) / GLIDE.decayMs);
      this.scroll('swipe', (speed - slower) * GLIDE.decayMs);
      this.glideOn(slower, now);
    });
  }

  private scroll(kind: 'wheel' | 'swipe', pixels: number): void {
    const step = kind === 'wheel' ? NOTCH_PX : this.display.grid.cell.height;
    const by = Math.trunc((this.remainder + pixels) / step);
    this.remainder += pixels - by * step;
    if (by !== 0) this.send({ kind, by });
  }
}
