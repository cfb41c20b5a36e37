import { at } from '../../core/lists.ts';
import { capitalize, money } from '../../core/text.ts';
import { describeRound } from '../../games/monopoly/describe.ts';
import type { MonopolyEvent } from '../../games/monopoly/events.ts';
import { raisableCash } from '../../games/monopoly/holdings.ts';
import { DECK_NAMES, describeOffer, isSelfExplanatory, partyName } from '../../games/monopoly/narration.ts';
import { phaseOf, seatToAct, type Table } from '../../games/monopoly/table.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { paragraph, toHeight } from '../text/block.ts';
import { bold, columnsOf, dim, joined, type Line, line, spread, styled } from '../text/line.ts';
import { PALETTE, seatColor, WARNING } from '../theme.ts';
import { deedLines } from './deed-lines.ts';
import { lettersOf, pieceOf } from './markers.ts';

/** What the middle of the ring shows above the choices. */
export interface Centre {
  readonly snapshot: MatchSnapshot;
  readonly table: Table;
  /** The events of the latest roll, if it is recent. */
  readonly roll: readonly MonopolyEvent[];
  readonly focus: number;
  /** Whether the player has moved the focus, and so wants the deed more than the situation. */
  readonly isInspecting: boolean;
  /** What the selected bid would leave. */
  readonly note: string;
}

/** The round and the dice, what is going on, and a deed: as much of these as fits, in exactly this many lines. */
export function centreLines(centre: Centre, width: number, height: number): Line[] {
  const { snapshot, table, focus, isInspecting } = centre;
  const situation = isInspecting ? [] : situationLines(centre, width);
  const deed = deedLines(table, at(table.squares, focus), width);
  const { kind } = phaseOf(table);
  const wantsDeed = isInspecting || (kind !== 'pay' && kind !== 'trade');
  const [shortGoal] = snapshot.goal.split(/[;:]/);
  const goal = dim(snapshot.goal.length <= width ? snapshot.goal : `${shortGoal}.`);

  const body = [...situation, ...(wantsDeed ? deed : [])];
  if (height >= body.length + 5)
    return toHeight(
      [
        header(centre, width),
        goal,
        [],
        ...situation,
        ...(situation.length > 0 ? [[]] : []),
        ...(wantsDeed ? deed : []),
      ],
      height,
    );
  return toHeight(
    [header(centre, width), ...(height >= body.length + 2 || situation.length === 0 ? [goal] : []), ...body],
    height,
  );
}

function header({ table, roll, snapshot }: Centre, width: number): Line {
  const actor = seatToAct(table);
  const rolled = roll.find((event) => event.type === 'rolled');
  const dice =
    rolled !== undefined &&
    line(' ', pieceOf(lettersOf(table), rolled.seat), bold(` [${rolled.dice[0]}][${rolled.dice[1]}]`));
  const who =
    actor === null
      ? bold('Game over')
      : styled(
          { color: seatColor(actor), bold: true, inverse: snapshot.isMyTurn },
          snapshot.isMyTurn ? ` ${partyName(table, actor)} ` : partyName(table, actor),
        );
  const full = joined([describeRound(table), who], dim(' · '));
  const short = line(describeRound(table).replace('Round ', 'R').replace(' of ', '/'), ' ', who);
  return spread(columnsOf(full) + columnsOf(dice) <= width ? full : short, dice, width);
}

function situationLines({ table, roll, note }: Centre, width: number): Line[] {
  const phase = phaseOf(table);
  const letters = lettersOf(table);
  if (phase.kind === 'auction') {
    const lead = phase.leader === null ? 'no bid yet' : `${partyName(table, phase.leader)} bids ${money(phase.bid)}`;
    return [
      line(styled(WARNING, 'Auction: '), bold(lead)),
      spread(
        line(
          dim('Still in: '),
          phase.bidders.map((seat) => pieceOf(letters, seat)),
        ),
        note,
        width,
      ),
    ];
  }
  if (phase.kind === 'trade') return paragraph(describeOffer(table, phase.offer), width);
  if (phase.kind === 'pay' && phase.from !== null) {
    const { name, cash } = at(table.players, phase.from);
    return [
      ...paragraph(`${name} owes ${partyName(table, phase.to)} ${money(phase.amount)}.`, width, WARNING),
      ...paragraph(
        `Cash is ${money(cash)}. Selling and mortgaging can raise ${money(raisableCash(table, phase.from))}.`,
        width,
      ),
    ];
  }
  const card = roll.findLast((event) => event.type === 'drew');
  if (card === undefined) return [];
  const color = card.deck === 'chance' ? PALETTE.orange : PALETTE.blue;
  const meaning = isSelfExplanatory(card) ? '' : ` ${capitalize(card.meaning)}.`;
  const text = `${DECK_NAMES[card.deck]}: ${card.card.replace(/\.$/, '')}.`;
  const whole = paragraph(text + meaning, width - 1, { bold: true });
  const lines =
    whole.length <= 2 ? whole : paragraph(`${DECK_NAMES[card.deck]}: ${card.meaning}.`, width - 1, { bold: true });
  return lines.map((row) => line({ text: '▌', color }, styled({ color }, row)));
}
