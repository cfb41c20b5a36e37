import type { AnyGame } from '../../games/catalog.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Choice } from '../components/controls/choices.ts';
import type { FooterLabels } from '../components/controls/footer.tsx';
import type { Tool } from '../components/touch/toolbar.tsx';
import type { Handlers } from '../keymap.ts';
import type { Messages } from './use-message.ts';

/** The props of every game's play area, whether the game is local, shared or replayed. */
export interface PlayAreaProps<View> {
  readonly game: AnyGame;
  readonly snapshot: PlaySnapshot<View>;
  readonly isAnimated: boolean;
  /** Whether the game is being replayed, in which case the arrow keys step through it and no move can be made. */
  readonly isReplay: boolean;
  readonly controls: SharedControls;
  readonly messages: Messages;
  readonly player: LocalPlayer;
}

/** A snapshot of one game, plus what its room adds, such as win probabilities and moves queued for later. */
export type PlaySnapshot<View> = MatchSnapshot<View> &
  Pick<GameSnapshot, 'chances' | 'instructions' | 'minutesLeft' | 'dailyPar' | 'isPaused'>;

/** The keyboard shortcuts and buttons that are common to all games, which each game's screen adds to its own. */
export interface SharedControls {
  readonly keys: Handlers;
  readonly labels: FooterLabels;
  /** Buttons for a touch screen's toolbar, such as those of a replay. */
  readonly tools?: readonly Tool[];
  /** The buttons, such as "Skip ahead", that are listed before a game's own while it is someone else's move. */
  readonly waiting: readonly Choice[];
  /** The button that opens the game's menu. */
  readonly menu: Choice;
}

/** The person or people at this keyboard: their seats, their settings and the functions that make their moves. */
export interface LocalPlayer {
  /** The seats that are played from this keyboard, leaving out any that are eliminated or that a bot has taken over. */
  readonly seats: readonly number[];
  readonly settings: Settings;
  /**
   * The number of the last move that the player saw before fast-forwarding through the bots' turns. The value goes back
   * to null when the player next does something in the game, such as making a move.
   */
  readonly skippedFrom: number | null;
  /** Set while secret cards must be covered, because the keyboard is passing to another person. */
  readonly handOver: PassKeyboardProps | null;
  /** Makes a move, by default for the seat whose view is on screen, and calls back if the move is accepted. */
  submit(move: string, seat?: number, onAccepted?: () => void): void;
  /** Sends a command that the player chose, and shows the reason if it is refused. */
  run(command: Command): void;
  /** Sends a command to the lobby silently: any on-screen message stays, and a refusal is not shown. */
  readonly send: Send;
  /** Asks for advice on a move that a player is considering. This function is undefined if hints are not allowed. */
  readonly judge: ((move: string, seat: number) => void) | undefined;
}

/** The props for passing the keyboard from one person to another. */
export interface PassKeyboardProps {
  /** The seat of the player who is handing over a shared keyboard, or null at the start of the game. */
  readonly from: number | null;
  /** Makes an out-of-turn move, such as a late Uno call, for the player who is handing over a shared keyboard. */
  submitLate(move: string): void;
  onReady(): void;
}
