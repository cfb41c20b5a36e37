import type { MonopolyAction } from '../../games/monopoly/actions.ts';
import { monopolyChoices } from '../../games/monopoly/choices.ts';
import { type MonopolyView, phaseOf } from '../../games/monopoly/table.ts';
import type { Coach } from '../coach.ts';
import { planRaising } from './raising.ts';

/** The Monopoly bots, for any board and rules. */
export const monopolyCoach: Coach<unknown, MonopolyView, MonopolyAction> = {
  *choose(_level, view) {
    yield;
    const phase = phaseOf(view.table);
    const choices = monopolyChoices(view);
    const wanted = ['bankrupt', 'build', 'buy', 'pass', 'reject', 'roll', 'end'];
    const [usual] = wanted.flatMap((type) => choices.filter((choice) => choice.type === type));
    const [raising] = phase.kind === 'pay' ? planRaising(view.table, view.seat ?? 0, phase.amount) : [];
    return { action: usual ?? raising ?? { type: 'bankrupt' }, explain: () => 'This is the usual move.' };
  },
};
