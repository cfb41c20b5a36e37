import { type ReactElement, useCallback, useState } from 'react';
import type { Review } from '../../match/aids.ts';
import type { Sitting } from '../../match/sitting.ts';
import type { Choice } from '../components/choices.ts';
import { Menu, type MenuItem, menuHeading } from '../components/menu.tsx';
import { Pager } from '../components/pager.tsx';
import { Pane } from '../components/pane.tsx';
import { rulesLines } from '../components/screen.tsx';
import { useHold } from '../hooks/use-hold.ts';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { useStore } from '../hooks/use-store.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import type { Handlers } from '../keymap.ts';
import { type PreferenceStore, preferenceItems } from '../screens/preference-items.ts';
import { ADVICE } from '../theme.ts';
import { HandOver } from './hand-over.tsx';
import { wholeLog } from './log-lines.ts';
import { PlayArea } from './play-area.tsx';
import { Results } from './results.tsx';
import { useLogStrip } from './use-log-strip.ts';

interface Props extends PreferenceStore {
  readonly sitting: Sitting;
  /** What the game's menu offers beyond the game itself, the way out last. */
  readonly extras: readonly MenuItem[];
  /** The end screen's ways to play on, and its way out. */
  readonly again: readonly MenuItem[];
  readonly exit: MenuItem;
  /** Why the last of those could not be done. */
  readonly problem?: string | null;
  share?(review: Review): string | null;
}

type Page = 'table' | 'menu' | 'log' | 'rules' | 'results' | 'final-table';

/** A game in play: its table, and all that is the same for every game around it. */
export function GameScreen({
  sitting,
  extras,
  again,
  exit,
  problem = null,
  share,
  preferences,
  prefer,
  isCrowded,
}: Props): ReactElement {
  const { columns, isActive } = useViewport();
  const { seat } = sitting;
  const snapshot = useStore(seat.subscribe, seat.snapshot);
  const { game, view, toAct, isMyTurn, number, players } = snapshot;
  const [page, setPage] = useState<Page>('table');
  const [shownTo, setShownTo] = useState<number | null>(null);
  const [isPartingRead, setPartingRead] = useResettingState(view.seat, false);
  const logStrip = useLogStrip(snapshot);

  const isAnimated = preferences.animation && !isCrowded?.();
  const isOver = toAct === null;
  const mustCover = game.secretHands && seat.seats.length > 1 && !isOver && view.seat !== shownTo;
  // With opponents, the last move stays on the table until the player asks for the results.
  const shown =
    page !== 'table' ? page : mustCover ? 'hand-over' : isOver && players.length === 1 ? 'results' : 'table';
  const isTable = shown === 'table' || shown === 'final-table';
  const hold = useCallback(() => sitting.hold(), [sitting]);
  useHold(!isActive || (!isTable && shown !== 'hand-over'), hold);

  const toTable = (): void => setPage('table');
  const openMenu = (): void => setPage(isOver ? 'results' : 'menu');
  const rewind = (direction: 'undo' | 'redo') => (): void => {
    const reason = sitting.rewind(direction);
    if (reason !== null) logStrip.showMessage(reason);
    toTable();
  };
  const hint = (): void => {
    sitting.hint().then((text) => text !== null && logStrip.showMessage(text, ADVICE));
    toTable();
  };
  const canSkip = sitting.maySkip && !isMyTurn && !isOver;
  const canHint = sitting.isPrivate && !isOver;
  const canUndo = sitting.hasUndo && !isOver;
  const keys: Handlers = {
    ...logStrip.keys,
    skip: canSkip ? () => sitting.skip() : undefined,
    // At a shared table the key stays, to say why there is no hint.
    hint: isOver ? undefined : hint,
    undo: canUndo ? rewind('undo') : undefined,
    redo: canUndo ? rewind('redo') : undefined,
    log: () => setPage('log'),
    back: openMenu,
  };
  const waiting: Choice[] = canSkip ? [{ label: 'Skip ahead', run: () => sitting.skip() }] : [];
  if (isOver) waiting.push({ label: 'See the results', run: openMenu });
  // A spare Enter must do nothing while someone else is to act.
  else if (!isMyTurn && !canSkip) waiting.push({ label: `Waiting for ${players[toAct]?.name}`, run: () => undefined });
  const items: MenuItem[] = [
    { id: 'resume', label: 'Back to the game', onSelect: toTable },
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
    ...(mustCover ? [] : [{ id: 'log', label: 'Log', onSelect: () => setPage('log') }]),
    { id: 'rules', label: 'Rules', onSelect: () => setPage('rules') },
    ...preferenceItems({ preferences, prefer }),
    ...extras,
  ];

  return (
    <>
      <Pane isHidden={!isTable}>
        <PlayArea
          snapshot={snapshot}
          view={view}
          isAnimated={isAnimated}
          isReplay={false}
          keys={keys}
          labels={{ back: isOver ? 'results' : 'menu', ...(!canHint && { hint: '' }) }}
          onHint={canHint ? hint : undefined}
          waiting={waiting}
          menu={{ label: 'Menu', run: openMenu }}
          logStrip={logStrip.draw}
          showMessage={logStrip.showMessage}
          hold={hold}
          submit={(...moves) => {
            logStrip.acknowledge();
            for (const [place, move] of moves.entries()) {
              const refusal = seat.submit(move, number + place);
              if (refusal !== null) return logStrip.showMessage(refusal);
            }
          }}
        />
      </Pane>
      {shown === 'menu' && (
        <Menu
          game={game}
          heading={menuHeading(game.title, columns, snapshot.goal)}
          items={items}
          keys={{ back: toTable }}
        />
      )}
      {shown === 'log' && <Pager title="Log" lines={wholeLog(snapshot, columns - 2)} startsAtEnd onClose={toTable} />}
      {shown === 'rules' && <Pager title={game.title} lines={rulesLines(game, columns - 2)} onClose={toTable} />}
      {shown === 'hand-over' && (
        <HandOver
          key={view.seat}
          snapshot={snapshot}
          isRead={isPartingRead}
          onRead={() => setPartingRead(true)}
          onReady={() => setShownTo(view.seat)}
          onMenu={openMenu}
        />
      )}
      {shown === 'results' && (
        <Results
          {...{ sitting, snapshot, again, exit, problem, share }}
          isAnimated={isAnimated}
          onTable={() => setPage('final-table')}
        />
      )}
    </>
  );
}
