import * as v from 'valibot';
import { at } from '../../core/lists.ts';
import { StoredPosition } from '../../games/monopoly/model/prepared-position.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/model/table.ts';
import type { Puzzle, PuzzleWords } from '../puzzle.ts';
import { bidWords } from './bid.ts';
import { buildWords } from './build.ts';
import { jailWords } from './jail.ts';
import { tradeWords } from './trade.ts';

/** Returns the seat that must decide in a puzzle's position. */
export function seatOfPosition({ position }: Puzzle): number {
  const { turn, agenda } = v.parse(StoredPosition, position);
  const [open] = agenda;
  return open?.kind === 'trade' ? open.offer.to : open?.kind === 'auction' ? at(open.bidders, 0) : turn;
}

/** Returns a Monopoly puzzle's question, choices and explanation. The decision that is open says which kind it is. */
export function wordsFor({ table }: MonopolyView, choices: readonly string[]): PuzzleWords {
  const phase = phaseOf(table);
  if (phase.kind === 'trade') return tradeWords(table, phase.offer);
  if (phase.kind === 'auction') return bidWords(table, phase, choices);
  return phase.kind === 'end' ? buildWords(table, choices) : jailWords(table);
}
