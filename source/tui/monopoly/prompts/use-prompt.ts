import { phaseOf } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { arrowKeys, type Direction } from '../../components/controls/arrows.ts';
import { placeButtons } from '../../components/controls/buttons.tsx';
import { type Choice, choose } from '../../components/controls/choices.ts';
import type { Area } from '../../components/layout/placed.tsx';
import { type ChoiceCursor, useChoiceCursor } from '../../hooks/use-choice-cursor.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import type { Handlers } from '../../keymap.ts';
import type { BoardProps } from '../board-props.ts';
import { areaOfButton, type CenterLayout } from '../center/center.tsx';
import { auctionPrompt } from './auction-prompt.ts';
import { buildPrompt } from './build-prompt.ts';
import type { Prompt } from './prompt.ts';
import { type TurnContext, turnPrompt } from './turn-prompt.ts';
import type { BuildMode } from './use-build-mode.ts';

/** The Monopoly screen's UI state, such as whether a piece is moving, which affects the buttons on offer. */
interface PromptContext extends TurnContext {
  readonly building: BuildMode | null;
  readonly center: CenterLayout;
  readonly buttonSpace: { readonly width: number; readonly maxRows: number };
  readonly field: TextField;
  /** Whether a move is still being animated. */
  readonly isMoving: boolean;
  skipAnimation(): void;
  /** Takes the cursor off the board and back to the buttons, so that the square in play is highlighted again. */
  stopInspecting(): void;
  /** Moves the cursor on the board. If it is still on the buttons, `from` is where it leaves them. */
  moveOnBoard(direction: Direction, from?: Area): void;
  /** Moves the cursor to the next square in the order of play, or to the one before. */
  stepOnBoard(by: 1 | -1): void;
}

/** The board screen's buttons, the one that is selected, and the key handlers that operate them. */
export interface PromptState {
  readonly groups: Prompt['rows'];
  /** The selected button, which is undefined while the cursor is on the board. */
  readonly selected: Choice | undefined;
  readonly keys: Handlers;
  readonly advice: string | undefined;
  /** What Enter does, in the footer's words. */
  readonly confirmLabel: string;
  onChoose(choice: Choice): void;
}

/**
 * Returns the Monopoly buttons and key handlers for the player at the keyboard. One cursor moves over the buttons and,
 * past their edge, over the board.
 */
export function usePrompt(props: BoardProps, context: PromptContext): PromptState {
  const { snapshot, isReplay, messages, pages } = props;
  const { building, center, field, inspected, isMoving, stopInspecting } = context;
  const { table, seat } = snapshot.view;
  const phase = phaseOf(table);
  const player = seat !== null && snapshot.toAct !== null && props.player.seats.includes(seat) ? seat : null;
  const auction = phase.kind === 'auction' && player !== null && phase.bidders.includes(player) ? phase : null;
  const [isByHand, setByHand] = useResettingState(`${seat} ${auction?.square}`, false);

  // A stray key press while a piece is moving must not buy a deed, or dismiss a card, that has not been shown yet.
  const hasCard =
    snapshot.log[snapshot.moveNumber]?.some((event) => event.type === 'drew' && event.seat === seat) === true;
  const isUnseen =
    phase.kind === 'destination'
      ? context.squareChoice === null
      : isMoving && (phase.kind === 'purchase' || phase.kind === 'pay' || hasCard);
  const isWaiting = isUnseen && snapshot.isMyTurn && building === null;
  const holdings: Choice = { label: 'Holdings', run: pages.holdings };
  // The buttons for a deed are put away while the cursor is on another square, which they might be thought to apply to.
  const isAwayFrom = (square: number): boolean => inspected !== null && inspected !== square;
  const goBack = (label: string): Prompt => ({ rows: [[{ label, run: stopInspecting }], []] });
  const skip: Prompt = { rows: [[{ label: 'Skip', run: context.skipAnimation }]] };
  // A square is smaller than a finger, so a tap that missed can be put right. The pages are in a touch screen's toolbar.
  const isTouch = useIsTouch();
  const steps: Choice[] =
    inspected === null || context.squareChoice?.picked
      ? []
      : [
          { label: 'Previous', run: () => context.stepOnBoard(-1) },
          { label: 'Next', run: () => context.stepOnBoard(1) },
        ];
  const ask = (): Prompt => {
    if (isWaiting) return skip;
    if (building !== null && isAwayFrom(building.deed.index)) return goBack('Back to your deeds');
    if (building !== null)
      return buildPrompt(building, {
        isTouch,
        run: props.player.run,
        done: pages.close,
        selectDone: () => cursor.select(),
      });
    const withMore = (prompt: Prompt, more: readonly Choice[]): Prompt => ({
      ...prompt,
      rows: prompt.rows.with(-1, [
        ...(prompt.rows.at(-1) ?? []),
        ...(isTouch ? steps : [...more, props.controls.menu]),
      ]),
    });
    if (player === null) return withMore({ rows: [props.controls.waiting, []] }, [holdings]);
    if (auction === null) return withMore(turnPrompt(props, player, context), [holdings]);
    if (isAwayFrom(auction.square)) return withMore(goBack('Back to the auction'), [holdings]);
    return withMore(auctionPrompt(props, player, auction, { field, isByHand, setByHand }), []);
  };

  // "Ending the turn" would give away, while the piece still moves, that its square asks nothing of the player.
  const prompt = isMoving && context.isRoutine && auction === null ? { ...ask(), ...skip } : ask();
  const groups = isReplay ? [] : prompt.rows;
  const choices = groups.flat();
  const cursor: ChoiceCursor = useChoiceCursor(
    placeButtons(groups, context.buttonSpace.width, context.buttonSpace.maxRows),
    prompt.first ?? choices.find(({ refusal }) => !refusal) ?? choices[0],
    building === null,
  );
  const onChoose = (choice: Choice | undefined): void => {
    if (
      choice === undefined ||
      (building === null && !choice.refusal && (prompt.go === undefined || choice === prompt.go))
    )
      cursor.select();
    if (!choice?.refusal) stopInspecting();
    choose(choice, messages.show);
  };
  const move = (direction: Direction): void => {
    if (inspected !== null) context.moveOnBoard(direction);
    else if (!isWaiting) {
      const edge = cursor.move(direction);
      if (edge !== undefined) context.moveOnBoard(direction, areaOfButton(center, edge));
    }
  };
  const square = table.squares[inspected ?? -1];
  const owner = square instanceof BuyableSquare ? square.owner : null;
  const isOwn = owner === seat;
  const go = inspected === context.squareChoice?.picked?.square.index ? prompt.go : undefined;
  const onDeed = owner === null || prompt.go ? undefined : isOwn ? prompt.build : prompt.trade;
  const onSquare = go ?? onDeed;
  const squareLabel = go ? 'go here' : onDeed === undefined ? 'back' : isOwn ? 'build here' : 'trade for it';
  const shortcut = (choice: Choice | undefined): (() => void) | undefined => choice && (() => onChoose(choice));
  return {
    groups,
    onChoose,
    advice: prompt.advice,
    // On a touch screen, build mode's "Done" has no button here, but its notes on the next house must still be shown.
    selected: inspected === null ? (cursor.selected ?? (isTouch ? prompt.first : undefined)) : undefined,
    confirmLabel: inspected === null ? 'confirm' : squareLabel,
    keys: {
      ...arrowKeys(move),
      confirm: inspected === null ? () => onChoose(cursor.selected) : (shortcut(onSquare) ?? stopInspecting),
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
