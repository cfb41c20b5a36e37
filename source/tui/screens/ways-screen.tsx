import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../core/lists.ts';
import { capitalize } from '../../core/text.ts';
import type { AnyGame } from '../../games/catalog.ts';
import type { Way } from '../../games/ways.ts';
import { describeLength, describeSeatRange, listRules, type WayMenu } from '../../lobby/protocol/wording/ways.ts';
import { Menu } from '../components/controls/menu.tsx';
import { cardHeightFor } from '../components/controls/menu-card.tsx';
import { LeftoverSpace } from '../components/layout/leftover-space.tsx';
import { pageWidth } from '../components/layout/page.tsx';
import { BigText } from '../components/text/big-text.tsx';
import { useTheme } from '../hooks/use-theme.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { GamePreview } from './game-preview.tsx';

const MIN_LIST_WIDTH = 43;
const LIST_SHARE = 0.42;
const MIN_PICTURE_ROWS = 11;

interface Props extends WayMenu {
  readonly title: string;
  readonly problem: string | undefined;
  /** Returns the reason why a way cannot be chosen, if there is one. */
  refusalOf?(way: Way): string | undefined;
  onChoose(way: Way): void;
  onMove(): void;
  onBack(): void;
}

/** Renders a game's ways to play as cards, beside a picture of the selected one. */
export function WaysScreen(props: Props): ReactElement {
  const { title, ways, preferred, problem, refusalOf, onChoose, onMove, onBack } = props;
  const { columns, rows } = useViewport();
  const items = ways.map((way) => {
    const refusal = refusalOf?.(way);
    return {
      id: way.name,
      label: refusal === undefined ? way.name : `(${way.name})`,
      value: describeLength(way),
      line: way.line,
      about: refusal === undefined ? aboutWay(way) : `${capitalize(refusal)}.`,
      isWarning: refusal !== undefined,
      game: way.game,
      onSelect: () => onChoose(way),
    };
  });
  return (
    <Menu
      {...{ items, problem, onMove }}
      title={`Ways to play ${title}`}
      note="Timed against bots"
      itemHeight={cardHeightFor(ways.length, rows)}
      firstId={preferred?.name}
      game={at(ways, 0).game}
      aside={{
        listWidth: Math.max(MIN_LIST_WIDTH, Math.round(LIST_SHARE * pageWidth(columns))),
        render: (game, id) => <WayPicture game={game} name={id ?? ''} />,
      }}
      keys={{ back: onBack }}
    />
  );
}

/** Renders a way's name in large letters, above the picture of its rule set. */
function WayPicture({ game, name }: { readonly game: AnyGame; readonly name: string }): ReactElement {
  const theme = useTheme();
  return (
    <LeftoverSpace>
      {({ width, height }) => {
        if (height < MIN_PICTURE_ROWS) return null;
        const nameRows = height < 30 ? 3 : 5;
        return (
          <Box {...{ width, height }} flexDirection="column" gap={1}>
            <Box height={nameRows} flexShrink={0} justifyContent="center" alignItems="center">
              <BigText {...theme.accent} width={width} height={nameRows}>
                {name}
              </BigText>
            </Box>
            <GamePreview game={game} />
          </Box>
        );
      }}
    </LeftoverSpace>
  );
}

function aboutWay(way: Way): string {
  const { game, options } = way;
  const rules = listRules(way).join('; ');
  if (rules === '') return `${game.title}. ${game.summary}`;
  return `${game.title} for ${describeSeatRange(way)}. ${rules}. ${game.text.goal(options)}`;
}
