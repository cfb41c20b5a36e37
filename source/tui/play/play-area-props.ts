import type { AnyGame } from '../../games/catalog.ts';
import type { CommandFields } from '../../lobby/protocol/client.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Preferences } from '../../storage/settings.ts';
import type { Choice } from '../components/controls/choices.ts';
import type { Labels } from '../components/controls/footer.tsx';
import type { Message } from '../components/text/message.tsx';
import type { Handlers } from '../keymap.ts';

/** The tips that a player has had, and the way to note another. */
export interface Tips {
  readonly seen: readonly string[];
  onSeen(tip: string): void;
}

/** The passing of the keyboard from one person to another. */
export interface HandOverProps {
  /** The seat that had it, if any has yet. */
  readonly from: number | null;
  /** Makes a move for that seat, out of its turn. */
  submitLate(move: string): void;
  onReady(): void;
}

/** What every game's play area is given, whether the game is played here, shared or replayed. */
export interface PlayAreaProps<View> {
  readonly game: AnyGame;
  readonly snapshot: MatchSnapshot<View>;
  readonly isAnimated: boolean;
  /** Whether this is a replay, where the arrows belong to the replay and nothing can be chosen. */
  readonly isReplay: boolean;
  /** The keys that all games have, and their words in the footer. */
  readonly keys: Handlers;
  readonly labels: Labels;
  /** Asks for a hint on a move that a seat has in mind. It is undefined where none are given. */
  readonly judge: ((move: string, seat: number) => void) | undefined;
  /** Each seat's chance to win, if those are to be shown. */
  readonly chances: readonly number[] | null;
  /** The seats that are played at this keyboard now: not those that are out, or that a bot plays. */
  readonly seats: readonly number[];
  /** The instructions that the seat in view has left with the room. */
  readonly instructions: readonly string[];
  readonly minutesLeft: number | null;
  readonly preferences: Preferences;
  /** Choices that come before its own while it is not this player's move, such as skipping ahead. */
  readonly waiting: readonly Choice[];
  /** The choice that opens the game's menu. */
  readonly menu: Choice;
  /** The latest refusal, hint or notice. */
  readonly message: Message | null;
  /** The last move that the player saw before they skipped ahead, until they move again. */
  readonly skippedFrom: number | null;
  readonly tips: Tips | undefined;
  /** Null unless hidden cards must be covered, because the keyboard is passing to another person. */
  readonly handOver: HandOverProps | null;
  /** Makes a move, by default for the seat in view, and says whether it stood. */
  submit(move: string, seat?: number): boolean;
  /** Leaves moves for the room to make as soon as it can. */
  instruct(instructions: CommandFields['instruct']): void;
  /** Has the room make a move after a fixed pause, so that its timing tells nothing. Null calls that off. */
  submitAfterPause(move: string | null): void;
  /** Stops another person's offers to the seat in view. */
  muteOffers(seat: number): void;
  /** Says why something cannot be done. */
  showMessage(reason: string): void;
  clearMessage(): void;
  setPreferences(preferences: Partial<Preferences>): void;
}
