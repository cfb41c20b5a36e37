import { Text } from 'ink';
import type { ReactElement } from 'react';
import { sum } from '../../../core/lists.ts';
import { clip, graphemesOf, pad, widthOf } from '../../../core/width.ts';
import type { TextField } from '../../hooks/use-text-field.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { Row } from '../layout/row.tsx';

/** Renders a text field's content and cursor, scrolled horizontally to fit a width. */
export function FieldText({ field, width }: { readonly field: TextField; readonly width: number }): ReactElement {
  const theme = useTheme();
  const [under = ' ', ...rest] = graphemesOf(field.after);
  const before = graphemesOf(field.before);
  let space = width - widthOf(under) - sum(before, widthOf);
  while (before.length > 0 && space <= 0) space += widthOf(before.shift() ?? '');
  const after = clip(rest.join(''), space);
  return (
    <Row width={width} backgroundColor={theme.backgrounds.paper}>
      <Text {...theme.onPaper.text} underline={!theme.isPainted}>
        <Text inverse={field.isReplacing}>{before.join('')}</Text>
        <Text inverse>{under}</Text>
        {pad(after, space)}
      </Text>
    </Row>
  );
}
