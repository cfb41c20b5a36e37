import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { widthOf } from '../../../core/width.ts';
import { Buttons, widthOfButtons } from '../../components/controls/buttons.tsx';
import type { Choice } from '../../components/controls/choices.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { type Area, Placed } from '../../components/layout/placed.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';

/** The width of a seat's coloured letter badge, including the gap after it. */
const CHIP_WIDTH = 4;

interface Props {
  readonly area: Area;
  /** The coloured letter badge of the viewer's seat, in games with several players. */
  readonly chip?: ReactNode;
  /** A short emphasised phrase at the start of the prompt bar, such as "Your turn." */
  readonly lead: string;
  readonly isUrgent: boolean;
  /** The text below an Uno hand: what the player must decide, or what playing the selected card would do. */
  readonly text: string;
  readonly buttons: readonly Choice[];
  readonly selected: Choice | undefined;
  /** Alternative summaries of the viewer's hand, longest first. The first that fits is shown beside the buttons. */
  readonly notes: readonly string[];
  onChoose(choice: Choice): void;
}

/** Renders the bar below an Uno hand, with the prompt for the player and a row of buttons. */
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
      backgroundColor={theme.backgrounds.panel}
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
