import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp, sum } from '../../../../core/lists.ts';
import { widthOf } from '../../../../core/width.ts';
import { KNOCKOUT_POINTS } from '../../../../games/uno/classic/model/rule-sets.ts';
import { isSameTeam, scoreOf } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoTable } from '../../../../games/uno/classic/model/view.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Row } from '../../../components/layout/row.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { keyed } from '../../../react-keys.ts';
import { type Style, seatColor } from '../../../theme.ts';
import { layOutRevealedHands, RevealedHand } from '../../cards/revealed-hand.tsx';
import { type LastHand, pointsIn } from './last-hand.ts';

const COLUMN = 6;

/** Each seat's leftover cards from the last Uno hand, and how many cards in total have been turned over so far. */
interface Reveal extends LastHand {
  readonly turned: number;
}

/**
 * Renders the Uno score sheet. Each player's row shows, from left to right, any cards that the player was left holding,
 * the points that they won in as many recent hands as fit, and their total score.
 */
export function ScoreSheet({
  table,
  reveal,
  width,
  height,
}: BoxSize & { readonly table: UnoTable; readonly reveal: Reveal }): ReactElement {
  const theme = useTheme();
  const { names, sheet, rules } = table;
  const nameWidth = Math.min(Math.max(4, ...names.map(widthOf)), Math.floor(width / 5)) + 1;
  const fitting = Math.floor((0.3 * width) / COLUMN) - 1;
  const first =
    rules.points === null ? sheet.length : sheet.length - clamp(fitting, Math.min(1, sheet.length), sheet.length);
  const hands = sheet.slice(first);
  const cardsWidth = width - nameWidth - COLUMN * (hands.length + 2);

  const layout = layOutRevealedHands(reveal.hands, { width: cardsWidth, height: height - 1 });
  const faceUp = (seat: number): number => reveal.turned - sum(reveal.hands.slice(0, seat), (cards) => cards.length);
  const counted = (seat: number): number =>
    pointsIn(reveal.hands[seat]?.slice(0, Math.max(0, faceUp(seat))) ?? [], table);
  const uncounted = pointsIn(reveal.hands.flat().slice(reveal.turned), table);

  const figure = (text: string | number, style: Style, key?: number): ReactElement => (
    <Cell key={key} {...style} width={COLUMN} align="right">
      {text}
    </Cell>
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Row>
        <Box width={nameWidth + cardsWidth} flexShrink={0} />
        {figure('Held', theme.muted)}
        {keyed(hands).map(([place]) => figure(`#${first + place + 1}`, theme.muted, place))}
        {figure(rules.points === null ? 'Score' : 'Total', theme.muted)}
      </Row>
      {keyed(names).map(([seat, name]) => {
        const cards = reveal.hands[seat] ?? [];
        const isWinner = sheet.slice(-1).some(({ winner }) => isSameTeam(table, winner, seat));
        const fate = at(reveal.fates, seat);
        const bonus = fate === 'knocked out' && rules.points !== null ? KNOCKOUT_POINTS : '';
        const due = isWinner ? uncounted : 0;
        const drop = cards.length === 0 ? 0 : Math.floor((layout.size.height - 1) / 2);
        return (
          <Box key={seat} flexShrink={0} marginTop={seat > 0 ? layout.gap : 0}>
            <Row marginTop={drop} marginRight={1}>
              <Cell color={seatColor(theme, seat)} bold width={nameWidth - 1}>
                {name}
              </Cell>
            </Row>
            {cards.length > 0 && <RevealedHand cards={cards} layout={layout} faceUp={faceUp(seat)} />}
            <Row marginTop={drop}>
              {cards.length === 0 && (
                <Cell {...(isWinner ? theme.accent : theme.warning)} width={cardsWidth}>
                  {` ${fate}`}
                </Cell>
              )}
              {figure(cards.length === 0 ? bonus : faceUp(seat) > 0 ? counted(seat) : '', theme.text)}
              {keyed(hands).map(([place, { winner, points }]) => {
                const isLatest = place === hands.length - 1;
                const isWon = isSameTeam(table, winner, seat);
                const style = !isWon ? theme.muted : isLatest ? theme.accent : theme.text;
                return figure(isWon ? points - (isLatest ? due : 0) : '-', style, place);
              })}
              {figure(scoreOf(table, seat) - due, isWinner ? theme.accent : { ...theme.text, bold: true })}
            </Row>
          </Box>
        );
      })}
    </Box>
  );
}
