import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import type { Stack } from '../../core/stack.ts';
import { capitalize, formatCount, formatList } from '../../core/text.ts';
import type { Card } from '../../games/uno/card.ts';
import { canPlay, checkUnoStackAction, stackAfter, type UnoStackView } from '../../games/uno/stack/rules.ts';
import { Screen } from '../components/screen.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { beside, toHeight } from '../text/block.ts';
import { bold, dim, fit, type Line, line, spread, styled } from '../text/line.ts';
import { ACCENT } from '../text/styles.ts';
import { captioned, cardBack, cardFace, cardName } from './card-face.ts';
import { UnoLayout, unoSizesFor } from './layout.tsx';
import { useHand } from './use-hand.ts';

/** The play area of Uno Stack. */
export function UnoStackPlayArea(props: PlayAreaProps<UnoStackView>): ReactElement {
  const { game, snapshot, isReplay, submit } = props;
  const { view } = snapshot;
  const { hand, stack } = view;
  const layout = unoSizesFor(useViewport(), 1);
  const { width, card: size } = layout;
  const draw = snapshot.isMyTurn ? (): void => submit('draw') : undefined;
  const pane = useHand({
    cards: hand,
    isPlayable: (index) => canPlay(at(hand, index), stack),
    buttons: isReplay
      ? []
      : [...props.waiting, ...(draw === undefined ? [] : [{ label: 'Draw a card', run: draw }]), props.menu],
    isButtonsOnly: !snapshot.isMyTurn,
    resetKey: snapshot.moveNumber,
    width,
    height: layout.handRows,
    onPlay: (index) => submit(`play ${index + 1}`),
    showMessage: props.showMessage,
  });

  const deal = snapshot.daily === null ? `Seed ${snapshot.seed}` : `Daily ${snapshot.daily}`;
  const deck = cardBack(size, '0 draw').map((row) => styled({ onClick: draw }, row));
  const table = beside(
    [
      captioned('Deck', deck, size),
      captioned('Top', cardFace(stack.peek(), size), size),
      stackList(stack, size.height + 2),
    ],
    ' '.repeat(width < 70 ? 1 : 4),
  );
  return (
    <Screen
      game={game}
      keys={isReplay ? props.keys : { ...pane.keys, draw, ...props.keys }}
      labels={{ ...(!isReplay && { up: '', confirm: pane.card === null ? 'confirm' : 'play' }), ...props.labels }}
    >
      <UnoLayout
        layout={layout}
        header={spread(
          styled(ACCENT, game.title),
          dim(`Played ${view.played} · Drawn ${view.drawn} · ${deal.slice(0, 24)}`),
          width,
        )}
        table={toHeight(table, size.height + 3)}
        hand={[
          line(bold('Your hand'), dim(` · ${formatCount(hand.length, 'card')}`)),
          ...pane.lines,
          snapshot.isMyTurn ? line(preview(view, pane.card)) : [],
        ]}
        snapshot={snapshot}
        message={props.message}
      />
    </Screen>
  );
}

/** The stack from its top to its bottom card, with the middle counted if it does not fit. */
function stackList(stack: Stack<Card>, height: number): Line[] {
  const size = stack.getSize();
  const row = (card: Card, depth: number): Line => {
    const after = [depth === 1 && 'Remove', depth === size - 1 && depth > 0 && 'Bottom'].filter(
      (name) => name !== false,
    );
    return line(
      fit(cardName(card), 14),
      dim(depth === 0 ? '← top' : after.length > 0 && `← after ${formatList(after, 'or')}`),
    );
  };
  const rows = [dim(`Stack of ${size}`)];
  const shown = size > height ? height - 2 : size;
  for (let rest = stack, depth = 0; depth < shown; rest = rest.pop(), depth++) rows.push(row(rest.peek(), depth));
  return size > height ? [...rows, dim(`… ${size - shown - 1} more`), row(stack.bottom().peek(), size - 1)] : rows;
}

/** What playing the selected card would do, or why it cannot be played. */
function preview(view: UnoStackView, index: number | null): string {
  const { hand, stack } = view;
  if (index === null)
    return hand.some((card) => canPlay(card, stack))
      ? 'Each draw adds one to your score.'
      : 'No card fits, so you must draw.';
  const playable = checkUnoStackAction(view, { type: 'play', index });
  if (!playable.ok) return `${capitalize(playable.reason)}.`;
  const card = at(hand, index);
  const uncovered = stackAfter(card, stack).peek().name;
  if (card.value === 'R') return `Remove takes ${stack.peek().name} off and uncovers ${uncovered}.`;
  return card.value === 'B'
    ? `Bottom clears the stack down to ${uncovered}.`
    : `${card.name} goes on ${stack.peek().name}.`;
}
