import { sum } from '../../core/lists.ts';
import { formatCount, money } from '../../core/text.ts';
import { currentRent, describeHolding } from '../../games/monopoly/describe.ts';
import { deedsOf, worthOf } from '../../games/monopoly/holdings.ts';
import type { Player } from '../../games/monopoly/player.ts';
import { seatToAct, type Table } from '../../games/monopoly/table.ts';
import {
  bold,
  columnsOf,
  dim,
  fit,
  joined,
  type Line,
  line,
  type Part,
  spread,
  styled,
  truncate,
} from '../text/line.ts';
import { seatColor, WARNING } from '../theme.ts';
import { bandColor, deedLabel, lettersOf, pieceOf } from './markers.ts';

const MIN_ENTRY_WIDTH = 14;

/** How many rows the strip of players takes at a width. */
export function stripRows({ players }: Table, width: number): number {
  return players.length <= 4 || players.length * (MIN_ENTRY_WIDTH + 2) <= width ? 1 : 2;
}

/** Every player's marker, name and cash, in one or two rows. */
export function playerStrip(table: Table, width: number): Line[] {
  const perRow = Math.ceil(table.players.length / stripRows(table, width));
  const cell = Math.floor(width / perRow);
  const hasPieces = table.players.every(
    (player) => columnsOf(line(player.name, player.piece, balance(player))) + 7 <= cell,
  );
  const entries = table.players.map((player, seat) => {
    const name = line(nameOf(table, seat), hasPieces && dim(`, ${player.piece}`));
    return fit(line(truncate(name, cell - 2 - columnsOf(balance(player))), ' ', balance(player)), cell);
  });
  return [line(...entries.slice(0, perRow)), line(...entries.slice(perRow))].slice(0, stripRows(table, width));
}

/** Two lines for each player: cash, then a swatch for each deed. */
export function playerPanel(table: Table, width: number): Line[] {
  return table.players.flatMap((player, seat) => {
    const swatches = deedsOf(table, seat).map((deed) => ({
      text: bandColor(deed) === undefined ? '●' : '■',
      color: bandColor(deed),
      dim: deed.mortgaged,
    }));
    const worth = !player.bankrupt && table.rules.score === 'worth' && dim(`worth ${money(worthOf(table, seat))}`);
    return [
      spread(line(nameOf(table, seat), dim(`, ${player.piece}`)), balance(player), width),
      spread(line('   ', swatches), worth, width),
    ];
  });
}

/** What each player owns, what it charges, and what it has earned them. */
export function holdingsLines(table: Table, width: number): Line[] {
  const row = (name: Part, state: string, rent: string, earned: string): Line =>
    line(fit(name, Math.min(32, width - 29)), fit(state, 10), fit(rent, 9, 'right'), fit(earned, 10, 'right'));
  return table.players.flatMap((player, seat) => {
    const deeds = deedsOf(table, seat);
    const facts = [
      balance(player),
      !player.bankrupt && `worth ${money(worthOf(table, seat))}`,
      player.jailCards.length > 0 && formatCount(player.jailCards.length, 'jail card'),
    ];
    return [
      joined([line(bold(nameOf(table, seat)), `, ${player.piece}`), ...facts], dim(' · ')),
      dim(deeds.length === 0 ? '   No deeds' : row(`   ${formatCount(deeds.length, 'deed')}`, '', 'Rent', 'Earned')),
      ...deeds.map((deed) =>
        row(line('   ', deedLabel(deed)), describeHolding(deed), currentRent(table, deed), money(deed.earned)),
      ),
      ...(deeds.length > 1 ? [bold(row('   In all', '', '', money(sum(deeds, ({ earned }) => earned))))] : []),
      [],
    ];
  });
}

function nameOf(table: Table, seat: number): Line {
  const isActor = seatToAct(table) === seat;
  return line(
    bold(isActor ? '❯' : ' '),
    pieceOf(lettersOf(table), seat),
    ' ',
    styled({ color: seatColor(seat), bold: isActor }, table.players[seat]?.name ?? ''),
  );
}

function balance({ cash, bankrupt, jailed }: Player): Line {
  if (bankrupt) return dim('out');
  return line(styled(cash < 0 ? WARNING : {}, money(cash)), jailed && styled(WARNING, ' jail'));
}
