import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { Clickable } from '../../components/controls/clickable.tsx';
import { Placed } from '../../components/layout/placed.tsx';
import { Row } from '../../components/layout/row.tsx';
import { useScrollWindow } from '../../hooks/use-scroll-window.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useIsTouch } from '../../hooks/use-touch.ts';
import { useViewport } from '../../hooks/use-viewport.ts';
import { keyed } from '../../react-keys.ts';
import { CardFace } from '../cards/card-face.tsx';
import type { CardLook, CardShape } from '../cards/card-frame.tsx';
import { type HandLayout, placeSlots } from './hand-layout.ts';

/** The number of cards in a hand that have a digit key as a shortcut. */
const NUMBERED = 9;

interface Props {
  readonly cards: readonly Card[];
  readonly layout: HandLayout;
  readonly selected: number | null;
  /** The index in the hand of the card that was just drawn, or null if there is none. */
  readonly drawn: number | null;
  /** Whether unplayable cards are dimmed, which is done only while the player must choose a card. */
  readonly fadesUnplayable: boolean;
  isPlayable(index: number): boolean;
  onClick(index: number): void;
}

/** Renders the player's hand. Playable cards are raised, with their shortcut digit below them. */
export function Hand({ cards, layout, drawn, fadesUnplayable, isPlayable, ...props }: Props): ReactElement {
  // Behind a dialog or a text field, no card is shown as selected, so that only one thing asks for a key.
  const selected = useViewport().isActive ? props.selected : null;
  const theme = useTheme();
  const onClick = useStableHandler(props.onClick);
  const { area, size, hasLift, rows, visibleRows } = layout;
  const selectedRow = rows.findIndex((row) => row.some(({ index }) => index === selected));
  const first = useScrollWindow(rows.length, visibleRows, selectedRow);
  const isTouch = useIsTouch();
  const swipe = isTouch ? ' Swipe ' : '';
  return (
    <Placed area={area}>
      <Box flexGrow={1} flexDirection="column" justifyContent="flex-end">
        {keyed(placeSlots(layout, selected).slice(first, first + visibleRows)).map(([key, row]) => (
          <Box key={key} flexShrink={0} paddingLeft={(row[0]?.x ?? area.x) - area.x}>
            {row.map(({ index, count, width, isCovered }) => {
              const canPlay = isPlayable(index);
              const look = index === selected ? 'selected' : fadesUnplayable && !canPlay ? 'faded' : 'plain';
              const playsOnTap = isTouch && index === selected && canPlay && fadesUnplayable;
              const label = [
                index === selected && (isTouch ? '▲' : '❯'),
                !isTouch && canPlay && index < NUMBERED && index + 1,
                index === drawn && 'new',
              ];
              return (
                <HeldCard
                  key={index}
                  {...{ index, count, look, width, isCovered, hasLift, onClick }}
                  card={at(cards, index)}
                  height={size.height}
                  isUp={canPlay || index === selected || index === drawn}
                  label={playsOnTap ? 'Play' : label.filter((part) => part !== false).join(' ')}
                />
              );
            })}
          </Box>
        ))}
      </Box>
      {rows.length > visibleRows && (
        <Box
          position="absolute"
          width="100%"
          height="100%"
          flexDirection="column"
          alignItems="flex-end"
          justifyContent="space-between"
        >
          <Text {...theme.accent}>{first > 0 ? `${swipe}▲` : ''}</Text>
          <Text {...theme.accent}>{first + visibleRows < rows.length ? `${swipe}▼` : ''}</Text>
        </Box>
      )}
    </Placed>
  );
}

interface HeldCardProps extends CardShape {
  readonly card: Card;
  readonly index: number;
  readonly count: number;
  readonly look: CardLook;
  readonly hasLift: boolean;
  readonly isUp: boolean;
  readonly label: string;
  onClick(index: number): void;
}

const HeldCard = memo(function HeldCard({
  index,
  hasLift,
  isUp,
  label,
  onClick,
  ...face
}: HeldCardProps): ReactElement {
  const theme = useTheme();
  const isSelected = face.look === 'selected';
  return (
    <Clickable
      meaning={face.card}
      flexDirection="column"
      paddingTop={Number(hasLift && !isUp)}
      onClick={() => onClick(index)}
    >
      <CardFace {...face} />
      {hasLift && isUp && (
        <Row width={face.width} justifyContent="center">
          <Text {...(isSelected ? theme.selected : theme.muted)} wrap="truncate">
            {isSelected ? ` ${label} ` : label}
          </Text>
        </Row>
      )}
      {!hasLift && isSelected && (
        <Box position="absolute">
          <Text {...theme.selected}>❯</Text>
        </Box>
      )}
    </Clickable>
  );
});
