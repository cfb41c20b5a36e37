import { at } from '../../../core/lists.ts';
import { asSentence } from '../../../core/text.ts';
import { formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { Offer, StandingOffer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { narrateMonopoly } from '../../../games/monopoly/text/narration.ts';
import {
  answerTo,
  deedsIn,
  isCounterOffer,
  type OpenOffer,
  offersTo,
  reverseOffer,
  standingOffer,
} from '../../../games/monopoly/trade/offers.ts';
import {
  describeAskingPrice,
  describeBenefit,
  describeObjection,
  describeQuestion,
  describeRefusal,
} from '../../../games/monopoly/trade/trade-words.ts';
import type { Choice } from '../../components/controls/choices.ts';
import { setPreferences } from '../../screens/preference-items.ts';
import { sendChoice, type TradePrompt, type TradeProps } from './trade-prompt.ts';
import type { ClosingEvent } from './trade-state.ts';

/** Returns the trade screen's text and buttons for a received, sent or closed offer, or null while composing one. */
export function answerPrompt(props: TradeProps): TradePrompt | null {
  const { table } = props.snapshot.view;
  const { seat, other, stage, closing, opened } = props.page;
  const theirs = offersTo(table, seat).find(({ offer }) => offer.from === other);
  const own = standingOffer(table, seat, other);
  if (stage === 'reading' && theirs !== undefined)
    return isSameOffer(theirs.offer, opened ?? theirs.offer)
      ? readingPrompt(props, theirs)
      : changedPrompt(props, theirs);
  if (stage === 'waiting' && own?.offer.from === seat) return waitingPrompt(props, own);
  return stage === 'closed' && closing !== undefined ? closedPrompt(props, closing) : null;
}

function readingPrompt(props: TradeProps, open: OpenOffer): TradePrompt {
  const { snapshot, player, trading, page } = props;
  const { table } = snapshot.view;
  const { offer, isQuestion } = open;
  const isAnswer = isCounterOffer(open);
  const terms = reverseOffer(offer);
  const answer = (label: string, type: 'accept' | 'reject'): Choice => ({
    label,
    refusal: checkAction(table, offer.to, answerTo(open, type)).reason,
    run: () =>
      player.submit(formatMonopolyAction(answerTo(open, type)), offer.to, isAnswer ? trading.abandon : trading.close),
  });
  const draft = trading.draftOf(offer.to);
  const isOwnDraft = isAnswer && deedsIn(draft).join() === deedsIn(terms).join() && draft.to === terms.to;
  const change: Choice = {
    label: isQuestion ? 'Name a price' : isOwnDraft ? 'Change my offer' : 'Change it',
    run: () => trading.change(isOwnDraft && page.closing !== undefined ? draft : terms),
  };
  const price = terms.give.cash;
  const accept = answer(!isAnswer ? 'Accept' : price > 0 ? `Take it for ${money(table, price)}` : 'Take it', 'accept');
  const reject = answer(isAnswer ? 'Leave it' : 'Reject', 'reject');
  const later: Choice = { label: 'Later', run: trading.close };
  const isFromBot = at(table.players, offer.from).bot;
  const mute: Choice = {
    label: isFromBot ? 'Mute bots' : 'Mute offers',
    run: () => {
      if (isFromBot) setPreferences(player.send, { botOffers: false });
      else player.run({ type: 'mute-offers', seat: offer.from, isMuted: true });
      reject.run();
    },
  };
  const text = describeReading(table, open, page.closing?.type === 'rejected');
  return {
    terms,
    reject,
    title: isQuestion ? 'Question from' : isAnswer ? 'Answer from' : 'Offer from',
    speech: text === null ? null : { speaker: isFromBot ? offer.from : null, text },
    // "Accept" is never preselected, so that extra presses of the keys that send an offer cannot accept the reply.
    rows: isQuestion
      ? [[change], [reject, later]]
      : isAnswer
        ? [
            [accept, change],
            [reject, later],
          ]
        : [
            [accept, later],
            [change, reject, ...(player.seats.includes(offer.from) ? [] : [mute])],
          ],
    first: isAnswer || isQuestion ? change : later,
    resetKey: offer,
    accept: isQuestion ? undefined : accept,
  };
}

/**
 * Returns the prompt for an offer whose terms changed while it was being read. The prompt has no Accept or Reject
 * button, because the player may be about to press a key meant for the old terms.
 */
function changedPrompt({ snapshot, trading }: TradeProps, { offer }: OpenOffer): TradePrompt {
  const first: Choice = { label: 'I have seen it', run: () => trading.read(offer) };
  return {
    first,
    title: 'New offer from',
    terms: reverseOffer(offer),
    speech: { speaker: null, text: `${at(snapshot.view.table.players, offer.from).name} has changed the terms.` },
    rows: [[first], [{ label: 'Later', run: trading.close }]],
    resetKey: offer,
  };
}

function isSameOffer(a: Offer, b: Offer): boolean {
  return formatMonopolyAction({ ...a, type: 'offer' }) === formatMonopolyAction({ ...b, type: 'offer' });
}

function waitingPrompt({ snapshot, player, trading }: TradeProps, { offer, isQuestion }: StandingOffer): TradePrompt {
  const { table } = snapshot.view;
  const { name, bot } = at(table.players, offer.to);
  const withdraw: Choice = {
    label: 'Withdraw',
    run: () => player.submit(`withdraw ${offer.to}`, offer.from, () => trading.change(offer)),
  };
  // A player who sends an offer may press Enter twice by accident. Bots reply quickly, so if the second press closed
  // the trade screen, the player would miss the reply. While a bot is thinking, the preselected button does nothing.
  const first: Choice = bot
    ? { label: `${name} is thinking…`, run: () => undefined }
    : { label: 'Back to the game', run: trading.close };
  return {
    first,
    title: isQuestion ? 'Question to' : 'Offer to',
    terms: offer,
    speech: bot
      ? null
      : { speaker: null, text: `It stands for a round while play goes on. ${name} can answer at any time.` },
    rows: [[first], [{ label: 'Change it', run: () => trading.change(offer) }, withdraw]],
    resetKey: offer,
  };
}

function closedPrompt(props: TradeProps, closing: ClosingEvent): TradePrompt {
  const { snapshot, trading, page } = props;
  const { view } = snapshot;
  const { offer } = closing;
  const isOwn = offer.from === page.seat;
  const terms = trading.draftOf(page.seat);
  const first: Choice = { label: isOwn ? 'Change my offer' : 'Make an offer', run: () => trading.change(terms) };
  const objection = 'objection' in closing ? closing.objection : undefined;
  // A bot gives an objection when it rejects the player's offer, and when it withdraws one of its own.
  const asked = closing.type === 'retracted' ? reverseOffer(offer) : offer;
  return {
    first,
    terms,
    title: 'Trade with',
    speech:
      objection === undefined
        ? { speaker: null, text: narrateMonopoly(closing, view) }
        : { speaker: asked.to, text: describeRefusal(view.table, asked, objection) },
    rows: [
      [first],
      [
        ...(isOwn && objection === undefined ? [sendChoice(props, terms, 'ask')] : []),
        { label: 'Leave it', run: trading.abandon },
      ],
    ],
    resetKey: closing,
  };
}

/** Returns the text shown with an incoming offer: a bot's objection and price, or the offer's benefit to the reader. */
function describeReading(
  table: Table,
  { offer, isQuestion, objection }: OpenOffer,
  isAfterRefusal: boolean,
): string | null {
  if (isQuestion) return describeQuestion(table, offer);
  if (objection === undefined) {
    const benefit = describeBenefit(table, offer);
    return benefit && asSentence(benefit);
  }
  const asked = reverseOffer(offer);
  const isGeneric = objection.reason === 'value' || objection.reason === 'worth-more';
  const lead = isAfterRefusal
    ? describeRefusal(table, asked, objection)
    : !isGeneric && asSentence(describeObjection(table, asked, objection));
  return [lead || [], describeAskingPrice(table, offer, objection)].flat().join(' ');
}
