import { useEffect, useMemo, useState } from 'react';
import { at } from '../../../core/lists.ts';
import { ownsColorSet } from '../../../games/monopoly/model/holdings.ts';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import type { LocalPlayer, PlayAreaProps } from '../../play/play-area-props.ts';
import { describeMissed } from '../animation/highlight-texts.ts';

const TIPS = {
  purchase: 'Tip: it pays to buy. A deed earns rent, and a whole set lets you build.',
  'quick-purchase': 'Tip: a deed earns rent, and you can build on any street that you own.',
  'cash-purchase': 'Tip: only cash counts here, so a deed must earn back its price in rent.',
  auction: 'Tip: pick the most that you would pay. Your bids then rise by themselves.',
  set: 'Tip: your whole set doubles its rent, and you can now build houses on it.',
  'short-game': 'Tip: the first bankruptcy ends this game, and the greatest worth wins.',
  'speed-die': 'Tip: you have passed GO, so from now on you roll the red speed die too.',
} as const;

type TipName = keyof typeof TIPS;

/** Returns the tip for a decision that is new to the player. Each tip shows once, until the next move. */
function useTip(snapshot: MatchSnapshot<MonopolyView>, player: LocalPlayer, isInView: boolean): string | null {
  const { moveNumber } = snapshot;
  const [shown, setShown] = useState<{ readonly name: TipName; readonly moveNumber: number } | null>(null);
  const { settings, send } = player;
  const due = isInView && player.seats.length > 0 ? tipFor(snapshot) : null;
  if (due !== null && !settings.seenTips.includes(due) && shown?.moveNumber !== moveNumber)
    setShown({ name: due, moveNumber });
  const unrecorded = shown === null || settings.seenTips.includes(shown.name) ? null : shown.name;
  useEffect(() => {
    if (unrecorded !== null) send({ type: 'note-tip', tip: unrecorded });
  }, [unrecorded, send]);
  return shown?.moveNumber === moveNumber ? TIPS[shown.name] : null;
}

function tipFor({ isMyTurn, view: { table, seat } }: MatchSnapshot<MonopolyView>): TipName | null {
  if (!isMyTurn || seat === null) return null;
  const { score, colorSets, shortGame } = table.rules;
  switch (phaseOf(table).kind) {
    case 'purchase':
      return score === 'cash' ? 'cash-purchase' : colorSets ? 'purchase' : 'quick-purchase';
    case 'auction':
      return 'auction';
    case 'destination':
    case 'pay':
    case 'trade':
      return null;
    default:
      if (shortGame && table.round === 1) return 'short-game';
      if (colorSets && ownsColorSet(table, seat)) return 'set';
      return table.mayRoll && at(table.players, seat).rollsSpeedDie ? 'speed-die' : null;
  }
}

/**
 * Returns an informational message for the Monopoly screen, or null. The message summarises what happened while the
 * player fast-forwarded the bots' turns, gives a beginner's tip, or warns of an Advance or a timed game's last round.
 */
export function useRemark({ snapshot, player }: PlayAreaProps<MonopolyView>, canShowTip: boolean): string | null {
  const { skippedFrom } = player;
  const missed = useMemo(() => {
    const { log, view, isMyTurn, toAct } = snapshot;
    if (skippedFrom === null || (!isMyTurn && toAct !== null)) return null;
    return describeMissed(log.slice(skippedFrom + 1).flat(), view.table, view.seat);
  }, [snapshot, skippedFrom]);
  const tip = useTip(snapshot, player, canShowTip && missed === null);
  const { rules, round, ending, agenda } = snapshot.view.table;
  const isAdvancing =
    canShowTip && snapshot.isMyTurn && agenda[0]?.kind === 'purchase' && agenda[1]?.kind === 'advance';
  if (isAdvancing && (missed ?? tip) === null) return 'After this square, the Advance takes you on.';
  const isLastRound = rules.minutes !== null && round === rules.rounds && ending === null;
  return missed ?? tip ?? (isLastRound ? 'This is the last round, and then worth decides.' : null);
}
