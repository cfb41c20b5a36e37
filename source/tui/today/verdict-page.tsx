import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at, sum } from '../../core/lists.ts';
import { formatNumber, formatPercent } from '../../core/text.ts';
import { widthOf, wrap } from '../../core/width.ts';
import { gameById } from '../../games/catalog.ts';
import type { PuzzlePage, PuzzleVerdict } from '../../lobby/protocol/archive.ts';
import type { Send } from '../../lobby/protocol/client.ts';
import { describeVerdict, titleOfPuzzle } from '../../lobby/protocol/wording/puzzle-words.ts';
import { Menu } from '../components/controls/menu.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { Cell } from '../components/layout/cell.tsx';
import { pageHeight, pageWidth } from '../components/layout/page.tsx';
import { Row } from '../components/layout/row.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { bannerRowsWithin, UntitledPage, WinnerBanner } from '../play/results/winner-banner.tsx';
import { previewAside } from '../screens/game-preview.tsx';
import { useCopyItem } from './copy-item.ts';

/** The fewest rows that the verdict's menu needs: three items, and the selected one's description. */
const MENU_ROWS = 5;

/** The columns of a choice's row that go to its percentage and to the mark on the player's answer. */
const FIGURE_WIDTH = 11;

interface Props {
  readonly puzzle: PuzzlePage;
  readonly verdict: PuzzleVerdict;
  readonly isAnimated: boolean;
  readonly send: Send;
  onLook(): void;
  onBack(): void;
}

/** Renders the answer to a puzzle: how often each choice wins, and why, above what can be done next. */
export function VerdictPage({ puzzle, verdict, isAnimated, send, onLook, onBack }: Props): ReactElement {
  const theme = useTheme();
  const { columns, rows } = useViewport();
  const { problem, onAnswer } = useRefusal();
  const { choices, daily, snapshot } = puzzle;
  const { chosen, best, chances, games, reasons, share } = verdict;
  const another: MenuItem = {
    id: 'another',
    label: 'Another puzzle',
    onSelect: () => send({ type: 'read-archive', request: { page: 'puzzle', isDaily: false } }, onAnswer),
  };
  const back: MenuItem = { id: 'back', label: 'Back to Today', onSelect: onBack };
  const items: MenuItem[] = [
    ...(daily === null ? [another, back] : [back, another]),
    {
      id: 'play',
      label: 'Play on from here',
      about: 'A game from this position, in which you make the move yourself.',
      onSelect: () => send({ type: 'play-puzzle' }, onAnswer),
    },
    { id: 'look', label: 'Look at the board', onSelect: onLook },
    ...useCopyItem(share),
  ];

  const width = pageWidth(columns);
  const isSolved = chosen === best;
  const headline = describeVerdict(puzzle, verdict);
  const reasonRows = sum(reasons, (reason) => wrap(reason, width).length);
  const spare = pageHeight(rows) - MENU_ROWS - reasonRows - choices.length - 1;
  const gap = Number(spare >= 2);
  const bannerRows = isSolved ? bannerRowsWithin(spare - items.length + 1) : 0;
  const labelWidth = Math.max(...choices.map(({ label }) => widthOf(label))) + 1;
  const barWidth = width - labelWidth - FIGURE_WIDTH;
  return (
    <Menu
      {...{ items, problem }}
      title={headline}
      note={width >= widthOf(headline) + 32 ? titleOfPuzzle(puzzle) : ''}
      color={isSolved ? theme.hues.green : undefined}
      frame={bannerRows > 0 ? UntitledPage : undefined}
      game={gameById(snapshot.gameId)}
      aside={previewAside(30)}
      keys={{ back: onBack }}
    >
      <Box flexDirection="column" flexShrink={0} gap={gap} marginBottom={gap}>
        {bannerRows > 0 && (
          <WinnerBanner
            {...{ width, isAnimated }}
            color={theme.cards.yellow}
            title="Solved!"
            text={headline}
            height={bannerRows}
          />
        )}
        <Box flexDirection="column" flexShrink={0}>
          {spare >= 0 && <Cell {...theme.muted}>{`Won, of ${formatNumber(games)} games played out`}</Cell>}
          {choices.map(({ move, label }, place) => (
            <Row key={move}>
              <Cell {...(place === best ? theme.accent : theme.text)} width={labelWidth}>
                {label}
              </Cell>
              <Cell {...(place === best ? theme.good : theme.muted)}>
                {(place === best ? '█' : '▒').repeat(Math.round(at(chances, place) * barWidth))}
              </Cell>
              <Cell {...theme.text}>{` ${formatPercent(at(chances, place))}${place === chosen ? ' ← you' : ''}`}</Cell>
            </Row>
          ))}
        </Box>
        <Box flexDirection="column" flexShrink={0}>
          {(spare >= 0 ? reasons : [reasons.join(' ')]).map((reason) => (
            <Paragraph key={reason} {...theme.text} width={width}>
              {reason}
            </Paragraph>
          ))}
        </Box>
      </Box>
    </Menu>
  );
}
