import { type ReactElement, useState } from 'react';
import { describeSaveFailure } from '../../../lobby/protocol/wording/describe.ts';
import { originOf } from '../../../lobby/protocol/wording/main-menu.ts';
import type { RoomProps } from '../../client-props.ts';
import { Confirm } from '../../components/controls/confirm.tsx';
import { Pane } from '../../components/layout/pane.tsx';
import { ObjectivesStrip } from '../../tour/objectives-strip.tsx';
import { RoomScreen } from './room-screen.tsx';

const EXITS = { menu: 'Main menu', today: 'Back to Today', tour: 'On with the Tour' };

/** Renders a room whose players all share one keyboard. Leaving needs confirmation only if the game failed to save. */
export function LocalRoom({ onLeave, ...props }: RoomProps & { onLeave(): void }): ReactElement {
  const { game, saveFailure } = props.room;
  const [isAsking, setAsking] = useState(false);
  const warning = saveFailure && describeSaveFailure(saveFailure);
  const about = warning ?? 'The game is saved after every move, and "Continue" brings it back.';
  const back = game === null ? { label: 'Back' } : { label: 'Leave to the main menu', about };
  const onSelect = warning === null ? onLeave : () => setAsking(true);
  return (
    <>
      <Pane isFrozen={isAsking}>
        <ObjectivesStrip tour={game?.tour ?? null}>
          <RoomScreen
            {...props}
            menuItems={[{ id: 'leave', ...back, onSelect }]}
            exitItem={{ id: 'leave', label: EXITS[originOf(game)], onSelect }}
          />
        </ObjectivesStrip>
      </Pane>
      {isAsking && (
        <Confirm
          question={warning === null ? 'Leave now?' : 'Leave without saving?'}
          detail={
            saveFailure === null
              ? 'The game is saved again.'
              : `Leaving now loses ${saveFailure.loss}. If you stay, saving is tried again every few seconds.`
          }
          yes="Yes, leave"
          onYes={onLeave}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
