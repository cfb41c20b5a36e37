import type { ReactElement } from 'react';
import { Menu } from './menu.tsx';

interface Props {
  readonly question: string;
  readonly detail: string;
  /** The words for going ahead. */
  readonly yes: string;
  onYes(): void;
  onNo(): void;
}

/** Asks before something that cannot be taken back. It opens on "No", so a repeated Enter does no harm. */
export function Confirm({ question, detail, yes, onYes, onNo }: Props): ReactElement {
  return (
    <Menu
      title={question}
      intro={[detail]}
      keys={{ back: onNo }}
      items={[
        { id: 'no', label: 'No, go back', onSelect: onNo },
        { id: 'yes', label: yes, onSelect: onYes },
      ]}
    />
  );
}
