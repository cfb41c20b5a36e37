import { type Choice, choose, labelOf } from '../components/choices.ts';
import { type Line, styled } from '../text/line.ts';
import { ACCENT, filled } from '../text/styles.ts';

/** A choice below a hand. One that names a colour is filled with it. */
export interface Button extends Choice {
  readonly color?: number;
}

/** A button as it is drawn. */
export function drawButton(button: Button, isSelected: boolean, showMessage: (reason: string) => void): Line {
  const style = button.refusal ? { dim: true, bold: false } : button.color === undefined ? {} : filled(button.color);
  return styled(
    { ...(isSelected && ACCENT), onClick: () => choose(button, showMessage) },
    isSelected ? '❯ ' : '  ',
    styled(style, labelOf(button)),
  );
}
