import { useEffect, useState } from 'react';
import { longestColor } from '../../../bots/uno/classic/position.ts';
import { at } from '../../../core/lists.ts';
import { capitalize } from '../../../core/text.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { formatUnoAction, type UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { checkUnoAction, isPlayable } from '../../../games/uno/classic/rules/checks.ts';
import { tooLate } from '../../../match/history.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { useResettingState } from '../../hooks/use-resetting-state.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { Handlers } from '../../keymap.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import type { SeenView } from '../../play/use-move-animation.ts';
import type { HandLayout } from '../hand/hand-layout.ts';
import { type Cursor, useCursor } from '../hand/use-cursor.ts';
import { promptInTurn, promptOutOfTurn } from './prompts.ts';
import { hasLostRace, overtakingSince } from './races.ts';

/** What the table of classic Uno is given. */
export interface TableProps extends PlayAreaProps<UnoView> {
  onScores(): void;
}

/** What the screen shows, as far as it bears on what a key may do. */
interface Shown {
  readonly handLayout: HandLayout;
  readonly before: SeenView<UnoView>;
  /** Whether another player's card is still in the air. */
  readonly isLanding: boolean;
}

/** All that the player can do at the table. */
export interface Controls {
  readonly cursor: Cursor;
  readonly buttons: readonly Choice[];
  readonly keys: Handlers;
  readonly prompt: string;
  /** The place in the hand of a wild that is waiting for its colour. */
  readonly wild: number | null;
  /** Draws a card or a penalty. It keeps its identity. */
  draw(): void;
}

/** The cursor, the buttons and the keys of classic Uno, in turn and out of it. */
export function useControls(props: TableProps, { handLayout, before, isLanding }: Shown): Controls {
  const { snapshot, isReplay, player, messages } = props;
  const { view, isMyTurn } = snapshot;
  const { table, hand, seat, drawnIndex } = view;
  const { phase } = table;
  const isPlaying = seat !== null && player.seats.includes(seat);
  const theme = useTheme();
  const [movesMade, setMovesMade] = useState(0);
  // These last as long as the question does, so a catch in between leaves them alone.
  const [wildCard, setWildCard] = useResettingState<Card | null>(phase, null);
  const [isKeeping, setKeeping] = useResettingState(phase, false);
  const [isCalling, setCalling] = useResettingState(hand, false);
  const wild = wildCard === null ? null : hand.indexOf(wildCard);

  const isPassing = isMyTurn && drawnIndex !== null && (isKeeping || !isPlayable(view, drawnIndex));
  const pass = useStableHandler(() =>
    player.send({ type: 'move-after-pause', move: 'pass', moveNumber: snapshot.moveNumber }),
  );
  useEffect(() => (isPassing ? pass() : undefined), [isPassing, pass]);

  const overtaking = overtakingSince(before, snapshot);
  const act = (action: UnoAction): void => {
    if (overtaking !== null && hasLostRace(action, overtaking.before, view)) messages.show(tooLate(overtaking.events));
    else if (player.submit(formatUnoAction(action)) && (cursor.card === null || !isAside(action)))
      setMovesMade(movesMade + 1);
  };
  const play = (index: number, color: Color | null): void => act({ type: 'play', index, color, uno: isCalling });
  const isAsked = isMyTurn && !isPassing;
  const draw = useStableHandler(() => {
    if (!isReplay && drawnIndex === null) act({ type: isMyTurn && phase.kind === 'penalty' ? 'accept' : 'draw' });
  });

  // Both are always on offer, so that the screen does not point out when there is a call to make or a player to catch.
  const call: Choice = {
    label: isCalling ? 'Uno is ready' : 'Uno!',
    run: () => (hand.length === 2 ? setCalling(true) : act({ type: 'uno' })),
  };
  const catchUno: Choice = { label: 'Catch', run: () => act({ type: 'catch' }) };
  const challenge = isAsked &&
    checkUnoAction(view, { type: 'challenge' }).ok && { label: 'Challenge', run: () => act({ type: 'challenge' }) };
  const keep = isAsked && phase.kind === 'drawn' && { label: 'Keep it', run: () => setKeeping(true) };
  const colors = (onPick: (color: Color) => void): Choice[] =>
    COLORS.map((color) => ({ label: capitalize(color), color: theme.cards[color], run: () => onPick(color) }));

  let picker: Choice[] | null = null;
  if (wild !== null)
    picker = [...colors((color) => play(wild, color)), { label: 'Cancel', run: () => setWildCard(null) }];
  else if (isAsked && phase.kind === 'color') picker = colors((color) => act({ type: 'color', color }));
  else if (isAsked && phase.kind === 'swap') {
    picker = table.names.flatMap((name, other) =>
      other === seat || table.resigned.includes(other)
        ? []
        : [{ label: `${name} ${at(view.handSizes, other)}`, run: () => act({ type: 'swap', seat: other }) }],
    );
  }
  const first = isAsked
    ? [
        keep || { label: phase.kind === 'penalty' ? `Draw ${phase.cards}` : 'Draw', run: draw },
        ...(challenge ? [challenge] : []),
      ]
    : props.controls.waiting;
  const scores = table.rules.points === null ? [] : [{ label: 'Scores', run: props.onScores }];
  const buttons = isReplay
    ? []
    : (picker ?? [...first, ...(isPlaying ? [call, catchUno] : []), ...scores, props.controls.menu]);

  const cursor = useCursor({
    cards: hand,
    layout: handLayout,
    buttons,
    resetKey: `${seat} ${table.sheet.length} ${movesMade}`,
    moveNumber: snapshot.moveNumber,
    isWaiting: isLanding || isPassing || isReplay,
    pickFrom: picker === null ? undefined : phase.kind === 'swap' ? 0 : COLORS.indexOf(longestColor(view)),
    isRenumbered: overtaking !== null && overtaking.before.hand !== hand,
    isOwnHand: isPlaying,
    isPlayable: (index) => isPlayable(view, index),
    onPlay: (index) => {
      const card = hand[index];
      if (isReplay || isKeeping) return;
      if (card?.isWild && isPlayable(view, index)) setWildCard(card);
      else play(index, null);
    },
    showMessage: messages.show,
  });

  const keys: Handlers = {
    ...cursor.keys,
    ...props.controls.keys,
    draw: isPlaying && picker === null && drawnIndex === null ? draw : undefined,
    pass: keep ? keep.run : undefined,
    callUno: isPlaying ? call.run : undefined,
    catchUno: isPlaying ? catchUno.run : undefined,
    challenge: challenge ? challenge.run : undefined,
    scores: props.onScores,
    ...(wild !== null && { back: () => setWildCard(null) }),
  };
  const asked = isKeeping ? 'You keep the card.' : wild === null ? promptInTurn(view, cursor.card) : 'Name the colour.';
  const prompt = isReplay || isLanding ? '' : isMyTurn ? asked : promptOutOfTurn(view, cursor.card, overtaking);
  return { cursor, buttons, keys, prompt, wild, draw };
}

/** Whether a move leaves the turn as it was, so that a card which has been picked should stay picked. */
function isAside({ type }: UnoAction): boolean {
  return type === 'catch' || type === 'uno';
}
