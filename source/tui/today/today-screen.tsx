import type { ReactElement } from 'react';
import type { TodayPage } from '../../lobby/protocol/archive.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { DAILY_GAME, FEATURED, openDailyDeal } from '../../lobby/protocol/wording/main-menu.ts';
import { ABOUT_TODAY, countOpen } from '../../lobby/protocol/wording/puzzle-words.ts';
import type { ClientProps } from '../client-props.ts';
import { Menu } from '../components/controls/menu.tsx';
import { cardHeightFor } from '../components/controls/menu-card.tsx';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { SideCard } from '../components/layout/side-card.tsx';
import { Paragraph } from '../components/text/paragraph.tsx';
import { useRefusal } from '../hooks/use-refusal.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { useCopyItem } from './copy-item.ts';
import { StreakCard } from './streak-card.tsx';

interface Props extends ClientProps {
  readonly today: TodayPage;
  onBack(): void;
}

/** Renders today's puzzle and deal beside the streak, with the day's result to copy and further puzzles. */
export function TodayScreen({ snapshot, send, today, onBack }: Props): ReactElement {
  const theme = useTheme();
  const { rows, columns } = useViewport();
  const { problem, onAnswer, clear } = useRefusal();
  const { date, puzzle, deal, share } = today;
  const run = (command: Command) => (): void => send(command, onAnswer);
  const items: MenuItem[] = [
    {
      id: 'puzzle',
      label: 'Monopoly puzzle',
      value: puzzle,
      line: 'One position, one question',
      about: ABOUT_TODAY,
      onSelect: run({ type: 'read-archive', request: { page: 'puzzle', isDaily: true } }),
    },
    {
      id: 'deal',
      label: DAILY_GAME.title,
      value: deal,
      line: 'Draw as few as you can',
      about: ABOUT_TODAY,
      game: DAILY_GAME,
      onSelect: run(openDailyDeal(snapshot.settings)),
    },
    ...useCopyItem(share).map((item) => ({ ...item, line: 'To pass on to friends' })),
    {
      id: 'more',
      label: 'More puzzles',
      line: 'As many as you like',
      about: 'These are for practice, and none of them is a daily one.',
      onSelect: run({ type: 'read-archive', request: { page: 'puzzle', isDaily: false } }),
    },
    { id: 'back', label: 'Back', line: 'To the main menu', onSelect: onBack },
  ];
  const renderShare = (): ReactElement => (
    <SideCard>
      {({ width }) =>
        (share ?? '').split('\n').map((line) => (
          <Paragraph key={line} {...theme.text} width={width}>
            {line}
          </Paragraph>
        ))
      }
    </SideCard>
  );
  return (
    <Menu
      {...{ items, problem }}
      title="Today"
      note={date}
      itemHeight={cardHeightFor(items.length, rows)}
      firstId={puzzle === 'new' ? 'puzzle' : countOpen(today) > 0 ? 'deal' : 'more'}
      game={FEATURED}
      aside={{
        listWidth: columns < 76 ? 30 : 38,
        render: (_game, id) => (id === 'copy' ? renderShare() : <StreakCard today={today} />),
      }}
      onMove={clear}
      keys={{ back: onBack }}
    />
  );
}
