// The fragment of the page's address has an invitation, and after a dot may have the rejoin code of a seat. A browser
// keeps its storage for each origin, so the code is how a seat follows its player to another name of the same table.
import { invitationLink } from '../lobby/protocol/invitation.ts';

/** Reads a URL's fragment, without any trailing punctuation that a chat app included. A missing part is empty. */
export function readFragment(hash: string): { readonly invitation: string; readonly rejoinCode: string } {
  const [, invitation = '', rejoinCode = ''] = /^#([\w-]{1,100})(?:\.(\w{1,100}))?/.exec(hash) ?? [];
  return { invitation, rejoinCode };
}

/** Returns the link to this page's table under another origin, which takes this browser's seat along. */
export function ownLinkAt(site: string): string {
  const { invitation, rejoinCode } = readFragment(location.hash);
  const code = rejoinCode || localStorage.getItem('rejoinCode');
  return invitationLink(invitation, site) + (code ? `.${code}` : '');
}

/** Returns where a pasted message leads, or null if it has no link to this page's table. */
export function ownLinkIn(message: string): string | null {
  const [link = ''] = /https?:\/\/\S+/i.exec(message) ?? [];
  if (!URL.canParse(link)) return null;
  const { origin, hash } = new URL(link);
  return readFragment(hash).invitation === readFragment(location.hash).invitation ? ownLinkAt(origin) : null;
}
