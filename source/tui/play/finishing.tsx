import { type ReactElement, useState } from 'react';
import { RESIGN } from '../../core/game/moves.ts';
import { at } from '../../core/lists.ts';
import { capitalize, formatList } from '../../core/text.ts';
import { gameById } from '../../games/catalog.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { screensOf } from '../catalog.ts';
import type { Choice } from '../components/controls/choices.ts';
import { Confirm } from '../components/controls/confirm.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { Standings } from './results/standings.tsx';

/** The rows that the question about ending a game needs for everything but the standings, with the footer. */
const DIALOG_ROWS = 11;

const AUTOPLAY_ABOUT = 'You can take over again at any time. A win will not be rated.';

/** The ways to stop playing that ask for confirmation: handing the seat to a bot, resigning, and ending the game. */
export type Finish = 'autoplay' | 'resign' | 'end';

/** The props shared by the menu items and confirmations for finishing a game early. */
export interface FinishingProps {
  readonly gameSnapshot: GameSnapshot;
  readonly isHost: boolean;
  /** Sends a command to the lobby, and closes the menu to return to the game. */
  run(command: Command): void;
}

/** Returns the menu items with which a player hands their seat to a bot, resigns or ends the game. */
export function finishingItems(props: FinishingProps, ask: (finish: Finish) => void, isTouch: boolean): MenuItem[] {
  const { gameSnapshot, isHost, run } = props;
  const { seats, autoplayed, isOut, wantsToEnd, players, view } = gameSnapshot;
  if (view.seat === null) return [];
  const name = seats.length > 1 ? at(players, view.seat).name : null;
  const back = takeOverChoice(props);
  const items: (MenuItem | false)[] = [
    !isOut && autoplayed.length > 0 && { id: 'take-over', label: back.label, onSelect: back.run },
    !isOut &&
      !autoplayed.includes(view.seat) && {
        id: 'autoplay',
        label: `Let a bot play for ${name ?? 'me'}`,
        about: AUTOPLAY_ABOUT,
        // A tap chooses a menu item before its description can be read, so a touch screen asks first.
        onSelect: () => (isTouch ? ask('autoplay') : run({ type: 'autoplay', isOn: true })),
      },
    !isOut && {
      id: 'resign',
      label: players.length === 1 ? 'Give up' : `Resign${name === null ? '' : ` for ${name}`}`,
      about: describeResigning(gameSnapshot),
      onSelect: () => ask('resign'),
    },
    // A table of the Tour that is ended early earns no star.
    gameById(gameSnapshot.gameId).multiplayer !== undefined &&
      gameSnapshot.tour === null && {
        id: 'end',
        label: wantsToEnd ? 'Play on after all' : isHost ? 'End the game now' : 'Ask to end the game now',
        about: describeEnding(isHost),
        onSelect: () => (wantsToEnd ? run({ type: 'end-game', isFor: false }) : ask('end')),
      },
  ];
  return items.filter((item) => item !== false);
}

/** Returns the button with which a player takes their seats back from the bot that is playing for them. */
export function takeOverChoice({ gameSnapshot: { seats, autoplayed, players }, run }: FinishingProps): Choice {
  const names = formatList(autoplayed.map((seat) => at(players, seat).name));
  return {
    label: seats.length > 1 ? `Let ${names} take over` : 'Take over from the bot',
    run: () => run({ type: 'autoplay', isOn: false }),
  };
}

/** Asks for confirmation before a player hands their seat to a bot, resigns or ends the game. */
export function ConfirmFinish({
  finish,
  gameSnapshot,
  isHost,
  run,
  onNo,
}: FinishingProps & { readonly finish: Finish; onNo(): void }): ReactElement {
  const { players, moveNumber, view } = gameSnapshot;
  const { rows } = useViewport();
  // Remember which player is resigning when the confirmation dialog opens. If several people share a keyboard, the turn
  // can pass to another of them while the dialog is open, and the wrong person would then resign.
  const [seat] = useState(view.seat ?? 0);
  if (finish === 'autoplay') {
    return (
      <Confirm
        question={`Let a bot play for ${at(players, seat).name}?`}
        detail={AUTOPLAY_ABOUT}
        yes="Yes, let it play"
        onYes={() => run({ type: 'autoplay', isOn: true })}
        onNo={onNo}
      />
    );
  }
  if (finish === 'resign') {
    const verb = players.length === 1 ? 'give up' : 'resign';
    return (
      <Confirm
        question={`${capitalize(verb)}, ${at(players, seat).name}?`}
        detail={describeResigning(gameSnapshot)}
        yes={`Yes, ${verb}`}
        onYes={() => run({ type: 'move', move: RESIGN, moveNumber, seat })}
        onNo={onNo}
      />
    );
  }
  return (
    <Confirm
      question="End the game now?"
      detail={describeEnding(isHost)}
      yes={isHost ? 'Yes, end it' : 'Yes, ask the others'}
      onYes={() => run({ type: 'end-game', isFor: true })}
      onNo={onNo}
    >
      {rows >= players.length + DIALOG_ROWS && <Standings snapshot={gameSnapshot} maxRows={players.length} />}
    </Confirm>
  );
}

function describeResigning({ gameId, view }: GameSnapshot): string {
  return screensOf(gameById(gameId)).describeResigning(view);
}

function describeEnding(isHost: boolean): string {
  return `It is scored as it stands${isHost ? '' : ', once the host or everyone still playing agrees'}.`;
}
