import type { Deck } from './effects.ts';

type PlayerFields = Pick<
  Player,
  'name' | 'piece' | 'bot' | 'cash' | 'position' | 'jailed' | 'jailRolls' | 'jailCards' | 'bankrupt' | 'hasSpeedDie'
>;

/** An immutable Monopoly player. The player's deeds are not listed here, because each square stores its owner. */
export class Player {
  readonly name: string;
  readonly piece: string;
  /** Whether the player is a bot. False for a person, even while a bot is playing their turns for them. */
  readonly bot: boolean;
  readonly cash: number;
  readonly position: number;
  readonly jailed: boolean;
  /** How many times the player has failed to roll a double during their current stay in jail. */
  readonly jailRolls: number;
  /** The player's Get Out of Jail Free cards, each given as the deck that it must be returned to. */
  readonly jailCards: readonly Deck[];
  readonly bankrupt: boolean;
  /** Whether the player has earned the speed die, by reaching or passing GO under rules that have one. */
  readonly hasSpeedDie: boolean;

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
    this.hasSpeedDie = changes.hasSpeedDie ?? fields.hasSpeedDie;
  }

  /** Creates a new player on GO, with only their starting cash. */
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
      hasSpeedDie: false,
    });
  }

  /** Whether the player's next roll includes the speed die. A roll to leave jail uses the white dice alone. */
  get rollsSpeedDie(): boolean {
    return this.hasSpeedDie && !this.jailed;
  }

  /** Returns whether the player has at least the given amount of cash. */
  canPay(amount: number): boolean {
    return this.cash >= amount;
  }

  /** Returns a copy of the player with an amount added to their cash. A negative amount is a debit. */
  credit(amount: number): Player {
    return new Player(this, { cash: this.cash + amount });
  }

  /** Returns a copy of the player on the given square. */
  moveTo(position: number): Player {
    return new Player(this, { position });
  }

  /** Returns a copy of the player who has earned the speed die. */
  withSpeedDie(): Player {
    return new Player(this, { hasSpeedDie: true });
  }

  /** Returns a copy of the player in jail, given the index of the Jail square. */
  imprison(jail: number): Player {
    return new Player(this, { position: jail, jailed: true });
  }

  /** Returns a copy of the jailed player with one more failed attempt to roll a double. */
  failRoll(): Player {
    return new Player(this, { jailRolls: this.jailRolls + 1 });
  }

  /** Returns a copy of the player released from jail. */
  release(): Player {
    return new Player(this, { jailed: false, jailRolls: 0 });
  }

  /** Returns a copy of the player holding the given Get Out of Jail Free cards. */
  withJailCards(jailCards: readonly Deck[]): Player {
    return new Player(this, { jailCards });
  }

  /** Returns a copy of the player marked as bankrupt, and so out of the game. */
  goBankrupt(): Player {
    return new Player(this.release(), { jailCards: [], bankrupt: true });
  }
}
