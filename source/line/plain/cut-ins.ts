import { gameById } from '../../games/catalog.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { currentGame } from '../game-client.ts';

/**
 * Tracks a player's chances to move out of turn, such as by jumping in. If the only opponents are bots, they wait for
 * the answer. They are paused as soon as the game changes, since a bot in plain-text mode moves without any delay.
 */
export class CutIns {
  private readonly gameId = currentGame(this.client).id;
  private readonly unsubscribe = this.client.subscribe(() => this.holdBots());
  private declined: string | null = null;
  private isHolding = false;

  constructor(private readonly client: Client) {
    this.holdBots();
  }

  /** Returns whether the player can move out of turn, and has not declined to. */
  isOpen(game: GameSnapshot): boolean {
    return ![null, this.declined].includes(chanceIn(game));
  }

  /** Lets the current chance go, so that the player is not asked about it again. */
  decline(): void {
    this.declined = chanceIn(currentGame(this.client));
    this.holdBots();
  }

  private holdBots(): void {
    const game = this.client.snapshot().room?.game;
    if (game?.id !== this.gameId) this.unsubscribe();
    else if (this.isHolding !== (game.isAlone && this.isOpen(game))) {
      this.isHolding = !this.isHolding;
      this.client.send({ type: 'pause-bots', isPaused: this.isHolding });
    }
  }
}

function chanceIn({ gameId, view, seats, botSeats, isPaused }: GameSnapshot): string | null {
  // Asking one of several people at a keyboard would show the others a card of that person's hand.
  const isPlaying = seats.length === 1 && !seats.some((seat) => botSeats.includes(seat)) && !isPaused;
  return (isPlaying && gameById(gameId).text.plain.chanceToCutIn?.(view)) || null;
}
