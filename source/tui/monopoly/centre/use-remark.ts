import { useMemo } from 'react';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';
import { describeMissed } from '../animation/moment-texts.ts';
import { useTip } from './use-tip.ts';

/** What to tell a player who has not asked: what they missed in a skip, a tip if one would be seen now, or that time has run out. */
export function useRemark({ snapshot, player }: PlayAreaProps<MonopolyView>, canShowTip: boolean): string | null {
  const { skippedFrom } = player;
  const missed = useMemo(() => {
    const { log, view, isMyTurn, toAct } = snapshot;
    if (skippedFrom === null || (!isMyTurn && toAct !== null)) return null;
    return describeMissed(log.slice(skippedFrom + 1).flat(), view.table, view.seat);
  }, [snapshot, skippedFrom]);
  const tip = useTip(snapshot, player, canShowTip && missed === null);
  const { rules, round, ending } = snapshot.view.table;
  const isLastRound = rules.minutes !== null && round === rules.rounds && ending === null;
  return missed ?? tip ?? (isLastRound ? 'This is the last round, and then worth decides.' : null);
}
