import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount } from '../../../core/text.ts';
import type { EffectOf, Offer } from '../../../games/monopoly/model/effects.ts';
import { raisableCash } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { maxJailRolls } from '../../../games/monopoly/rules/rule-sets.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { nameOfDeck } from '../../../games/monopoly/text/describe.ts';
import { isSelfExplanatory, partyName } from '../../../games/monopoly/text/narration.ts';
import { describeTradeSide } from '../../../games/monopoly/trade/trade-words.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor, type Theme } from '../../theme.ts';
import type { DrawnCard } from '../animation/animation.ts';
import { squareColor, squareEmblem } from '../board/square-style.ts';
import { DeedCard } from './deed-card.tsx';
import { type CardText, TextCard } from './text-card.tsx';

interface Props extends BoxSize {
  readonly table: Table;
  readonly square: number;
  readonly drawn: DrawnCard | undefined;
  /** Whether the board's centre shows a pending debt, trade offer or jail stay instead of the highlighted square. */
  readonly showsDecision: boolean;
}

/**
 * Renders the information box in the centre of the Monopoly board, which is styled as a card. The box shows a decision
 * to be made, such as a debt, or a drawn Chance or Community Chest card, or details of the highlighted square.
 */
export const CenterCard = memo(function CenterCard(props: Props): ReactElement {
  const { table, square: index, drawn, showsDecision, ...size } = props;
  const theme = useTheme();
  const phase = phaseOf(table);
  const square = at(table.squares, index);
  if (showsDecision && phase.kind === 'pay' && phase.from !== null)
    return <TextCard {...debtCard(table, phase.from, phase, theme)} {...size} />;
  if (showsDecision && phase.kind === 'trade') return <TextCard {...offerCard(table, phase.offer, theme)} {...size} />;
  if (drawn !== undefined) return <TextCard {...drawnCard(table, drawn, theme)} {...size} />;
  if (showsDecision && square.role === 'jail' && at(table.players, table.turn).jailed)
    return <TextCard {...jailCard(table, theme)} {...size} />;
  if (square instanceof BuyableSquare) return <DeedCard table={table} deed={square} {...size} />;
  return <TextCard {...squareCard(table, square, theme)} {...size} />;
});

/** Returns the content of the on-screen box that describes a square that cannot be bought, such as GO or a tax. */
function squareCard(table: Table, square: Square, theme: Theme): CardText {
  const picture = square instanceof TaxSquare ? money(table, square.amount) : squareEmblem(square);
  return { color: squareColor(theme, square), title: square.name, picture, text: describeEffect(table, square) };
}

/** Returns a drawn Chance or Community Chest card, with its effect spelled out if the card's own text is unclear. */
function drawnCard(table: Table, drawn: DrawnCard, { hues }: Theme): CardText {
  const isChance = drawn.deck === 'chance';
  return {
    color: isChance ? hues.orange : hues.blue,
    title: nameOfDeck(table, drawn.deck),
    picture: isChance ? '?' : '◆',
    text: drawn.card,
    emphasis: isSelfExplanatory(drawn) ? '' : `${capitalize(drawn.meaning)}.`,
    footer: `for ${partyName(table, drawn.seat)}`,
  };
}

/** Returns the content of the on-screen box that appears when a player owes more than they have in cash. */
function debtCard(table: Table, seat: number, { to, amount }: EffectOf<'pay'>, { hues }: Theme): CardText {
  const { name, cash } = at(table.players, seat);
  return {
    color: hues.red,
    title: 'Debt',
    picture: money(table, amount),
    text: `${name} owes ${partyName(table, to)} ${money(table, amount)}.`,
    emphasis: `${money(table, amount - cash)} short`,
    footer: `Can raise ${money(table, raisableCash(table, seat))}`,
  };
}

/** Returns the content of the on-screen box that tells a jailed player how they can get out of jail. */
function jailCard(table: Table, { hues }: Theme): CardText {
  const { players, turn, rules } = table;
  const { name, jailRolls } = at(players, turn);
  return {
    color: hues.blue,
    title: 'In jail',
    picture: 'JAIL',
    text: rules.jailBreaks
      ? `${name} gets out by a double, a card or ${money(table, rules.jailFine)}.`
      : `${name} misses a turn.`,
    footer: rules.jailBreaks ? `${formatCount(maxJailRolls(rules) - jailRolls, 'roll')} left` : '',
  };
}

/** Returns the content of the on-screen box that shows a trade offer that is awaiting an answer. */
function offerCard(table: Table, { from, to, give, get }: Offer, theme: Theme): CardText {
  return {
    color: seatColor(theme, from),
    caption: 'Trade',
    title: `${partyName(table, from)} offers`,
    text: `${describeTradeSide(table, give)} for ${describeTradeSide(table, get)}`,
    footer: `to ${partyName(table, to)}`,
  };
}

function describeEffect(table: Table, square: Square): string {
  const { rules, pot } = table;
  if (square instanceof TaxSquare) return `Landing here costs ${money(table, square.amount)}.`;
  switch (square.role) {
    case 'go':
      return `It pays ${money(table, rules.salary)} for passing${rules.doubleGo ? `, ${money(table, 2 * rules.salary)} for landing` : ' or landing'}.`;
    case 'jail':
      return rules.jailBreaks
        ? `Visiting is free. Inmates leave by a double, a card or ${money(table, rules.jailFine)}.`
        : 'Visiting is free. Inmates miss one turn.';
    case 'go-to-jail':
      return 'Landing here leads to Jail, with no salary.';
    case 'chance':
    case 'community':
      return 'Whoever lands here draws a card.';
    case 'parking':
      if (rules.jackpot) return `Landing here wins the jackpot, now ${money(table, pot)}.`;
      return rules.freeParking > 0 ? `Landing here pays ${money(table, rules.freeParking)}.` : 'Nothing happens here.';
    default:
      return 'Nothing happens here.';
  }
}
