import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../core/lists.ts';
import type { TourListing } from '../../lobby/protocol/archive.ts';
import { describeTable } from '../../lobby/protocol/wording/tour-words.ts';
import { SideCard } from '../components/layout/side-card.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { PORTRAIT, Portrait } from '../rivals/portrait.tsx';

/** The rows of a table's card that its words take, if the line on its game and rivals wraps once. */
const TEXT_ROWS = 6;
const MAX_SCALE = 4;

/** Renders a table of the Tour: its rivals' faces as large as fit, its title and its objectives. */
export function TableCard({ table }: { readonly table: TourListing }): ReactElement {
  const theme = useTheme();
  const { title, rivals, objectives } = table;
  return (
    <SideCard isCentered>
      {({ width, height }) => {
        const gap = Number(height >= TEXT_ROWS + PORTRAIT.height + 2);
        const tallest = Math.floor((height - TEXT_ROWS - 2 * gap) / PORTRAIT.height);
        const faces = width >= rivals.length * (PORTRAIT.width + 1) ? rivals : [at(rivals, 0)];
        const scale = clamp(Math.floor(width / faces.length / (PORTRAIT.width + 1)), 1, Math.min(tallest, MAX_SCALE));
        return (
          <>
            {tallest > 0 && (
              <Box gap={scale} flexShrink={0} marginBottom={gap}>
                {faces.map((rival) => (
                  <Portrait key={rival} rival={rival} scale={scale} />
                ))}
              </Box>
            )}
            <Paragraph {...theme.accent} width={width} maxRows={1}>
              {title}
            </Paragraph>
            <Paragraph {...theme.muted} width={width} maxRows={2} isCentered>
              {describeTable(table)}
            </Paragraph>
            <Box flexDirection="column" flexShrink={0} marginTop={gap}>
              {objectives.map((text, place) => (
                <Text key={text} {...theme.text} bold={place === 0} wrap="truncate">
                  {`${place === 0 ? 'Goal' : 'Also'}: ${text}`}
                </Text>
              ))}
            </Box>
          </>
        );
      }}
    </SideCard>
  );
}
