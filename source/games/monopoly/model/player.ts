import type { Deck } from './effects.ts';

/** What describes a player. */
type PlayerFields = Pick<
  Player,
  'name' | 'piece' | 'bot' | 'cash' | 'position' | 'jailed' | 'jailRolls' | 'jailCards' | 'bankrupt'
>;

/** One player at one moment. Deeds are not listed here: each square knows its owner. */
export class Player {
  readonly name: string;
  readonly piece: string;
  /** Whether the seat is a bot's own, and not a person's for whom one may play. */
  readonly bot: boolean;
  readonly cash: number;
  readonly position: number;
  readonly jailed: boolean;
  /** How many rolls for a double have failed in this stay in jail. */
  readonly jailRolls: number;
  /** The deck that each jail card in hand must go back to. */
  readonly jailCards: readonly Deck[];
  readonly bankrupt: boolean;

  constructor(fields: PlayerFields, changes: Partial<PlayerFields> = {}) {
    this.name = fields.name;
    this.piece = fields.piece;
    this.bot = fields.bot;
    this.cash = changes.cash ?? fields.cash;
    this.position = changes.position ?? fields.position;
    this.jailed = changes.jailed ?? fields.jailed;
    this.jailRolls = changes.jailRolls ?? fields.jailRolls;
    this.jailCards = changes.jailCards ?? fields.jailCards;
    this.bankrupt = changes.bankrupt ?? fields.bankrupt;
  }

  /** A player on GO, with nothing but cash. */
  static create({ name, piece, bot, cash }: Pick<PlayerFields, 'name' | 'piece' | 'bot' | 'cash'>): Player {
    return new Player({
      name,
      piece,
      bot,
      cash,
      position: 0,
      jailed: false,
      jailRolls: 0,
      jailCards: [],
      bankrupt: false,
    });
  }

  /** Whether the player has this much cash. */
  canPay(amount: number): boolean {
    return this.cash >= amount;
  }

  /** The player with more cash, or less if the amount is negative. */
  credit(amount: number): Player {
    return new Player(this, { cash: this.cash + amount });
  }

  /** The player on another square. */
  moveTo(position: number): Player {
    return new Player(this, { position });
  }

  /** The player locked up on the Jail square. */
  imprison(jail: number): Player {
    return new Player(this, { position: jail, jailed: true });
  }

  /** The player after another roll in jail that was no double. */
  failRoll(): Player {
    return new Player(this, { jailRolls: this.jailRolls + 1 });
  }

  /** The player out of jail. */
  release(): Player {
    return new Player(this, { jailed: false, jailRolls: 0 });
  }

  /** The player with these jail cards. */
  withJailCards(jailCards: readonly Deck[]): Player {
    return new Player(this, { jailCards });
  }

  /** The player out of the game. */
  goBankrupt(): Player {
    return new Player(this.release(), { jailCards: [], bankrupt: true });
  }
}
