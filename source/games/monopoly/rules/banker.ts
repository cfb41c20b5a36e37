import { at } from '../../../core/lists.ts';
import { Random, type RandomState } from '../../../core/random.ts';
import type { Card } from '../model/card.ts';
import type { Deck, Effect, EffectOf } from '../model/effects.ts';
import type { MonopolyEvent } from '../model/events.ts';
import type { Player } from '../model/player.ts';
import type { Table } from '../model/table.ts';
import { type BuyableSquare, deedAt } from '../squares/buyable-square.ts';

/** What makes up a game: the open table, and what no player may see. */
export interface MonopolyFields {
  readonly table: Table;
  /** Each deck in the order in which it will come, without the jail cards that players hold. */
  readonly chance: readonly Card[];
  readonly community: readonly Card[];
  readonly random: RandomState;
}

/** A working copy of a game, which the phases change during one action. The game that it came from is untouched. */
export class Banker {
  readonly table: { -readonly [Key in keyof Table]: Table[Key] };
  readonly events: MonopolyEvent[] = [];
  readonly random: Random;
  chance: readonly Card[];
  community: readonly Card[];
  /** How many cards have been drawn during this action. */
  cardsDrawn = 0;

  constructor(game: MonopolyFields) {
    const { rules, squares, players, pot, decks, round, turn, mayRoll, doubles, dice } = game.table;
    const { title, agenda, refused, haggling, offers, eliminations, ending } = game.table;
    // Spelt out because a spread gives each copy a slow shape, and this runs for every move of a simulation.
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
      agenda,
      refused,
      haggling,
      offers,
      eliminations,
      ending,
    };
    this.chance = game.chance;
    this.community = game.community;
    this.random = new Random(game.random);
  }

  /** The player in a seat. */
  player(seat: number): Player {
    return at(this.table.players, seat);
  }

  /** The square at an index that has a deed. */
  deed(index: number): BuyableSquare {
    return deedAt(this.table.squares, index);
  }

  /** Puts a changed player in a seat. */
  setPlayer(seat: number, player: Player): void {
    const players = this.table.players.slice();
    players[seat] = player;
    this.table.players = players;
  }

  /** Puts a changed square on the board. */
  setDeed(deed: BuyableSquare): void {
    const squares = this.table.squares.slice();
    squares[deed.index] = deed;
    this.table.squares = squares;
  }

  /** Puts effects on the agenda, ahead of all that is waiting. */
  schedule(effects: readonly Effect[]): void {
    if (effects.length > 0) this.table.agenda = [...effects, ...this.table.agenda];
  }

  /** Takes the first effect off the agenda. */
  popAgenda(): void {
    this.table.agenda = this.table.agenda.slice(1);
  }

  /** Moves money at once, whether or not the payer has it, and tells of it. */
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

  /** Puts a used jail card back under its deck. A deck may have several, so it gets one that it lacks. */
  returnJailCard(deck: Deck): void {
    const copiesIn = (cards: readonly Card[], card: Card): number =>
      cards.filter(({ text }) => text === card.text).length;
    const printed = this.table.decks[deck];
    const card = printed.find(
      (one) => one.order.kind === 'jail-card' && copiesIn(this[deck], one) < copiesIn(printed, one),
    );
    if (card !== undefined) this[deck] = [...this[deck], card];
  }

  /** The fields of the game as it now stands. */
  finish(): MonopolyFields {
    return { table: this.table, chance: this.chance, community: this.community, random: this.random.state };
  }
}
