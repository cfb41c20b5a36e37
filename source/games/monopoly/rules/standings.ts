import type { Score } from '../../../core/game/outcome.ts';
import { scoreOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import { seatsFrom } from '../model/seats.ts';
import type { Table } from '../model/table.ts';

/** Returns every seat's score, leader first. Eliminated players come last, ranked by how long they lasted. */
export function standingsOf(table: Table): Score[] {
  const { players, eliminations } = table;
  const playing = seatsFrom(table, 0).map((seat) => {
    const points = scoreOf(table, seat);
    return { seat, points, text: money(table, points) };
  });
  const out = players.flatMap(({ bankrupt }, seat) => {
    const place = eliminations.findIndex((out) => out.seat === seat);
    return bankrupt
      ? { seat, points: place - eliminations.length, text: hasResigned(table, seat) ? 'resigned' : 'bankrupt' }
      : [];
  });
  return [playing, out].flatMap((scores) => scores.sort((a, b) => b.points - a.points));
}

/** Returns whether a player left the game by resigning. */
export function hasResigned({ eliminations }: Table, seat: number): boolean {
  return eliminations.some((out) => out.seat === seat && out.hasResigned);
}
