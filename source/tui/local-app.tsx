import { type ReactElement, useState } from 'react';
import type { Result } from '../core/result.ts';
import type { Client } from '../lobby/protocol/client.ts';
import type { Hosting } from '../lobby/protocol/hosting.ts';
import type { History } from '../match/history.ts';
import { hasReview } from '../match/review.ts';
import type { Saves } from '../storage/saves/saves.ts';
import { FullScreen } from './components/layout/full-screen.tsx';
import { useSnapshot } from './hooks/use-snapshot.ts';
import { HostedRoom } from './hosting/hosted-room.tsx';
import { LocalRoom } from './lobby/room/local-room.tsx';
import { SaveWarning } from './lobby/room/save-warning.tsx';
import { ReplayScreen } from './play/replay-screen.tsx';
import { ReviewScreen } from './review/review-screen.tsx';
import { MainMenu } from './screens/main-menu.tsx';
import { RecordsScreen } from './screens/records-screen.tsx';
import { SavesScreen } from './screens/saves-screen.tsx';
import { SettingsScreen } from './screens/settings-screen.tsx';

/** A screen that looks back on a finished game. */
export interface FinishedGameRoute {
  readonly to: 'replay' | 'review';
  readonly history: History;
}

/** The screen that shows while the client is in no room. */
type Route =
  | { readonly to: 'menu'; readonly backFrom?: string }
  | { readonly to: 'saves' | 'records' | 'finished' | 'settings' }
  | FinishedGameRoute;

interface Props {
  readonly client: Client;
  readonly saves: Saves;
  readonly hosting: Hosting;
  /** A finished game to open on, in place of the menu. */
  readonly opening?: FinishedGameRoute;
}

/** The app for people at this machine's keyboard. */
export function LocalApp(props: Props): ReactElement {
  return (
    <FullScreen>
      <Router {...props} />
    </FullScreen>
  );
}

function Router({ client, saves, hosting, opening }: Props): ReactElement {
  const snapshot = useSnapshot(client);
  const [route, go] = useState<Route>(opening ?? { to: 'menu' });
  const { room } = snapshot;
  const { send } = client;

  if (room !== null) {
    const leave = (): void => {
      // After a game no item is named, so that the menu opens on "Continue".
      go({ to: 'menu', backFrom: room.game !== null ? undefined : room.isLocal ? room.gameId : 'friends' });
      send({ type: 'leave', keepSeat: false });
    };
    return (
      <SaveWarning failure={room.saveFailure}>
        {room.isLocal ? (
          <LocalRoom {...{ snapshot, send, room }} onLeave={leave} />
        ) : (
          <HostedRoom key={room.id} {...{ snapshot, send, room, hosting }} onLeave={leave} />
        )}
      </SaveWarning>
    );
  }

  const toMenu = (): void => go({ to: 'menu', backFrom: route.to });
  switch (route.to) {
    case 'menu':
      return <MainMenu {...{ snapshot, send, saves }} backFrom={route.backFrom} onOpen={(to) => go({ to })} />;
    case 'saves':
      return (
        <SavesScreen
          saves={saves}
          status="playing"
          onOpen={(saveId) => send({ type: 'resume', saveId, withFriends: true })}
          onBack={toMenu}
        />
      );
    case 'records':
      return <RecordsScreen saves={saves} onReplays={() => go({ to: 'finished' })} onBack={toMenu} />;
    case 'finished': {
      const open = (id: string): Result<History> => {
        const history = saves.history(id);
        if (history.ok) go({ to: hasReview(history.value.game) ? 'review' : 'replay', history: history.value });
        return history;
      };
      return <SavesScreen saves={saves} status="finished" onOpen={open} onBack={() => go({ to: 'records' })} />;
    }
    case 'replay':
      return (
        <ReplayScreen
          history={route.history}
          startsPlaying={false}
          isAnimated={snapshot.isAnimated}
          onClose={() => go({ to: 'finished' })}
        />
      );
    case 'review':
      return (
        <ReviewScreen
          history={route.history}
          isAnimated={snapshot.isAnimated}
          onSecondTry={(moveNumber) => send({ type: 'open-second-try', history: route.history, moveNumber })}
          onClose={() => go({ to: 'finished' })}
        />
      );
    case 'settings':
      return <SettingsScreen {...{ snapshot, send }} onBack={toMenu} />;
  }
}
