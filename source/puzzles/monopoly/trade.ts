import { cashOf } from '../../bots/monopoly/shared/position.ts';
import { formatList } from '../../core/text.ts';
import type { Offer } from '../../games/monopoly/model/effects.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { afterTrade } from '../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../games/monopoly/text/describe.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import { faceValueOf, isSetCompleted, type SetChange, setChangesOf } from '../../games/monopoly/trade/trade-effects.ts';
import { describeTradeSide } from '../../games/monopoly/trade/trade-words.ts';
import type { PuzzleWords } from '../puzzle.ts';
import { describeFunds, describeProspects, incomeOnceBuilt } from './prospects.ts';

/** Returns the words of a puzzle that asks whether to accept an offer. */
export function tradeWords(table: Table, offer: Offer): PuzzleWords {
  const { from, to, give, get } = offer;
  const opponent = partyName(table, from);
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
    return `${gets} no new set, and ${has} ${describeFunds(after, seat)}.`;
  };
  const balance = faceValueOf(table, give) - faceValueOf(table, get);
  const paper = `On paper you ${balance === 0 ? 'break even' : `${balance < 0 ? 'lose' : 'gain'} ${money(table, Math.abs(balance))}`}`;
  const rents = (position: Table): string[] => incomesOf(position, offer).map((income) => money(table, income));
  const [[own, theirs], [ownBefore, theirsBefore]] = [rents(after), rents(table)];
  const mortgaged = [...give.deeds, ...get.deeds]
    .map((square) => deedAt(table.squares, square))
    .filter((deed) => deed.mortgaged)
    .map(({ name }) => name);
  const warning =
    mortgaged.length === 0 ? '' : ` ${formatList(mortgaged)} ${mortgaged.length === 1 ? 'is' : 'are'} mortgaged.`;
  return {
    question: `${opponent} offers you ${describeTradeSide(table, give)} for ${describeTradeSide(table, get)}.${warning} Do you accept?`,
    choices: [
      {
        move: 'accept',
        label: 'Accept',
        notes: [
          ...noteOn(to, 'You get'),
          ...noteOn(from, `${opponent} gets`),
          `Leaves ${money(table, cashOf(after, to))}`,
        ],
      },
      { move: 'reject', label: 'Reject', notes: [] },
    ],
    explain: (best) => [
      balance >= 0 === (best === 'accept') ? `${paper}, and the rents agree.` : `${paper}, but rents decide.`,
      `With all that you can both build, an average roll would earn you ${own} and ${opponent} ${theirs}. Without the trade it is ${ownBefore} and ${theirsBefore}.`,
      outlookOf(to, 'You get', 'have'),
      outlookOf(from, `${opponent} gets`, 'has'),
    ],
  };
}

/** Returns what an average roll earns an offer's recipient and its maker once both have built, in whole money. */
export function incomesOf(table: Table, { from, to }: Offer): number[] {
  return [to, from].map((seat) => Math.round(incomeOnceBuilt(table, seat)));
}
