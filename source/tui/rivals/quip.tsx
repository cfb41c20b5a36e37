import { Box, Text } from 'ink';
import { createContext, type ReactElement, useEffect, useMemo, useState } from 'react';
import { isRival, type RivalId } from '../../core/game/rivals.ts';
import { at } from '../../core/lists.ts';
import { wrap } from '../../core/width.ts';
import type { GameSnapshot, Quip } from '../../lobby/protocol/snapshot.ts';
import { describeQuip } from '../../lobby/protocol/wording/describe.ts';
import { Paragraph } from '../components/text/paragraph.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useTheme } from '../hooks/use-theme.ts';
import { seatColor } from '../theme.ts';
import { PORTRAIT, Portrait } from './portrait.tsx';

/** How long a quip stays on screen. The last of a game stays for good. */
const SHOWN_MS = 6000;

/** The room that a quip needs for its speaker's portrait. It leaves a few rows for what has just happened. */
const WITH_PORTRAIT = { width: PORTRAIT.width + 18, height: PORTRAIT.height + 3 };

/** A quip with the rival who said it. */
export interface SpokenQuip extends Quip {
  readonly name: string;
  readonly rival: RivalId;
  /** The name and the words in one line, for a space that has no room for a portrait. */
  readonly line: string;
}

/** Provides the quip that is on screen, if any. */
export const QuipContext = createContext<SpokenQuip | null>(null);

/** Returns a game's latest quip for a few seconds after it is said. One from before the screen opened is left out. */
export function useQuip({ quips, players, moveNumber, toAct }: GameSnapshot, isWanted: boolean): SpokenQuip | null {
  const [firstMove] = useState(moveNumber);
  const [expired, setExpired] = useState<readonly string[]>([]);
  const last = quips.at(-1);
  const quip =
    isWanted && last !== undefined && last.moveNumber >= firstMove && !expired.includes(last.text) ? last : null;
  const fading = toAct === null ? undefined : quip?.text;
  useEffect(() => {
    if (fading === undefined) return undefined;
    const timer = setTimeout(() => setExpired(quips.map(({ text }) => text)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [fading, quips]);
  return useMemo(() => {
    const { name, bot } = at(players, quip?.seat ?? 0);
    return quip !== null && isRival(bot) ? { ...quip, name, rival: bot, line: describeQuip(quip, players) } : null;
  }, [quip, players]);
}

/** Returns the rows that a quip takes of a space that it shares with a log. It takes none if it would not fit. */
export function quipRows(quip: SpokenQuip | null, space: BoxSize): number {
  if (quip === null) return 0;
  if (fitsPortrait(space)) return PORTRAIT.height;
  const rows = wrap(quip.line, space.width - 1).length;
  return rows <= space.height ? rows : 0;
}

/** Renders what a rival says, beside its portrait if the space has room for that. */
export function QuipBox({ quip, ...space }: BoxSize & { readonly quip: SpokenQuip | null }): ReactElement | null {
  const theme = useTheme();
  const rows = quipRows(quip, space);
  if (quip === null || rows === 0) return null;
  const { width } = space;
  const style = { color: seatColor(theme, quip.seat), bold: true };
  const box = { width, height: rows, flexShrink: 0, backgroundColor: theme.backgrounds.raised };
  if (!fitsPortrait(space))
    return (
      <Box {...box} paddingLeft={1}>
        <Paragraph {...style} width={width - 1}>
          {quip.line}
        </Paragraph>
      </Box>
    );
  return (
    <Box {...box} gap={1}>
      <Portrait rival={quip.rival} />
      <Box flexDirection="column">
        <Text {...style} wrap="truncate">
          {quip.name}
        </Text>
        <Paragraph {...theme.text} width={width - PORTRAIT.width - 1} maxRows={rows - 1}>{`"${quip.text}"`}</Paragraph>
      </Box>
    </Box>
  );
}

function fitsPortrait({ width, height }: BoxSize): boolean {
  return width >= WITH_PORTRAIT.width && height >= WITH_PORTRAIT.height;
}
