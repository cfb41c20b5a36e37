import type { ReactElement, ReactNode } from 'react';
import { at } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import { gameById } from '../../../../games/catalog.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import { arrowKeys } from '../../../components/controls/arrows.ts';
import type { Choice } from '../../../components/controls/choices.ts';
import type { FooterLabels } from '../../../components/controls/footer.tsx';
import { Screen } from '../../../components/layout/screen.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import type { Message } from '../../../components/text/message.tsx';
import { useChoiceCursor } from '../../../hooks/use-choice-cursor.ts';
import type { Handlers } from '../../../keymap.ts';
import type { TableLayout } from '../../table/layout.ts';
import { PromptBar, placeBarButtons } from '../../table/prompt-bar.tsx';
import type { UnoFrame } from '../table/animation.ts';
import { useArrangement } from '../table/arrangement.ts';
import { PublicTable } from '../table/public-table.tsx';

interface Props {
  /** The game to show. Its log is drawn as it is, and its hand is not drawn. */
  readonly snapshot: MatchSnapshot<UnoView>;
  /** The seat whose place is at the bottom of the table, or null for a spectator. */
  readonly seat: number | null;
  readonly prompt: string;
  readonly buttons: readonly Choice[];
  readonly keys: Handlers;
  readonly labels?: FooterLabels;
  readonly message?: Message | null;
  /** What covers the piles, such as an event's banner. */
  readonly frame?: Partial<UnoFrame>;
  /** Renders what lies in the place of the seat's hand. */
  children(layout: TableLayout): ReactNode;
}

/** Renders a page that keeps Uno's table in view, with something else in place of the hand, and buttons. */
export function TablePage({
  snapshot,
  seat,
  prompt,
  buttons,
  keys,
  labels,
  message = null,
  frame,
  children,
}: Props): ReactElement {
  const arrangement = useArrangement(snapshot, seat);
  const { layout, letters } = arrangement;
  const placed = placeBarButtons(layout, { standing: buttons });
  const { selected, move } = useChoiceCursor(placed, buttons[0], buttons.map(({ label }) => label).join());
  return (
    <Screen
      game={gameById(snapshot.gameId)}
      selection={selected?.label}
      labels={{ up: '', ...(buttons.length === 1 && { left: '' }), ...labels }}
      keys={{
        ...arrowKeys(move),
        confirm: selected?.run,
        ...keys,
      }}
    >
      <PublicTable {...{ arrangement, snapshot, message, frame }} activeSeat={snapshot.view.table.turn}>
        {children(layout)}
        <PromptBar
          layout={layout}
          chip={seat !== null && <SeatChip seat={seat} letter={at(letters, seat)} />}
          lead=""
          isUrgent={false}
          text={prompt}
          buttons={{ standing: buttons }}
          selected={selected}
          notes={seat === null ? [] : [formatCount(at(snapshot.view.handSizes, seat), 'card')]}
          onChoose={({ run }) => run()}
        />
      </PublicTable>
    </Screen>
  );
}
