import { rankOf, type Step } from '../../../../core/game/outcome.ts';
import { at } from '../../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../../core/result.ts';
import type { UnoEvent } from '../model/events.ts';
import { isOutOfGame, teamOf } from '../model/seats.ts';
import { type UnoState, viewOf } from '../model/state.ts';
import { Dealer } from './dealer.ts';
import { unoStandings } from './standings.ts';
import { passTurn } from './turns.ts';

/** Removes a player who resigns. Their cards are shuffled into the draw pile, and any penalty they faced is dropped. */
export function resign(dealer: Dealer, seat: number): void {
  const { table, events } = dealer;
  const { phase } = table;
  events.push({ type: 'resigned', seat });
  dealer.makeDrawPile([...dealer.drawPile.toArray(), ...at(dealer.hands, seat)]);
  dealer.hands[seat] = [];
  table.resigned = [...table.resigned, seat];
  if (table.exposed === seat) table.exposed = null;
  if (phase.kind === 'penalty' && phase.challengeable === seat) table.phase = { ...phase, challengeable: null };
  if (table.turn === seat) {
    dealer.drawn = null;
    passTurn(dealer, seat);
    if (table.color === null) table.phase = { kind: 'color' };
  }
  const team = teamOf(table, table.turn);
  if (table.names.every((_name, other) => team.includes(other) || isOutOfGame(table, other))) endWith(dealer, team);
}

/** Ends an Uno game early, because the players stopped it or it reached the move limit. Whoever is leading wins. */
export function stopUno(state: UnoState, type: 'stopped' | 'called-off'): Result<Step<UnoState, UnoEvent>> {
  if (state.table.phase.kind === 'over') return refuse('the game is over');
  const dealer = new Dealer(state);
  const standings = unoStandings(viewOf(state, null));
  const winners = standings.filter((score) => rankOf(score, standings) === 1).map(({ seat }) => seat);
  dealer.events.push({ type });
  endWith(dealer, winners);
  if (type === 'called-off') dealer.table.phase = { kind: 'over', winners, isCalledOff: true };
  return ok(dealer.finish());
}

function endWith({ table, events }: Dealer, winners: number[]): void {
  table.phase = { kind: 'over', winners };
  table.exposed = null;
  // One event speaks for a whole team.
  for (const seat of winners) if (teamOf(table, seat)[0] === seat) events.push({ type: 'won', seat });
}
