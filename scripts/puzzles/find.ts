// Looks for puzzles of one kind in a range of numbered games, and prints a JSON line for each that is confirmed:
// npm run puzzles:find -- trade|bid|build|jail FIRST LAST

import { at } from '../../source/core/lists.ts';
import { type Candidate, candidateFrom, type Kind, QUESTIONS } from './candidates.ts';
import { MIN_LOSS, Playouts } from './playouts.ts';

/** The most playouts of each choice by each level. A game from jail is short, and its choices lie closer together. */
const LIMITS: Readonly<Record<Kind, number>> = { trade: 400, bid: 400, build: 400, jail: 1600 };

const [kind = '', first, last] = process.argv.slice(2);
if (!isKind(kind)) throw new Error(`Name a kind of puzzle: ${Object.keys(QUESTIONS).join(', ')}`);
for (let number = Number(first); number <= Number(last); number++) {
  const seed = `${kind} ${number}`;
  const candidate = candidateFrom(kind, seed);
  const playouts = candidate && confirm(candidate, seed, LIMITS[kind]);
  if (candidate === null || playouts === null) continue;
  const { position, choices, obvious } = candidate;
  const chances = playouts.chances.map((chance) => Number(chance.toFixed(3)));
  const isSurprise = at(choices, playouts.best) !== obvious;
  console.log(JSON.stringify({ id: seed, choices, chances, games: playouts.games, isSurprise, position }));
}

function isKind(name: string): name is Kind {
  return Object.hasOwn(QUESTIONS, name);
}

/**
 * Returns the playouts by `hard` bots if they and those by `normal` bots both confirm one choice. A first sample picks
 * that choice, and is not counted again, since it was selected for looking good.
 */
function confirm(candidate: Candidate, seed: string, limit: number): Playouts | null {
  if (candidate.explicable.length === 0) return null;
  const sample = new Playouts(candidate, 'normal', `${seed} sample`);
  const needed = MIN_LOSS + 1.4 / Math.sqrt(limit);
  if (sample.extendTo(30).leadOf(sample.best) < needed / 2 || sample.extendTo(90).leadOf(sample.best) < needed)
    return null;
  if (!candidate.explicable.includes(at(candidate.choices, sample.best))) return null;
  const [normal, hard] = [new Playouts(candidate, 'normal', seed), new Playouts(candidate, 'hard', seed)];
  return normal.confirms(sample.best, limit) && hard.confirms(sample.best, limit) ? hard : null;
}
