import { type ReactElement, useMemo, useState } from 'react';
import { planRaisingCash } from '../../bots/monopoly/classic/raising-cash.ts';
import { at, wrapAround } from '../../core/lists.ts';
import { asSentence, formatCount, formatList, money } from '../../core/text.ts';
import { DEED_VERBS, type DeedAction, formatMonopolyAction } from '../../games/monopoly/actions.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import { currentRent, describeHolding, describeRents } from '../../games/monopoly/describe.ts';
import { bankSupply, portfolioOf, raisableCash } from '../../games/monopoly/holdings.ts';
import { partyName } from '../../games/monopoly/narration.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { phaseOf, type Table } from '../../games/monopoly/table.ts';
import { type Choice, choose, drawChoice } from '../components/choices.ts';
import { menuWidth } from '../components/menu.tsx';
import { Page } from '../components/page.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { paragraph, toHeight, windowed } from '../text/block.ts';
import { bold, dim, fit, type Line, line, spread, styled } from '../text/line.ts';
import { ACCENT, ADVICE, WARNING } from '../theme.ts';
import type { DecisionProps } from './decision-props.ts';
import { deedLabel } from './markers.ts';
import { describeOutcome } from './outcomes.ts';

const VERB_LABELS = { build: 'Build', sell: 'Sell', mortgage: 'Mortgage', unmortgage: 'Lift' } as const;

/** One screen to build, sell, mortgage and lift. While there is a debt, it shows that and suggests how to cover it. */
export function PortfolioScreen({ game, seat, snapshot, submit, onHint, onClose }: DecisionProps): ReactElement {
  const { table } = snapshot.view;
  const { columns, rows } = useViewport();
  const width = menuWidth(columns);
  const phase = phaseOf(table);
  const { name, cash } = at(table.players, seat);
  const deeds = portfolioOf(table, seat);
  const verbs = DEED_VERBS.filter((verb) => {
    const isRaising = verb === 'sell' || verb === 'mortgage';
    return phase.kind === 'roll' || phase.kind === 'end' ? table.rules.dealing || verb === 'build' : isRaising;
  });
  const owed = phase.kind === 'pay' ? phase.amount : 0;
  const plan = useMemo(
    () => (owed > 0 && cash + raisableCash(table, seat) >= owed ? planRaisingCash(table, seat, owed) : []),
    [table, seat, owed, cash],
  );

  const choicesFor = (deed: BuyableSquare): Choice[] =>
    verbs.map((type) => {
      const action = { type, square: deed.index };
      return {
        label: VERB_LABELS[type],
        refusal: checkAction(table, seat, action).reason,
        run: () => submit(formatMonopolyAction(action)),
      };
    });
  // Above the deeds stands the suggestion, if there is one, and below them the way out.
  const suggestion: Choice[] =
    plan.length > 0 ? [{ label: 'Follow the suggestion', run: () => submit(...plan.map(formatMonopolyAction)) }] : [];
  const done: Choice = { label: 'Done', run: onClose };
  const count = suggestion.length + deeds.length + 1;
  const [cursor, setCursor] = useState(() => ({
    row:
      suggestion.length > 0
        ? 0
        : Math.max(
            0,
            deeds.findIndex((deed) => !choicesFor(deed)[0]?.refusal),
          ),
    verb: 0,
  }));
  const row = Math.min(cursor.row, count - 1);
  const deed = deeds[row - suggestion.length];
  const choices = deed === undefined ? [] : choicesFor(deed);
  const choice = deed === undefined ? (row === count - 1 ? done : suggestion[0]) : choices[cursor.verb];
  const ignore = (): void => undefined;

  const list = [
    ...suggestion.map((item) => drawChoice(item, row === 0, ignore)),
    ...deeds.map((item, place) =>
      styled(
        { onClick: () => setCursor({ ...cursor, row: place + suggestion.length }) },
        deedRow(table, item, item === deed, width),
      ),
    ),
    drawChoice(done, choice === done, ignore),
  ];
  const outcome =
    deed === undefined
      ? ''
      : (choice?.refusal ?? describeOutcome(table, seat, { type: at(verbs, cursor.verb), square: deed.index }));
  const head = [
    spread(
      styled(ACCENT, `${name}'s ${table.rules.dealing ? 'portfolio' : 'streets'}`),
      bold(`Cash ${money(cash)}`),
      width,
    ),
    ...situation(table, seat, plan, width),
    [],
  ];
  const foot = [
    [],
    line(...choices.map((item) => line(drawChoice(item, item === choice, ignore), ' '))),
    ...toHeight(
      outcome === '' ? [] : paragraph(asSentence(outcome), width, choice?.refusal ? WARNING : ADVICE),
      width < 70 ? 2 : 1,
    ),
    deed === undefined ? [] : dim(asSentence(describeRents(deed, table.rules))),
  ];
  const step = (down: number, across: number) => (): void =>
    setCursor({ row: wrapAround(row + down, count), verb: wrapAround(cursor.verb + across, verbs.length) });
  const hasVerbs = verbs.length > 1;
  return (
    <Page
      game={game}
      lines={[...head, ...windowed(list, rows - 1 - head.length - foot.length, row), ...foot]}
      labels={{ up: 'deed', left: 'action' }}
      keys={{
        up: step(-1, 0),
        down: step(1, 0),
        left: hasVerbs ? step(0, -1) : undefined,
        right: hasVerbs ? step(0, 1) : undefined,
        confirm: () => choose(choice, ignore),
        hint: onHint,
        back: onClose,
      }}
    />
  );
}

function deedRow(table: Table, deed: BuyableSquare, isSelected: boolean, width: number): Line {
  const row = line(
    isSelected ? '❯ ' : '  ',
    fit(deedLabel(deed), Math.min(36, width - 28)),
    fit(describeHolding(deed), 11),
    dim('rent '),
    currentRent(table, deed),
  );
  return isSelected ? styled(ACCENT, row) : row;
}

/** What is owed and how it could be raised, or else what bears on building. */
function situation(table: Table, seat: number, plan: readonly DeedAction[], width: number): Line[] {
  const phase = phaseOf(table);
  if (phase.kind !== 'pay') {
    const { houses, hotels } = bankSupply(table);
    return [
      dim(
        table.rules.colorSets
          ? `The bank has ${formatCount(houses, 'house')} and ${formatCount(hotels, 'hotel')}.`
          : 'Enter builds one house.',
      ),
    ];
  }
  const short = phase.amount - at(table.players, seat).cash;
  const debt = `You owe ${partyName(table, phase.to)} ${money(phase.amount)}: ${money(short)} short. You can raise ${money(raisableCash(table, seat))}.`;
  const places = (verb: DeedAction['type']): string[] => [
    ...new Set(plan.filter(({ type }) => type === verb).map(({ square }) => at(table.squares, square).name)),
  ];
  const sales = plan.filter(({ type }) => type === 'sell').length;
  const steps = [
    ...(sales > 0 ? [`sell ${formatCount(sales, 'building')} on ${formatList(places('sell'))}`] : []),
    ...(sales < plan.length ? [`mortgage ${formatList(places('mortgage'))}`] : []),
  ];
  const advice =
    plan.length > 0 ? `Suggestion: ${steps.join('; ')}.` : 'That is not enough: only a trade can save you.';
  return [...paragraph(debt, width, WARNING), ...paragraph(advice, width).slice(0, 4)];
}
