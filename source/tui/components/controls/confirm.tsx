import type { ReactElement, ReactNode } from 'react';
import { Menu } from './menu.tsx';

interface Props {
  readonly question: string;
  readonly detail: string;
  /** The label of the menu item that confirms. */
  readonly yes: string;
  /** Extra content for a confirmation prompt, shown between its explanation and its yes and no answers. */
  readonly children?: ReactNode;
  onYes(): void;
  onNo(): void;
}

/** Asks the player to confirm an irreversible step. "No" is selected at first, so a repeated Enter does no harm. */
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
