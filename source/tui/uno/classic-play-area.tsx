import { type ReactElement, useState } from 'react';
import { isBluff, longestColor } from '../../bots/uno/classic/position.ts';
import { at } from '../../core/lists.ts';
import { capitalize, formatCount } from '../../core/text.ts';
import { COLORS, type Color } from '../../games/uno/card.ts';
import { formatUnoAction } from '../../games/uno/classic/actions.ts';
import { checkCard, isPlayable } from '../../games/uno/classic/checks.ts';
import { scoreOf, type UnoView } from '../../games/uno/classic/view.ts';
import type { LogEntry } from '../../match/history.ts';
import { type Choice, choose } from '../components/choices.ts';
import { pageWidth } from '../components/page.tsx';
import { Pager } from '../components/pager.tsx';
import { Screen } from '../components/screen.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { keyed } from '../keyed.ts';
import type { Handlers } from '../keymap.ts';
import type { PlayAreaProps } from '../play/play-area-props.ts';
import { paragraph } from '../text/block.ts';
import { bold, dim, type Line, line, spread, styled } from '../text/line.ts';
import { Lines } from '../text/lines.tsx';
import { ACCENT, ADVICE } from '../text/styles.ts';
import { colorButtons, drawOrPassMove, swapButtons } from './classic-buttons.ts';
import { UnoLayout, unoSizesFor } from './layout.tsx';
import { scoreSheet } from './score-sheet.ts';
import { drawSeating } from './seating.ts';
import { useHand } from './use-hand.ts';

/** The play area of classic Uno. In front of it stand the outcome of a challenge, and the score sheet between hands. */
export function UnoClassicPlayArea(props: PlayAreaProps<UnoView>): ReactElement {
  const width = pageWidth(useViewport().columns);
  const rowsOf = (lines: readonly Line[]): ReactElement[] =>
    keyed(lines).map(([key, row]) => <Lines key={key} lines={[row]} width={width} />);
  const { view, log } = props.snapshot;
  const { table } = view;
  const [handsSeen, setHandsSeen] = useState(table.sheet.length);
  const isBetweenHands = handsSeen !== table.sheet.length && table.phase.kind !== 'over' && !props.isReplay;
  const showsSheet = isBetweenHands || handsSeen < 0;
  // The hand that a challenge shows would be gone from the log's few lines before it could be read.
  const latest = log.at(-1);
  const [challenge, setChallenge] = useState<{ readonly events: readonly LogEntry[]; readonly isRead: boolean } | null>(
    null,
  );
  if (latest !== challenge?.events && !props.isReplay && latest?.some(({ type }) => type === 'shown'))
    setChallenge({ events: latest, isRead: false });
  const showsChallenge = challenge?.isRead === false && challenge.events.some(({ only }) => only === view.seat);
  if (showsChallenge) {
    const lines = challenge.events.flatMap(({ text }) => [...paragraph(text, width), []]);
    return (
      <Pager title="Challenge" rows={rowsOf(lines)} onClose={() => setChallenge({ ...challenge, isRead: true })} />
    );
  }
  if (!showsSheet) return <Play {...props} onScores={() => setHandsSeen(-1)} />;

  const last = table.sheet.at(-1);
  const lines = [
    ...(last === undefined
      ? []
      : [
          bold(
            `${at(table.names, last.winner)} won hand ${table.sheet.length} and scored ${formatCount(last.points, 'point')}.`,
          ),
        ]),
    dim(props.snapshot.goal),
    [],
    ...scoreSheet(table, width),
  ];
  return <Pager title="Score sheet" rows={rowsOf(lines)} onClose={() => setHandsSeen(table.sheet.length)} />;
}

function Play(props: PlayAreaProps<UnoView> & { onScores(): void }): ReactElement {
  const { game, snapshot, isReplay, submit, showMessage } = props;
  const { view, isMyTurn, moveNumber } = snapshot;
  const { table, hand } = view;
  const { phase } = table;
  const layout = unoSizesFor(useViewport(), 3);
  /** The place in the hand of a wild that is waiting for its colour. */
  const [wild, setWild] = useResettingState<number | null>(moveNumber, null);
  // A call made while others are playing, or before a catch, holds until the hand changes.
  const [isCalling, setCalling] = useResettingState(hand, false);

  const playCard = (index: number, color: Color | null): void =>
    submit(formatUnoAction({ type: 'play', index, color, uno: isCalling }));
  const drawOrPassChoice = drawOrPassMove(view);
  const drawOrPass = (): void => submit(drawOrPassChoice.move);
  const call: Choice = {
    label: isCalling ? 'Uno called' : 'Call Uno',
    refusal: hand.length === 2 ? undefined : 'Uno is called with your second-last card',
    run: () => setCalling(!isCalling),
  };
  // Always offered, so that the screen does not point out when there is someone to catch.
  const catchUno: Choice = { label: 'Catch', run: () => submit('catch') };
  const canChallenge = isMyTurn && phase.kind === 'penalty' && phase.challengeable !== null;
  const challenge: Choice = { label: 'Challenge', run: () => submit('challenge') };
  const always = [...(table.rules.points === null ? [] : [{ label: 'Scores', run: props.onScores }]), props.menu];

  let picker: Choice[] | null = null;
  if (wild !== null)
    picker = [...colorButtons((color) => playCard(wild, color)), { label: 'Cancel', run: () => setWild(null) }];
  else if (isMyTurn && phase.kind === 'color') picker = colorButtons((color) => submit(`color ${color}`));
  else if (isMyTurn && phase.kind === 'swap') picker = swapButtons(view, (seat) => submit(`swap ${seat}`));
  const own = isMyTurn
    ? [{ label: drawOrPassChoice.label, run: drawOrPass }, ...(canChallenge ? [challenge] : []), call, catchUno]
    : props.waiting;
  const pane = useHand({
    cards: hand,
    isPlayable: (index) => (wild === null ? (isMyTurn || isReplay) && isPlayable(view, index) : index === wild),
    buttons: isReplay ? [] : (picker ?? [...own, ...always]),
    isButtonsOnly: picker !== null || !isMyTurn,
    firstButton: picker !== null && phase.kind !== 'swap' ? COLORS.indexOf(longestColor(view)) : 0,
    resetKey: `${moveNumber} ${wild} ${isCalling}`,
    width: layout.width,
    height: layout.handRows,
    onPlay: (index) => (hand[index]?.isWild && checkCard(view, index).ok ? setWild(index) : playCard(index, null)),
    showMessage,
  });

  const isFree = isMyTurn && picker === null;
  const keys: Handlers = {
    ...pane.keys,
    ...props.keys,
    draw: isFree && phase.kind !== 'drawn' ? drawOrPass : undefined,
    pass: isFree && phase.kind === 'drawn' ? drawOrPass : undefined,
    callUno: view.seat === null ? undefined : () => choose(call, showMessage),
    catchUno: isMyTurn ? catchUno.run : undefined,
    challenge: canChallenge ? challenge.run : undefined,
    scores: props.onScores,
    ...(wild !== null && { back: () => setWild(null) }),
  };
  const score =
    table.rules.points !== null && view.seat !== null && ` · ${formatCount(scoreOf(table, view.seat), 'point')}`;
  const owner =
    view.seat === null
      ? dim('Watching')
      : line(bold(`${at(table.names, view.seat)}'s hand`), dim(` · ${formatCount(hand.length, 'card')}`, score));
  const turn = isMyTurn
    ? styled({ ...ADVICE, inverse: true }, ' Your turn ')
    : phase.kind !== 'over' && dim(`${at(table.names, table.turn)} is playing`);
  return (
    <Screen
      game={game}
      keys={isReplay ? props.keys : keys}
      labels={{
        ...(!isReplay && { up: '', confirm: pane.card === null ? 'confirm' : 'play' }),
        ...(!(isMyTurn && hand.length === 2) && { callUno: '' }),
        ...props.labels,
        ...(wild !== null && { back: 'cancel' }),
      }}
    >
      <UnoLayout
        layout={layout}
        header={spread(styled(ACCENT, game.title), dim(snapshot.goal), layout.width)}
        table={drawSeating(view, layout.width, layout.card, isFree && phase.kind === 'play' ? drawOrPass : undefined)}
        hand={[
          spread(owner, turn, layout.width),
          ...pane.lines,
          isMyTurn ? line(prompt(view, pane.card, wild !== null, isCalling)) : [],
        ]}
        snapshot={snapshot}
        message={props.message}
      />
    </Screen>
  );
}

/** What the player is being asked, or what the selected card would do. */
function prompt(view: UnoView, index: number | null, isNaming: boolean, isCalling: boolean): string {
  const { table, hand, drawnIndex } = view;
  const { phase } = table;
  if (isNaming || phase.kind === 'color') return 'Name the colour.';
  if (phase.kind === 'swap') return 'Choose whose hand to take.';
  if (index !== null) {
    const playable = checkCard(view, index);
    if (!playable.ok) return `${capitalize(playable.reason)}.`;
    const card = at(hand, index);
    const bluff = isBluff(card, view) ? `: a bluff, as you hold ${capitalize(table.color ?? '')}` : '';
    return `Play ${card.name}${isCalling ? ' and call Uno' : ''}${bluff}.`;
  }
  if (phase.kind === 'penalty') {
    return phase.challengeable === null
      ? `You must draw ${phase.cards}, or pass it on.`
      : 'Draw 4, or challenge, and draw 6 if it was no bluff.';
  }
  if (drawnIndex !== null)
    return `You drew ${at(hand, drawnIndex).name}${isPlayable(view, drawnIndex) ? '' : ', which does not fit'}.`;
  return hand.some((_card, place) => isPlayable(view, place))
    ? 'Play a card, or draw one.'
    : 'No card fits, so you must draw.';
}
