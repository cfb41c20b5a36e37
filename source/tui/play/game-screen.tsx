import { type ReactElement, useContext, useEffect, useState } from 'react';
import * as v from 'valibot';
import { hasChanceBar } from '../../bots/catalog.ts';
import { gameById } from '../../games/catalog.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { screensOf } from '../catalog.ts';
import type { ClientProps } from '../client-props.ts';
import { RulesPage } from '../components/controls/help.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Pane } from '../components/layout/pane.tsx';
import type { Message } from '../components/text/message.tsx';
import { MovesExposureContext, useExposure } from '../hooks/use-exposure.ts';
import { useIsEarly } from '../hooks/use-is-early.ts';
import { OverlayContext, useHasOverlay } from '../hooks/use-overlay.ts';
import { useIsTouch } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import { useDraftState } from '../remote/use-draft.ts';
import { QuipContext, useQuip } from '../rivals/quip.tsx';
import { ConfirmFinish, type FinishingProps, takeOverChoice } from './finishing.tsx';
import { GameMenu } from './game-menu.tsx';
import { publicLog } from './log/log-lines.ts';
import { LogPage } from './log/log-page.tsx';
import type { LocalPlayer } from './play-area-props.ts';
import { Results, type RoomResultsProps } from './results/results.tsx';
import { useMessage } from './use-message.ts';
import { activeSeats, isLeftToBots, waitingChoices } from './waiting.ts';

interface Props extends ClientProps, RoomResultsProps {
  readonly gameSnapshot: GameSnapshot;
  /** Extra items for the in-game menu, which depend on the type of room. The last is the one that leaves the room. */
  readonly menuItems: readonly MenuItem[];
  readonly isHost: boolean;
}

const Page = v.picklist(['game', 'menu', 'log', 'rules', 'results', 'final-position', 'autoplay', 'resign', 'end']);

const EARLY = 'That came before this question, so it did nothing.';

const OUT: Message = { text: 'You are out of the game.', isWarning: false };

/** Renders a game in progress, switching between its play area and the menu, log, rules and results pages. */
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
  const isTouch = useIsTouch();
  const { view, toAct, isMyTurn, moveNumber, players, canUndo, result } = gameSnapshot;
  const game = gameById(gameSnapshot.gameId);
  const { PlayArea, questionOf, unpromptedMoves = [] } = screensOf(game);
  const [page, setPage] = useDraftState('game-page', Page, 'game');
  const [shownTo, setShownTo] = useState<number | null>(null);
  const messages = useMessage(gameSnapshot, gameSnapshot.hint);
  const quip = useQuip(gameSnapshot, snapshot.settings.rivalsTalk);
  const [skippedFrom, setSkippedFrom] = useState<number | null>(null);

  const [isWatching, setWatching] = useState(false);
  const { inputTime } = useContext(TerminalContext);
  const moves = useExposure(null);
  const isEarly = useIsEarly(questionOf(view));

  const isOver = toAct === null;
  const isAsking = page === 'autoplay' || page === 'resign' || page === 'end';
  const mustHideHands =
    game.secretHands !== undefined && gameSnapshot.seats.length > 1 && !isOver && view.seat !== shownTo;
  // A one-player game shows its results at once. With opponents, the final position stays up until it is dismissed.
  const current = isOver && (isAsking || page === 'menu') ? 'game' : page;
  const shown = current === 'game' && isOver && players.length === 1 ? 'results' : current;
  const showsPlayArea = shown === 'game' || shown === 'final-position' || (isAsking && !isOver);
  const [hasOverlay, countOverlay] = useHasOverlay();
  const areBotsPaused = gameSnapshot.isAlone && (!isActive || hasOverlay || shown === 'menu' || isAsking);
  useEffect(() => {
    if (!areBotsPaused) return undefined;
    send({ type: 'pause-bots', isPaused: true });
    return () => send({ type: 'pause-bots', isPaused: false });
  }, [areBotsPaused, send]);

  const toGame = (): void => setPage('game');
  const openMenu = (): void => setPage(isOver ? 'results' : 'menu');
  const run = (command: Command, onAccepted?: () => void): void => {
    const isAnswer = command.type === 'move' ? !unpromptedMoves.includes(command.move) : command.type === 'instruct';
    if (isAnswer && isEarly()) {
      messages.show(EARLY, false);
      return;
    }
    moves.show(null, inputTime());
    // Nothing changes until the answer, so that a move to a distant lobby costs one frame and not two.
    send(command, (answer) => {
      messages.acknowledge();
      setSkippedFrom(null);
      if (answer.ok) onAccepted?.();
      else messages.show(answer.reason);
    });
  };
  const finishing: FinishingProps = {
    gameSnapshot,
    isHost,
    run: (command) => {
      run(command);
      toGame();
    },
  };
  const rewind = (type: 'undo' | 'redo', done: string) => (): void => {
    run({ type }, () => messages.show(done, false));
    toGame();
  };
  const undo = canUndo ? rewind('undo', 'Your last move is undone.') : undefined;
  const redo = canUndo ? rewind('redo', 'The move is made again.') : undefined;
  const judge = (move?: string, seat?: number): void => {
    send({ type: 'hint', move, seat }, (asked) =>
      asked.ok ? messages.showHint() : messages.show(asked.reason, false),
    );
    toGame();
  };
  const hint = (): void => judge();
  const skip = (): void => {
    setSkippedFrom(skippedFrom ?? moveNumber);
    send({ type: 'skip' });
  };
  const leave = (): void => {
    // Nobody would resume a game with only bots left in it, so leaving ends it and adds it to the records.
    if (gameSnapshot.isAlone) send({ type: 'end-game', isFor: true });
    exitItem.onSelect();
  };
  const submit: LocalPlayer['submit'] = (move, seat, onAccepted) =>
    run({ type: 'move', move, moveNumber, seat }, onAccepted);
  const canSkip = gameSnapshot.canSkip && !isMyTurn && !isOver && !gameSnapshot.isPaused && !isLeftToBots(gameSnapshot);
  const canHint = gameSnapshot.isAlone && !isOver;
  const toggleChances =
    canHint && hasChanceBar(game, players)
      ? (): void => run({ type: 'show-chances', isOn: gameSnapshot.chances === null })
      : undefined;
  const keys: Handlers = {
    skip: canSkip ? skip : undefined,
    // The hint shortcut stays active in games with other people, where hints are banned, so that it can say why.
    hint: isOver ? undefined : hint,
    chances: toggleChances,
    undo,
    redo,
    log: () => setPage('log'),
    back: openMenu,
  };
  const isNewlyOut = gameSnapshot.isOut && !isOver && !isWatching;
  const waiting = waitingChoices(gameSnapshot, {
    skip,
    leave,
    showResults: openMenu,
    takeOver: takeOverChoice(finishing),
    resume: isHost ? () => run({ type: 'pause-game', isPaused: false }) : undefined,
    keepWatching: isNewlyOut ? () => setWatching(true) : undefined,
  });
  const labels = {
    back: isOver ? 'results' : 'menu',
    // The toolbar of a touch screen is short of room, and the game's menu has the rules.
    help: isTouch ? '' : undefined,
    hint: !canHint ? '' : gameSnapshot.tour === null ? 'hint' : 'hint costs stars',
  };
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

  return (
    <OverlayContext value={countOverlay}>
      <Pane isHidden={!showsPlayArea} isFrozen={isAsking && !isOver}>
        <MovesExposureContext value={moves}>
          <QuipContext value={quip}>
            <PlayArea
              snapshot={gameSnapshot}
              game={game}
              isAnimated={snapshot.settings.animation}
              isReplay={false}
              controls={{ keys, labels, waiting, menu: { label: 'Menu', run: openMenu } }}
              messages={{ ...messages, message: messages.message ?? (isNewlyOut ? OUT : null) }}
              player={player}
            />
          </QuipContext>
        </MovesExposureContext>
      </Pane>
      {shown === 'menu' && (
        <GameMenu
          {...{ snapshot, send, finishing, mustHideHands, toggleChances, undo, redo }}
          hint={canHint && !mustHideHands ? hint : undefined}
          moreItems={menuItems}
          onOpen={setPage}
          onClose={toGame}
        />
      )}
      {isAsking && !isOver && <ConfirmFinish {...finishing} finish={page} onNo={toGame} />}
      {shown === 'log' && (
        <LogPage
          snapshot={mustHideHands ? { players, log: publicLog(gameSnapshot.log) } : gameSnapshot}
          onClose={toGame}
        />
      )}
      {shown === 'rules' && <RulesPage game={game} onClose={toGame} />}
      {shown === 'results' && result !== null && (
        <Results
          {...{ result, playAgainItems, exitItem, problem, score }}
          quips={snapshot.settings.rivalsTalk ? gameSnapshot.quips : []}
          snapshot={gameSnapshot}
          isAnimated={snapshot.settings.animation}
          onSecondTry={
            gameSnapshot.isAlone && isHost
              ? (from, onAnswer) => send({ type: 'second-try', moveNumber: from }, onAnswer)
              : undefined
          }
          onBack={() => setPage('final-position')}
        />
      )}
    </OverlayContext>
  );
}
