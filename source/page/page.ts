// The entry point of the web page, which draws the game by itself. Only commands and updates cross the network.
import type { Goodbye } from '../server/web/protocol.ts';
import { Connection } from './connection.ts';
import { Notice } from './notice.ts';
import { PageApp } from './page-app.ts';

const FAILED: Goodbye = { text: 'This page ran into an error. Any seat of yours is kept.', next: 'stop' };

function start(notice: Notice): void {
  const app = new PageApp({
    transmit: (command) => connection.send({ type: 'command', command }),
    onActivity: () => connection.noteActivity(),
    onEnd: (error) => {
      if (error === undefined) return connection.send({ type: 'quit' });
      reportError(error);
      connection.end(FAILED);
    },
  });
  const connection: Connection = new Connection({
    onUpdate: (update) => app.update(update),
    onStatus: ({ invitation }) => {
      if (notice.hide()) app.focus();
      showInAddress(invitation);
    },
    onGoodbye: (goodbye, isStuck) => {
      if (goodbye.next === 'reconnect') app.pause();
      else app.stop();
      notice.show(goodbye, isStuck);
      if (goodbye.next === 'reload') location.reload();
    },
  });
  notice.onAnswer((next, password) => {
    if (next === 'offer-lobby') showInAddress('');
    connection.open(next === 'ask-password' ? password : null);
  });
  // Links to different rooms differ only in the URL fragment, which causes no page load, so reconnect explicitly.
  addEventListener('hashchange', () => {
    app.stop();
    connection.open(null);
  });
  connection.open(null);
}

/** Puts the invitation in the URL fragment, but only if it changed: Safari throws if the URL is set too often. */
function showInAddress(invitation: string): void {
  if (location.hash.slice(1) !== invitation) history.replaceState(null, '', invitation === '' ? '/' : `#${invitation}`);
}

const notice = new Notice();
try {
  start(notice);
} catch (error) {
  const isBlocked = error instanceof DOMException && error.name === 'SecurityError';
  const text = isBlocked
    ? 'Allow this page to store data, which is how it keeps your seat.'
    : 'The game cannot start in this browser.';
  notice.show({ text, next: 'stop' });
  notice.onAnswer(() => location.reload());
}
