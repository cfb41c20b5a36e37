import type { CopyOutcome } from '../../terminal/context.ts';
import type { MenuItem } from '../components/controls/menu-item.ts';
import { useClipboard } from '../hooks/use-clipboard.ts';

const OUTCOMES: Readonly<Record<CopyOutcome, string>> = {
  copied: 'It is on your clipboard.',
  unconfirmed: 'Your terminal was asked to copy it, which some cannot do.',
  failed: 'It could not be copied.',
};

/** Returns the menu item that copies a day's result, or no item while there is none. */
export function useCopyItem(share: string | null): MenuItem[] {
  const { lastAttempt, copy } = useClipboard();
  const about = lastAttempt?.text === share ? { about: OUTCOMES[lastAttempt.outcome] } : {};
  return share === null ? [] : [{ id: 'copy', label: 'Copy the result', ...about, onSelect: () => copy(share) }];
}
