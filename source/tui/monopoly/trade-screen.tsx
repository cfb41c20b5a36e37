import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence, money, parseWholeNumber } from '../../core/text.ts';
import { formatMonopolyAction, NOTHING, type TradeAction } from '../../games/monopoly/actions.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import { describeTradeSide, partyName } from '../../games/monopoly/narration.ts';
import { rivalsOf } from '../../games/monopoly/seats.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/table.ts';
import { Buttons } from '../components/buttons.tsx';
import { type Choice, choose } from '../components/choices.ts';
import { Confirm } from '../components/confirm.tsx';
import { Page, pageHeight, pageWidth } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Screen } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { lettersOf } from './letters.ts';
import { TradeColumn } from './trade-column.tsx';
import { tradeItems, tradeNotes } from './trade-sides.ts';

interface Props extends PlayAreaProps<MonopolyView> {
  readonly seat: number;
  onClose(): void;
}

const NOTE_ROWS = 2;
const HALVES = ['give', 'get'] as const;

/** The cursor's row while it is on the buttons above the two columns. */
const BUTTONS = -1;

/** One screen with both sides' holdings, where an offer is built and sent, or accepted, rejected or countered. */
export function TradeScreen({ game, snapshot, seat, submit, onHint, onClose }: Props): ReactElement {
  const { table } = snapshot.view;
  const { columns, rows } = useViewport();
  const width = pageWidth(columns);
  const theme = useTheme();
  const phase = phaseOf(table);
  const partners = rivalsOf(table, seat);
  // An offer that has come in is shown from this seat's side, ready to be changed into a counter-offer.
  const [received] = useState<TradeAction | null>(
    phase.kind === 'trade'
      ? { type: 'trade', to: phase.offer.from, give: phase.offer.get, get: phase.offer.give }
      : null,
  );
  const [offer, setOffer] = useState<TradeAction>(
    received ?? { type: 'trade', to: at(partners, 0), give: NOTHING, get: NOTHING },
  );
  const [stage, setStage] = useState<'reading' | 'accepting' | 'editing'>(received === null ? 'editing' : 'reading');
  const [cursor, setCursor] = useResettingState(stage, { row: BUTTONS, column: 0 });
  const [problem, showMessage] = useResettingState<string | undefined>(offer, undefined);
  const field = useTextField();
  const partner = partyName(table, offer.to);
  const notes = tradeNotes(table, { ...offer, from: seat });

  if (stage === 'accepting') {
    const detail = [
      `You give ${describeTradeSide(table, offer.give)}, and get ${describeTradeSide(table, offer.get)}.`,
      ...notes,
    ].join(' ');
    return (
      <Confirm
        question={`Accept ${partner}'s offer?`}
        detail={detail}
        yes="Yes, trade"
        onYes={() => submit('accept')}
        onNo={() => setStage('reading')}
      />
    );
  }

  const sides = HALVES.map((side) => {
    const owner = side === 'give' ? seat : offer.to;
    const change = (items: TradeAction['give']): void => setOffer({ ...offer, [side]: items });
    const answer = (text: string): Result => {
      const cash = parseWholeNumber(text) ?? 0;
      const player = at(table.players, owner);
      if (player.canPay(cash)) change({ ...offer[side], cash });
      return player.canPay(cash) ? OK : refuse(`${player.name} has only ${money(player.cash)}`);
    };
    const typeCash = (): void =>
      field.ask({ id: side, initial: String(offer[side].cash || ''), maxLength: 7, isAmount: true, answer });
    const choices = tradeItems(
      table,
      { seat: owner, items: offer[side], change, typeCash },
      received?.[side].deeds ?? [],
    );
    return stage === 'reading'
      ? choices.map((choice) => ({ ...choice, run: () => showMessage('choose Counter to change the offer') }))
      : choices;
  });
  const nextPartner: Choice = {
    label: 'Another partner',
    run: () =>
      setOffer({ ...offer, to: at(partners, (partners.indexOf(offer.to) + 1) % partners.length), get: NOTHING }),
  };
  const send = (): void => {
    submit(formatMonopolyAction(offer));
    onClose();
  };
  const buttons: Choice[] =
    stage === 'reading'
      ? [
          { label: 'Reject', run: () => submit('reject') },
          { label: 'Accept', run: () => setStage('accepting') },
          { label: 'Counter', run: () => setStage('editing') },
          { label: 'See the board', run: onClose },
        ]
      : [
          ...(received === null && partners.length > 1 ? [nextPartner] : []),
          { label: 'Send the offer', refusal: checkAction(table, seat, offer).reason, run: send },
          { label: 'Cancel', run: onClose },
        ];

  const { column } = cursor;
  const inColumn = at(sides, Math.min(column, 1));
  const row = Math.min(cursor.row, inColumn.length - 1);
  const selected = row === BUTTONS ? buttons[column] : inColumn[row];
  const down = (by: number) => (): void => {
    const next = wrapAround(row + 1 + by, inColumn.length + 1) - 1;
    setCursor(
      next === BUTTONS
        ? { row: next, column: stage === 'reading' ? 0 : buttons.length - 2 }
        : { row: next, column: row === BUTTONS ? 0 : column },
    );
  };
  const across = (by: number) => (): void =>
    setCursor({ row, column: wrapAround(column + by, row === BUTTONS ? buttons.length : 2) });

  const buttonRows = width < 56 ? 2 : 1;
  const gap = Number(rows >= 18);
  const height = pageHeight(rows) - buttonRows - gap - NOTE_ROWS;
  const isStacked = width < 56;
  const columnSize = isStacked
    ? { width, height: Math.floor(height / 2) }
    : {
        width: Math.floor(width / 2) - 1,
        height: Math.min(height, Math.max(8, ...sides.map((items) => items.length + 2))),
      };
  const onChoose = (choice: Choice): void => choose(choice, showMessage);
  const action = received === null ? 'Trade with' : 'Counter-offer to';
  const shownProblem = field.problem ?? problem;
  return (
    <Screen
      game={game}
      field={field}
      keys={{
        up: down(-1),
        down: down(1),
        left: across(-1),
        right: across(1),
        confirm: () => choose(selected, showMessage),
        hint: onHint,
        back: onClose,
      }}
      labels={{
        left: row === BUTTONS ? 'button' : 'side',
        confirm: row === BUTTONS || stage === 'reading' ? 'confirm' : 'put in or take out',
      }}
    >
      <Page title={stage === 'reading' ? `${partner} offers a trade` : `${action} ${partner}`}>
        <Buttons groups={[buttons]} selected={selected} width={width} maxRows={buttonRows} onChoose={onChoose} />
        <Box flexDirection={isStacked ? 'column' : 'row'} flexShrink={0} justifyContent="space-between" marginTop={gap}>
          {[seat, offer.to].map((owner, side) => (
            <TradeColumn
              key={owner}
              {...{ selected, onChoose, ...columnSize }}
              seat={owner}
              letter={at(lettersOf(table), owner)}
              name={partyName(table, owner)}
              items={at(sides, side)}
              field={field.question?.id === HALVES[side] ? field : undefined}
            />
          ))}
        </Box>
        <Paragraph {...(shownProblem === undefined ? theme.accent : theme.warning)} width={width} maxRows={NOTE_ROWS}>
          {shownProblem === undefined ? notes.join(' ') : asSentence(shownProblem)}
        </Paragraph>
      </Page>
    </Screen>
  );
}
