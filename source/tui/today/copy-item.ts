import type { MenuItem } from '../components/controls/menu-item.ts';
import { useClipboard } from '../lobby/invitation/invitation.tsx';

/** Returns the menu item that copies a day's result, or no item while there is none. */
export function useCopyItem(share: string | null): MenuItem[] {
  const { copied, copy } = useClipboard();
  const about = copied === null ? {} : { about: 'Copied, if your terminal allows it.' };
  return share === null ? [] : [{ id: 'copy', label: 'Copy the result', ...about, onSelect: () => copy(share) }];
}
