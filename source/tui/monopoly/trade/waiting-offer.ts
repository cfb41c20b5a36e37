import { at } from '../../../core/lists.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { nameOfSet } from '../../../games/monopoly/text/describe.ts';
import { partyName } from '../../../games/monopoly/text/narration.ts';
import { isCounterOffer, type OpenOffer, offersTo } from '../../../games/monopoly/trade/offers.ts';
import { isSetCompleted, setChangesOf } from '../../../games/monopoly/trade/trade-effects.ts';
import { describeBenefit, describeQuestion } from '../../../games/monopoly/trade/trade-words.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { describeSideBriefly } from '../panel/feed-lines.ts';

/**
 * Returns the pending trade offer to announce on the main screen: an offer to the viewer, or else to another player at
 * the same keyboard. Bots' unsolicited offers are skipped if the player has turned such offers off.
 */
export function offerToShow({
  snapshot,
  player: { seats, settings },
}: PlayAreaProps<MonopolyView>): OpenOffer | undefined {
  const { table, seat } = snapshot.view;
  return seats
    .toSorted((a, b) => Number(b === seat) - Number(a === seat))
    .flatMap((own) => offersTo(table, own))
    .find(
      (open) => settings.botOffers || open.isAwaited || isCounterOffer(open) || !at(table.players, open.offer.from).bot,
    );
}

/** Describes a pending trade offer in one line, telling its recipient their gain and any set the sender would get. */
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
  const lost = setChangesOf(table, offer, offer.from).find(isSetCompleted);
  const cost = lost === undefined ? '' : ` ${maker} would have the ${nameOfSet(lost.deed)} set.`;
  return `${maker} offers ${terms}${benefit === null ? '' : `: ${benefit}`}.${cost}${how}`;
}
