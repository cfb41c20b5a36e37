import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { isRival } from '../../../core/game/rivals.ts';
import { clamp, range } from '../../../core/lists.ts';
import { boardOf } from '../../../core/options.ts';
import type { RoomSnapshot } from '../../../lobby/protocol/snapshot.ts';
import { choiceIn } from '../../../lobby/protocol/wording/ways.ts';
import { teamsOf } from '../../../match/teams.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { type SeatCard, SeatCards } from '../../play/results/seat-cards.tsx';
import { MIN_CARD_ROWS, RivalCard } from '../../rivals/rival-card.tsx';
import { GamePreview } from '../../screens/game-preview.tsx';
import { cardOf } from './seats-aside.tsx';

/** The share of the picture's height that the players' cards get, and the bounds on their rows. */
const CARDS = { share: 0.3, minRows: 5, maxRows: 13 };

/** The height from which the game's picture fits above the cards. */
const MIN_ROWS_FOR_BOTH = 13;

interface Props {
  readonly room: RoomSnapshot;
  /** The seat whose menu item is selected, if any. */
  readonly seat: number | undefined;
}

/** Renders the picture beside the set-up menu: the selected rival, or else the game and its players or teams. */
export function SetupPicture(props: Props): ReactElement {
  return <LeftoverSpace>{(size) => <Contents {...props} {...size} />}</LeftoverSpace>;
}

function Contents({ room, seat: selected, width, height }: BoxSize & Props): ReactElement {
  const theme = useTheme();
  const { game, options } = choiceIn(room);
  const rival = room.seats[selected ?? -1]?.bot ?? null;
  if (isRival(rival) && height >= MIN_CARD_ROWS) return <RivalCard {...{ rival, game, width, height }} />;
  const teams = teamsOf({ game, options });
  const cardsOf = (seats: readonly number[]): SeatCard[] =>
    seats.filter((seat) => seat < room.seats.length).map((seat) => cardOf(room, seat));
  if (teams !== null)
    return (
      <Box flexDirection="column" alignItems="center" gap={Number(height > 12)}>
        {teams.flatMap((team, number) => [
          number > 0 && (
            <Text key="against" {...theme.accent}>
              against
            </Text>
          ),
          <SeatCards key={team.join()} cards={cardsOf(team)} width={width} height={Math.floor((height - 3) / 2)} />,
        ])}
      </Box>
    );
  const cards = cardsOf(range(room.seats.length));
  if (height < MIN_ROWS_FOR_BOTH) return <SeatCards {...{ cards, width, height }} />;
  const cardRows = clamp(Math.round(CARDS.share * height), CARDS.minRows, CARDS.maxRows);
  return (
    <Box {...{ width, height }} flexDirection="column" gap={1}>
      <GamePreview game={game} board={boardOf(game, options) ? room.board : null} />
      <SeatCards {...{ cards, width }} height={cardRows} />
    </Box>
  );
}
