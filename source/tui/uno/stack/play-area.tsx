import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists.ts';
import { capitalize, formatCount } from '../../../core/text.ts';
import { canPlay, checkUnoStackAction, stackAfter, type UnoStackView } from '../../../games/uno/stack/rules.ts';
import { choose } from '../../components/controls/choices.ts';
import { type Area, Placed } from '../../components/layout/placed.tsx';
import { Screen } from '../../components/layout/screen.tsx';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { ParMeter } from '../../play/results/par-meter.tsx';
import { useMoveAnimation } from '../../play/use-move-animation.ts';
import { Hand } from '../hand/hand.tsx';
import { layOutHand } from '../hand/hand-layout.ts';
import { useCursor } from '../hand/use-cursor.ts';
import { CardTable, headerRowsFor, TableHeader } from '../table/card-table.tsx';
import { areaInHand, FlyingCards } from '../table/flying-cards.tsx';
import { layOutTable } from '../table/layout.ts';
import { PromptBar, placeBarButtons } from '../table/prompt-bar.tsx';
import { type StackPlace, stackFrames } from './animation.ts';
import { deckArea, meterArea, spreadStack } from './stack-layout.ts';
import { StackPiles } from './stack-piles.tsx';

/** Renders the main screen of Uno Stack, a solitaire, and handles the player's key presses. */
export function UnoStackPlayArea(props: PlayAreaProps<UnoStackView>): ReactElement {
  const { game, snapshot, isReplay, controls, messages, player } = props;
  const { view, isMyTurn, moveNumber, log, daily, goal } = snapshot;
  const { hand, stack } = view;
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const screen = useMemo(() => ({ width: columns, height: rows - 1 }), [columns, rows]);
  const titles = daily === null ? [game.title] : [`${game.title} · Daily ${daily}`, `Daily ${daily}`, 'Daily deal'];
  const attempt = snapshot.helpUsed.retried ? ', again' : '';
  const title = (titles.find((one) => headerRowsFor(one + attempt, goal, screen) === 1) ?? titles.at(-1)) + attempt;
  const headerRows = headerRowsFor(title, goal, screen);
  const isTouch = useIsTouch();
  const layout = useMemo(
    () => layOutTable(screen, { headerRows, seats: 0, hasHand: true, isTouch, isSpread: true }),
    [screen, headerRows, isTouch],
  );
  const handLayout = useMemo(() => layOutHand(hand, layout.hand, layout.handCard, layout.isTouch), [hand, layout]);
  const { frame } = useMoveAnimation(snapshot, props.isAnimated, (before) =>
    before === null ? [] : stackFrames(at(log, moveNumber), before, view),
  );

  const draw = useStableHandler(() => isMyTurn && player.submit('draw'));
  const isPlayable = (index: number): boolean => (isMyTurn || isReplay) && canPlay(at(hand, index), stack);
  const first = isMyTurn ? [{ label: 'Draw a card', run: draw }] : controls.waiting;
  const buttons = { standing: isReplay ? [] : [...first, ...(isTouch ? [] : [controls.menu])] };
  const cursor = useCursor({
    cards: hand,
    layout: handLayout,
    buttons: placeBarButtons(layout, buttons),
    resetKey: player.seats.length > 0 && moveNumber,
    isOwnHand: player.seats.length > 0,
    moveNumber,
    isWaiting: isReplay,
    isPlayable,
    onPlay: (index) => player.submit(`play ${index + 1}`),
    showMessage: messages.show,
  });

  const selected = cursor.card !== null && isPlayable(cursor.card) ? at(hand, cursor.card) : null;
  const takenOff = selected === null || frame !== null ? -1 : stack.getSize() - stackAfter(selected, stack).getSize();
  const areaOf = (place: StackPlace): Area => {
    if (typeof place === 'object') return areaInHand(layout, place.hand, place.card);
    if (place === 'deck') return deckArea(layout);
    const top = spreadStack(frame?.stack ?? stack, layout, 0).at(-1)?.area ?? layout.middle;
    return place === 'top' ? top : { ...top, x: layout.width, y: -top.height };
  };
  const meter = daily === null ? null : meterArea(layout);
  return (
    <Screen
      game={game}
      keys={isReplay ? controls.keys : { ...cursor.keys, draw: isMyTurn ? draw : undefined, ...controls.keys }}
      tools={controls.tools}
      labels={{ ...(!isReplay && { up: '', confirm: cursor.card === null ? 'confirm' : 'play' }), ...controls.labels }}
    >
      <CardTable layout={layout} snapshot={snapshot} message={messages.message} reservedFeedRows={meter?.height}>
        <TableHeader area={layout.header} title={title} note={goal} />
        {meter !== null && (
          <Placed area={meter} backgroundColor={theme.backgrounds.raised} alignItems="center">
            <ParMeter drawn={view.drawn} par={snapshot.dailyPar} width={meter.width} height={meter.height} />
          </Placed>
        )}
        <StackPiles
          layout={layout}
          stack={frame?.stack ?? stack}
          drawn={view.drawn}
          takenOff={takenOff < 0 ? null : takenOff}
          onDraw={draw}
        />
        <Hand
          cards={hand}
          layout={handLayout}
          selected={cursor.card}
          drawn={null}
          fadesUnplayable={isMyTurn || isReplay}
          isPlayable={isPlayable}
          onClick={cursor.onClick}
        />
        <PromptBar
          layout={layout}
          lead=""
          isUrgent={false}
          text={isMyTurn ? preview(view, cursor.card) : ''}
          buttons={buttons}
          selected={cursor.button}
          notes={[`Your hand: ${formatCount(hand.length, 'card')}`, formatCount(hand.length, 'card')]}
          onChoose={(choice) => choose(choice, messages.show)}
        />
        <FlyingCards flying={frame?.flying ?? []} layout={layout} areaOf={areaOf} />
      </CardTable>
    </Screen>
  );
}

/** Returns the prompt that says what playing the selected card would do, or why the card cannot be played. */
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
