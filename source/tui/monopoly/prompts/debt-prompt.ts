import { planRaisingCash } from '../../../bots/monopoly/classic/raising-cash.ts';
import { at } from '../../../core/lists.ts';
import { formatCount, formatList } from '../../../core/text.ts';
import { type DeedAction, formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import { maxPayment } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { oneLineName } from '../board/short-names.ts';
import type { BoardProps } from '../board-props.ts';
import type { Prompt } from './prompt.ts';

/**
 * Returns the choices of a player who owes more than they have in cash. Neither the suggested sales and mortgages nor
 * bankruptcy happen on a repeated Enter, since the first button only opens the deeds or asks a question.
 */
export function debtPrompt(props: BoardProps, seat: number, owed: number, raise: Choice): Prompt {
  const { snapshot, player, pages } = props;
  const { table } = snapshot.view;
  if (maxPayment(table, seat) < owed) {
    const bankrupt: Choice = { label: 'Go bankrupt', run: () => pages.bankrupt(seat) };
    return { rows: [[bankrupt], raise.refusal ? [] : [raise]], advice: 'Only a trade can save you.' };
  }
  const plan = planRaisingCash(table, seat, owed);
  const follow: Choice = {
    id: 'suggestion',
    label: `${labelFor(table, plan)}, pay`,
    run: () => player.run({ type: 'instruct', seat, moves: plan.map(formatMonopolyAction) }),
  };
  return { rows: [[{ ...raise, label: 'Raise by hand' }, follow], []], advice: describePlan(table, plan) };
}

function labelFor(table: Table, plan: readonly DeedAction[]): string {
  const sales = plan.filter(({ type }) => type === 'sell').length;
  if (sales > 0) return sales < plan.length ? 'Sell, mortgage' : `Sell ${formatCount(sales, 'building')}`;
  return `Mortgage ${plan.length > 1 ? `${plan.length} deeds` : oneLineName(table, at(plan, 0).square, 7)}`;
}

/** Describes the sales and mortgages that would cover a debt. */
function describePlan(table: Table, plan: readonly DeedAction[]): string {
  const places = (verb: DeedAction['type']): string =>
    formatList([
      ...new Set(plan.filter(({ type }) => type === verb).map(({ square }) => at(table.squares, square).name)),
    ]);
  const sales = plan.filter(({ type }) => type === 'sell').length;
  const steps = [
    ...(sales > 0 ? [`sell ${formatCount(sales, 'building')} on ${places('sell')}`] : []),
    ...(sales < plan.length ? [`mortgage ${places('mortgage')}`] : []),
  ];
  return `Suggestion: ${steps.join('; ')}.`;
}
