// A button that keeps its place keeps its width. Each label here has spaces where the parentheses go while its button
// is unavailable, and any other label for the same button is as long.

import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { pendingPenalty } from '../../../../games/uno/classic/model/view.ts';
import { checkUnoAction, mustPlay } from '../../../../games/uno/classic/rules/checks.ts';
import type { Choice } from '../../../components/controls/choices.ts';
/** Returns the button that draws a card or a penalty. It stays in its place while there is nothing to draw. */
export function drawButton(view: UnoView, isMyTurn: boolean, isNaming: boolean, run: () => void): Choice {
  const { phase } = view.table;
  const unavailable = (refusal: string): Choice => ({ label: 'Draw', refusal, run });
  if (!isMyTurn) return unavailable('it is not your turn');
  if (isNaming || phase.kind === 'color' || phase.kind === 'swap') return unavailable('answer the question first');
  if (phase.kind === 'drawn') return unavailable('you have drawn already');
  if (mustPlay(view)) return unavailable('a card that fits must be played');
  const cards = pendingPenalty(view.table);
  return { label: cards > 0 && cards < 10 ? `Draw ${cards}` : ' Draw ', run };
}

/** Returns the button that keeps a drawn card, which takes the place of the one that drew it. */
export function keepButton(run: () => void): Choice {
  return { label: ' Keep ', run };
}

/** Returns the button that calls Uno. Its label is in capitals while the call is ready to go with the next card. */
export function callButton(isReady: boolean, readyColor: string | undefined, run: () => void): Choice {
  return isReady ? { label: 'UNO!', color: readyColor, run } : { label: 'Uno!', run };
}

/** Returns the button that catches. Only a false catch makes it unavailable, so it never points out a missed call. */
export function catchButton(view: UnoView, run: () => void): Choice {
  const allowed = checkUnoAction(view, { type: 'catch' });
  return allowed.ok ? { label: ' Catch ', run } : { label: 'Catch', refusal: allowed.reason, run };
}
