import { at } from '../../../core/lists.ts';
import { Random, type RandomState } from '../../../core/random.ts';
import type { Card } from '../model/card.ts';
import type { Deck, Effect, EffectOf } from '../model/effects.ts';
import type { MonopolyEvent } from '../model/events.ts';
import type { Player } from '../model/player.ts';
import type { Table } from '../model/table.ts';
import { type BuyableSquare, deedAt } from '../squares/buyable-square.ts';

/** The full state of a Monopoly game: what every player can see, plus the secret deck order and random generator. */
export interface MonopolyFields {
  readonly table: Table;
  /** Each deck in the order in which it will be drawn, without the jail cards that players are holding. */
  readonly chance: readonly Card[];
  readonly community: readonly Card[];
  readonly random: RandomState;
}

/** A mutable copy of a Monopoly game that the rules update during one action. The original is not changed. */
export class Banker {
  readonly table: { -readonly [Key in keyof Table]: Table[Key] };
  readonly events: MonopolyEvent[] = [];
  readonly random: Random;
  chance: readonly Card[];
  community: readonly Card[];
  /** How many cards have been drawn during the current action. */
  cardsDrawn = 0;

  constructor(game: MonopolyFields) {
    const { rules, squares, players, pot, decks, round, turn, mayRoll, doubles, dice, speed } = game.table;
    const { title, agenda, refused, haggling, quotes, offers, eliminations, ending } = game.table;
    // The game state's fields are copied one by one because object spread gives the copy a slow hidden class in V8, and
    // a simulation makes a copy for every move.
    this.table = {
      title,
      rules,
      squares,
      players,
      pot,
      decks,
      round,
      turn,
      mayRoll,
      doubles,
      dice,
      speed,
      agenda,
      refused,
      haggling,
      quotes,
      offers,
      eliminations,
      ending,
    };
    this.chance = game.chance;
    this.community = game.community;
    this.random = new Random(game.random);
  }

  /** Returns the player in a seat. */
  player(seat: number): Player {
    return at(this.table.players, seat);
  }

  /** Returns the buyable square at an index on the board. */
  deed(index: number): BuyableSquare {
    return deedAt(this.table.squares, index);
  }

  /** Replaces the player in a seat with an updated copy. */
  setPlayer(seat: number, player: Player): void {
    const players = this.table.players.slice();
    players[seat] = player;
    this.table.players = players;
  }

  /** Replaces a buyable square on the board with an updated copy. */
  setDeed(deed: BuyableSquare): void {
    const squares = this.table.squares.slice();
    squares[deed.index] = deed;
    this.table.squares = squares;
  }

  /** Adds steps, such as payments or moves, to the front of the game's queue of pending effects. */
  schedule(effects: readonly Effect[]): void {
    if (effects.length > 0) this.table.agenda = [...effects, ...this.table.agenda];
  }

  /** Removes the first of the game's pending effects, such as a payment or an auction. */
  popAgenda(): void {
    this.table.agenda = this.table.agenda.slice(1);
  }

  /** Transfers money immediately, even if the payer cannot afford it, and emits a `paid` event. */
  pay({ from, to, amount, reason, square }: EffectOf<'pay'>): void {
    const { table } = this;
    if (from !== null) this.setPlayer(from, this.player(from).credit(-amount));
    if (to !== null) this.setPlayer(to, this.player(to).credit(amount));
    if (reason === 'parking') table.pot = 0;
    if (table.rules.jackpot && to === null && (reason === 'tax' || reason === 'card' || reason === 'fine')) {
      table.pot += amount;
    }
    if (reason === 'rent' && square !== null && this.deed(square).owner === to) {
      this.setDeed(this.deed(square).with({ earned: this.deed(square).earned + amount }));
    }
    const fromCash = from === null ? null : this.player(from).cash;
    const toCash = to === null ? null : this.player(to).cash;
    this.events.push({ type: 'paid', from, to, amount, reason, square, fromCash, toCash });
  }

  /** Returns a Get Out of Jail Free card to the bottom of its deck, choosing one that the deck is missing. */
  returnJailCard(deck: Deck): void {
    const copiesIn = (cards: readonly Card[], card: Card): number =>
      cards.filter(({ text }) => text === card.text).length;
    const printed = this.table.decks[deck];
    const card = printed.find(
      (one) => one.order.kind === 'jail-card' && copiesIn(this[deck], one) < copiesIn(printed, one),
    );
    if (card !== undefined) this[deck] = [...this[deck], card];
  }

  /** Returns the game's state after all the changes made so far. */
  finish(): MonopolyFields {
    return { table: this.table, chance: this.chance, community: this.community, random: this.random.state };
  }
}
