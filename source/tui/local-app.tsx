import { type ReactElement, useLayoutEffect, useMemo, useState } from 'react';
import { gameById } from '../games/catalog.ts';
import { familyOf } from '../games/ways.ts';
import { type ArchivePage, type ArchiveRequest, SAVES_PER_PAGE } from '../lobby/protocol/archive.ts';
import type { Client } from '../lobby/protocol/client.ts';
import type { Hosting } from '../lobby/protocol/hosting.ts';
import { originOf } from '../lobby/protocol/wording/main-menu.ts';
import type { History } from '../match/history.ts';
import { hasReview } from '../match/review.ts';
import { FullScreen } from './components/layout/full-screen.tsx';
import { useSnapshot } from './hooks/use-snapshot.ts';
import { HostedRoom } from './hosting/hosted-room.tsx';
import { LocalRoom } from './lobby/room/local-room.tsx';
import { SaveWarning } from './lobby/room/save-warning.tsx';
import { ReplayScreen } from './play/replay-screen.tsx';
import { RecordsScreen } from './records/records-screen.tsx';
import { ReviewScreen } from './review/review-screen.tsx';
import { MainMenu } from './screens/main-menu.tsx';
import { SavesScreen } from './screens/saves-screen.tsx';
import { SettingsScreen } from './screens/settings-screen.tsx';
import { PuzzleScreen } from './today/puzzle-screen.tsx';
import { TodayScreen } from './today/today-screen.tsx';
import { TourScreen } from './tour/tour-screen.tsx';

/** A finished game, and the screen to open for it: a move-by-move replay, or the post-game review that analyses it. */
export interface FinishedGameRoute {
  readonly to: 'replay' | 'review';
  readonly history: History;
  /** The id of the game's save, or the path of its journal. */
  readonly source: string;
}

interface Props {
  readonly client: Client;
  readonly hosting: Hosting;
  /** A finished game that the app shows first, instead of the main menu. */
  readonly opening?: FinishedGameRoute;
}

/** Renders the full-screen app for people at this machine's own keyboard. */
export function LocalApp(props: Props): ReactElement {
  return (
    <FullScreen>
      <Router {...props} />
    </FullScreen>
  );
}

/**
 * Picks the screen to show. If the player is in a room, that room is shown. Otherwise the screen mostly follows the
 * data that the client last requested, such as the list of saved games or the records.
 */
function Router({ client, hosting, ...props }: Props): ReactElement | null {
  const snapshot = useSnapshot(client);
  const { room, archive } = snapshot;
  const { send } = client;
  const [opening, setOpening] = useState(props.opening);
  const [isInSettings, setInSettings] = useState(false);
  const [backFrom, setBackFrom] = useState<string>();
  const finishedGame = useMemo(() => opening ?? finishedGameIn(archive), [opening, archive]);
  const [returnTo, setReturnTo] = useState<'menu' | 'today' | 'tour'>('menu');
  const needsPage = room === null && archive === null && opening === undefined;
  useLayoutEffect(() => {
    if (needsPage) send({ type: 'read-archive', request: { page: returnTo } });
  }, [needsPage, returnTo, send]);

  if (room !== null) {
    const leave = (): void => {
      // On return from a game, no main menu item is remembered, so that the menu's cursor starts on what is next.
      setReturnTo(originOf(room.game));
      setBackFrom(room.game !== null ? undefined : room.isLocal ? familyOf(gameById(room.gameId)).title : 'friends');
      setOpening(undefined);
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

  const read = (request: ArchiveRequest): void => {
    setOpening(undefined);
    setInSettings(false);
    send({ type: 'read-archive', request });
  };
  const toMenu = (from: string) => (): void => {
    setBackFrom(from);
    read({ page: 'menu' });
  };
  const toRecords = (): void => read({ page: 'records' });
  const toFinished = (): void => read({ page: 'finished', count: SAVES_PER_PAGE });
  const openFromMenu = (item: 'today' | 'tour' | 'saves' | 'records' | 'settings'): void => {
    if (item === 'settings') setInSettings(true);
    else read(item === 'saves' ? { page: 'playing', count: SAVES_PER_PAGE } : { page: item });
  };

  if (isInSettings) return <SettingsScreen {...{ snapshot, send }} onBack={toMenu('settings')} />;
  if (finishedGame !== undefined) {
    const { to, history, source } = finishedGame;
    const shared = { history, isAnimated: snapshot.settings.animation, onClose: toFinished };
    return to === 'replay' ? (
      <ReplayScreen {...shared} startsPlaying={false} />
    ) : (
      <ReviewScreen
        {...shared}
        onSecondTry={(moveNumber, onAnswer) => send({ type: 'open-second-try', source, moveNumber }, onAnswer)}
      />
    );
  }
  switch (archive?.page) {
    case 'menu':
      return <MainMenu {...{ snapshot, send, backFrom }} menu={archive} onOpen={openFromMenu} />;
    case 'today':
      return <TodayScreen {...{ snapshot, send }} today={archive} onBack={toMenu('today')} />;
    case 'tour':
      return <TourScreen tour={archive} send={send} onBack={toMenu('tour')} />;
    case 'puzzle':
      return (
        <PuzzleScreen
          key={archive.id}
          puzzle={archive}
          isAnimated={snapshot.settings.animation}
          send={send}
          onBack={() => read({ page: 'today' })}
        />
      );
    case 'playing':
      return <SavesScreen list={archive} send={send} onBack={toMenu('saves')} />;
    case 'records':
      return <RecordsScreen records={archive} send={send} onReplays={toFinished} onBack={toMenu('records')} />;
    case 'finished':
      return <SavesScreen list={archive} send={send} onBack={toRecords} />;
    default:
      return null;
  }
}

function finishedGameIn(archive: ArchivePage | null): FinishedGameRoute | undefined {
  if (archive?.page !== 'history') return undefined;
  const game = gameById(archive.gameId);
  return { to: hasReview(game) ? 'review' : 'replay', history: { game, ...archive.history }, source: archive.saveId };
}
