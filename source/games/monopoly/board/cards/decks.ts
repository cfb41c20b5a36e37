import { formatCount, formatList, plural, quote } from '../../../../core/text.ts';
import type { Card } from '../../model/card.ts';
import type { Deck } from '../../model/effects.ts';
import type { BoardFile } from '../parsing/board-file.ts';
import { type CardTargets, fitCards, readCards } from './cards-file.ts';

const DECKS: readonly Deck[] = ['chance', 'community'];

/**
 * Reads both decks. Where a board has none of its own, it gets those of the standard cards that fit it. Under the classic
 * rules its quick decks stand in, but only if the standard ones do not fit whole: those are the richer.
 */
export function readDecks(open: (name: string) => BoardFile, board: CardTargets): Record<Deck, Card[]> {
  const { squares, rules } = board;
  const isDrawn = (deck: Deck): boolean => squares.some(({ role }) => role === deck);
  const fileOf = (deck: Deck): BoardFile => open(`${rules.cycledDecks ? 'classic-' : ''}${deck}.txt`);
  const files = { chance: fileOf('chance'), community: fileOf('community') };
  const isStandardWhole = (): boolean =>
    DECKS.every((deck) => !files[deck].standard || !isDrawn(deck) || fitCards(files[deck], board).leftOut.length === 0);
  const readDeck = (deck: Deck): Card[] => {
    const file = files[deck];
    if (!file.standard) return readCards(file, board);
    if (!isDrawn(deck)) return [];
    const quick = rules.cycledDecks ? open(`${deck}.txt`) : file;
    if (!quick.standard && !isStandardWhole()) return readCards(quick, board);
    if (!quick.standard)
      quick.report(
        'warning',
        undefined,
        `this deck is not read under the classic rules; for that, copy it to ${file.name}`,
      );
    const { cards, leftOut } = fitCards(file, board);
    if (leftOut.length > 0) {
      const count = `${formatCount(leftOut.length, 'card')} ${plural(leftOut.length, 'is', 'are')}`;
      file.report(
        'warning',
        undefined,
        `${count} left out, for want of a square to go to: ${formatList(leftOut.map(quote))}`,
      );
    }
    return cards;
  };
  return { chance: readDeck('chance'), community: readDeck('community') };
}
