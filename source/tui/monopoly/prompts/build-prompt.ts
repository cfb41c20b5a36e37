import { at, maxBy, range, stepFrom } from '../../../core/lists.ts';
import { OK } from '../../../core/result.ts';
import { asSentence } from '../../../core/text.ts';
import { type DeedAction, formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { setOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { seatToAct, type Table } from '../../../games/monopoly/model/table.ts';
import { checkDeedAction, checkTiming } from '../../../games/monopoly/rules/checks.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { currentRent } from '../../../games/monopoly/text/describe.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { oneLineName } from '../board/short-names.ts';
import type { Prompt } from './prompt.ts';
import type { BuildMode } from './use-build-mode.ts';

/** The number of houses that gives the best return, since rent rises most with the third house. */
const BEST_VALUE_HOUSES = 3;

/** The callbacks that the buttons of build mode use, and whether they are tapped. */
export interface BuildCallbacks {
  readonly isTouch: boolean;
  run(command: Command<'instruct'>): void;
  done(): void;
  /** Selects the "Done" button, so that a repeated key press cannot repeat a costly move such as selling a house. */
  selectDone(): void;
}

/**
 * Returns the buttons for building on, selling from or mortgaging the selected deed. Moves chosen out of turn may be
 * queued until they are legal.
 */
export function buildPrompt(building: BuildMode, callbacks: BuildCallbacks): Prompt {
  const { table, seat, deed, squares, advice, queuedMoves } = building;
  const timing = seat === seatToAct(table) ? checkTiming(table, seat, 'build') : OK;
  const choice = (label: string, moves: readonly DeedAction[], shown: BuyableSquare = deed): Choice => ({
    label,
    ...outcomeOf(table, seat, shown, moves, shown === deed ? 'Rent' : oneLineName(table, shown.index, 10)),
    run: () => callbacks.run({ type: 'instruct', seat, moves: moves.map(formatMonopolyAction) }),
  });
  const single = (label: string, type: DeedAction['type']): Choice => {
    const site = nextInTurn(table, seat, deed, type);
    const one = choice(label, [{ type, square: site.index }], site);
    const following = stepFrom(site.set, site.index, Number(type === 'build' && table.rules.colorSets));
    return andThen(one, () => building.pick(following));
  };
  const once = (one: Choice): Choice => andThen(one, callbacks.selectDone);

  const isStreet = deed instanceof PropertySquare;
  const addHouse = isStreet && timing.ok ? single('Build', 'build') : undefined;
  const removeHouse = isStreet && table.rules.dealing ? single('Sell', 'sell') : undefined;
  const lift: Choice = { ...single('Unmortgage', 'unmortgage'), ...(!timing.ok && refused(timing.reason)) };
  const mortgage = deed.mortgaged ? lift : single('Mortgage', 'mortgage');
  const { label, moves } = planSetBuilding(table, seat, deed);
  // The screen shows only the selected button's help text, and build mode starts with "Done" selected. Add the cost and
  // rent of the next house to the help for "Done", so that the player sees those figures straight away.
  const house =
    addHouse?.refusal === undefined && addHouse?.notes
      ? [callbacks.isTouch ? 'Next house' : '+ adds a house', ...addHouse.notes]
      : null;
  const notes = house ?? addHouse?.notes;
  const done: Choice = { id: 'done', label: 'Done', notes, run: callbacks.done };
  const next: Choice = {
    label: 'Next deed',
    notes,
    run: () => building.pick(stepFrom(squares, deed.index, 1)),
  };
  const cancel: Choice = {
    label: 'Cancel',
    run: () => callbacks.run({ type: 'instruct', seat, moves: [], replaces: true }),
  };
  const addToSet = addHouse && table.rules.colorSets && once({ ...choice(label, moves), id: 'set' });
  const others = [
    squares.length > 1 && next,
    table.rules.dealing && once({ ...mortgage, id: 'mortgage' }),
    queuedMoves > 0 && once(cancel),
  ];
  // On a touch screen, the buttons that only streets have come last, so that repeated taps on "Next deed" never land on
  // "Build" or "Sell". "Done" is in the toolbar there.
  const rows = callbacks.isTouch
    ? [others, [addHouse, removeHouse, addToSet]]
    : [
        [addHouse, addToSet, removeHouse],
        [done, ...others],
      ];
  return { rows: rows.map((row) => row.flatMap((one) => one || [])), first: done, advice, addHouse, removeHouse };
}

function andThen(choice: Choice, after: () => void): Choice {
  const run = (): void => {
    choice.run();
    after();
  };
  return { ...choice, run };
}

/**
 * Returns the deed that an action on the selected deed applies to. A set is built and sold evenly, so when the selected
 * street is ahead of the others, a house goes on the next street that is due, or comes off it.
 */
function nextInTurn(table: Table, seat: number, deed: BuyableSquare, type: DeedAction['type']): BuyableSquare {
  const set = setOf(table, deed);
  const isEven = table.rules.colorSets && (type === 'build' || type === 'sell');
  if (!isEven || set.some(({ owner }) => owner !== seat)) return deed;
  const fromSelected = set.map((_street, step) => stepFrom(set, deed, step));
  return maxBy(fromSelected, ({ houses }) => (type === 'build' ? -houses : houses)) ?? deed;
}

/** Returns the moves that build a colour set evenly up to three houses a street, or add one each if all have three. */
function planSetBuilding(table: Table, seat: number, deed: BuyableSquare): { label: string; moves: DeedAction[] } {
  const streets = setOf(table, deed).filter(({ owner }) => owner === seat);
  const houses = new Map(streets.map((street) => [street.index, street.buildings]));
  const levels = deed instanceof PropertySquare ? deed.levels : range(BEST_VALUE_HOUSES + 1);
  const level = Math.min(levels.length - 1, Math.max(BEST_VALUE_HOUSES, Math.min(...houses.values()) + 1));
  const moves: DeedAction[] = [];
  // Always return at least one build move, even if the colour set is fully built. The rules then reject that move, and
  // their reason is shown to the player to explain why nothing more can be built.
  do {
    const [square, count] = maxBy([...houses], ([, built]) => -built) ?? [deed.index, 0];
    houses.set(square, count + 1);
    moves.push({ type: 'build', square });
  } while (Math.min(...houses.values()) < level);
  return { label: levels[level] === HOTEL ? 'Hotels on set' : `Build set to ${level}`, moves };
}

/** Describes how building, selling or mortgaging would change a player's cash and rent, or why it is illegal. */
function outcomeOf(
  table: Table,
  seat: number,
  deed: BuyableSquare,
  moves: readonly DeedAction[],
  rentLabel: string,
): Pick<Choice, 'refusal' | 'notes' | 'amount'> {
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
  const isSoldDown = moves.length === 1 && deed.buildings - built.buildings > 1;
  return {
    amount: `${left < cash ? '' : '+'}${money(table, Math.abs(left - cash))}`,
    notes: [
      `${left < cash ? 'Costs' : 'Brings'} ${money(table, Math.abs(left - cash))}`,
      `${rentLabel} ${currentRent(table, deed)} → ${currentRent(after, built)}`,
      `Leaves ${money(table, left)}`,
      ...(isSoldDown ? ['The bank is short of houses, so the whole set is sold down'] : []),
    ],
  };
}

function refused(reason: string): Pick<Choice, 'refusal' | 'notes' | 'amount'> {
  return { refusal: reason, amount: undefined, notes: [asSentence(reason)] };
}
