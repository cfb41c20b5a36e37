import { at } from '../../../core/lists.ts';
import { formatMonopolyAction, type MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { deedsOf, manageableDeedsOf, ownsColorSet, raisableCash } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { checkAction, checkDeedAction } from '../../../games/monopoly/rules/checks.ts';
import { hasNewBuildingSite } from '../../../games/monopoly/rules/routine-moves.ts';
import { isLastJailRoll } from '../../../games/monopoly/rules/rule-sets.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import type { OpenOffer } from '../../../games/monopoly/trade/offers.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { oneLineName } from '../board/short-names.ts';
import type { BoardProps } from '../board-props.ts';
import { debtPrompt } from './debt-prompt.ts';
import type { Prompt } from './prompt.ts';
import { squarePrompt } from './square-prompt.ts';
import type { SquareChoice } from './use-square-choice.ts';

/** The UI state, such as the square being inspected, that helps to decide which buttons a player is offered. */
export interface TurnContext {
  /** The index of the square that the cursor is on, or null while the cursor is on the buttons. */
  readonly inspected: number | null;
  /** The trade offer that is waiting for the player's answer, if any. */
  readonly offer: OpenOffer | undefined;
  /** Whether a move that needs no decision, such as ending the turn, is about to be made for the player. */
  readonly isRoutine: boolean;
  readonly squareChoice: SquareChoice | null;
}

/** Returns a player's choices outside an auction, in or out of turn, each with its cost or why it is unavailable. */
export function turnPrompt(props: BoardProps, seat: number, context: TurnContext): Prompt {
  const { inspected, offer, isRoutine, squareChoice } = context;
  const { snapshot, pages } = props;
  const { submit, seats } = props.player;
  const { table } = snapshot.view;
  const phase = phaseOf(table);
  const { cash, jailed, jailCards } = at(table.players, seat);
  const { dealing, auctions } = table.rules;
  const move = (label: string, action: MonopolyAction, cost?: number): Choice => ({
    label,
    id: action.type,
    notes:
      cost === undefined
        ? []
        : [cost > cash ? `${money(table, cost - cash)} short` : `Leaves ${money(table, cash - cost)}`],
    refusal: checkAction(table, seat, action).reason,
    run: () => submit(formatMonopolyAction(action)),
  });

  const square = table.squares[inspected ?? -1];
  const owner = square instanceof BuyableSquare ? square.owner : null;
  // If the deed being inspected belongs to another player at the same keyboard, the "Build" button acts for its owner.
  const builder = dealing && owner !== null && seats.includes(owner) ? owner : seat;
  const build: Choice = {
    id: 'build',
    label: buildLabel(table, builder),
    refusal:
      manageableDeedsOf(table, builder).length > 0 ? undefined : `you own no ${dealing ? 'deeds' : 'streets'} yet`,
    run: () => pages.build(builder, inspected),
  };
  const trade: Choice = {
    id: 'trade',
    label: owner === null ? 'Trade' : 'Trade it',
    run: () => pages.trade(seat, owner === null ? null : inspected),
  };
  const read = offer === undefined ? [] : [{ label: 'See the offer', run: () => pages.readOffer(offer.offer) }];
  const dealingKeys = dealing && { trade: (owner === null && offer?.offer.to === seat && read[0]) || trade };
  const deedRow = dealing ? [build, trade] : [build];

  if (!snapshot.isMyTurn)
    return dealing
      ? { rows: [[...props.controls.waiting, ...read], deedRow], build, ...dealingKeys }
      : { rows: [props.controls.waiting, []] };
  if (squareChoice?.picked) return { ...squarePrompt(props, squareChoice, squareChoice.picked, read), ...dealingKeys };
  switch (phase.kind) {
    case 'purchase': {
      const { price } = deedAt(table.squares, phase.square);
      // While the cursor is on another square, the Buy button names the deed for sale, in about the same width.
      const isElsewhere = inspected !== null && inspected !== phase.square;
      const buy = move(
        `Buy ${isElsewhere ? oneLineName(table, phase.square, 9) : `for ${money(table, price)}`}`,
        { type: 'buy' },
        price,
      );
      const pass = move(auctions ? 'Auction it' : 'Pass', { type: 'pass' });
      const raise = dealing ? raiseCashChoice(props, seat, inspected) : undefined;
      return {
        rows: [[buy, pass, ...read], raise ? [...(raise.refusal ? [] : [raise]), trade] : []],
        buy,
        pass,
        build: raise,
        ...dealingKeys,
      };
    }
    case 'pay': {
      const raise = raiseCashChoice(props, seat, inspected);
      const { rows, advice } = debtPrompt(props, seat, phase.amount, raise);
      const [answers = [], others = []] = rows;
      return {
        rows: [
          [...answers, ...read],
          [...others, trade],
        ],
        advice,
        build: raise,
        ...dealingKeys,
      };
    }
    case 'trade':
      return { rows: [[...read, move('Reject it', { type: 'reject' })], []], ...dealingKeys };
    case 'end': {
      const notes = hasNewBuildingSite(table, seat, snapshot.log) ? ['You can build before the others roll'] : [];
      const end = { ...move('End the turn', { type: 'end' }), notes };
      // The lobby may end the turn by itself while this command is on its way, which is no reason for a warning.
      const run = (): void => props.player.send({ type: 'move', move: 'end', moveNumber: snapshot.moveNumber });
      const rows = [[isRoutine ? { ...end, label: 'Ending the turn…', run } : end, ...read], deedRow];
      return { rows, build, ...dealingKeys };
    }
    default: {
      const jailChoices = [
        move(`Pay ${money(table, table.rules.jailFine)}`, { type: 'pay' }, table.rules.jailFine),
        ...(jailCards.length > 0 ? [move('Use card', { type: 'card' })] : []),
      ];
      const isLast = isLastJailRoll(table.rules, at(table.players, seat));
      const notes = isLast ? [`If it fails, pay ${money(table, table.rules.jailFine)} and move`] : [];
      const roll = { ...move(rollLabel(table), { type: 'roll' }), notes };
      return { rows: [[roll, ...(jailed ? jailChoices : []), ...read], deedRow], build, ...dealingKeys };
    }
  }
}

/** Returns the choice that opens build mode so that a player can raise cash by selling or mortgaging. */
export function raiseCashChoice({ snapshot, pages }: BoardProps, seat: number, square: number | null): Choice {
  return {
    label: 'Raise cash',
    refusal: raisableCash(snapshot.view.table, seat) > 0 ? undefined : 'you have nothing left to sell or mortgage',
    run: () => pages.build(seat, square),
  };
}

/** Names the button that opens a player's deeds. A turn does not stop for building, so `▲` shows when they can. */
function buildLabel(table: Table, seat: number): string {
  const deeds = deedsOf(table, seat);
  if (deeds.some(({ index }) => checkDeedAction(table, seat, { type: 'build', square: index }).ok)) return 'Build ▲';
  return table.rules.dealing && deeds.length > 0 && !ownsColorSet(table, seat) ? 'Mortgage' : 'Build';
}

function rollLabel({ doubles, players, turn }: Table): string {
  const { jailed, hasSpeedDie } = at(players, turn);
  if (jailed) return 'Roll for a double';
  if (doubles > 0) return 'Roll again';
  return hasSpeedDie ? 'Roll three dice' : 'Roll the dice';
}
