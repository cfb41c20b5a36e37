import { phaseOf } from '../../../games/monopoly/model/table.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type Choice, choose } from '../../components/controls/choices.ts';
import { type ChoiceCursor, useChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import type { Handlers } from '../../keymap.ts';
import type { BoardProps } from '../board-props.ts';
import { auctionPrompt } from './auction-prompt.ts';
import { buildPrompt } from './build-prompt.ts';
import { type Prompt, type TurnContext, turnPrompt } from './turn-prompt.ts';
import type { BuildMode } from './use-build-mode.ts';

/** The Monopoly screen's UI state, such as whether a piece is moving, which affects the buttons on offer. */
interface PromptContext extends TurnContext {
  readonly building: BuildMode | null;
  readonly field: TextField;
  /** Whether a move is still being animated. */
  readonly isMoving: boolean;
  skipAnimation(): void;
  /** Deselects the square that the player was inspecting, so that the board highlights the square in play again. */
  stopInspecting(): void;
}

/** The board screen's buttons, the one that is selected, and the key handlers that operate them. */
export interface PromptState {
  readonly groups: Prompt['rows'];
  readonly selected: Choice | undefined;
  readonly keys: Handlers;
  onChoose(choice: Choice): void;
}

/**
 * Returns the Monopoly buttons and key handlers for the player at the keyboard. The button selected first is the first
 * available one, or "Done" while the player is building or mortgaging.
 */
export function usePrompt(props: BoardProps, context: PromptContext): PromptState {
  const { snapshot, isReplay, messages, pages } = props;
  const { building, field, inspected, isMoving } = context;
  const { table, seat } = snapshot.view;
  const phase = phaseOf(table);
  const player = seat !== null && snapshot.toAct !== null && props.player.seats.includes(seat) ? seat : null;
  const auction = phase.kind === 'auction' && player !== null && phase.bidders.includes(player) ? phase : null;
  const [isByHand, setByHand] = useResettingState(`${seat} ${auction?.square}`, false);
  // A stray key press while a piece is moving must not buy a deed, or dismiss a card, that has not been shown yet.
  const hasCard =
    snapshot.log[snapshot.moveNumber]?.some((event) => event.type === 'drew' && event.seat === seat) === true;
  const isWaiting =
    isMoving &&
    snapshot.isMyTurn &&
    building === null &&
    (phase.kind === 'purchase' || phase.kind === 'pay' || hasCard);
  const holdings: Choice = { label: 'Holdings', run: pages.holdings };

  const ask = (): Prompt => {
    if (isWaiting) return { rows: [[{ label: 'Skip', run: context.skipAnimation }]] };
    if (building !== null)
      return buildPrompt(building, { run: props.player.run, done: pages.close, selectDone: () => cursor.select() });
    const withMore = (prompt: Prompt, more: readonly Choice[]): Prompt => ({
      ...prompt,
      rows: prompt.rows.with(-1, [...(prompt.rows.at(-1) ?? []), ...more, props.controls.menu]),
    });
    if (player === null) return withMore({ rows: [props.controls.waiting, []] }, [holdings]);
    if (auction === null) return withMore(turnPrompt(props, player, context), [holdings]);
    // During an auction, the player can look at the details of a square that is not being auctioned. Hide the bid
    // buttons meanwhile, so that the player does not bid in the belief that this square is the one for sale.
    if (inspected !== null && inspected !== auction.square)
      return withMore({ rows: [[{ label: 'Back to the auction', run: context.stopInspecting }], []] }, [holdings]);
    return withMore(auctionPrompt(props, player, auction, { field, isByHand, setByHand }), []);
  };
  const prompt = ask();
  const groups = isReplay ? [] : prompt.rows;
  const choices = groups.flat();
  const first = building === null ? (choices.find(({ refusal }) => !refusal) ?? choices[0]) : choices.at(-1);
  // In build mode, a button such as "Build" stays selected as the player moves from one street to another. Railroads
  // and utilities have different buttons, so moving between a street and one of those resets the selection.
  const cursor: ChoiceCursor = useChoiceCursor(
    choices,
    first,
    building === null ? null : building.deed instanceof PropertySquare,
  );

  const onChoose = (choice: Choice | undefined): void => {
    if (choice === undefined || (building === null && !choice.refusal)) cursor.select();
    choose(choice, messages.show);
  };
  const move = (by: number) => (): void => void (!isWaiting && cursor.move(by));
  const shortcut = (choice: Choice | undefined): (() => void) | undefined => choice && (() => onChoose(choice));
  return {
    groups,
    onChoose,
    selected: cursor.selected,
    keys: {
      up: move(-1),
      down: move(1),
      confirm: () => onChoose(cursor.selected),
      buy: shortcut(prompt.buy),
      pass: shortcut(prompt.pass),
      build: shortcut(prompt.build),
      trade: shortcut(prompt.trade),
      addHouse: shortcut(prompt.addHouse),
      removeHouse: shortcut(prompt.removeHouse),
      amount: prompt.typeAmount,
      holdings: holdings.run,
    },
  };
}
