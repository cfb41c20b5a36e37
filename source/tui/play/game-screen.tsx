import { type ReactElement, useEffect, useState } from 'react';
import { gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/snapshot.ts';
import type { ClientProps } from '../client-props.ts';
import type { Choice } from '../components/choices.ts';
import { RulesPage } from '../components/help.tsx';
import { Menu } from '../components/menu.tsx';
import type { MenuItem } from '../components/menu-list.tsx';
import { Pane } from '../components/pane.tsx';
import { OverlayContext, useHasOverlay } from '../hooks/use-overlay.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import { preferenceItems } from '../screens/preference-items.ts';
import { LogPage } from './log-page.tsx';
import { PlayArea } from './play-area.tsx';
import { Results } from './results.tsx';
import { useMessage } from './use-message.ts';

interface Props extends ClientProps {
  readonly gameSnapshot: GameSnapshot;
  /** What the game's menu offers beyond the game itself, the way out last. */
  readonly menuItems: readonly MenuItem[];
  /** The end screen's ways to play on, and its way out. */
  readonly playAgainItems: readonly MenuItem[];
  readonly exitItem: MenuItem;
  /** Why the last of those could not be done. */
  readonly problem?: string;
}

type Page = 'game' | 'menu' | 'log' | 'rules' | 'results' | 'final-position';

/** A game in play: its play area, and all that is the same for every game around it. */
export function GameScreen({
  snapshot,
  send,
  gameSnapshot,
  menuItems,
  playAgainItems,
  exitItem,
  problem,
}: Props): ReactElement {
  const { isActive } = useViewport();
  const { view, toAct, isMyTurn, moveNumber, players, canUndo, result } = gameSnapshot;
  const game = gameById(gameSnapshot.gameId);
  const [page, setPage] = useState<Page>('game');
  const [shownTo, setShownTo] = useState<number | null>(null);
  const messages = useMessage(gameSnapshot, gameSnapshot.hint);
  const [skippedFrom, setSkippedFrom] = useState<number | null>(null);

  const isOver = toAct === null;
  const mustHideHands = game.secretHands && gameSnapshot.seats.length > 1 && !isOver && view.seat !== shownTo;
  // With opponents, the last move stays on screen until the player asks for the results.
  const shown = page === 'game' && isOver && players.length === 1 ? 'results' : page;
  const showsPlayArea = shown === 'game' || shown === 'final-position';
  const [hasOverlay, countOverlay] = useHasOverlay();
  const isPaused = gameSnapshot.isAlone && (!isActive || hasOverlay || shown === 'menu');
  useEffect(() => {
    if (!isPaused) return undefined;
    send({ type: 'pause', isPaused: true });
    return () => void send({ type: 'pause', isPaused: false });
  }, [isPaused, send]);

  const toGame = (): void => setPage('game');
  const openMenu = (): void => setPage(isOver ? 'results' : 'menu');
  const rewind = (type: 'undo' | 'redo') => (): void => {
    const made = send({ type });
    setSkippedFrom(null);
    if (!made.ok) messages.show(made.reason);
    toGame();
  };
  const hint = (): void => {
    const asked = send({ type: 'hint' });
    if (asked.ok) messages.showHint();
    else messages.show(asked.reason, false);
    toGame();
  };
  const skip = (): void => {
    setSkippedFrom(skippedFrom ?? moveNumber);
    send({ type: 'skip' });
  };
  const submit = (moves: readonly string[], seat?: number): boolean => {
    messages.acknowledge();
    setSkippedFrom(null);
    return moves.every((move, place) => {
      const made = send({ type: 'move', move, moveNumber: moveNumber + place, seat });
      if (!made.ok) messages.show(made.reason);
      return made.ok;
    });
  };
  const canSkip = gameSnapshot.canSkip && !isMyTurn && !isOver;
  const canHint = gameSnapshot.isAlone && !isOver;
  const keys: Handlers = {
    skip: canSkip ? skip : undefined,
    // At a shared table the key stays, to say why there is no hint.
    hint: isOver ? undefined : hint,
    undo: canUndo ? rewind('undo') : undefined,
    redo: canUndo ? rewind('redo') : undefined,
    log: () => setPage('log'),
    back: openMenu,
  };
  const waiting: Choice[] = canSkip ? [{ label: 'Skip ahead', run: skip }] : [];
  if (isOver) waiting.push({ label: 'See the results', run: openMenu });
  // A spare Enter must do nothing while someone else is to act.
  else if (!isMyTurn && !canSkip) waiting.push({ label: `Waiting for ${players[toAct]?.name}`, run: () => undefined });
  const items: MenuItem[] = [
    { id: 'resume', label: 'Back to the game', onSelect: toGame },
    ...(canHint
      ? [{ id: 'hint', label: 'Hint', about: 'The records will show that you used one.', onSelect: hint }]
      : []),
    ...(canUndo
      ? [
          {
            id: 'undo',
            label: 'Undo',
            about: 'The dice and the deck stay as they were. The records will show it.',
            onSelect: rewind('undo'),
          },
          { id: 'redo', label: 'Redo', onSelect: rewind('redo') },
        ]
      : []),
    ...(mustHideHands ? [] : [{ id: 'log', label: 'Log', onSelect: () => setPage('log') }]),
    { id: 'rules', label: 'Rules', onSelect: () => setPage('rules') },
    ...preferenceItems({ snapshot, send }),
    ...menuItems,
  ];

  return (
    <OverlayContext value={countOverlay}>
      <Pane isHidden={!showsPlayArea}>
        <PlayArea
          snapshot={gameSnapshot}
          game={game}
          isAnimated={snapshot.isAnimated}
          isReplay={false}
          keys={keys}
          labels={{ back: isOver ? 'results' : 'menu', ...(!canHint && { hint: '' }) }}
          onHint={canHint ? hint : undefined}
          waiting={waiting}
          menu={{ label: 'Menu', run: openMenu }}
          message={messages.message}
          skippedFrom={skippedFrom}
          tips={{ seen: snapshot.settings.seenTips, onSeen: (tip) => void send({ type: 'note-tip', tip }) }}
          showMessage={messages.show}
          handOver={
            mustHideHands
              ? {
                  from: shownTo,
                  submitLate: (move) => submit([move], shownTo ?? undefined),
                  onReady: () => setShownTo(view.seat),
                }
              : null
          }
          submit={(...moves) => submit(moves)}
          submitAfterPause={(move) => void send({ type: 'move-after-pause', move, moveNumber })}
        />
      </Pane>
      {shown === 'menu' && (
        <Menu
          game={game}
          title={game.title}
          intro={[gameSnapshot.goal]}
          listWidth={39}
          items={items}
          keys={{ back: toGame }}
        />
      )}
      {shown === 'log' && <LogPage snapshot={gameSnapshot} onClose={toGame} />}
      {shown === 'rules' && <RulesPage game={game} onClose={toGame} />}
      {shown === 'results' && result !== null && (
        <Results
          {...{ result, playAgainItems, exitItem, problem }}
          snapshot={gameSnapshot}
          isAnimated={snapshot.isAnimated}
          onBack={() => setPage('final-position')}
        />
      )}
    </OverlayContext>
  );
}
