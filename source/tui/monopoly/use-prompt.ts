import { wrapAround } from '../../core/lists.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/table.ts';
import { type Choice, choose } from '../components/choices.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import type { TextField } from '../hooks/use-text-field.ts';
import type { Handlers } from '../keymap.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { bidQuestion } from './bid-field.tsx';
import { buildPrompt } from './build-prompt.ts';
import { type Prompt, promptFor } from './prompts.ts';
import type { Building } from './use-building.ts';

/** What the board is given: a play area's props, and the ways to its other screens. */
export interface BoardProps extends PlayAreaProps<MonopolyView> {
  readonly isBuilding: boolean;
  open(page: 'build' | 'trade' | 'bankrupt' | 'holdings' | null): void;
}

/** What else the choices depend on. */
interface Situation {
  readonly building: Building | null;
  readonly field: TextField;
  readonly focus: number;
  /** Whether a piece is still on its way, and the way to have it there at once. */
  readonly isMoving: boolean;
  finish(): void;
}

/** The choices on the board, the cursor over them, and their keys. */
export interface PromptState {
  readonly groups: Prompt['rows'];
  readonly selected: Choice | undefined;
  readonly keys: Handlers;
}

/** Where the cursor is put to be on the last choice, however many there are by then. */
const LAST = -1;

/** The choices of whoever is at the keyboard. The cursor opens on the first that is available, or on the way out of building. */
export function usePrompt(props: BoardProps, { building, field, focus, isMoving, finish }: Situation): PromptState {
  const { snapshot, isReplay, submit, showMessage, open } = props;
  const { table, seat } = snapshot.view;
  const { kind } = phaseOf(table);
  const actor = snapshot.isMyTurn ? seat : null;
  // A spare key during the walk must not buy a deed, or pass over a card, that has not been shown yet.
  const hasCard =
    snapshot.log[snapshot.moveNumber]?.some((event) => event.type === 'drew' && event.seat === seat) === true;
  const isWaiting = isMoving && actor !== null && (kind === 'purchase' || kind === 'pay' || hasCard);
  // The cursor stays from street to street, but not on to another kind of deed, where its place is another choice's.
  const occasion = building === null ? snapshot.moveNumber : building.deed instanceof PropertySquare;
  const [cursor, select] = useResettingState<number | null>(occasion, null);
  const typeBid = (initial: string): void =>
    void (actor !== null && field.ask(bidQuestion(table, actor, initial, submit)));
  const holdings: Choice = { label: 'Holdings', run: () => open('holdings') };

  const ask = (): Prompt => {
    if (isWaiting) return { rows: [[{ label: 'Skip', run: finish }]] };
    if (actor !== null && building !== null)
      return buildPrompt(table, actor, building.deed, building.plan, {
        submit,
        done: () => open(null),
        selectDone: () => select(LAST),
      });
    const own =
      actor === null
        ? { rows: [props.waiting, []] }
        : promptFor(table, actor, { submit, open, focus, typeBid: () => typeBid('') });
    const always = actor !== null && kind === 'auction' ? [props.menu] : [holdings, props.menu];
    return { ...own, rows: own.rows.with(-1, [...(own.rows.at(-1) ?? []), ...always]) };
  };
  const prompt = ask();
  const groups = isReplay ? [] : prompt.rows;
  const choices = groups.flat();
  const first =
    building === null
      ? Math.max(
          0,
          choices.findIndex(({ refusal }) => !refusal),
        )
      : LAST;
  const place = wrapAround(cursor ?? first, choices.length);

  const move = (by: number) => (): void => void (!isWaiting && select(wrapAround(place + by, choices.length)));
  const shortcut = (choice: Choice | undefined): (() => void) | undefined =>
    choice && (() => choose(choice, showMessage));
  return {
    groups,
    selected: choices[place],
    keys: {
      up: move(-1),
      down: move(1),
      confirm: shortcut(choices[place]),
      buy: shortcut(prompt.buy),
      pass: shortcut(prompt.pass),
      build: shortcut(prompt.build),
      trade: shortcut(prompt.trade),
      addHouse: shortcut(prompt.addHouse),
      removeHouse: shortcut(prompt.removeHouse),
      amount: actor !== null && building === null && kind === 'auction' ? typeBid : undefined,
      holdings: holdings.run,
    },
  };
}
