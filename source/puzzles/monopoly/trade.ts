import { cashOf, fundsOf } from '../../bots/monopoly/shared/position.ts';
import { formatList } from '../../core/text.ts';
import type { Offer } from '../../games/monopoly/model/effects.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { portfolioOf } from '../../games/monopoly/model/portfolio.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { afterTrade } from '../../games/monopoly/rules/what-if.ts';
import { nameOfSet } from '../../games/monopoly/text/describe.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import { faceValueOf, isSetCompleted, type SetChange, setChangesOf } from '../../games/monopoly/trade/trade-effects.ts';
import { describeTradeSide } from '../../games/monopoly/trade/trade-words.ts';
import type { PuzzleWords } from '../puzzle.ts';
import { describeProspects } from './prospects.ts';

/** Returns the words of a puzzle that asks whether to accept an offer. */
export function tradeWords(table: Table, offer: Offer): PuzzleWords {
  const { from, to, give, get } = offer;
  const rival = partyName(table, from);
  const after = afterTrade(table, offer);
  const setsOf = (seat: number): SetChange[] => setChangesOf(table, offer, seat).filter(isSetCompleted);
  const noteOn = (seat: number, gets: string): string[] => {
    const sets = setsOf(seat).map(({ deed }) => nameOfSet(deed));
    return sets.length === 0 ? [] : [`${gets} all of ${formatList(sets)}`];
  };
  const outlookOf = (seat: number, gets: string, has: string): string => {
    const [set] = setsOf(seat);
    if (set !== undefined)
      return `${gets} the ${nameOfSet(set.deed)} set, and ${has} ${describeProspects(after, set.deed, seat)}.`;
    const use = portfolioOf(after, seat).streetsInSets.length > 0 ? 'for houses and rent' : 'with no set to build on';
    return `${gets} no new set, and ${has} ${money(table, fundsOf(after, seat))} ${use}.`;
  };
  const balance = faceValueOf(table, give) - faceValueOf(table, get);
  const paper = `On paper you ${balance < 0 ? 'lose' : 'gain'} ${money(table, Math.abs(balance))}`;
  return {
    question: `${rival} offers you ${describeTradeSide(table, give)} for ${describeTradeSide(table, get)}. Do you accept?`,
    choices: [
      {
        move: 'accept',
        label: 'Accept',
        notes: [
          ...noteOn(to, 'You get'),
          ...noteOn(from, `${rival} gets`),
          `Leaves ${money(table, cashOf(after, to))}`,
        ],
      },
      { move: 'reject', label: 'Reject', notes: [] },
    ],
    explain: (best) => [
      balance >= 0 === (best === 'accept') ? `${paper}.` : `${paper}, but games are won by houses.`,
      outlookOf(to, 'With the trade you get', 'have'),
      outlookOf(from, `${rival} gets`, 'has'),
    ],
  };
}
