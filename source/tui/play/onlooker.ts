import type { AnyView } from '../../games/catalog.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { LocalPlayer, PlaySnapshot } from './play-area-props.ts';

/** The person who looks at a replay or a puzzle, who has no seat and can change nothing. */
export const ONLOOKER: LocalPlayer = {
  seats: [],
  settings: DEFAULT_SETTINGS,
  skippedFrom: null,
  handOver: null,
  submit: () => undefined,
  run: () => undefined,
  send: () => undefined,
  judge: undefined,
};

/** Returns what a play area needs in order to show a match that is in no room. */
export function outsideRoom(match: MatchSnapshot, chances: readonly number[] | null = null): PlaySnapshot<AnyView> {
  return { ...match, chances, instructions: [], minutesLeft: null, dailyPar: null, isPaused: false };
}
