import { Box, type DOMElement, Text } from 'ink';
import type { ReactElement } from 'react';
import { useContext, useLayoutEffect, useRef } from 'react';
import { sum } from '../../../core/lists.ts';
import { clip, graphemesOf, pad, widthOf } from '../../../core/width.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import { positionOf } from '../../../terminal/output/layout.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { useTargetRows } from '../../hooks/use-touch.ts';

/** Renders a text field's content and cursor, scrolled horizontally to fit a width. The terminal is told where it is. */
export function FieldText({ field, width }: { readonly field: TextField; readonly width: number }): ReactElement {
  const theme = useTheme();
  const { reportField } = useContext(TerminalContext);
  const height = useTargetRows();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const { question, isFocused, isEcho } = field;
    if (question === null || !isFocused || ref.current === null) return undefined;
    const { x, y } = positionOf(ref.current);
    const { maxLength, isAmount = false, waitsForTap = isAmount } = question;
    const bounds = { left: x, top: y, right: x + width, bottom: y + height };
    reportField({
      bounds,
      text: field.before + field.after,
      isEcho,
      maxLength,
      isAmount,
      raisesKeyboard: !waitsForTap,
    });
    return () => reportField(null);
  });
  const [under = ' ', ...rest] = graphemesOf(field.after);
  const before = graphemesOf(field.before);
  let space = width - widthOf(under) - sum(before, widthOf);
  while (before.length > 0 && space <= 0) space += widthOf(before.shift() ?? '');
  const after = clip(rest.join(''), space);
  return (
    <Box ref={ref} {...{ width, height }} flexShrink={0} alignItems="center" backgroundColor={theme.backgrounds.paper}>
      <Text {...theme.onPaper.text} underline={!theme.isPainted}>
        <Text inverse={field.isReplacing}>{before.join('')}</Text>
        <Text inverse>{under}</Text>
        {pad(after, space)}
      </Text>
    </Box>
  );
}
