import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { RESIGN } from '../../core/game/moves.ts';
import { at } from '../../core/lists.ts';
import { capitalize, formatList } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import type { Command } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { screensOf } from '../catalog.ts';
import type { Choice } from '../components/controls/choices.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import type { MenuItem } from '../components/controls/menu-list.tsx';
import { pageHeight } from '../components/layout/page.tsx';
import { useViewport } from '../hooks/use-viewport.ts';
import { Standings } from './standings.tsx';

/** The ways to finish early that ask first. */
export type Finish = 'resign' | 'end';

/** What the ways to finish early depend on. */
export interface FinishingProps {
  readonly gameSnapshot: GameSnapshot;
  readonly isHost: boolean;
  /** Sends a command, and goes back to the game. */
  run(command: Command): void;
}

/** The menu items with which a player hands their seat to a bot, resigns or ends the game. */
export function finishingItems(
  { gameSnapshot, isHost, run }: FinishingProps,
  ask: (finish: Finish) => void,
): MenuItem[] {
  const { seats, autoplayed, isOut, wantsToEnd, players, view } = gameSnapshot;
  if (view.seat === null) return [];
  const name = seats.length > 1 ? at(players, view.seat).name : null;
  const back = takeOver({ gameSnapshot, isHost, run });
  const items: (MenuItem | false)[] = [
    !isOut && autoplayed.length > 0 && { id: 'take-over', label: back.label, onSelect: back.run },
    !isOut &&
      !autoplayed.includes(view.seat) && {
        id: 'autoplay',
        label: `Let a bot play for ${name ?? 'me'}`,
        about: 'You can take over again at any time. The records will show it.',
        onSelect: () => run({ type: 'autoplay', isOn: true }),
      },
    !isOut && {
      id: 'resign',
      label: players.length === 1 ? 'Give up' : `Resign${name === null ? '' : ` for ${name}`}`,
      about: costOfResigning(gameSnapshot),
      onSelect: () => ask('resign'),
    },
    gameById(gameSnapshot.gameId).multiplayer !== undefined && {
      id: 'end',
      label: wantsToEnd ? 'Play on after all' : isHost ? 'End the game now' : 'Ask to end the game now',
      about: costOfEnding(isHost),
      onSelect: () => (wantsToEnd ? run({ type: 'end-game', isFor: false }) : ask('end')),
    },
  ];
  return items.filter((item) => item !== false);
}

/** The choice that takes a player's seats back from the bot. */
export function takeOver({ gameSnapshot: { seats, autoplayed, players }, run }: FinishingProps): Choice {
  const names = formatList(autoplayed.map((seat) => at(players, seat).name));
  return {
    label: seats.length > 1 ? `Let ${names} take over` : 'Take over from the bot',
    run: () => run({ type: 'autoplay', isOn: false }),
  };
}

/** Asks before a player resigns, or ends the game. */
export function ConfirmFinish({
  finish,
  gameSnapshot,
  isHost,
  run,
  onNo,
}: FinishingProps & { readonly finish: Finish; onNo(): void }): ReactElement {
  const { players, moveNumber, view } = gameSnapshot;
  const { rows } = useViewport();
  // At a shared keyboard the view can pass to another player while this is open.
  const [seat] = useState(view.seat ?? 0);
  if (finish === 'resign') {
    const verb = players.length === 1 ? 'give up' : 'resign';
    return (
      <Confirm
        question={`${capitalize(verb)}, ${at(players, seat).name}?`}
        detail={costOfResigning(gameSnapshot)}
        yes={`Yes, ${verb}`}
        onYes={() => run({ type: 'move', move: RESIGN, moveNumber, seat })}
        onNo={onNo}
      />
    );
  }
  return (
    <Confirm
      question="End the game now?"
      detail={costOfEnding(isHost)}
      yes={isHost ? 'Yes, end it' : 'Yes, ask the others'}
      onYes={() => run({ type: 'end-game', isFor: true })}
      onNo={onNo}
    >
      <Box flexShrink={0} marginBottom={1}>
        <Standings snapshot={gameSnapshot} maxRows={Math.max(1, pageHeight(rows) - 7)} />
      </Box>
    </Confirm>
  );
}

function costOfResigning({ gameId, view }: GameSnapshot): string {
  return screensOf(gameById(gameId)).describeResigning(view);
}

function costOfEnding(isHost: boolean): string {
  return `It is scored as it stands${isHost ? '' : ', once the host or everyone still playing agrees'}.`;
}
