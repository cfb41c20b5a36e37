// The entry point of the web page. It only shows a terminal and sends keystrokes: the game's screens run on the server.
import { channelsReady } from '../secure-channel.ts';
import { Connection } from './connection.ts';
import { element } from './elements.ts';
import { Notice } from './notice.ts';
import { openTerminal } from './terminal.ts';
import { PASTE_END, TouchControls } from './touch.ts';

/** The most input sent at once. A longer paste is truncated, and the bracketed-paste end marker is added back. */
const MAX_TYPED = 2000;

function start(notice: Notice): void {
  const { title } = document;
  const box = element('terminal', HTMLElement);
  const terminal = openTerminal(box);
  const touch = new TouchControls(terminal, box);
  const connection = new Connection({
    size: () => ({ columns: terminal.cols, rows: terminal.rows }),
    onOutput: (text) => terminal.write(text),
    onStatus: ({ isMyTurn, invitation, field }) => {
      if (notice.hide()) terminal.focus();
      touch.showField(field);
      document.title = isMyTurn ? `● Your turn · ${title}` : title;
      showInAddress(invitation);
    },
    onGoodbye: (goodbye) => {
      touch.showField(null);
      notice.show(goodbye);
      document.title = goodbye.next === 'reconnect' ? `Reconnecting… · ${title}` : title;
    },
  });
  notice.onAnswer((next, password) => {
    if (next === 'offer-lobby') showInAddress('');
    connection.open(next === 'ask-password' ? password : null);
  });
  terminal.onData((keys) => connection.send(keys.length > MAX_TYPED ? keys.slice(0, MAX_TYPED) + PASTE_END : keys));
  terminal.onResize(({ cols, rows }) => connection.send({ type: 'resize', size: { columns: cols, rows } }));
  // Links to different rooms differ only in the URL fragment, which causes no page load, so reconnect explicitly.
  addEventListener('hashchange', () => connection.open(null));
  connection.open(null);
}

/** Puts the invitation in the URL fragment, but only if it changed: Safari throws if the URL is set too often. */
function showInAddress(invitation: string): void {
  if (location.hash.slice(1) !== invitation) history.replaceState(null, '', invitation === '' ? '/' : `#${invitation}`);
}

const notice = new Notice();
try {
  await channelsReady;
  start(notice);
} catch (error) {
  const isBlocked = error instanceof DOMException && error.name === 'SecurityError';
  const text = isBlocked
    ? 'Allow this page to store data, which is how it keeps your seat.'
    : 'The game cannot start in this browser.';
  notice.show({ text, next: 'stop' });
  notice.onAnswer(() => location.reload());
}
