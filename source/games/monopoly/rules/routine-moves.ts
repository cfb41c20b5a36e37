import type { MonopolyAction } from '../model/actions.ts';
import type { MonopolyEvent } from '../model/events.ts';
import { maxPayment } from '../model/holdings.ts';
import { type MonopolyView, phaseOf, seatToAct, type Table } from '../model/table.ts';
import { deedAt } from '../squares/buyable-square.ts';
import { checkAction } from './checks.ts';

type Log = readonly (readonly MonopolyEvent[])[];

/**
 * Returns the move that a person need not be asked about, or null if the decision is theirs. A bidder passes if even
 * selling and mortgaging could not raise the bid. With `endsTurns`, a turn ends once its roll has been dealt with,
 * because whatever else a player could do then can also be done before their next roll.
 */
export function routineMove({ table, seat }: MonopolyView, log: Log, endsTurns: boolean): MonopolyAction | null {
  if (seat === null || seat !== seatToAct(table)) return null;
  const phase = phaseOf(table);
  if (phase.kind === 'auction') return maxPayment(table, seat) > phase.bid ? null : { type: 'pass' };
  // A second try or a prepared position can start at the end of a turn, and its player has come in order to act there.
  const isStart = log.at(-1)?.some(({ type }) => type === 'reshuffled' || type === 'seated');
  return phase.kind === 'end' && endsTurns && !isStart && !hasNewBuildingSite(table, seat, log)
    ? { type: 'end' }
    : null;
}

/**
 * Returns whether a player can build on a set that they have completed since the last roll. They had no earlier chance
 * to build there, and the opponents roll before the next one.
 */
export function hasNewBuildingSite(table: Table, seat: number, log: Log): boolean {
  const lastRoll = log.findLastIndex((events) => events.some(({ type }) => type === 'rolled'));
  return log
    .slice(lastRoll + 1)
    .flat()
    .flatMap((event) => deedsGained(event, seat))
    .flatMap((square) => deedAt(table.squares, square).set)
    .some((square) => checkAction(table, seat, { type: 'build', square }).ok);
}

function deedsGained(event: MonopolyEvent, seat: number): readonly number[] {
  if (event.type === 'paid')
    return event.reason === 'purchase' && event.from === seat && event.square !== null ? [event.square] : [];
  if (event.type !== 'accepted') return [];
  const { from, to, give, get } = event.offer;
  return seat === from ? get.deeds : seat === to ? give.deeds : [];
}
