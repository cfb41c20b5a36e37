import type { Alert } from '../../terminal/context.ts';

/** The two notes of the chime, as a frequency in hertz and a start in seconds, and how each dies away. */
const NOTES = [
  [660, 0],
  [880, 0.11],
] as const;
const NOTE = { gain: 0.2, seconds: 0.3 };

const VIBRATION_MS = [70, 60, 70];

/** The least time between two rings, so that a run of questions, as in an auction, is not a run of chimes. */
const QUIET_MS = 3000;

const SOUND = storedAlert('sound', 'Sound');
const VIBRATION = storedAlert('vibration', 'Vibration');

/** Safari cannot vibrate, and a desktop's Chrome has the function but no motor. */
const CAN_VIBRATE = 'vibrate' in navigator && navigator.maxTouchPoints > 0;

/** The alerts that this device has. */
export const ALERTS: readonly Alert[] = CAN_VIBRATE ? [SOUND, VIBRATION] : [SOUND];

let audio: AudioContext | null = null;
let lastRing = Number.NEGATIVE_INFINITY;

/** Gets the sound ready. A browser allows that only in answer to a key or a tap, and again after an interruption. */
export function unlockSound(): void {
  if (!SOUND.isOn() || !navigator.userActivation.isActive) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

/** Calls the player with whichever alerts are on. */
export function ringBell(): void {
  if (performance.now() - lastRing < QUIET_MS) return;
  lastRing = performance.now();
  if (CAN_VIBRATE && VIBRATION.isOn() && navigator.userActivation.hasBeenActive) navigator.vibrate(VIBRATION_MS);
  if (SOUND.isOn() && audio?.state === 'running') for (const [hertz, delay] of NOTES) playNote(audio, hertz, delay);
}

function playNote(context: AudioContext, frequency: number, delay: number): void {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(NOTE.gain, start).exponentialRampToValueAtTime(0.001, start + NOTE.seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + NOTE.seconds);
}

function storedAlert(name: string, label: string): Alert {
  return {
    label,
    isOn: () => localStorage.getItem(name) !== 'off',
    turn: (isOn) => localStorage.setItem(name, isOn ? 'on' : 'off'),
  };
}
