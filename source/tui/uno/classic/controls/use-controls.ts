import { useEffect, useState } from 'react';
import { mostHeldColor, opponentWithFewestCards } from '../../../../bots/uno/classic/position.ts';
import { at } from '../../../../core/lists.ts';
import { capitalize } from '../../../../core/text.ts';
import { type Card, type Color, indexInHand } from '../../../../games/uno/card.ts';
import { formatUnoAction, type UnoAction } from '../../../../games/uno/classic/model/actions.ts';
import { leavesOne, needsColor } from '../../../../games/uno/classic/model/card-effects.ts';
import { isTwoSided } from '../../../../games/uno/classic/model/rule-sets.ts';
import { isInHand, seatsInHand } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { colorsOf } from '../../../../games/uno/classic/model/view.ts';
import { checkUnoAction, isPlayable } from '../../../../games/uno/classic/rules/checks.ts';
import { describeLostRace } from '../../../../match/history.ts';
import type { Choice } from '../../../components/controls/choices.ts';
import { useResettingState } from '../../../hooks/use-resetting-state.ts';
import { useStableHandler } from '../../../hooks/use-stable-handler.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import type { Handlers } from '../../../keymap.ts';
import type { PlayAreaProps } from '../../../play/play-area-props.ts';
import type { SeenView } from '../../../play/use-move-animation.ts';
import type { HandLayout } from '../../hand/hand-layout.ts';
import { type Cursor, useCursor } from '../../hand/use-cursor.ts';
import type { TableLayout } from '../../table/layout.ts';
import { type BarButtons, placeBarButtons } from '../../table/prompt-bar.tsx';
import { promptForColor, promptInTurn, promptOutOfTurn, questionOf } from './prompts.ts';
import { hasLostRace, rivalMovesSince } from './races.ts';
import { callButton, catchButton, drawButton, keepButton } from './standing-buttons.ts';
import { useSinglePress } from './use-single-press.ts';

/** The props of Uno's table screen. */
export interface TableProps extends PlayAreaProps<UnoView> {
  /** Returns whether the Enter being handled was meant for the page that has just uncovered the hand. */
  isRepeatedEnter(): boolean;
  onScores(): void;
  onBacks(): void;
}

/** What is on screen that affects how Uno treats a key press, such as whether a card is still moving. */
interface Shown {
  readonly layout: TableLayout;
  readonly handLayout: HandLayout;
  readonly before: SeenView<UnoView>;
  /** Whether the animation of an opponent's card moving to the discard pile is still playing. */
  readonly isLanding: boolean;
}

/** The cursor, buttons, key handlers and prompt of Uno's table. */
export interface Controls {
  readonly cursor: Cursor;
  readonly buttons: BarButtons;
  readonly keys: Handlers;
  readonly prompt: string;
  /** The index in the hand of the wild card whose colour the player is choosing, or null. */
  readonly wild: number | null;
  /** Whether the player has chosen to call Uno with their next card. */
  readonly isCalling: boolean;
  /** Draws a card or accepts a penalty. The function's identity is stable, so memoised components can take it. */
  draw(): void;
}

/** Returns Uno's cursor, buttons and key handlers, for both the player's turn and opponents' turns. */
export function useControls(props: TableProps, { layout, handLayout, before, isLanding }: Shown): Controls {
  const { snapshot, isReplay, player, messages } = props;
  const { view, isMyTurn, moveNumber } = snapshot;
  const { table, hand, seat, drawnIndex } = view;
  const { phase } = table;
  const question = questionOf(view);
  const isPlaying = seat !== null && player.seats.includes(seat) && isInHand(table, seat);
  const theme = useTheme();
  const [movesMade, setMovesMade] = useState(0);
  // The next two states hold a half-made move: a wild card that still needs a colour, and a decision to keep a drawn
  // card. They reset when the turn moves on to its next question, rather than after every move. An out-of-turn
  // move, such as catching a missed Uno call, therefore does not cancel what the player was doing.
  const [wildCard, setWildCard] = useResettingState<Card | null>(question, null);
  const [isKeeping, setKeeping] = useResettingState(question, false);
  const [isCalling, setCalling] = useResettingState(hand, false);
  const wild = wildCard === null ? null : indexInHand(hand, wildCard);

  const isPassing = isMyTurn && drawnIndex !== null && (isKeeping || !isPlayable(view, drawnIndex));
  const pass = useStableHandler((after: number) =>
    player.send({ type: 'move-after-pause', move: 'pass', moveNumber: after }),
  );
  // The pass is queued again after each move, because the player's own false catch makes the earlier one stale.
  useEffect(() => void (isPassing && pass(moveNumber)), [isPassing, moveNumber, pass]);

  const rivalMoves = rivalMovesSince(before, snapshot);
  const act = (action: UnoAction): void => {
    if (rivalMoves !== null && hasLostRace(action, rivalMoves.before, view))
      messages.show(describeLostRace(rivalMoves.events));
    else
      player.submit(formatUnoAction(action), undefined, () => {
        if (cursor.card === null || !keepsTurn(action)) setMovesMade(movesMade + 1);
      });
  };
  const play = (index: number, color: Color | null): void =>
    act({ type: 'play', index, color, uno: isCalling && leavesOne(hand, index) });
  const isAsked = isMyTurn && !isPassing;
  const draw = useStableHandler(() => {
    if (!isReplay && drawnIndex === null) act({ type: isMyTurn && phase.kind === 'penalty' ? 'accept' : 'draw' });
  });

  // An unpainted theme draws a coloured button in reverse video, which would make it look selected.
  const buttonColor = (color: Color): string | undefined => (theme.isPainted ? theme.cards[color] : undefined);
  // "Uno!" and "Catch" are always offered, so that the buttons do not reveal when someone has forgotten to call.
  const call = callButton(isCalling, buttonColor('yellow'), () =>
    hand.some((_card, index) => leavesOne(hand, index)) ? setCalling(true) : act({ type: 'uno' }),
  );
  // A repeated press would follow a catch with a false one, and a key that is held down would catch without looking.
  const catchUno = catchButton(
    view,
    useSinglePress(() => act({ type: 'catch' })),
  );
  const challenge = isAsked &&
    checkUnoAction(view, { type: 'challenge' }).ok && { label: 'Challenge', run: () => act({ type: 'challenge' }) };
  const keep =
    isAsked && checkUnoAction(view, { type: 'pass' }).ok && wild === null && keepButton(() => setKeeping(true));
  const colors = (onPick: (color: Color) => void): Choice[] =>
    colorsOf(table).map((color) => ({ label: capitalize(color), color: buttonColor(color), run: () => onPick(color) }));

  const others = seatsInHand(table).filter((other) => other !== seat);
  const firstPick =
    phase.kind === 'swap'
      ? others.indexOf(opponentWithFewestCards(view))
      : colorsOf(table).indexOf(mostHeldColor(view));
  // A touch screen's toolbar has this button already.
  const cancel: Choice = { label: 'Cancel', run: () => setWildCard(null) };
  let picker: Choice[] | undefined;
  if (wild !== null) picker = [...colors((color) => play(wild, color)), ...(layout.isTouch ? [] : [cancel])];
  else if (isAsked && phase.kind === 'color') picker = colors((color) => act({ type: 'color', color }));
  else if (isAsked && phase.kind === 'swap') {
    picker = others.map((other) => ({
      label: `${at(table.names, other)}: ${at(view.handSizes, other)}`,
      run: () => act({ type: 'swap', seat: other }),
    }));
  }
  const own = isPlaying ? [keep || drawButton(view, isMyTurn, wild !== null, draw), call, catchUno] : [];
  const scores = table.rules.points === null ? [] : [{ label: 'Scores', run: props.onScores }];
  const hasBacks = isTwoSided(table.rules) && seat !== null;
  const pages = [...(hasBacks ? [{ label: 'Backs', run: props.onBacks }] : []), ...scores, props.controls.menu];
  // A touch screen has the pages in its toolbar, and one row for the rest, which a picker takes over.
  const fixed = !layout.isTouch ? [...own, ...pages] : picker === undefined ? own : [call];
  // Buttons that come and go are last, so that they move no other. A player's prompt says whom the game waits for.
  const waiting = props.controls.waiting.filter(({ id }) => !(isPlaying && id === 'wait'));
  const buttons = { picker, standing: isReplay ? [] : [...fixed, ...(challenge ? [challenge] : waiting)] };
  const defaultButton = waiting.length > 0 ? fixed.length : 0;

  const cursor = useCursor({
    cards: hand,
    layout: handLayout,
    buttons: placeBarButtons(layout, buttons),
    defaultButton,
    resetKey: `${seat} ${table.sheet.length} ${movesMade}`,
    moveNumber,
    isWaiting: isLanding || isPassing || isReplay,
    pickFrom: picker === undefined ? undefined : firstPick,
    isRenumbered: rivalMoves !== null && rivalMoves.before.hand !== hand,
    isOwnHand: isPlaying,
    isPlayable: (index) => isPlayable(view, index),
    onPlay: (index) => {
      const card = hand[index];
      if (isReplay || isKeeping) return;
      if (card !== undefined && needsColor(card) && isPlayable(view, index)) setWildCard(card);
      else play(index, null);
    },
    showMessage: messages.show,
  });

  const keys: Handlers = {
    ...cursor.keys,
    ...props.controls.keys,
    confirm: (key) => void (props.isRepeatedEnter() || cursor.keys.confirm?.(key)),
    draw: isPlaying && picker === undefined && drawnIndex === null ? draw : undefined,
    pass: keep ? keep.run : undefined,
    callUno: isPlaying ? call.run : undefined,
    catchUno: isPlaying ? catchUno.run : undefined,
    challenge: challenge ? challenge.run : undefined,
    backs: hasBacks ? props.onBacks : undefined,
    scores: props.onScores,
    ...(wild !== null && { back: () => setWildCard(null) }),
  };
  const choosing = wild === null ? promptInTurn(view, cursor.card) : promptForColor(at(hand, wild), view);
  const asked = isKeeping ? 'You keep the card.' : choosing;
  const isBarred = isPlaying && table.falseCatchers.includes(seat);
  const usual = isReplay || isLanding ? '' : isMyTurn ? asked : promptOutOfTurn(view, cursor.card, rivalMoves);
  const prompt = isBarred && (cursor.button === catchUno || usual === '') ? 'No catching until the next card.' : usual;
  return { cursor, buttons, keys, prompt, wild, isCalling, draw };
}

/** Returns whether an action, such as calling Uno, leaves the turn unchanged, so the selected card stays selected. */
function keepsTurn({ type }: UnoAction): boolean {
  return type === 'catch' || type === 'uno';
}
