import type { ReactElement, ReactNode } from 'react';
import { gameById } from '../../../games/catalog.ts';
import type { Command } from '../../../lobby/protocol/commands.ts';
import { describeScore } from '../../../lobby/protocol/wording/describe.ts';
import type { RoomProps } from '../../client-props.ts';
import { ManualContext } from '../../components/controls/help.tsx';
import type { MenuItem } from '../../components/controls/menu-item.ts';
import { useRefusal } from '../../hooks/use-refusal.ts';
import { GameScreen } from '../../play/game-screen.tsx';
import { SetupScreen } from '../menus/setup-screen.tsx';

interface Props extends RoomProps {
  /** Extra items for the set-up menu and the in-game menu. The last item must be the one that leaves the room. */
  readonly menuItems: readonly MenuItem[];
  /** The menu item on the results screen that takes the player out of the room. */
  readonly exitItem: MenuItem;
  /** The invitation that a shared room shows above its set-up menu. `aside` is shown beside that menu. */
  readonly invitation?: ReactNode;
  readonly aside?: ReactNode;
  /** The invitation link whose QR code is shown beside the set-up menu, unless the chat (`aside`) is shown there. */
  readonly link?: string;
}

/** Renders a local or shared room: the set-up screen before a game starts, and then the game. */
export function RoomScreen({ room, exitItem, invitation, aside, link, ...props }: Props): ReactElement {
  const { game, isHost, isLocal } = room;
  const { problem, onAnswer } = useRefusal(game?.id);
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
    onSelect: () => props.send(command, onAnswer),
  });
  const playAgainItems = isHost
    ? [
        item(game.tour !== null ? 'Try again' : game.isAlone ? 'Play again' : 'Rematch: play again', {
          type: 'rematch',
          sameDeal: false,
        }),
        ...(game.isAlone && game.tour === null
          ? [item('Restart the same deal', { type: 'rematch', sameDeal: true })]
          : []),
        ...(isLocal ? [] : [item('Change the game or the seats', { type: 'reopen' })]),
      ]
    : [item('Ask the host to play again', { type: 'say', text: 'Play again?' })];
  // A local room hides the running score until its second game, since the score would only repeat the result.
  const score = isLocal && (room.score.games < 2 || game.tour !== null) ? null : describeScore(room);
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
