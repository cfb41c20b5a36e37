import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { at, wrapAround } from '../../core/lists.ts';
import { OK } from '../../core/result.ts';
import { asSentence, parseWholeNumber } from '../../core/text.ts';
import { checkAction } from '../../games/monopoly/checks.ts';
import type { MonopolyEvent } from '../../games/monopoly/events.ts';
import { type MonopolyView, phaseOf, type Table } from '../../games/monopoly/table.ts';
import { type Choice, choose, drawChoice } from '../components/choices.ts';
import { Lines } from '../components/lines.tsx';
import { Screen } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useTextField } from '../hooks/use-text-field.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { flow, paragraph, toHeight, windowStart } from '../text/block.ts';
import { bold, dim, type Line, line } from '../text/line.ts';
import { WARNING } from '../theme.ts';
import { centreLines } from './centre.ts';
import { fitRing } from './geometry.ts';
import { playerPanel, playerStrip, stripRows } from './players.ts';
import { type Prompt, promptFor } from './prompts.ts';
import { useRing } from './use-ring.ts';
import { useWalk } from './use-walk.ts';

const CHOICE_ROWS = 3;

/** From this size on, the players and the log move into the middle of the ring. */
const LARGE = { columns: 132, rows: 38 };
const LARGE_PROMPT = { width: 46, height: 16 };

interface Props extends PlayAreaProps<MonopolyView> {
  open(page: 'portfolio' | 'trade' | 'bankrupt' | 'holdings'): void;
}

/** The ring, with the prompt in its middle, the players and the log. */
export function BoardScreen(props: Props): ReactElement {
  const { game, snapshot, isReplay, showMessage, submit, open } = props;
  const { table, seat } = snapshot.view;
  const { columns, rows } = useViewport();
  const field = useTextField(snapshot.moveNumber);
  const isLarge = columns >= LARGE.columns && rows >= LARGE.rows;
  const below = isLarge ? 0 : stripRows(table, columns);
  const ringRows = rows - 1 - (isLarge ? 0 : below + (rows >= 28 ? 4 : 2));
  const geometry = useMemo(
    () => fitRing(table.squares.length, columns, ringRows),
    [table.squares.length, columns, ringRows],
  );

  const roll = snapshot.log.slice(-3).findLast((events) => events.some(({ type }) => type === 'rolled')) ?? [];
  const moving = useWalk(snapshot, table.squares.length, props.isAnimated);
  const [inspected, inspect] = useResettingState<number | null>(snapshot.moveNumber, null);
  const focus = inspected ?? defaultFocus(table, roll);
  const ring = useRing(table, geometry, focus, moving, inspect);

  const typeBid = (initial: string): void =>
    field.ask({
      id: 'bid',
      initial,
      maxLength: 7,
      isAmount: true,
      answer: (text) => {
        const amount = parseWholeNumber(text) ?? 0;
        const allowed = seat === null ? OK : checkAction(table, seat, { type: 'bid', amount });
        if (allowed.ok) submit(`bid ${amount}`);
        return allowed;
      },
    });
  const phase = phaseOf(table);
  const prompt: Prompt =
    snapshot.isMyTurn && seat !== null
      ? promptFor(table, seat, { submit, open, focus, typeBid: () => typeBid('') })
      : { rows: [props.waiting] };
  const holdings: Choice = { label: 'Holdings', run: () => open('holdings') };
  const choiceRows = isReplay
    ? []
    : [...prompt.rows.slice(0, -1), [...(prompt.rows.at(-1) ?? []), holdings, props.menu]];
  const choices = choiceRows.flat();
  const [selected, select] = useResettingState(
    snapshot.moveNumber,
    Math.max(
      0,
      choices.findIndex((choice) => !choice.refusal),
    ),
  );
  const move = (by: number) => (): void => select(wrapAround(selected + by, choices.length));
  const shortcut = (choice: Choice | undefined): (() => void) | undefined =>
    choice && (() => choose(choice, showMessage));
  const keys: Handlers = {
    up: move(-1),
    down: move(1),
    left: () => inspect(wrapAround(focus - 1, table.squares.length)),
    right: () => inspect(wrapAround(focus + 1, table.squares.length)),
    confirm: shortcut(choices[selected]),
    buy: shortcut(prompt.buy),
    pass: shortcut(prompt.pass),
    portfolio: shortcut(prompt.portfolio),
    trade: shortcut(prompt.trade),
    amount: snapshot.isMyTurn && phase.kind === 'auction' ? typeBid : undefined,
    holdings: holdings.run,
    ...props.keys,
  };

  const margin = geometry.centre.width > 34 ? 1 : 0;
  const inner = geometry.centre.width - 2 * margin;
  const size = isLarge ? LARGE_PROMPT : { width: inner, height: geometry.centre.height };
  const asked =
    field.question === null
      ? choiceLines(choiceRows, choices[selected], size.width, showMessage)
      : [
          line(bold('Your bid: $'), field.draw(9)),
          ...paragraph(field.problem === undefined ? '' : asSentence(field.problem), size.width, WARNING),
        ].slice(0, CHOICE_ROWS);
  const centre = centreLines(
    { snapshot, table, roll, focus, isInspecting: inspected !== null, note: choices[selected]?.note ?? '' },
    size.width,
    size.height - asked.length,
  );
  const logRows = isLarge ? geometry.centre.height - size.height - 2 : rows - 1 - geometry.height - below;
  return (
    <Screen
      game={game}
      field={field}
      keys={keys}
      labels={{ left: 'inspect', portfolio: table.rules.dealing ? 'portfolio' : 'build', ...props.labels }}
    >
      <Lines lines={ring.top} width={columns} />
      <Box>
        <Lines lines={ring.left} width={geometry.sideWidth + 2} />
        <Box flexDirection="column" width={geometry.centre.width} paddingX={margin} paddingTop={isLarge ? 1 : 0}>
          <Box justifyContent="space-between">
            <Lines lines={[...centre, ...asked]} width={size.width} />
            {isLarge && <Lines lines={playerPanel(table, panelWidth(inner))} width={panelWidth(inner)} />}
          </Box>
          {isLarge && <Lines lines={[dim('─'.repeat(inner)), ...props.logStrip(inner, logRows)]} width={inner} />}
        </Box>
        <Lines lines={ring.right} width={geometry.sideWidth + 2} />
      </Box>
      <Lines lines={ring.bottom} width={columns} />
      {!isLarge && (
        <Lines
          lines={[...playerStrip(table, columns), ...props.logStrip(columns - 2, logRows).map((row) => line(' ', row))]}
          width={columns}
        />
      )}
    </Screen>
  );
}

function panelWidth(inner: number): number {
  return Math.min(44, inner - LARGE_PROMPT.width - 2);
}

/** The square that matters now: the one for sale, the one just landed on, or the one where the next roll starts. */
function defaultFocus(table: Table, roll: readonly MonopolyEvent[]): number {
  const phase = phaseOf(table);
  if (phase.kind === 'purchase' || phase.kind === 'auction') return phase.square;
  const mover = roll.findLast((event) => event.type === 'moved')?.seat ?? table.turn;
  return at(table.players, mover).position;
}

/** The choices, each row wrapped, and scrolled to the selected one if they are still too many. */
function choiceLines(
  rows: readonly (readonly Choice[])[],
  selected: Choice | undefined,
  width: number,
  showMessage: (reason: string) => void,
): Line[] {
  const lines = rows.flatMap((row) =>
    flow(
      row.map((choice) => drawChoice(choice, choice === selected, showMessage)),
      width,
      '',
    ),
  );
  const first = windowStart(
    lines.length,
    CHOICE_ROWS,
    lines.findIndex((row) => row.some(({ text }) => text === '❯ ')),
  );
  return toHeight(lines.slice(first), Math.min(lines.length, CHOICE_ROWS));
}
