import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at, clamp } from '../../../core/lists.ts';
import type { Dice, Throw } from '../../../games/monopoly/model/dice.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { AnimationFrame } from '../animation/animation.ts';
import type { CenterLayout } from './center.tsx';
import { DIE_SIZES, Die, type DieSize, SpeedDie } from './die.tsx';

/** The faces that the dice show before the first roll. */
const INITIAL_DICE: Dice = [5, 2];

interface Props {
  readonly table: Table;
  readonly layout: CenterLayout;
  readonly frame: AnimationFrame | null;
}

/** Renders the dice of the latest roll. Under rules with the speed die, its place is kept while it is not thrown. */
export function DiceTray({ table, layout, frame }: Props): ReactElement {
  const { aside, isNarrow } = layout;
  const { speedDie } = table.rules;
  const { dice, speed }: Throw = frame?.tumbling ?? {
    dice: table.dice ?? INITIAL_DICE,
    speed: table.speed ?? undefined,
  };
  const size = sizeOfDice(layout, speedDie);
  const gap = size === 'large' ? 2 : 1;
  const isStacked = isNarrow && !speedDie;
  // While the dice are rolling, they take turns to bounce by one cell.
  const lift = (die: number): number => Number(frame?.tumbling !== undefined && (frame.tick ?? 0) % 2 === die % 2);
  return (
    <Box flexDirection={isNarrow ? 'column' : 'row'} flexShrink={0} alignItems="flex-start">
      <Box flexDirection={isStacked ? 'column' : 'row'} flexShrink={0} alignItems="flex-start" columnGap={gap}>
        {[0, 1].map((die) => (
          <Box
            key={die}
            flexShrink={0}
            {...(isStacked ? { marginLeft: die ^ lift(0) } : { marginTop: isNarrow ? 0 : lift(die) })}
          >
            <Die value={at(dice, die)} size={size} isShaded={isStacked && die === 1} />
          </Box>
        ))}
      </Box>
      {speed !== undefined && (
        <Box
          flexShrink={0}
          {...(isNarrow
            ? { marginLeft: lift(0) }
            : { marginTop: lift(2), marginLeft: clamp(aside.width - 3 * DIE_SIZES[size].width - gap, 0, gap) })}
        >
          <SpeedDie face={speed} size={isNarrow ? 'small' : size} />
        </Box>
      )}
    </Box>
  );
}

/** Returns the largest size at which the dice fit in one row, and leave some rows for notes. */
function sizeOfDice({ aside, isNarrow }: CenterLayout, hasThree: boolean): DieSize {
  const fits = (size: DieSize, gap: number): boolean => {
    const { width, height } = DIE_SIZES[size];
    return (hasThree ? 3 : 2) * (width + gap) - gap <= aside.width && 2 * height < aside.height;
  };
  if (fits('large', 2)) return 'large';
  if (!hasThree) return 'small';
  if (isNarrow) return 'tiny';
  return fits('medium', 1) ? 'medium' : aside.width > 3 * DIE_SIZES.small.width ? 'small' : 'slim';
}
