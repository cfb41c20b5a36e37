import type { PlayerConfig } from '../../../core/game/config.ts';
import type { CALL_OFF, RoomMove } from '../../../core/game/moves.ts';
import type { Step } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { Random, type RandomState, seedState } from '../../../core/random.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Board } from '../board/board.ts';
import { isAnswer, type MonopolyAction } from '../model/actions.ts';
import type { Card } from '../model/card.ts';
import { rollDice } from '../model/dice.ts';
import type { MonopolyEvent } from '../model/events.ts';
import { deedsOf } from '../model/holdings.ts';
import { Player } from '../model/player.ts';
import { openDebt, phaseOf, type Table } from '../model/table.ts';
import { Banker, type MonopolyFields } from './banker.ts';
import { checkAction } from './checks.ts';
import { runAgenda } from './phases/agenda.ts';
import { goBankrupt } from './phases/bankruptcy.ts';
import { payFine, spendJailCard } from './phases/jail.ts';
import { roll } from './phases/movement.ts';
import { manageDeed } from './phases/portfolio.ts';
import { bid, buyDeed, decline, leaveAuction } from './phases/purchase.ts';
import { answerOffer, lapseOffers, propose } from './phases/trade.ts';
import { announceRound, callTime, nextTurn, stopGame } from './phases/turn.ts';

/** What a game is played with. */
export interface StartOptions {
  readonly board: Board;
  readonly playerConfigs: readonly PlayerConfig[];
  readonly cash: number;
}

/** A game of Monopoly at one moment: the board on its table, the two card arrays and the dice to come. */
export class Monopoly implements MonopolyFields {
  readonly table: Table;
  readonly chance: readonly Card[];
  readonly community: readonly Card[];
  readonly random: RandomState;

  constructor(fields: MonopolyFields) {
    this.table = fields.table;
    this.chance = fields.chance;
    this.community = fields.community;
    this.random = fields.random;
  }

  /** Hands out the pieces, shuffles the decks and begins the first round. */
  static start({ board, playerConfigs, cash }: StartOptions, seed: string): Step<Monopoly, MonopolyEvent> {
    const { title, rules } = board;
    const random = new Random(seedState(seed));
    const pieces = handOutPieces(playerConfigs, random.shuffle(board.pieces));
    const banker = new Banker({
      table: {
        title,
        rules,
        squares: board.squares,
        players: playerConfigs.map(({ name, bot }, seat) =>
          Player.create({ name, piece: at(pieces, seat), bot: bot !== null, cash }),
        ),
        pot: 0,
        decks: board.decks,
        round: 1,
        turn: 0,
        mayRoll: true,
        doubles: 0,
        dice: null,
        agenda: [],
        refused: [],
        haggling: [],
        offers: [],
        eliminations: [],
        ending: null,
      },
      chance: random.shuffle(board.decks.chance),
      community: random.shuffle(board.decks.community),
      random: random.state,
    });
    for (const seat of playerConfigs.keys()) banker.events.push({ type: 'seated', seat });
    if (rules.dealtDeeds > 0) dealDeeds(banker);
    announceRound(banker);
    return { state: new Monopoly(banker.finish()), events: banker.events };
  }

  /** The game after a seat's move and all that follows by itself, or the reason why the move is refused. */
  apply(seat: number, action: MonopolyAction): Result<Step<Monopoly, MonopolyEvent>> {
    const allowed = checkAction(this.table, seat, action);
    return allowed.ok ? ok(this.applyUnchecked(seat, action)) : allowed;
  }

  /** Returns the game after an action that the caller has already checked. */
  applyUnchecked(seat: number, action: MonopolyAction): Step<Monopoly, MonopolyEvent> {
    const banker = new Banker(this);
    perform(banker, seat, action);
    do runAgenda(banker);
    while (lapseOffers(banker, this.table));
    const next = phaseOf(banker.table);
    // A debt that waited behind an offer has been announced already; one that waited behind another debt has not.
    if (next.kind === 'pay' && next.from !== null && next !== openDebt(this.table)) {
      banker.events.push({ type: 'owes', seat: next.from, to: next.to, amount: next.amount });
    }
    return { state: new Monopoly(banker.finish()), events: banker.events };
  }

  /** The game once the room has stopped it, has called it off, or has called time. */
  applyRoomMove(move: RoomMove | typeof CALL_OFF): Result<Step<Monopoly, MonopolyEvent>> {
    if (this.table.ending !== null) return refuse('the game is over');
    const banker = new Banker(this);
    if (move === 'time-up') callTime(banker);
    else stopGame(banker, move === 'stop' ? 'stopped' : 'move-limit');
    return ok({ state: new Monopoly(banker.finish()), events: banker.events });
  }

  /** The game with other dice to come, and its decks in another order. */
  reshuffle(seed: string): Step<Monopoly, MonopolyEvent> {
    const random = new Random(seedState(seed));
    const decks = { chance: random.shuffle(this.chance), community: random.shuffle(this.community) };
    return {
      state: new Monopoly({ table: this.table, ...decks, random: random.state }),
      events: [{ type: 'reshuffled' }],
    };
  }

  /** Returns the game as it is saved. The save format's name for the eliminations is `exits`. */
  toJSON(): object {
    const { eliminations, ...table } = this.table;
    return { ...this, table: { ...table, exits: eliminations } };
  }

  /** The game with a person of this name in a seat. */
  seatPerson(seat: number, name: string): Monopoly {
    const players = this.table.players.with(seat, new Player({ ...at(this.table.players, seat), name, bot: false }));
    // New decks, because what is cached for a game goes by them, and some of that follows from the names.
    return new Monopoly({ ...this, table: { ...this.table, players, decks: { ...this.table.decks } } });
  }
}

/** Each seat's piece: the one that it picked, unless an earlier seat did, or else the next that nobody picked. */
function handOutPieces(players: readonly PlayerConfig[], pieces: readonly string[]): string[] {
  const picks = players.map(({ piece }) => piece);
  const spare = pieces.filter((piece) => !picks.includes(piece));
  let given = 0;
  return picks.map((pick, seat) =>
    pick !== undefined && pieces.includes(pick) && picks.indexOf(pick) === seat ? pick : at(spare, given++),
  );
}

function dealDeeds(banker: Banker): void {
  const { players, rules } = banker.table;
  const deeds = banker.random.shuffle(deedsOf(banker.table, null));
  const each = Math.min(rules.dealtDeeds, Math.floor(deeds.length / players.length));
  for (const [place, deed] of deeds.slice(0, each * players.length).entries()) {
    const seat = place % players.length;
    banker.setDeed(deed.with({ owner: seat }));
    banker.events.push({ type: 'dealt', seat, square: deed.index });
  }
}

function perform(banker: Banker, seat: number, action: MonopolyAction): void {
  if ('square' in action) manageDeed(banker, seat, action);
  else if ('to' in action) propose(banker, seat, action);
  else if (isAnswer(action)) answerOffer(banker, seat, action);
  else if (action.type === 'roll') roll(banker, seat, rollDice(banker.random));
  else if (action.type === 'pay') payFine(banker, seat);
  else if (action.type === 'card') spendJailCard(banker, seat);
  else if (action.type === 'end') nextTurn(banker);
  else if (action.type === 'bankrupt' || action.type === 'resign') goBankrupt(banker, seat, action.type === 'resign');
  else answerSale(banker, seat, action);
}

/** Takes the purchase or the auction that is waiting off the agenda, and acts on the answer. */
function answerSale(banker: Banker, seat: number, action: MonopolyAction): void {
  const phase = phaseOf(banker.table);
  banker.popAgenda();
  if (phase.kind === 'purchase') {
    if (action.type === 'buy') buyDeed(banker, seat, phase.square, banker.deed(phase.square).price);
    else decline(banker, phase);
  } else if (phase.kind === 'auction') {
    if (action.type === 'bid') bid(banker, seat, phase, action.amount);
    else leaveAuction(banker, seat, phase);
  }
}
