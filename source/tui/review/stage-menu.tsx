import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { formatPercent } from '../../core/text.ts';
import type { OnAnswer } from '../../lobby/protocol/client.ts';
import type { History } from '../../match/history.ts';
import { humanSeats } from '../../match/players.ts';
import type { GameReview } from '../../match/review.ts';
import { Menu } from '../components/controls/menu.tsx';
import { useRefusal } from '../hooks/use-refusal.ts';
import { previewAside } from '../screens/game-preview.tsx';

/** Says what a second try is. */
export const ABOUT_SECOND_TRY = 'A new game from that point, with fresh luck. It is not counted.';

/** Starts a new game from the position after a move of the reviewed game. */
export type SecondTry = (moveNumber: number, onAnswer: OnAnswer) => void;

interface Props {
  readonly history: History;
  readonly review: GameReview;
  /** The number of a move in the round or hand that is selected at first. */
  readonly near: number;
  readonly onSecondTry: SecondTry;
  onBack(): void;
}

/** Renders the rounds or hands from which a game can be tried again. A round shows the people's chances at its start. */
export function StageMenu({
  history,
  review: { stages, chances, scale },
  near,
  onSecondTry,
  onBack,
}: Props): ReactElement {
  const { problem, onAnswer, clear } = useRefusal();
  const { players } = history.config;
  const describeChances = (row: readonly number[]): string =>
    humanSeats(players)
      .map((seat) => `${at(players, seat).name} ${formatPercent(at(row, seat))}`)
      .join(', ');
  return (
    <Menu
      game={history.game}
      title="Where do you want to start again?"
      items={stages.map(({ when, from }, place) => ({
        id: when,
        label: when,
        value: scale.unit === 'round' ? describeChances(at(chances, place)) : undefined,
        about: ABOUT_SECOND_TRY,
        onSelect: () => onSecondTry(from, onAnswer),
      }))}
      firstId={stages.findLast(({ from }) => from <= near)?.when}
      aside={previewAside(43)}
      problem={problem}
      onMove={clear}
      keys={{ back: onBack }}
    />
  );
}
