import { dequal } from 'dequal';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { firstThatFits, widthOf } from '../../../../core/width.ts';
import type { Card } from '../../../../games/uno/card.ts';
import { BubbleAnchor } from '../../../chat/bubbles.tsx';
import { Cell } from '../../../components/layout/cell.tsx';
import { type Area, Placed } from '../../../components/layout/placed.tsx';
import { Row } from '../../../components/layout/row.tsx';
import { PlayerName, playerNameWidth } from '../../../components/players/player-name.tsx';
import { SeatChip } from '../../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { filledStyle, type Style, seatColor, type Theme } from '../../../theme.ts';
import { cardNames } from '../../cards/card-names.ts';
import { CardGauge, isInDanger } from './card-gauge.tsx';
import { SeatBacks } from './seat-backs.tsx';
import type { LastActivity, SeatStatus } from './seat-status.ts';

interface Props extends SeatStatus {
  readonly area: Area;
  readonly seat: number;
  readonly letter: string;
  readonly name: string;
  readonly cards: number;
  /** The player's total score, or null in a single-hand game, which keeps no score. */
  readonly points: number | null;
  /** The number of cards that knocks a player out, or null if there is no limit. */
  readonly limit: number | null;
  /** The backs of the player's cards in Uno Flip, if the viewer may read them. */
  readonly backs: readonly Card[];
  readonly isPartner: boolean;
  readonly isToAct: boolean;
  readonly isBot: boolean;
}

/** Renders another Uno player's name, cards and last activity. A missed Uno call is deliberately not marked. */
export const Seat = memo(function Seat(props: Props): ReactElement {
  const { area, seat, letter, name, cards, points, limit, backs, isPartner, isToAct, isBot, activity } = props;
  const theme = useTheme();
  const isNarrow = area.width < 18;
  const width = area.width - 2;
  const handRows = area.height - 2;
  const [countText, countStyle] = countOf(props, isNarrow, theme);
  const count = <Cell {...countStyle}>{countText}</Cell>;
  const isCountByName = handRows === 0 || backs.length > 0;
  const space = width - (width > 11 ? (isNarrow ? 1 : 3) : 0) - (isCountByName ? countText.length + 1 : 0);
  const nameWidth = playerNameWidth(name, isBot);
  const dot = isCountByName ? '· ' : '';
  const total = points === null ? [] : [`${dot}${points} pts`];
  const note = (isPartner ? [`${dot}partner`, 'partner', 'ally'] : total).find(
    (text) => nameWidth + 1 + text.length < space,
  );
  const hand = { cards, width: width - Math.max(2, countText.length) - 1, height: handRows };
  return (
    <Placed
      area={area}
      flexDirection="column"
      alignItems="center"
      backgroundColor={isToAct ? theme.backgrounds.raised : undefined}
    >
      <Row gap={1}>
        <Box flexShrink={0}>
          <Text {...theme.accent}>{isToAct ? '►' : ' '}</Text>
          {width > 11 && <SeatChip seat={seat} letter={letter} isNarrow={isNarrow} />}
        </Box>
        <Box flexShrink={0} width={Math.min(nameWidth, space)}>
          <PlayerName {...{ name, isBot }} color={seatColor(theme, seat)} bold />
        </Box>
        {isCountByName && count}
        {note !== undefined && <Cell {...(isPartner ? theme.good : theme.muted)}>{note}</Cell>}
      </Row>
      {handRows > 0 && backs.length > 0 && <SeatBacks cards={backs} width={area.width - 1} height={handRows} />}
      {!isCountByName && (
        <Box height={handRows} flexShrink={0} gap={1} paddingLeft={1}>
          {limit === null || cards === 0 ? <Fan {...hand} /> : <CardGauge {...hand} limit={limit} />}
          <Row>{count}</Row>
        </Box>
      )}
      {activity !== null && <ActivityRow {...activity} width={area.width - (area.width > 12 ? 2 : 1)} />}
      <BubbleAnchor name={name} arrow="▲" x={0} y={area.height - 1} />
    </Placed>
  );
}, dequal);

/** Returns the text and the style of a seat's count of cards. */
function countOf({ cards, limit, hasCalled, isKnockedOut }: Props, isNarrow: boolean, theme: Theme): [string, Style] {
  const alarm = filledStyle(theme, theme.cards.red);
  if (isKnockedOut) return [isNarrow ? 'OUT' : ' OUT ', alarm];
  if (hasCalled) return [isNarrow ? 'UNO' : ' UNO! ', theme.selected];
  if (isInDanger(cards, limit)) return [isNarrow ? `${cards}!` : ` ${cards}/${limit} `, alarm];
  return [`${cards}`, { ...theme.text, bold: true }];
}

/** Renders an opponent's hand as a fan of face-down cards. */
function Fan({ cards, width, height }: BoxSize & { readonly cards: number }): ReactElement {
  const theme = useTheme();
  const last = height + 1;
  const step = Math.max(1, Math.min(height > 2 ? 3 : 2, Math.floor((width - last) / Math.max(1, cards - 1))));
  const [edge, back] = ['▌', theme.isPainted ? ' ' : '░'];
  const covered = (edge + back.repeat(step - 1)).repeat(
    Math.max(0, Math.min(cards - 1, Math.floor((width - last) / step))),
  );
  const row = cards === 0 ? '' : covered + edge + back.repeat(last - 2) + (theme.isPainted ? '▐' : back);
  return (
    <Box flexShrink={0} backgroundColor={theme.isPainted ? theme.fadedCards.red : undefined}>
      <Text color={theme.backgrounds.paper}>{Array(height).fill(row).join('\n')}</Text>
    </Box>
  );
}

function ActivityRow({ texts, card, isSetback, width }: LastActivity & { readonly width: number }): ReactElement {
  const theme = useTheme();
  const padding = width > 11 ? ' ' : '';
  const chip = card === undefined ? '' : padding + firstThatFits(cardNames(card), width - 2 * padding.length) + padding;
  const words = texts.find((text) => widthOf(text) + chip.length + Math.sign(chip.length) <= width) ?? texts.at(-1);
  return (
    <Row gap={1} paddingLeft={1}>
      {words && <Cell {...(isSetback ? theme.warning : theme.muted)}>{words}</Cell>}
      {card && <Cell {...filledStyle(theme, theme.cards[card.color ?? 'wild'])}>{chip}</Cell>}
    </Row>
  );
}
