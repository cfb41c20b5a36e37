import { BOTS_ROUND_LIMIT } from '../../../../core/game/moves.ts';
import { at } from '../../../../core/lists.ts';
import { deedsOf, maxPayment, scoresOf } from '../../model/holdings.ts';
import { seatsFrom } from '../../model/seats.ts';
import { pendingDebts, type Table } from '../../model/table.ts';
import type { Banker } from '../banker.ts';

/** Returns the seats with the highest score among those still in the game. */
export function leadersOf(table: Table): number[] {
  const seats = seatsFrom(table, 0);
  const scores = scoresOf(table);
  const top = Math.max(...seats.map((seat) => at(scores, seat)));
  return seats.filter((seat) => scores[seat] === top);
}

/** Emits the event for the start of a round, with every seat's score. */
export function announceRound({ table, events }: Banker): void {
  events.push({ type: 'round', round: table.round, scores: scoresOf(table) });
}

/** Ends the game, and discards all pending effects and open offers. */
export function endGame({ table, events }: Banker, ending: NonNullable<Table['ending']>): void {
  table.ending = ending;
  table.agenda = [];
  table.offers = [];
  events.push({ type: 'ended', winners: leadersOf(table), scores: scoresOf(table) });
}

/** Ends the game early, once unpaid debts are settled. */
export function stopGame(banker: Banker, ending: 'stopped' | 'move-limit'): void {
  banker.events.push({ type: ending === 'stopped' ? 'stopped' : 'called-off' });
  settleDebts(banker);
  endGame(banker, ending);
}

/** Pays the debts that are open when a game ends, up to the amount that each debtor could raise. */
export function settleDebts(banker: Banker): void {
  for (const debt of pendingDebts(banker.table)) {
    if (debt.from === null) continue;
    const most = maxPayment(banker.table, debt.from);
    if (most > 0) banker.pay({ ...debt, amount: Math.min(debt.amount, most) });
  }
}

/** Makes the current round the last one, because the game's time limit has run out. */
export function callTime({ table, events }: Banker): void {
  table.rules = { ...table.rules, rounds: table.round };
  events.push({ type: 'time-up' });
}

/** Passes the turn to the next player who can take one, or ends the game after the last round. */
export function nextTurn(banker: Banker): void {
  const { table } = banker;
  for (const deed of deedsOf(table, table.turn))
    if (deed.grace > 0) banker.setDeed(deed.with({ grace: deed.grace - 1 }));
  table.mayRoll = true;
  table.doubles = 0;
  while (advanceTurn(banker)) {
    const player = at(table.players, table.turn);
    if (player.bankrupt) continue;
    if (!player.jailed || table.rules.jailBreaks) return;
    banker.setPlayer(table.turn, player.release());
    banker.events.push({ type: 'missed-turn', seat: table.turn });
  }
}

/** Advances the turn by one seat, and returns whether the game is still in progress. */
function advanceTurn(banker: Banker): boolean {
  const { table } = banker;
  if (table.turn + 1 < table.players.length) {
    table.turn++;
    return true;
  }
  const { rounds } = table.rules;
  if (table.round === rounds) endGame(banker, 'rounds');
  else if (
    rounds === null &&
    table.round >= BOTS_ROUND_LIMIT &&
    table.players.every(({ bot, bankrupt }) => bot || bankrupt)
  ) {
    endGame(banker, 'called-off');
  } else {
    table.turn = 0;
    table.round++;
    announceRound(banker);
  }
  return table.ending === null;
}
