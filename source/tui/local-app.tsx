import { type ReactElement, useState } from 'react';
import type { Result } from '../core/result.ts';
import type { LocalPlay, Wish } from '../local/local-play.ts';
import type { History } from '../match/history.ts';
import { newSeed } from '../match/seeds.ts';
import type { Sitting } from '../match/sitting.ts';
import { FullScreen } from './components/full-screen.tsx';
import { Menu, menuHeading } from './components/menu.tsx';
import { useResettingState } from './hooks/use-resetting-state.ts';
import { useViewport } from './hooks/use-viewport.ts';
import { GameScreen } from './play/game-screen.tsx';
import { ReplayScreen } from './play/replay-screen.tsx';
import { MainMenu } from './screens/main-menu.tsx';
import { type PreferenceStore, preferenceItems } from './screens/preference-items.ts';
import { RecordsScreen } from './screens/records-screen.tsx';
import { SavesScreen } from './screens/saves-screen.tsx';
import { SetupScreen } from './screens/setup-screen.tsx';

/** A screen of the local app. */
export type Route =
  | { readonly to: 'menu' | 'saves' | 'records' | 'finished' | 'settings' }
  | { readonly to: 'setup'; readonly wish: Wish }
  | { readonly to: 'game'; readonly sitting: Sitting }
  | { readonly to: 'replay'; readonly history: History };

interface Props {
  readonly play: LocalPlay;
  readonly first: Route;
}

/** The app for people at this machine's keyboard. */
export function LocalApp(props: Props): ReactElement {
  return (
    <FullScreen>
      <Router {...props} />
    </FullScreen>
  );
}

function Router({ play, first }: Props): ReactElement {
  const { columns } = useViewport();
  // Each visit gets a new screen, also when one game follows another.
  const [{ route, previous, visit }, setPlace] = useState({ route: first, previous: first, visit: 0 });
  const [preferences, setPreferences] = useState(play.settings);
  const [problem, setProblem] = useResettingState<string | null>(visit, null);
  const go = (next: Route): void => setPlace({ route: next, previous: route, visit: visit + 1 });
  const toMenu = (): void => {
    play.leave();
    go({ to: 'menu' });
  };
  const sit = (sitting: Result<Sitting>): string | null => {
    if (sitting.ok) go({ to: 'game', sitting: sitting.value });
    return sitting.ok ? null : sitting.reason;
  };
  const start = (wish: Wish): string | null => sit(play.start(wish));
  const resume = (id: string): string | null => sit(play.resume(id));
  const store: PreferenceStore = {
    preferences,
    prefer: (changes) => {
      play.prefer(changes);
      setPreferences(play.settings);
    },
  };

  switch (route.to) {
    case 'menu':
      return (
        <MainMenu
          play={play}
          backFrom={menuItemOf(previous)}
          onStart={start}
          onResume={resume}
          onSetUp={(wish) => go({ to: 'setup', wish })}
          onOpen={(to) => go({ to })}
        />
      );
    case 'setup':
      return <SetupScreen wish={route.wish} onStart={start} onBack={toMenu} />;
    case 'saves':
      return <SavesScreen saves={play.saves} status="playing" onOpen={resume} onBack={toMenu} />;
    case 'records':
      return <RecordsScreen saves={play.saves} onReplays={() => go({ to: 'finished' })} onBack={toMenu} />;
    case 'finished': {
      const replay = (id: string): string | null => {
        const history = play.saves.history(id);
        if (history.ok) go({ to: 'replay', history: history.value });
        return history.ok ? null : history.reason;
      };
      return <SavesScreen saves={play.saves} status="finished" onOpen={replay} onBack={() => go({ to: 'records' })} />;
    }
    case 'replay':
      return (
        <ReplayScreen
          history={route.history}
          isPlaying={false}
          isAnimated={preferences.animation}
          onClose={() => go({ to: 'finished' })}
        />
      );
    case 'settings': {
      const items = [...preferenceItems(store), { id: 'back', label: 'Back', onSelect: toMenu }];
      return <Menu heading={menuHeading('Settings', columns)} items={items} keys={{ back: toMenu }} />;
    }
    case 'game': {
      const dealAgain = (isSame: boolean) => (): void => {
        const last = route.sitting.history();
        if (last !== null)
          setProblem(sit(play.deal(isSame ? last : { ...last, seed: newSeed(last.config.players.length) })));
      };
      return (
        <GameScreen
          key={visit}
          {...store}
          sitting={route.sitting}
          extras={[
            {
              id: 'leave',
              label: 'Leave to the main menu',
              about: 'The game is saved after every move, and "Continue" brings it back.',
              onSelect: toMenu,
            },
          ]}
          again={[
            { id: 'again', label: 'Play again', onSelect: dealAgain(false) },
            { id: 'same', label: 'Restart the same deal', onSelect: dealAgain(true) },
          ]}
          exit={{ id: 'leave', label: 'Main menu', onSelect: toMenu }}
          problem={problem}
          share={(review) => play.share(review)}
        />
      );
    }
  }
}

/** The item of the main menu that opens a screen. After a game there is none, so that the menu opens on "Continue". */
function menuItemOf(route: Route): string | null {
  if (route.to === 'setup') return route.wish.game.id;
  return route.to === 'game' ? null : route.to;
}
