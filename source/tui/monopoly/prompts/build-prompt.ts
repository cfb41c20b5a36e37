import { at, maxBy } from '../../../core/lists.ts';
import { OK } from '../../../core/result.ts';
import { asSentence } from '../../../core/text.ts';
import { type DeedAction, formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { setOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { seatToAct, type Table } from '../../../games/monopoly/model/table.ts';
import { checkDeedAction, checkTiming } from '../../../games/monopoly/rules/checks.ts';
import { HOTEL } from '../../../games/monopoly/rules/rules.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { currentRent } from '../../../games/monopoly/text/describe.ts';
import type { Command } from '../../../lobby/protocol/client.ts';
import type { Choice } from '../../components/controls/choices.ts';
import type { Prompt } from './turn-prompt.ts';
import type { BuildMode } from './use-build-mode.ts';

/** Rent jumps most at the third house. */
const BEST_VALUE_HOUSES = 3;

/** What the choices of building can do. */
export interface BuildCallbacks {
  run(command: Command<'instruct'>): void;
  done(): void;
  /** Puts the cursor on "Done", after a choice that a repeated key would make again at a cost. */
  selectDone(): void;
}

/** What a seat can do with one of its deeds, and the moves that would cover its debt. Out of turn, they may have to wait. */
export function buildPrompt({ table, seat, deed, plan, queuedMoves }: BuildMode, callbacks: BuildCallbacks): Prompt {
  const timing = seat === seatToAct(table) ? checkTiming(table, seat, 'build') : OK;
  const choice = (label: string, moves: readonly DeedAction[]): Choice => ({
    label,
    ...outcomeOf(table, seat, deed, moves),
    run: () => callbacks.run({ type: 'instruct', seat, moves: moves.map(formatMonopolyAction) }),
  });
  const single = (label: string, type: DeedAction['type']): Choice => choice(label, [{ type, square: deed.index }]);
  const once = (one: Choice): Choice => ({
    ...one,
    run: () => {
      one.run();
      callbacks.selectDone();
    },
  });
  const isStreet = deed instanceof PropertySquare;
  const addHouse = isStreet && timing.ok ? single('Build', 'build') : undefined;
  const removeHouse = isStreet && table.rules.dealing ? single('Sell', 'sell') : undefined;
  const lift: Choice = { ...single('Lift', 'unmortgage'), ...(!timing.ok && refused(timing.reason)) };
  const mortgage = deed.mortgaged ? lift : single('Mortgage', 'mortgage');
  const { label, moves } = planSetBuilding(table, seat, deed);
  const suggestion = choice('Follow the suggestion', plan);
  // The cursor opens on "Done", so that is where a player first reads what a house would bring.
  const house = addHouse?.refusal === undefined ? addHouse?.notes : undefined;
  const done: Choice = {
    id: 'done',
    label: plan.length > 0 ? 'Not yet' : 'Done',
    notes:
      plan.length > 0
        ? ['↓ and Enter follow the suggestion']
        : house
          ? ['+ adds a house', ...house]
          : ['←→ picks a deed', ...(addHouse?.notes ?? [])],
    run: callbacks.done,
  };

  const cancel: Choice = {
    label: 'Cancel',
    run: () => callbacks.run({ type: 'instruct', seat, moves: [], replaces: true }),
  };

  const rows = [
    plan.length > 0 ? [{ ...suggestion, notes: suggestion.notes?.slice(0, 1) }] : [],
    [
      ...(addHouse ? [addHouse, once({ ...choice(label, moves), id: 'set' })] : []),
      ...(removeHouse ? [removeHouse] : []),
    ],
    [
      ...(table.rules.dealing ? [once({ ...mortgage, id: 'mortgage' })] : []),
      ...(queuedMoves > 0 ? [once(cancel)] : []),
      done,
    ],
  ];
  return { rows: rows.filter((row) => row.length > 0), addHouse, removeHouse };
}

/** The moves that bring a seat's streets of a set evenly up to three houses, or to the next level past that. */
function planSetBuilding(table: Table, seat: number, deed: BuyableSquare): { label: string; moves: DeedAction[] } {
  const streets = setOf(table, deed).filter(({ owner }) => owner === seat);
  const houses = new Map(streets.map((street) => [street.index, street.houses]));
  const most = deed instanceof PropertySquare ? deed.maxHouses : BEST_VALUE_HOUSES;
  const level = Math.min(most, Math.max(BEST_VALUE_HOUSES, Math.min(...houses.values()) + 1));
  const moves: DeedAction[] = [];
  // A set that is fully built gets one move all the same, whose refusal says why.
  do {
    const [square, count] = maxBy([...houses], ([, built]) => -built) ?? [deed.index, 0];
    houses.set(square, count + 1);
    moves.push({ type: 'build', square });
  } while (Math.min(...houses.values()) < level);
  return { label: level === HOTEL ? 'Hotels on set' : `Build set to ${level}`, moves };
}

/** What some moves would do to a seat's cash and to a deed's rent, or why they cannot all be made. */
function outcomeOf(
  table: Table,
  seat: number,
  deed: BuyableSquare,
  moves: readonly DeedAction[],
): Pick<Choice, 'refusal' | 'notes'> {
  const { cash } = at(table.players, seat);
  const cost = moves.length * (deed instanceof PropertySquare ? deed.houseCost : 0);
  let after = table;
  for (const move of moves) {
    const { reason } = checkDeedAction(after, seat, move);
    const isTooDear = after !== table && move.type === 'build' && cost > cash;
    if (reason !== undefined)
      return refused(isTooDear ? `that costs ${money(table, cost)}, and you have ${money(table, cash)}` : reason);
    after = afterDeedAction(after, seat, move);
  }
  const left = at(after.players, seat).cash;
  const built = deedAt(after.squares, deed.index);
  const isSoldDown = moves.length === 1 && deed.houses - built.houses > 1;
  return {
    notes: [
      `${left < cash ? 'Costs' : 'Brings'} ${money(table, Math.abs(left - cash))}`,
      `Rent ${currentRent(table, deed)} → ${currentRent(after, built)}`,
      `Leaves ${money(table, left)}`,
      ...(isSoldDown ? ['The bank is short of houses, so the whole set is sold down'] : []),
    ],
  };
}

function refused(reason: string): Pick<Choice, 'refusal' | 'notes'> {
  return { refusal: reason, notes: [asSentence(reason)] };
}
