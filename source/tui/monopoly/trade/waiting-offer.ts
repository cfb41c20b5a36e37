import { at } from '../../../core/lists.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { isCounter, type OpenOffer, offersTo } from '../../../games/monopoly/trade/offers.ts';
import { isCompleted, setChanges } from '../../../games/monopoly/trade/trade-effects.ts';
import { describeBenefit, describeQuestion } from '../../../games/monopoly/trade/trade-words.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { describeSideBriefly } from '../panel/feed-lines.ts';

/** The offer that the board tells of: one to the seat in view, or else to another at this keyboard. Bots' own can be muted. */
export function offerToShow({
  snapshot,
  player: { seats, settings },
}: PlayAreaProps<MonopolyView>): OpenOffer | undefined {
  const { table, seat } = snapshot.view;
  return seats
    .toSorted((a, b) => Number(b === seat) - Number(a === seat))
    .flatMap((own) => offersTo(table, own))
    .find((open) => settings.botOffers || open.isAwaited || isCounter(open) || !at(table.players, open.offer.from).bot);
}

/** An offer that is waiting, in a line. The seat in view is told what is in it for them, and of any set that it gives away. */
export function describeWaitingOffer(
  { table, seat }: MonopolyView,
  { offer, isQuestion }: OpenOffer,
  mentionsShortcut: boolean,
): string {
  const maker = partyName(table, offer.from);
  if (offer.to !== seat) return `${partyName(table, offer.to)} has yet to answer ${maker}.`;
  const how = mentionsShortcut ? ' Press t.' : '';
  if (isQuestion) return `${describeQuestion(table, offer)}${how}`;
  const terms = `${describeSideBriefly(table, offer.give)} for ${describeSideBriefly(table, offer.get)}`;
  const benefit = describeBenefit(table, offer);
  const lost = setChanges(table, offer, offer.from).find(isCompleted);
  const cost = lost === undefined ? '' : ` ${maker} would have the ${nameOfSet(lost.deed)} set.`;
  return `${maker} offers ${terms}${benefit === null ? '' : `: ${benefit}`}.${cost}${how}`;
}
