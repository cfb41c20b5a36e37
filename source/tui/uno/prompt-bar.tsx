import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { widthOf } from '../../core/width.ts';
import { Buttons, widthOfButtons } from '../components/controls/buttons.tsx';
import type { Choice } from '../components/controls/choices.ts';
import { Cell } from '../components/layout/cell.tsx';
import { type Area, Placed } from '../components/layout/placed.tsx';
import { Row } from '../components/layout/row.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';

/** The columns that a seat's chip and the gap after it take. */
const CHIP_WIDTH = 4;

interface Props {
  readonly area: Area;
  /** The player's chip, where there are several players. */
  readonly chip?: ReactNode;
  /** A few words that stand out, such as whose turn it is. */
  readonly lead: string;
  readonly isUrgent: boolean;
  /** What is being asked, or what the selected card would do. */
  readonly text: string;
  readonly buttons: readonly Choice[];
  readonly selected: Choice | undefined;
  /** The ways to tell of the player's own hand, the longest first. The first that fits stands beside the buttons. */
  readonly notes: readonly string[];
  onChoose(choice: Choice): void;
}

/** The rows below the hand: what is asked, and the buttons. */
export function PromptBar({
  area,
  chip,
  lead,
  isUrgent,
  text,
  buttons,
  selected,
  notes,
  onChoose,
}: Props): ReactElement {
  const theme = useTheme();
  const width = area.width - 2;
  const leadWidth = (chip ? CHIP_WIDTH : 0) + (lead === '' ? 0 : widthOf(lead) + 1);
  const spare = width - widthOfButtons(buttons) - 1;
  const hasMore = spare < -1;
  const textRows = area.height === 3 ? 2 : 1;
  return (
    <Placed
      area={area}
      flexDirection="column"
      paddingX={1}
      justifyContent="center"
      backgroundColor={theme.grounds.panel}
    >
      <Box height={textRows} flexShrink={0} gap={1}>
        {chip && <Row>{chip}</Row>}
        {lead !== '' && <Cell {...(isUrgent ? theme.accent : theme.muted)}>{lead}</Cell>}
        <Paragraph {...theme.text} width={Math.max(2, width - leadWidth)} maxRows={textRows}>
          {text}
        </Paragraph>
      </Box>
      <Row justifyContent="space-between">
        <Buttons groups={[buttons]} {...{ selected, onChoose }} width={hasMore ? width - 2 : width} maxRows={1} />
        <Text {...theme.muted}>{hasMore ? '►' : (notes.find((note) => widthOf(note) <= spare) ?? '')}</Text>
      </Row>
    </Placed>
  );
}
