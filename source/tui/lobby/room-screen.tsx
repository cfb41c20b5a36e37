import type { ReactElement, ReactNode } from 'react';
import { gameById } from '../../games/catalog.ts';
import type { Command } from '../../lobby/protocol/client.ts';
import { describeScore } from '../../lobby/protocol/describe.ts';
import type { RoomProps } from '../client-props.ts';
import { ManualContext } from '../components/controls/help.tsx';
import type { MenuItem } from '../components/controls/menu-list.tsx';
import { useResettingState } from '../hooks/use-resetting-state.ts';
import { GameScreen } from '../play/game-screen.tsx';
import { SetupScreen } from './setup-screen.tsx';

interface Props extends RoomProps {
  /** What the set-up and the game's menu offer beyond their own items, the way out last. */
  readonly menuItems: readonly MenuItem[];
  /** The end screen's way out. */
  readonly exitItem: MenuItem;
  /** What a shared room's set-up shows above its items, and beside them. */
  readonly invitation?: ReactNode;
  readonly aside?: ReactNode;
  /** The link whose QR code stands beside them while nothing else does. */
  readonly link?: string;
}

/** Any room, local or shared: its set-up, and then its game. */
export function RoomScreen({ room, exitItem, invitation, aside, link, ...props }: Props): ReactElement {
  const { game, isHost, isLocal } = room;
  const [problem, setProblem] = useResettingState<string | undefined>(game?.id, undefined);
  if (game === null) {
    return (
      <ManualContext value={() => room.board?.manual}>
        <SetupScreen {...props} {...{ room, invitation, aside, link }} />
      </ManualContext>
    );
  }

  const item = (label: string, command: Command): MenuItem => ({
    id: label,
    label,
    onSelect: () => setProblem(props.send(command).reason),
  });
  const playAgainItems = isHost
    ? [
        item(game.isAlone ? 'Play again' : 'Rematch: play again', { type: 'rematch', sameDeal: false }),
        ...(game.isAlone ? [item('Restart the same deal', { type: 'rematch', sameDeal: true })] : []),
        ...(isLocal ? [] : [item('Change the game or the seats', { type: 'reopen' })]),
      ]
    : [item('Ask the host to play again', { type: 'say', text: 'Play again?' })];
  // After one game at a keyboard, the score would only repeat the result.
  const score = isLocal && room.score.games < 2 ? null : describeScore(room);
  return (
    <ManualContext value={() => gameById(game.gameId).text.manual(game.view)}>
      <GameScreen
        key={game.id}
        {...props}
        {...{ playAgainItems, exitItem, problem, isHost, score }}
        gameSnapshot={game}
      />
    </ManualContext>
  );
}
