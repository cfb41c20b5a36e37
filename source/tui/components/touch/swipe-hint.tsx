import type { ReactElement } from 'react';
import { useTheme } from '../../hooks/use-theme.ts';
import { Cell } from '../layout/cell.tsx';
import { Row } from '../layout/row.tsx';

interface Props {
  /** The numbers of items that are out of view above and below a list. */
  readonly above: number;
  readonly below: number;
}

/** Renders the row that tells a player how much more of a list a swipe would show. */
export function SwipeHint({ above, below }: Props): ReactElement {
  const theme = useTheme();
  const parts = [...(above > 0 ? [`▲ ${above}`] : []), ...(below > 0 ? [`▼ ${below}`] : [])];
  return (
    <Row justifyContent="center">
      <Cell {...theme.accent} bold={false}>
        {`Swipe: ${parts.join(' ')} more`}
      </Cell>
    </Row>
  );
}
