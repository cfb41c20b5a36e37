import { cashOf, completesSet, fundsOf } from '../../bots/monopoly/shared/position.ts';
import { at, maxBy } from '../../core/lists.ts';
import { parseWholeNumber, wordsOf } from '../../core/text.ts';
import type { EffectOf } from '../../games/monopoly/model/effects.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { afterPurchase } from '../../games/monopoly/rules/what-if.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../games/monopoly/text/describe.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import type { PuzzleWords } from '../puzzle.ts';
import { describeProspects } from './prospects.ts';

/** Returns the words of a puzzle that asks for one bid on a street that completes somebody's set. */
export function bidWords(
  table: Table,
  { square, bidders }: EffectOf<'auction'>,
  choices: readonly string[],
): PuzzleWords {
  const [seat = 0, ...opponents] = bidders;
  const deed = deedAt(table.squares, square);
  const set = `${nameOfSet(deed)} set`;
  const richest = maxBy(opponents, (opponent) => fundsOf(table, opponent)) ?? at(opponents, 0);
  const needy = opponents.find((opponent) => completesSet(table, opponent, deed));
  const explain = (best: string): string[] => {
    const bid = amountOf(best);
    const limit = `${partyName(table, richest)} can raise ${money(table, fundsOf(table, richest))} without selling a house`;
    const sentences = [
      bid !== null && bid > fundsOf(table, richest) ? `${limit}, so ${money(table, bid)} should win it.` : `${limit}.`,
    ];
    if (completesSet(table, seat, deed)) {
      const price = bid ?? deed.price;
      const prospects = describeProspects(afterPurchase(table, seat, square, price), deed, seat);
      sentences.push(`It completes your ${set}. After paying ${money(table, price)}, you have ${prospects}.`);
    }
    if (needy !== undefined) {
      const price = Math.min(deed.price, fundsOf(table, needy));
      const prospects = describeProspects(afterPurchase(table, needy, square, price), deed, needy);
      sentences.push(
        `At ${money(table, price)} it would give ${partyName(table, needy)} the ${set}, with ${prospects}.`,
      );
    }
    const hasHigherBid = choices.some((other) => (amountOf(other) ?? 0) > (bid ?? 0));
    const more = bid === null ? 'A bid' : 'A higher bid';
    return hasHigherBid ? [...sentences, `${more} takes cash that you need for houses and for rent.`] : sentences;
  };
  return {
    question: `${deed.name} is at auction. You get only one bid: what is it?`,
    choices: choices.map((move) => {
      const bid = amountOf(move);
      return bid === null
        ? { move, label: 'Pass', notes: [] }
        : { move, label: `Bid ${money(table, bid)}`, notes: [`Leaves ${money(table, cashOf(table, seat) - bid)}`] };
    }),
    explain,
  };
}

function amountOf(choice: string): number | null {
  return parseWholeNumber(wordsOf(choice)[1]);
}
