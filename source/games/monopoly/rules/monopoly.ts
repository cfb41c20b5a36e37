import type { PlayerConfig } from '../../../core/game/config.ts';
import type { CALL_OFF, RoomMove } from '../../../core/game/moves.ts';
import type { Step } from '../../../core/game/outcome.ts';
import { at } from '../../../core/lists.ts';
import { Random, type RandomState, seedState } from '../../../core/random.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Board } from '../board/board.ts';
import { isAnswer, type MonopolyAction } from '../model/actions.ts';
import type { Card } from '../model/card.ts';
import { throwDice } from '../model/dice.ts';
import type { MonopolyEvent } from '../model/events.ts';
import { Player } from '../model/player.ts';
import { type FullPosition, withPosition } from '../model/prepared-position.ts';
import { openDebt, phaseOf, type Table } from '../model/table.ts';
import { Banker, type MonopolyFields } from './banker.ts';
import { checkAction } from './checks.ts';
import { runAgenda } from './phases/agenda.ts';
import { goBankrupt } from './phases/bankruptcy.ts';
import { dealDeeds } from './phases/deal.ts';
import { payFine, spendJailCard } from './phases/jail.ts';
import { applyRoll, goTo } from './phases/movement.ts';
import { manageDeed } from './phases/portfolio.ts';
import { buyDeed, declinePurchase, leaveAuction, placeBid } from './phases/purchase.ts';
import { answerOffer, lapseOffers, makeOffer } from './phases/trade.ts';
import { announceRound, callTime, nextTurn, stopGame } from './phases/turn.ts';

/** The board, the players, the starting cash and any prepared position for a new game. */
export interface StartOptions {
  readonly board: Board;
  readonly playerConfigs: readonly PlayerConfig[];
  readonly cash: number;
  readonly position?: FullPosition;
}

/** The immutable state of a Monopoly game: what every player can see, the shuffled decks and the random generator. */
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

  /** Starts a game: assigns the pieces, shuffles the decks and begins the first round. */
  static start({ board, playerConfigs, cash, position }: StartOptions, seed: string): Step<Monopoly, MonopolyEvent> {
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
        speed: null,
        agenda: [],
        refused: [],
        haggling: [],
        quotes: [],
        offers: [],
        eliminations: [],
        ending: null,
      },
      chance: random.shuffle(board.decks.chance),
      community: random.shuffle(board.decks.community),
      random: random.state,
    });
    for (const seat of playerConfigs.keys()) banker.events.push({ type: 'seated', seat });
    if (position === undefined) dealDeeds(banker);
    else Object.assign(banker.table, withPosition(banker.table, position));
    announceRound(banker);
    return { state: new Monopoly(banker.finish()), events: banker.events };
  }

  /** Applies a seat's action and its automatic consequences, or returns the reason why the action is illegal. */
  apply(seat: number, action: MonopolyAction): Result<Step<Monopoly, MonopolyEvent>> {
    const allowed = checkAction(this.table, seat, action);
    return allowed.ok ? ok(this.applyUnchecked(seat, action)) : allowed;
  }

  /** Applies an action that the caller has already checked to be legal. */
  applyUnchecked(seat: number, action: MonopolyAction): Step<Monopoly, MonopolyEvent> {
    const banker = new Banker(this);
    perform(banker, seat, action);
    do runAgenda(banker);
    while (lapseOffers(banker, this.table));
    const next = phaseOf(banker.table);
    // Emit one `owes` event per debt. A debt that was interrupted by a trade offer has already had its event, but one
    // that was waiting behind another debt has not.
    if (next.kind === 'pay' && next.from !== null && next !== openDebt(this.table)) {
      banker.events.push({ type: 'owes', seat: next.from, to: next.to, amount: next.amount });
    }
    return { state: new Monopoly(banker.finish()), events: banker.events };
  }

  /** Applies a move made by the room, not a player: end the game early, end it at the move limit, or call time. */
  applyRoomMove(move: RoomMove | typeof CALL_OFF): Result<Step<Monopoly, MonopolyEvent>> {
    if (this.table.ending !== null) return refuse('the game is over');
    const banker = new Banker(this);
    if (move === 'time-up') callTime(banker);
    else stopGame(banker, move === 'stop' ? 'stopped' : 'move-limit');
    return ok({ state: new Monopoly(banker.finish()), events: banker.events });
  }

  /** Returns the game with its random generator reseeded and both decks reshuffled. */
  reshuffle(seed: string): Step<Monopoly, MonopolyEvent> {
    const random = new Random(seedState(seed));
    const decks = { chance: random.shuffle(this.chance), community: random.shuffle(this.community) };
    return {
      state: new Monopoly({ table: this.table, ...decks, random: random.state }),
      events: [{ type: 'reshuffled' }],
    };
  }

  /** Serialises the game for saving. The list of eliminated players is saved under the name `exits`. */
  toJSON(): object {
    const { eliminations, ...table } = this.table;
    return { ...this, table: { ...table, exits: eliminations } };
  }

  /** Returns the game with a seat given to the named person. */
  seatPerson(seat: number, name: string): Monopoly {
    const players = this.table.players.with(seat, new Player({ ...at(this.table.players, seat), name, bot: false }));
    return new Monopoly({ ...this, table: { ...this.table, players } });
  }
}

/** Assigns each seat the piece that it picked, unless an earlier seat took it, or else the next unpicked piece. */
function handOutPieces(players: readonly PlayerConfig[], pieces: readonly string[]): string[] {
  const picks = players.map(({ piece }) => piece);
  const spare = pieces.filter((piece) => !picks.includes(piece));
  let given = 0;
  return picks.map((pick, seat) =>
    pick !== undefined && pieces.includes(pick) && picks.indexOf(pick) === seat ? pick : at(spare, given++),
  );
}

function perform(banker: Banker, seat: number, action: MonopolyAction): void {
  const { type } = action;
  if (type === 'roll') applyRoll(banker, seat, throwDice(banker.random, banker.player(seat).rollsSpeedDie));
  else if (type === 'end') nextTurn(banker);
  else if ('square' in action) manageDeed(banker, seat, action);
  else if ('to' in action) makeOffer(banker, seat, action);
  else if (isAnswer(action)) answerOffer(banker, seat, action);
  else if (type === 'go') goTo(banker, seat, action.destination);
  else if (type === 'pay') payFine(banker, seat);
  else if (type === 'card') spendJailCard(banker, seat);
  else if (type === 'bankrupt' || type === 'resign') goBankrupt(banker, seat, type === 'resign');
  else answerSale(banker, seat, action);
}

/** Applies a player's decision on the pending purchase or auction: to buy, to bid or to pass. */
function answerSale(banker: Banker, seat: number, action: MonopolyAction): void {
  const phase = phaseOf(banker.table);
  banker.popAgenda();
  if (phase.kind === 'purchase') {
    if (action.type === 'buy') buyDeed(banker, seat, phase.square, banker.deed(phase.square).price);
    else declinePurchase(banker, phase);
  } else if (phase.kind === 'auction') {
    if (action.type === 'bid') placeBid(banker, seat, phase, action.amount);
    else leaveAuction(banker, seat, phase);
  }
}
