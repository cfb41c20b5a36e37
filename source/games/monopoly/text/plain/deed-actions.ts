import { OK, ok, type Result, refuse } from '../../../../core/result.ts';
import type { DeedAction } from '../../model/actions.ts';
import type { Table } from '../../model/table.ts';
import { checkAction, checkTiming } from '../../rules/checks.ts';
import { HOTEL, SHORT_GAME } from '../../rules/rule-sets.ts';
import { afterDeedAction } from '../../rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../squares/buyable-square.ts';
import { listDeedChoices } from './help.ts';
import { deedsMeant, readItems, tokensOf } from './items.ts';
import { matchSquareNames } from './square-names.ts';

/** The words that may come before a deed, as in "build a house on", "sell hotel" or "lift the mortgage on". */
const LEAD_IN = /^on |(?<=^|^\d+ )(?:(?:an?|one|the) )?(house|hotel|mortgage)s?\b(?: (?:on|at|from)\b)?/;

/** Reads the deeds that follow a verb such as `build`, and returns at least one action. */
export function readDeedActions(
  table: Table,
  seat: number,
  type: DeedAction['type'],
  subject: string,
): Result<DeedAction[]> {
  const [leadIn = '', noun] = (matchSquareNames(table.squares, subject).length === 0 && LEAD_IN.exec(subject)) || [];
  const items = readItems(table, tokensOf(subject.replace(leadIn, '')), () =>
    type === 'build' || type === 'sell'
      ? `to ${type} more than once you repeat the street or colour`
      : `${type} takes no amount`,
  );
  if (!items.ok) return items;
  const actions: DeedAction[] = [];
  for (const item of items.value) {
    const deeds = item.kind === 'name' ? deedsMeant(item, seat) : refuse(`${type} takes only the names of deeds`);
    if (!deeds.ok) return deeds;
    const due = nextInSet(type, deeds.value, actions);
    const needed = table.rules.shortGame ? SHORT_GAME.housesPerHotel : HOTEL - 1;
    const unready = due.find(({ houses }) => noun === 'hotel' && houses < (type === 'build' ? needed : HOTEL));
    if (unready?.owner === seat)
      return refuse(`${unready.name} ${type === 'build' ? `needs ${needed} houses before a hotel` : 'has no hotel'}`);
    actions.push(...due.map(({ index }) => ({ type, square: index })));
  }
  if (actions.length > 0) return ok(actions);
  const timely = checkTiming(table, seat, type);
  const choices = listDeedChoices(table, seat, type);
  if (!timely.ok) return timely;
  return refuse(choices === null ? `you cannot ${type} anything now` : `name a deed to ${type}: ${choices}`);
}

/** Checks that a seat may take all of a list of actions now, one after another. */
export function checkDeedActions(table: Table, seat: number, actions: readonly DeedAction[]): Result {
  let after = table;
  for (const [done, action] of actions.entries()) {
    const allowed = checkAction(after, seat, action);
    if (!allowed.ok) {
      const step = `step ${done + 1} of ${actions.length}, ${deedAt(table.squares, action.square).name}`;
      return done === 0
        ? allowed
        : refuse(`nothing was done, because ${step}, would be refused with "${allowed.reason}"`);
    }
    after = afterDeedAction(after, seat, action);
  }
  return OK;
}

/**
 * Returns the deeds of a set that a move on the whole set applies to, after the `earlier` actions of the same line.
 * Buildings go up or down by one even level.
 */
function nextInSet(type: DeedAction['type'], deeds: BuyableSquare[], earlier: readonly DeedAction[]): BuyableSquare[] {
  const levelOf = (deed: BuyableSquare): number =>
    (type === 'build' ? 1 : -1) * deed.buildings + earlier.filter(({ square }) => square === deed.index).length;
  const lowest = Math.min(...deeds.map(levelOf));
  const due = deeds.filter((deed) =>
    type === 'build' || type === 'sell' ? levelOf(deed) === lowest : deed.mortgaged === (type === 'unmortgage'),
  );
  return due.length > 0 ? due : deeds;
}
