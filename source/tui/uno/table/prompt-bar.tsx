import type { ReactElement, ReactNode } from 'react';
import { sum } from '../../../core/lists.ts';
import { widthOf, wrap } from '../../../core/width.ts';
import { Buttons, placeButtons, widthOfButtons } from '../../components/controls/buttons.tsx';
import type { Choice, PlacedChoice } from '../../components/controls/choices.ts';
import { Backdrop } from '../../components/layout/backdrop.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { Placed } from '../../components/layout/placed.tsx';
import { Row } from '../../components/layout/row.tsx';
import { Paragraph } from '../../components/text/paragraph.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle } from '../../theme.ts';
import type { TableLayout } from './layout.ts';

/** The width of a seat's coloured letter badge, including the gap after it. */
const CHIP_WIDTH = 4;
const TOUCH_BUTTON_WIDTH = 11;
const ALL_ROWS = Number.POSITIVE_INFINITY;

/** The buttons below a hand of cards. */
export interface BarButtons {
  /** The answers to a question, such as a wild's colours, which go between the prompt and the standing buttons. */
  readonly picker?: readonly Choice[];
  readonly standing: readonly Choice[];
}

/**
 * Returns where the prompt bar draws its buttons, the picker's first. The standing buttons always begin in the same
 * row, because the bar grows upwards to make room for a picker.
 */
export function placeBarButtons({ bar, prompt }: TableLayout, { picker = [], standing }: BarButtons): PlacedChoice[] {
  const placed = placeButtons([picker, standing], bar.width, ALL_ROWS);
  const pickerRows = placed[picker.length]?.y ?? 0;
  const rows = 1 + (placed.at(-1)?.y ?? 0);
  const top = Math.min(prompt.y + prompt.height - pickerRows, bar.y + bar.height - rows);
  return placed.map((button) => ({ ...button, y: top + button.y }));
}

interface Props {
  readonly layout: TableLayout;
  /** The coloured letter badge of the viewer's seat, in games with several players. */
  readonly chip?: ReactNode;
  /** A short emphasised phrase at the start of the prompt bar, such as "Your turn." */
  readonly lead: string;
  readonly isUrgent: boolean;
  /** The text below an Uno hand: what the player must decide, or what playing the selected card would do. */
  readonly text: string;
  readonly buttons: BarButtons;
  readonly selected: Choice | undefined;
  /** Alternative summaries of the viewer's hand, longest first. The first that fits is shown beside the buttons. */
  readonly notes: readonly string[];
  /** Whether the summary is a warning, as when the hand is close to a limit. */
  readonly isAlarmed?: boolean;
  onChoose(choice: Choice): void;
}

/** Renders the bar below an Uno hand, with the prompt for the player and every button. */
export function PromptBar({
  layout,
  chip,
  lead,
  isUrgent,
  text,
  buttons,
  notes,
  isAlarmed,
  ...choosing
}: Props): ReactElement {
  const theme = useTheme();
  const { bar, prompt, isTouch } = layout;
  const placed = placeBarButtons(layout, buttons);
  const groups = [buttons.picker ?? [], buttons.standing];
  // On a touch screen the buttons keep to one row, so that they never cover the hand.
  const growth = isTouch ? 0 : Math.max(0, prompt.y + prompt.height - (placed[0]?.y ?? bar.y + bar.height));
  const fullWidth = prompt.width - (chip ? CHIP_WIDTH : 0);
  const besideLead = Math.max(2, fullWidth - widthOf(lead) - 1);
  // A question already implies that it is the player's turn, so the lead gives way if the question would be cut off.
  const hasLead = lead !== '' && !(isUrgent && wrap(text, besideLead).length > prompt.height);
  const margin = prompt.y - bar.y;
  const area = { ...bar, y: bar.y - growth, height: bar.height + growth };
  const noteY = bar.y + bar.height - 1 - margin - Number(isTouch);
  const taken = isTouch
    ? sum(groups.flat(), (choice) => Math.max(TOUCH_BUTTON_WIDTH, widthOfButtons([choice])))
    : widthOfButtons(placed.filter(({ y }) => y === noteY).map(({ choice }) => choice));
  const spare = bar.width - 2 - taken;
  const note = notes.find((one) => widthOf(one) <= spare) ?? '';
  return (
    <>
      {growth > 0 && (
        <Placed area={area}>
          <Backdrop {...area} />
        </Placed>
      )}
      <Placed area={area} flexDirection="column" paddingTop={margin} backgroundColor={theme.backgrounds.panel}>
        <Row height={prompt.height} paddingX={prompt.x} gap={1}>
          {chip && <Row>{chip}</Row>}
          {hasLead && <Cell {...(isUrgent ? theme.accent : theme.muted)}>{lead}</Cell>}
          <Paragraph {...theme.text} width={hasLead ? besideLead : fullWidth} maxRows={prompt.height}>
            {text}
          </Paragraph>
        </Row>
        <Buttons
          {...choosing}
          groups={groups}
          width={bar.width - Number(isTouch)}
          maxRows={isTouch ? 1 : placed.length}
          minWidth={TOUCH_BUTTON_WIDTH}
        />
      </Placed>
      <Placed
        area={{ x: bar.width - 1 - widthOf(note), y: noteY, width: widthOf(note), height: 1 }}
        backgroundColor={theme.backgrounds.panel}
      >
        <Cell {...(isAlarmed ? filledStyle(theme, theme.cards.red) : theme.muted)}>{note}</Cell>
      </Placed>
    </>
  );
}
