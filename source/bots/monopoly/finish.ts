import { at, sum } from '../../core/lists.ts';
import { SALARY } from '../../games/monopoly/rules.ts';
import { rivalsOf, type Table } from '../../games/monopoly/table.ts';
import { LeadCurve, meanOf, varianceOf } from './lead-curve.ts';
import { type Outlook, type Stake, swingsIn, type Toll } from './outlook.ts';

/** A curve reaches this many standard deviations beyond the lead. */
const REACH = 2.5;

/** The scale of the logistic curve that stands in for a bell curve, in standard deviations. */
const SCALE = 0.55;

/** Beyond this many scales a lead would look certain, and every move as good as any other. */
const LONGEST_LEAD = 24;

/**
 * The chance that the seat whose turn it is finishes ahead of all its rivals, for each lead that its own payments and
 * takings in the outlook's turns may leave it with. The curve has room for a wager of this cost with these further tolls.
 */
export function finishOf(table: Table, outlook: Outlook, wagered: readonly Toll[], cost: number): LeadCurve {
  const seat = table.turn;
  const tolls = [...outlook.tolls, ...wagered];
  const duels = rivalsOf(table, seat).map((rival) => {
    const sideOf = (other: number | null): number => Number(other === seat) - Number(other === rival);
    const stake: Stake = (payer, owner) => sideOf(owner) - sideOf(payer);
    const lead = at(outlook.scores, seat) - at(outlook.scores, rival);
    return { rival, stake, lead, swings: swingsIn(outlook.whole, tolls, stake) };
  });
  const far = Math.abs(outlook.lead) + Math.max(...duels.map(({ swings }) => Math.abs(meanOf(swings))));
  const reach = 1 + cost + far + REACH * Math.sqrt(Math.max(...duels.map(({ swings }) => varianceOf(swings))));

  const curves = duels.map(({ rival, stake, lead }) => {
    // Whether each of the two passes GO once more, and all that follows the outlook's turns, is taken as a bell curve.
    const lastLap = sum([seat, rival], (other) => {
      const chance = at(outlook.laps, other) % 1;
      return SALARY ** 2 * chance * (1 - chance);
    });
    const variance = lastLap + varianceOf(swingsIn(outlook.beyond, tolls, stake));
    const scale = Math.max(1, SCALE * Math.sqrt(variance), far / LONGEST_LEAD);
    const cushion = lead - outlook.lead + meanOf(swingsIn(outlook.beyond, outlook.tolls, stake));
    const apart: Stake = (payer, owner) => (payer === seat || owner === seat ? 0 : stake(payer, owner));
    return outlook.turns.reduce(
      (curve, turn) => curve.before(swingsIn([turn], outlook.tolls, apart)),
      LeadCurve.of(reach, (final) => 1 / (1 + Math.exp(-(final + cushion) / scale))),
    );
  });
  // Rivals pay each other, so their fortunes are related. Multiplying ignores that, and is exact only face to face.
  return LeadCurve.of(reach, (final) => curves.reduce((all, curve) => all * curve.at(final), 1));
}
