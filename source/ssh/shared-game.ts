import type { Level } from '../core/game.ts';
import { BotDriver, type BotHost } from '../match/bot-driver.ts';
import { humanSeats } from '../match/players.ts';
import { Sitting } from '../match/sitting.ts';
import type { SavedMatch } from '../storage/saves.ts';

const STAND_IN: Level = 'normal';

/** What a shared game needs from its table. */
export interface GameRoom extends Omit<BotHost, 'levelOf'> {
  /** The time for each move, or 0 for no limit. */
  readonly turnMs: number;
  /** Whether a seat's person has gone, or been away for too long. */
  needsStandIn(seat: number): boolean;
  onTimeUp(seat: number): void;
  onOver(): void;
  /** Called when the game has had to go on in a save of another id. */
  onSavedAnew(): void;
}

/** A match at a shared table: its bots, its stand-ins and its turn timer. It waits while no player is there. */
export class SharedGame {
  readonly saved: SavedMatch;
  /** When the person to act runs out of time, on the wall clock. */
  deadline: number | null = null;
  private readonly room: GameRoom;
  private readonly bots: BotDriver;
  private readonly sittings = new Map<number | null, Sitting>();
  private readonly unsubscribe: () => void;
  private resume: (() => void) | null;
  private timer: NodeJS.Timeout | undefined;
  /** The seat whose time ran out. A bot plays it until someone else is to act. */
  private lateSeat: number | null = null;
  /** Which seats needed a stand-in when that was last looked at. */
  private standIns = '';

  constructor(saved: SavedMatch, room: GameRoom) {
    const { match } = saved;
    this.saved = saved;
    this.room = room;
    let { id } = saved.autosave;
    this.unsubscribe = match.changed.subscribe(() => {
      if (id !== saved.autosave.id) room.onSavedAnew();
      id = saved.autosave.id;
      this.restartTimer();
      if (this.isOver) room.onOver();
    });
    this.bots = new BotDriver(match, {
      ...room,
      levelOf: (seat) =>
        match.config.players[seat]?.bot ?? (seat === this.lateSeat || room.needsStandIn(seat) ? STAND_IN : null),
    });
    this.resume = this.bots.hold();
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.saved.match.status.toAct === null;
  }

  /** Whether just one person plays in it. */
  get isSolo(): boolean {
    return humanSeats(this.saved.match.config.players).length === 1;
  }

  /** The place of a seat, or of a spectator. It can see and act for nothing else. */
  sittingFor(seat: number | null): Sitting {
    const sitting =
      this.sittings.get(seat) ??
      new Sitting(this.saved.match, this.bots, seat === null ? [] : [seat], seat !== null && this.isSolo);
    this.sittings.set(seat, sitting);
    return sitting;
  }

  /** Looks again at who plays which seat, and at whether anyone is there to play with. */
  attend(isAttended: boolean): void {
    if (isAttended === (this.resume !== null)) {
      this.resume?.();
      this.resume = isAttended ? null : this.bots.hold();
      this.restartTimer();
    }
    // A review begins a bot's pause again, so one for every coming and going would let a spectator hold the game up.
    const standIns = this.saved.match.config.players.map((_player, seat) => this.room.needsStandIn(seat)).join();
    if (standIns !== this.standIns) this.bots.review();
    this.standIns = standIns;
  }

  /** Ends its work. The save stays. */
  close(): void {
    clearTimeout(this.timer);
    this.unsubscribe();
    this.bots.stop();
    this.saved.autosave.close();
  }

  private restartTimer(): void {
    const { status, config } = this.saved.match;
    const { toAct } = status;
    clearTimeout(this.timer);
    if (toAct !== this.lateSeat) this.lateSeat = null;
    const isTimed = this.room.turnMs > 0 && !this.isSolo && this.resume === null && this.lateSeat === null;
    this.deadline =
      isTimed && toAct !== null && config.players[toAct]?.bot === null ? Date.now() + this.room.turnMs : null;
    if (this.deadline === null || toAct === null) return;
    this.timer = setTimeout(() => {
      this.lateSeat = toAct;
      this.deadline = null;
      this.bots.review();
      this.room.onTimeUp(toAct);
    }, this.room.turnMs);
  }
}
