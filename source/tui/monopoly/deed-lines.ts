import { landingOdds } from '../../bots/monopoly/shared/landing-odds.ts';
import { at } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { currentRent, describeHolding, nameOfSet, rentSchedule } from '../../games/monopoly/describe.ts';
import { partyName } from '../../games/monopoly/narration.ts';
import { JAIL_FINE, SALARY } from '../../games/monopoly/rules.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../games/monopoly/squares/tax-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { paragraph, toHeight } from '../text/block.ts';
import { bold, columnsOf, dim, fit, joined, type Line, line, type Part, styled } from '../text/line.ts';
import { seatColor } from '../theme.ts';
import { bandColor } from './markers.ts';

/** A square's deed in four lines, the least important last. */
export function deedLines(table: Table, square: Square, width: number): Line[] {
  const odds = `${(100 * at(landingOdds(table), square.index)).toFixed(1)}% of rolls`;
  if (!(square instanceof BuyableSquare)) {
    return [bold(square.name), ...toHeight(paragraph(purposeOf(table, square), width), 2), dim(`Landed on by ${odds}`)];
  }
  const status =
    square.owner === null
      ? money(square.price)
      : styled({ color: seatColor(square.owner) }, partyName(table, square.owner));
  const set = styled({ color: bandColor(square) }, nameOfSet(square));
  const cost = square instanceof PropertySquare && `house ${money(square.houseCost)}`;
  const state =
    square.owner === null ? 'For sale' : square.mortgaged ? 'Mortgaged' : `Rent ${currentRent(table, square)}`;
  return [
    widest(width, [bold(square.name), set, status], [bold(square.name), status]),
    ...rentTable(table, square, width),
    dim(
      widest(
        width,
        [state, describeHolding(square).replace('mortgaged', ''), cost, odds],
        [state, cost, odds],
        [state, odds],
      ),
    ),
  ];
}

/** The first list of parts that fits, or else the last. */
function widest(width: number, ...versions: readonly (readonly Part[])[]): Line {
  const lines = versions.map((parts) => joined(parts, dim(' · ')));
  return lines.find((version) => columnsOf(version) <= width) ?? at(lines, lines.length - 1);
}

function rentTable(table: Table, deed: BuyableSquare, width: number): Line[] {
  const { by, steps, rents, timesRoll } = rentSchedule(deed, table.rules);
  if (timesRoll && rents.length === 1) return [line(`Rent is ${rents[0]} times the roll.`), []];
  const figures = rents.map((rent, place) => (timesRoll ? `${rent}x roll` : place === 0 ? `$${rent}` : String(rent)));
  const current =
    deed.owner === null
      ? -1
      : deed instanceof PropertySquare
        ? deed.houses
        : deed.ownedInSet(table.squares, deed.owner) - 1;
  const gap = figures.join('  ').length + 8 <= width ? 2 : 1;
  const labelWidth = figures.join(' ').length + 7 <= width ? 6 : 0;
  const row = (label: string, cells: readonly string[]): Line =>
    line(
      labelWidth > 0 && dim(fit(label, labelWidth)),
      ...cells.map((text, place) =>
        fit({ text, bold: place === current, underline: place === current }, at(figures, place).length + gap, 'right'),
      ),
    );
  return [row('Rent', figures), row(by, steps)];
}

function purposeOf({ rules, pot }: Table, square: Square): string {
  if (square instanceof TaxSquare) return `Pay ${money(square.amount)}.`;
  switch (square.role) {
    case 'go':
      return `Collect ${money(SALARY)} for passing${rules.doubleGo ? `, ${money(2 * SALARY)} for landing` : ' or landing'}.`;
    case 'jail':
      return rules.jailBreaks
        ? `Visiting is free. Inmates leave by a double, a card or ${money(JAIL_FINE)}.`
        : 'Visiting is free. Inmates miss one turn.';
    case 'go-to-jail':
      return 'Go straight to Jail, without the salary from GO.';
    case 'chance':
    case 'community':
      return 'Draw a card.';
    case 'parking':
      if (rules.jackpot) return `Collect the jackpot, now ${money(pot)}.`;
      return rules.freeParking > 0 ? `Collect ${money(rules.freeParking)}.` : 'Nothing happens here.';
    default:
      return 'Nothing happens here.';
  }
}
