import { at } from '../../source/core/lists.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { deedsOf, setOf } from '../../source/games/monopoly/model/holdings.ts';
import { type MonopolyView, phaseOf, type Table } from '../../source/games/monopoly/model/table.ts';
import { Monopoly } from '../../source/games/monopoly/rules/monopoly.ts';
import { deedAt } from '../../source/games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../source/games/monopoly/squares/property-square.ts';
import { type Bot, botOf } from '../../source/match/bot-loop.ts';
import { stateAs } from './games.ts';
import { type Effort, playSitting, type Sitting } from './sittings.ts';

/** The round by whose end a first game should have come to sets and houses. */
const EARLY_ROUND = 8;

/** A stand-in for a newcomer who plays sensibly. */
export const SENSIBLE: Bot = botOf(monopolyClassic, 'normal');

/** A player who buys every deed that they land on and can pay for, and never bids, trades or builds. */
export const ROLLS_AND_BUYS: Bot = {
  *choose(view: MonopolyView, random) {
    const { table } = view;
    const phase = phaseOf(table);
    const plain = (type: string) => ({ action: { type }, explain: () => 'It only rolls and buys.' });
    if (phase.kind === 'purchase')
      return plain(deedAt(table.squares, phase.square).price <= at(table.players, 0).cash ? 'buy' : 'pass');
    if (phase.kind === 'auction') return plain('pass');
    if (phase.kind === 'end' || phase.kind === 'roll') return plain(phase.kind);
    return yield* SENSIBLE.choose(view, random);
  },
};

/** What happened in one game of classic Monopoly, as seen by the person in its first seat. */
export interface FirstGameResult extends Effort {
  /** The person's share of the win. */
  readonly won: number;
  readonly isBuiltEarly: boolean;
  readonly isBuilt: boolean;
  readonly hasSetOrSwapEarly: boolean;
  /** Whether a bot was dealt a whole colour set. */
  readonly startsBehind: boolean;
}

/** Plays one game of classic Monopoly, and reports what a newcomer would have met in it. */
export function playFirstGame(sitting: Omit<Sitting, 'game'>, seed: string): FirstGameResult {
  const { states, ...effort } = playSitting({ ...sitting, game: monopolyClassic }, seed);
  const games = states.map((state) => stateAs(Monopoly, state));
  const tables = games.map(({ table }) => table);
  const early = tables.filter(({ round }) => round <= EARLY_ROUND);
  const { winners } = monopolyClassic.rules.status(at(games, games.length - 1));
  return {
    won: winners.includes(0) ? 1 / winners.length : 0,
    isBuiltEarly: early.some(hasHouse),
    isBuilt: tables.some(hasHouse),
    hasSetOrSwapEarly: early.some(hasSetOrSwap),
    startsBehind: sitting.bots.some((_level, bot) =>
      ownersOfSets(at(tables, 0), bot + 1).some(({ size }) => size === 1),
    ),
    ...effort,
  };
}

function hasHouse({ squares }: Table): boolean {
  return squares.some((square) => square instanceof PropertySquare && square.houses > 0);
}

/** Whether the person has a colour set, or could swap a deed for all the rest of one with a single rival. */
function hasSetOrSwap(table: Table): boolean {
  const deeds = deedsOf(table, 0);
  const hasDeedToGive = deeds.some(({ set }) => set[0] !== deeds[0]?.set[0]);
  return ownersOfSets(table, 0).some((owners) => !owners.has(null) && owners.size <= (hasDeedToGive ? 2 : 1));
}

/** Returns the owners of each colour set in which a seat has a street. The bank is null. */
function ownersOfSets(table: Table, seat: number): Set<number | null>[] {
  return deedsOf(table, seat)
    .filter((deed) => deed instanceof PropertySquare)
    .map((street) => new Set(setOf(table, street).map(({ owner }) => owner)));
}
