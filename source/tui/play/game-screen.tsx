import { type ReactElement, useEffect, useState } from 'react';
import { hasChanceBar } from '../../bots/catalog.ts';
import { gameById } from '../../games/catalog.ts';
import type { Command } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { RulesPage } from '../components/controls/help.tsx';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-list.tsx';
import { Pane } from '../components/layout/pane.tsx';
import type { Message } from '../components/text/message.tsx';
import { MovesExposure, useExposure } from '../hooks/use-exposure.ts';
import { OverlayContext, useHasOverlay } from '../hooks/use-overlay.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import { GamePreview } from '../screens/game-preview.tsx';
import { preferenceItems, switchItem } from '../screens/preference-items.ts';
import { ConfirmFinish, type Finish, type FinishingProps, finishingItems, takeOver } from './finishing.tsx';
import { LogPage } from './log-page.tsx';
import type { LocalPlayer } from './play-area-props.ts';
import { Results } from './results.tsx';
import { useMessage } from './use-message.ts';
import { activeSeats, isLeftToBots, waitingChoices } from './waiting.ts';

interface Props extends ClientProps {
  readonly gameSnapshot: GameSnapshot;
  /** What the game's menu offers beyond the game itself, the way out last. */
  readonly menuItems: readonly MenuItem[];
  /** The end screen's ways to play on, and its way out. */
  readonly playAgainItems: readonly MenuItem[];
  readonly exitItem: MenuItem;
  /** Why the last of those could not be done. */
  readonly problem?: string;
  readonly isHost: boolean;
  /** The running score, for the end screen. */
  readonly score: string | null;
}

type Page = 'game' | 'menu' | 'log' | 'rules' | 'results' | 'final-position' | Finish;

const CHANCES_ITEM = {
  id: 'chances',
  label: 'Chances to win',
  about: "A live bar of everyone's chance. The records will show it as a hint.",
};

const OUT: Message = { text: 'You are out of the game.', isWarning: false };

/** A game in play: its play area, and all that is the same for every game around it. */
export function GameScreen({
  snapshot,
  send,
  gameSnapshot,
  menuItems,
  playAgainItems,
  exitItem,
  problem,
  isHost,
  score,
}: Props): ReactElement {
  const { isActive } = useViewport();
  const { view, toAct, isMyTurn, moveNumber, players, canUndo, result } = gameSnapshot;
  const game = gameById(gameSnapshot.gameId);
  const screens = screensOf(game);
  const [page, setPage] = useState<Page>('game');
  const [shownTo, setShownTo] = useState<number | null>(null);
  const messages = useMessage(gameSnapshot, gameSnapshot.hint);
  const [skippedFrom, setSkippedFrom] = useState<number | null>(null);

  const [isWatching, setWatching] = useState(false);
  const [commandsRun, setCommandsRun] = useState(0);
  const moves = useExposure(commandsRun);

  const isOver = toAct === null;
  const isAsking = page === 'resign' || page === 'end';
  const mustHideHands =
    game.secretHands !== undefined && gameSnapshot.seats.length > 1 && !isOver && view.seat !== shownTo;
  // With opponents, the last move stays on screen until the player asks for the results.
  const current = isOver && (isAsking || page === 'menu') ? 'game' : page;
  const shown = current === 'game' && isOver && players.length === 1 ? 'results' : current;
  const showsPlayArea = shown === 'game' || shown === 'final-position';
  const [hasOverlay, countOverlay] = useHasOverlay();
  const areBotsPaused = gameSnapshot.isAlone && (!isActive || hasOverlay || shown === 'menu' || isAsking);
  useEffect(() => {
    if (!areBotsPaused) return undefined;
    send({ type: 'pause-bots', isPaused: true });
    return () => void send({ type: 'pause-bots', isPaused: false });
  }, [areBotsPaused, send]);

  const toGame = (): void => setPage('game');
  const openMenu = (): void => setPage(isOver ? 'results' : 'menu');
  const run = (command: Command): boolean => {
    messages.acknowledge();
    setSkippedFrom(null);
    setCommandsRun((count) => count + 1);
    const done = send(command);
    if (!done.ok) messages.show(done.reason);
    return done.ok;
  };
  const finishing: FinishingProps = {
    gameSnapshot,
    isHost,
    run: (command) => {
      run(command);
      toGame();
    },
  };
  const rewind = (type: 'undo' | 'redo') => (): void => finishing.run({ type });
  const judge = (move?: string, seat?: number): void => {
    const asked = send({ type: 'hint', move, seat });
    if (asked.ok) messages.showHint();
    else messages.show(asked.reason, false);
    toGame();
  };
  const hint = (): void => judge();
  const skip = (): void => {
    setSkippedFrom(skippedFrom ?? moveNumber);
    send({ type: 'skip' });
  };
  const leave = (): void => {
    // Nobody would come back to a game that only bots are left in, so it is scored and goes into the records.
    if (gameSnapshot.isAlone) send({ type: 'end-game', isFor: true });
    exitItem.onSelect();
  };
  const submit = (move: string, seat?: number): boolean => run({ type: 'move', move, moveNumber, seat });
  const canSkip = gameSnapshot.canSkip && !isMyTurn && !isOver && !gameSnapshot.isPaused && !isLeftToBots(gameSnapshot);
  const canHint = gameSnapshot.isAlone && !isOver;
  const canShowChances = canHint && hasChanceBar(game, players);
  const showChances = (isOn: boolean): void => void run({ type: 'show-chances', isOn });
  const keys: Handlers = {
    skip: canSkip ? skip : undefined,
    // At a shared table the key stays, to say why there is no hint.
    hint: isOver ? undefined : hint,
    chances: canShowChances ? () => showChances(gameSnapshot.chances === null) : undefined,
    undo: canUndo ? rewind('undo') : undefined,
    redo: canUndo ? rewind('redo') : undefined,
    log: () => setPage('log'),
    back: openMenu,
  };
  const isNewlyOut = gameSnapshot.isOut && !isOver && !isWatching;
  const waiting = waitingChoices(gameSnapshot, {
    skip,
    leave,
    showResults: openMenu,
    takeOver: takeOver(finishing),
    resume: isHost ? () => run({ type: 'pause-game', isPaused: false }) : undefined,
    watchOn: isNewlyOut ? () => setWatching(true) : undefined,
  });
  const labels = { back: isOver ? 'results' : 'menu', ...(!canHint && { hint: '' }) };
  const handOver = {
    from: shownTo,
    submitLate: (move: string) => submit(move, shownTo ?? undefined),
    onReady: () => setShownTo(view.seat),
  };
  const player: LocalPlayer = {
    seats: activeSeats(gameSnapshot),
    settings: snapshot.settings,
    skippedFrom,
    handOver: mustHideHands ? handOver : null,
    submit,
    run,
    send,
    judge: canHint ? judge : undefined,
  };
  const items: MenuItem[] = [
    { id: 'resume', label: 'Back to the game', onSelect: toGame },
    ...(canHint
      ? [{ id: 'hint', label: 'Hint', about: 'The records will show that you used one.', onSelect: hint }]
      : []),
    ...(canShowChances ? [switchItem(CHANCES_ITEM, gameSnapshot.chances !== null, showChances)] : []),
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
    ...finishingItems(finishing, setPage),
    ...preferenceItems({ snapshot, send }),
    ...(screens.preferenceItems?.({ snapshot, send }) ?? []),
    ...menuItems,
  ];

  return (
    <OverlayContext value={countOverlay}>
      <Pane isHidden={!showsPlayArea}>
        <MovesExposure value={moves}>
          <screens.PlayArea
            snapshot={gameSnapshot}
            game={game}
            isAnimated={snapshot.isAnimated}
            isReplay={false}
            controls={{ keys, labels, waiting, menu: { label: 'Menu', run: openMenu } }}
            messages={{ ...messages, message: messages.message ?? (isNewlyOut ? OUT : null) }}
            player={player}
          />
        </MovesExposure>
      </Pane>
      {shown === 'menu' && (
        <Menu
          game={game}
          title={game.title}
          intro={[gameSnapshot.goal]}
          listWidth={39}
          Preview={GamePreview}
          items={items}
          keys={{ back: toGame }}
        />
      )}
      {(shown === 'resign' || shown === 'end') && <ConfirmFinish {...finishing} finish={shown} onNo={toGame} />}
      {shown === 'log' && <LogPage snapshot={gameSnapshot} onClose={toGame} />}
      {shown === 'rules' && <RulesPage game={game} onClose={toGame} />}
      {shown === 'results' && result !== null && (
        <Results
          {...{ result, playAgainItems, exitItem, problem, score }}
          snapshot={gameSnapshot}
          isAnimated={snapshot.isAnimated}
          onSecondTry={(from) => send({ type: 'second-try', moveNumber: from })}
          onBack={() => setPage('final-position')}
        />
      )}
    </OverlayContext>
  );
}
