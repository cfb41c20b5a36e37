import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { at, range } from '../../core/lists.ts';
import { formatCount } from '../../core/text.ts';
import type { Today } from '../../lobby/protocol/archive.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { SideCard } from '../components/layout/side-card.tsx';
import { BigText } from '../components/text/big-text.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { filledStyle } from '../theme.ts';

const WEEK = 7;
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** The rows of a streak's card that go to its heading, with the least room, and to the names of the days. */
const HEADING_ROWS = 3;

/** Renders the streak, above a calendar of as many of the last weeks as fit, which ends today. */
export function StreakCard({ today: { streak, bestStreak, days } }: { readonly today: Today }): ReactElement {
  const theme = useTheme();
  const start = bestStreak > 1 ? `Best streak: ${bestStreak} days` : 'One a day makes a streak';
  const caption = streak === 0 ? start : `in a row${bestStreak > streak ? `, best ${bestStreak}` : ''}`;
  return (
    <SideCard isCentered>
      {({ width, height }) => {
        const weeks = Math.min(days.length / WEEK, Math.max(1, height - HEADING_ROWS));
        const isRoomy = height >= 26 && width >= 48;
        const cell = { width: isRoomy ? 6 : width >= 27 ? 3 : 2, height: isRoomy ? 3 : 1 };
        const spare = height - HEADING_ROWS - weeks * (cell.height + Number(isRoomy));
        const shown = days.slice(-weeks * WEEK);
        const day = ({ date, isDone }: Today['days'][number]): ReactElement => {
          const style = isDone ? filledStyle(theme, theme.hues.yellow) : theme.muted;
          const number = date.slice(8).replace(/^0/, '');
          return (
            <Box
              key={date}
              {...cell}
              flexDirection="column"
              alignItems="center"
              justifyContent="center"
              backgroundColor={theme.isPainted ? (style.backgroundColor ?? theme.backgrounds.raised) : undefined}
            >
              <Text {...style}>{isDone ? `${isRoomy ? `${number} ` : ''}●` : number}</Text>
            </Box>
          );
        };
        return (
          <>
            <BigText {...theme.accent} width={width} height={spare >= 6 ? 5 : spare >= 2 ? 3 : 1}>
              {streak === 0 ? 'Today' : formatCount(streak, 'day')}
            </BigText>
            <Box flexShrink={0} marginTop={Number(spare >= 7)} marginBottom={Number(spare >= 3)}>
              <Text {...theme.muted} wrap="truncate">
                {caption}
              </Text>
            </Box>
            <Row gap={1}>
              {shown.slice(0, WEEK).map(({ date }) => (
                <Cell key={date} {...theme.muted} width={cell.width} align="center">
                  {at(WEEKDAYS, new Date(date).getUTCDay()).slice(0, isRoomy ? 3 : 2)}
                </Cell>
              ))}
            </Row>
            <Box flexDirection="column" flexShrink={0} gap={Number(isRoomy)}>
              {range(weeks).map((week) => (
                <Box key={week} gap={1} flexShrink={0}>
                  {shown.slice(week * WEEK, (week + 1) * WEEK).map(day)}
                </Box>
              ))}
            </Box>
          </>
        );
      }}
    </SideCard>
  );
}
