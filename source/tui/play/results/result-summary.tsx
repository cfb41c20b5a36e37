import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../../core/lists.ts';
import { type AnyView, gameById } from '../../../games/catalog.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import { LeftoverSpace } from '../../components/layout/leftover-space.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import type { GameScreens } from '../game-screens.ts';
import { ParMeter } from './par-meter.tsx';
import { fitInRow } from './seat-cards.tsx';
import { Podium, Standings } from './standings.tsx';

const MIN_PICTURE_WIDTH = 24;
const PODIUM_ROWS = 5;
const MAX_METER_WIDTH = 48;
/** The rows from which a solitaire's score goes above its picture, so that the picture has the whole width. */
const TALL_ROWS = 19;
/** The rows that each player must still have in the picture, for the standings to be drawn as cards above it. */
const LANE_ROWS = 2;

interface Props<View> extends BoxSize {
  readonly snapshot: MatchSnapshot<View>;
  readonly Picture: GameScreens<View>['ResultPicture'];
  /** A solitaire's par, or null while it is not known. It is left out for a game with opponents. */
  readonly par?: number | null;
}

/** Renders a finished game's standings, or a solitaire's score against par, with the game's own picture of how it went. */
export function ResultSummary<View extends AnyView>({
  snapshot,
  Picture,
  par,
  width,
  height,
}: Props<View>): ReactElement {
  const standings = gameById(snapshot.gameId).rules.standings(snapshot.view);
  const seats = standings.map(({ seat }) => seat);
  const isSolitaire = par !== undefined;
  const hasPodium =
    !isSolitaire && fitInRow(seats.length, width) && height >= PODIUM_ROWS + 2 + LANE_ROWS * seats.length;
  const isStacked = hasPodium || width < 56 || (isSolitaire && height >= TALL_ROWS);
  const meter = isStacked
    ? { width: Math.min(width, MAX_METER_WIDTH), height: height >= TALL_ROWS ? 7 : height > 10 ? 5 : 2 }
    : { width: Math.max(20, Math.floor(width / 4)), height: Math.min(height, 7) };
  return (
    <Box {...{ width, height }} flexShrink={0} flexDirection={isStacked ? 'column' : 'row'} columnGap={3} rowGap={1}>
      {isSolitaire && (
        <Box flexShrink={0} justifyContent="center">
          <ParMeter drawn={at(standings, 0).points} par={par} isGivenUp={snapshot.winners.length === 0} {...meter} />
        </Box>
      )}
      {hasPodium && <Podium {...{ snapshot, width }} height={PODIUM_ROWS} />}
      {!isSolitaire && !hasPodium && <Standings snapshot={snapshot} maxRows={height} />}
      <LeftoverSpace>
        {(space) => space.width >= MIN_PICTURE_WIDTH && <Picture {...{ snapshot, seats }} {...space} />}
      </LeftoverSpace>
    </Box>
  );
}
