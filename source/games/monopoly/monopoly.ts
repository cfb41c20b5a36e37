import type { PlayerConfig, Step } from '../../core/game.ts';
import { at } from '../../core/lists.ts';
import { Random, type RandomState, seedState } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import type { MonopolyAction } from './actions.ts';
import { Banker, type MonopolyFields } from './banker.ts';
import type { Board } from './board/board.ts';
import type { Card } from './card.ts';
import { checkAction } from './checks.ts';
import type { MonopolyEvent } from './events.ts';
import { deedsOf } from './holdings.ts';
import { runAgenda } from './phases/agenda.ts';
import { goBankrupt } from './phases/bankruptcy.ts';
import { payFine, spendJailCard } from './phases/jail.ts';
import { roll } from './phases/movement.ts';
import { manageDeed } from './phases/portfolio.ts';
import { bid, buyDeed, decline, withdraw } from './phases/purchase.ts';
import { accept, propose, reject } from './phases/trade.ts';
import { announceRound, nextTurn } from './phases/turn.ts';
import { Player } from './player.ts';
import type { Rules } from './rules.ts';
import { type Phase, phaseOf, type Table } from './table.ts';

/** What a game is played with. */
export interface StartOptions {
  readonly board: Board;
  readonly rules: Rules;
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
  static start({ board, rules, playerConfigs, cash }: StartOptions, seed: string): Step<Monopoly, MonopolyEvent> {
    const random = new Random(seedState(seed));
    const pieces = random.shuffle(board.pieces);
    const banker = new Banker({
      table: {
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
    if (!allowed.ok) return allowed;
    const banker = new Banker(this);
    perform(banker, seat, action, phaseOf(this.table));
    runAgenda(banker);
    const next = phaseOf(banker.table);
    // A debt that waited behind an offer has been announced already; one that waited behind another debt has not.
    const announcedDebt = this.table.agenda.find(({ kind }) => kind !== 'trade');
    if (next.kind === 'pay' && next.from !== null && next !== announcedDebt) {
      banker.events.push({ type: 'owes', seat: next.from, to: next.to, amount: next.amount });
    }
    return ok({ state: new Monopoly(banker.finish()), events: banker.events });
  }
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

function perform(banker: Banker, seat: number, action: MonopolyAction, phase: Phase): void {
  if ('square' in action) manageDeed(banker, seat, action);
  else if (action.type === 'roll') roll(banker, seat);
  else if (action.type === 'pay') payFine(banker, seat);
  else if (action.type === 'card') spendJailCard(banker, seat);
  else if (action.type === 'end') nextTurn(banker);
  else {
    if (action.type !== 'trade' || phase.kind === 'trade') answer(banker, seat, action, phase);
    if (action.type === 'trade') propose(banker, { from: seat, to: action.to, give: action.give, get: action.get });
  }
}

/** Takes the waiting decision off the agenda and acts on the answer. A counter-offer first rejects the offer. */
function answer(banker: Banker, seat: number, action: MonopolyAction, phase: Phase): void {
  banker.popAgenda();
  switch (phase.kind) {
    case 'purchase':
      if (action.type === 'buy') buyDeed(banker, seat, phase.square, banker.deed(phase.square).price);
      else decline(banker, phase);
      break;
    case 'auction':
      if (action.type === 'bid') bid(banker, seat, phase, action.amount);
      else withdraw(banker, seat, phase);
      break;
    case 'trade':
      if (action.type === 'accept') accept(banker, phase.offer);
      else reject(banker, phase.offer);
      break;
    case 'pay':
      goBankrupt(banker, seat, phase.to);
      break;
  }
}
