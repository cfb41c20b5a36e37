import type { ReactElement, ReactNode } from 'react';
import { Menu } from './menu.tsx';

interface Props {
  readonly question: string;
  readonly detail: string;
  /** The words for going ahead. */
  readonly yes: string;
  /** Stands between the detail and the answers. */
  readonly children?: ReactNode;
  onYes(): void;
  onNo(): void;
}

/** Asks before something that cannot be taken back. It opens on "No", so a repeated Enter does no harm. */
export function Confirm({ question, detail, yes, children, onYes, onNo }: Props): ReactElement {
  return (
    <Menu
      title={question}
      intro={[detail]}
      keys={{ back: onNo }}
      items={[
        { id: 'no', label: 'No, go back', onSelect: onNo },
        { id: 'yes', label: yes, onSelect: onYes },
      ]}
    >
      {children}
    </Menu>
  );
}
