// The cards beside the menu of the records.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fact } from '../../core/game/outcome.ts';
import { formatChange } from '../../core/text.ts';
import { widthOf } from '../../core/width.ts';
import { describeWins } from '../../lobby/protocol/wording/record-words.ts';
import type { PersonSummary, RuleSetSummary } from '../../records/summary.ts';
import { Cell } from '../components/layout/cell.tsx';
import { Row } from '../components/layout/row.tsx';
import { SideCard } from '../components/layout/side-card.tsx';
import { BigText } from '../components/text/big-text.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { FactList } from '../play/results/fact-list.tsx';
import { keyed } from '../react-keys.ts';
import { RatingChart } from './rating-chart.tsx';

/** The fewest rows in which a chart of ratings is drawn, with its two rows of labels. */
const MIN_CHART_ROWS = 4;

/** The columns of a head-to-head score that go to each of its two figures. */
const FIGURE_WIDTH = 5;

/** The columns for a rival's name and rating. */
const RIVAL_WIDTH = 11;

/** Renders a person's rating in a rule set and its chart, or before their first rated game, the rivals' ratings. */
export function RuleSetCard({ ruleSet }: { readonly ruleSet: RuleSetSummary }): ReactElement {
  const theme = useTheme();
  const latest = ruleSet.history.at(-1);
  if (latest === undefined) return <UnratedCard ruleSet={ruleSet} />;
  return (
    <SideCard>
      {({ width, height }) => {
        const headingRows = height >= 24 ? 5 : height >= 13 ? 3 : 1;
        const gap = Number(height >= 10);
        const chartRows = height - headingRows - gap;
        return (
          <>
            <Box height={headingRows} flexShrink={0} gap={2} alignItems="flex-end" marginBottom={gap}>
              <BigText {...theme.accent} width={width - 16} height={headingRows}>{`${latest.rating}`}</BigText>
              <Box flexDirection={headingRows > 1 ? 'column' : 'row'} columnGap={2}>
                <Cell {...(latest.change < 0 ? theme.warning : theme.good)}>{formatChange(latest.change)}</Cell>
                <Cell {...theme.muted}>{describeWins(ruleSet)}</Cell>
              </Box>
            </Box>
            {chartRows >= MIN_CHART_ROWS && <RatingChart {...{ ruleSet, width }} height={chartRows} />}
          </>
        );
      }}
    </SideCard>
  );
}

/** Renders a person's wins and losses against each opponent, on either side of a bar that is divided as they are. */
export function HeadToHeadCard({ person: { name, opponents } }: { readonly person: PersonSummary }): ReactElement {
  const theme = useTheme();
  const nameWidth = Math.max(...opponents.map((opponent) => widthOf(opponent.name)));
  return (
    <SideCard>
      {({ width, height }) => {
        const barWidth = Math.max(0, width - nameWidth - 2 * FIGURE_WIDTH);
        return (
          <Box flexDirection="column" flexShrink={0} gap={Number(height > 2 * opponents.length)}>
            <Cell {...theme.accent}>{`${name}'s wins and losses`}</Cell>
            {keyed(opponents.slice(0, height - 1)).map(([key, { name: opponent, wins, losses }]) => {
              const won = Math.round((barWidth * wins) / (wins + losses));
              return (
                <Row key={key}>
                  <Cell {...theme.text} width={nameWidth}>
                    {opponent}
                  </Cell>
                  <Cell {...theme.text} bold={wins > losses} width={FIGURE_WIDTH} align="right">{`${wins} `}</Cell>
                  <Cell {...theme.good}>{'█'.repeat(won)}</Cell>
                  <Cell {...theme.warning}>{'░'.repeat(barWidth - won)}</Cell>
                  <Cell {...theme.text} bold={losses > wins}>{` ${losses}`}</Cell>
                </Row>
              );
            })}
          </Box>
        );
      }}
    </SideCard>
  );
}

/** Renders some lines of text above as many facts as fit. */
export function FactsCard(props: { readonly lead: readonly string[]; readonly facts: readonly Fact[] }): ReactElement {
  return <SideCard>{(size) => <FactList {...props} {...size} />}</SideCard>;
}

/** Renders a rule set in which a person has no rating: their wins, and a bar for each rival whom they could play. */
function UnratedCard({ ruleSet }: { readonly ruleSet: RuleSetSummary }): ReactElement {
  const theme = useTheme();
  const { rivals } = ruleSet;
  const top = Math.max(...rivals.map(({ rating }) => rating));
  return (
    <SideCard>
      {({ width, height }) => (
        <Box flexDirection="column" flexShrink={0} gap={Number(height > 2 * rivals.length + 2)}>
          <Cell {...theme.accent}>{describeWins(ruleSet)}</Cell>
          {rivals.length > 0 && <Cell {...theme.muted}>No game is rated yet.</Cell>}
          {rivals.slice(0, Math.max(0, height - 2)).map(({ name, rating }) => (
            <Row key={name}>
              <Cell
                {...theme.text}
              >{`${name.padEnd(RIVAL_WIDTH - FIGURE_WIDTH)}${`${rating} `.padStart(FIGURE_WIDTH)}`}</Cell>
              <Cell {...theme.good}>{'■'.repeat(Math.round(((width - RIVAL_WIDTH) * rating) / top))}</Cell>
            </Row>
          ))}
        </Box>
      )}
    </SideCard>
  );
}
