import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, sum } from '../../../core/lists.ts';
import { widthOf } from '../../../core/width.ts';
import type { Card } from '../../../games/uno/card.ts';
import { pointsOf } from '../../../games/uno/classic/model/deck.ts';
import { scoreOf, type UnoTable } from '../../../games/uno/classic/model/view.ts';
import { Cell } from '../../components/layout/cell.tsx';
import { Row } from '../../components/layout/row.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../keyed.ts';
import { type Style, seatColor } from '../../theme.ts';
import { CountedCards, layOutCount } from './counted-cards.tsx';

const COLUMN = 6;

/** The cards that each seat was left with in the last hand, and how many of them all have been turned over so far. */
export interface Count {
  readonly hands: readonly (readonly Card[])[];
  readonly turned: number;
}

/** Each player's points in the latest hands that fit, and their total. During a count, their cards stand before those. */
export function ScoreSheet({
  table,
  count,
  width,
  height,
}: BoxSize & { readonly table: UnoTable; readonly count?: Count }): ReactElement {
  const theme = useTheme();
  const { names, sheet, rules } = table;
  const nameWidth = Math.min(Math.max(4, ...names.map(widthOf)), Math.floor(width / (count ? 5 : 3))) + 1;
  const fitting = Math.floor((count ? 0.3 * width : width - nameWidth) / COLUMN) - 1;
  const first =
    rules.points === null ? sheet.length : sheet.length - clamp(fitting, Math.min(1, sheet.length), sheet.length);
  const hands = sheet.slice(first);
  const cardsWidth = width - nameWidth - COLUMN * (hands.length + 2);

  const layout = layOutCount(count?.hands ?? [], { width: cardsWidth, height: height - 1 });
  const faceUp = (seat: number): number =>
    count ? count.turned - sum(count.hands.slice(0, seat), (cards) => cards.length) : 0;
  const counted = (seat: number): number =>
    sum(count?.hands[seat]?.slice(0, Math.max(0, faceUp(seat))) ?? [], pointsOf);
  const uncounted = count ? sum(count.hands.flat().slice(count.turned), pointsOf) : 0;

  const figure = (text: string | number, style: Style, key?: number): ReactElement => (
    <Cell key={key} {...style} width={COLUMN} align="right">
      {text}
    </Cell>
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Row>
        <Box width={nameWidth + (count ? cardsWidth : 0)} flexShrink={0} />
        {count && figure('Held', theme.muted)}
        {keyed(hands).map(([place]) => figure(`#${first + place + 1}`, theme.muted, place))}
        {figure(rules.points === null ? 'Score' : 'Total', theme.muted)}
      </Row>
      {keyed(names).map(([seat, name]) => {
        const cards = count?.hands[seat] ?? [];
        const isWinner = sheet.at(-1)?.winner === seat;
        const due = isWinner ? uncounted : 0;
        const drop = cards.length === 0 ? 0 : Math.floor((layout.size.height - 1) / 2);
        return (
          <Box key={seat} flexShrink={0} marginTop={count && seat > 0 ? layout.gap : 0}>
            <Row marginTop={drop} marginRight={1}>
              <Cell color={seatColor(theme, seat)} bold width={nameWidth - 1}>
                {name}
              </Cell>
            </Row>
            {count && cards.length > 0 && <CountedCards cards={cards} layout={layout} faceUp={faceUp(seat)} />}
            <Row marginTop={drop}>
              {count && cards.length === 0 && (
                <Cell {...theme.accent} width={cardsWidth}>
                  {table.resigned.includes(seat) ? ' resigned' : ' went out'}
                </Cell>
              )}
              {count && figure(cards.length > 0 && faceUp(seat) > 0 ? counted(seat) : '', theme.text)}
              {keyed(hands).map(([place, { winner, points }]) => {
                const isLatest = place === hands.length - 1;
                const style = winner !== seat ? theme.muted : isLatest ? theme.accent : theme.text;
                return figure(winner === seat ? points - (isLatest ? due : 0) : '-', style, place);
              })}
              {figure(scoreOf(table, seat) - due, isWinner ? theme.accent : { ...theme.text, bold: true })}
            </Row>
          </Box>
        );
      })}
    </Box>
  );
}
