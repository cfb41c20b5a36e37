// The entry point of the web page, which draws the game by itself. Only commands and updates cross the network.
import type { Goodbye } from '../server/web/protocol.ts';
import { Connection } from './connection.ts';
import { PageHistory } from './history.ts';
import { Notice } from './notice.ts';
import { PageApp } from './page-app.ts';

const FAILED: Goodbye = { text: 'This page ran into an error. Any seat of yours is kept.', next: 'stop' };

function start(notice: Notice): void {
  const app = new PageApp({
    transmit: (command) => connection.send({ type: 'command', command }),
    onActivity: () => {
      connection.noteActivity();
      pageHistory.refill();
    },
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
      pageHistory.showInvitation(invitation);
    },
    onGoodbye: (goodbye, isStuck) => {
      if (goodbye.next === 'reconnect') app.pause();
      else app.stop();
      notice.show(goodbye, isStuck);
      if (goodbye.next === 'reload') location.reload();
    },
  });
  const pageHistory: PageHistory = new PageHistory({
    onBack: () => app.goBack(),
    onNewLink: () => {
      app.stop();
      connection.open(null);
    },
  });
  notice.onAnswer((next, password) => {
    if (next === 'offer-lobby') pageHistory.showInvitation('');
    connection.open(next === 'ask-password' ? password : null);
  });
  connection.open(null);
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
