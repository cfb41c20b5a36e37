// The page that a link opens. It only shows a terminal and sends what is typed: the game's screens run in the server.
import { Connection } from './connection.ts';
import { element } from './elements.ts';
import { Notice } from './notice.ts';
import { openTerminal } from './terminal.ts';
import { TouchControls } from './touch.ts';

/** No field takes this much. Of a longer paste, the start is sent with the mark that ends it. */
const MAX_TYPED = 2000;
const PASTE_END = '\x1b[201~';

const { title } = document;
const box = element('terminal', HTMLElement);
const terminal = openTerminal(box);
const touch = matchMedia('(pointer: coarse)').matches ? new TouchControls(terminal, box) : null;
const notice = new Notice((password) => connection.open(password));
const connection: Connection = new Connection({
  size: () => ({ columns: terminal.cols, rows: terminal.rows }),
  onOutput: (bytes) => terminal.write(bytes),
  onStatus: ({ isMyTurn, invitation, field }) => {
    if (notice.hide()) terminal.focus();
    touch?.showField(field);
    document.title = isMyTurn ? `● Your turn · ${title}` : title;
    // Safari throws if the address is changed too often.
    if (location.hash.slice(1) !== invitation)
      history.replaceState(null, '', invitation === '' ? '/' : `#${invitation}`);
  },
  onGoodbye: (goodbye) => {
    touch?.showField(null);
    notice.show(goodbye);
    document.title = goodbye.next === 'reconnect' ? `Reconnecting… · ${title}` : title;
  },
});

terminal.onData((keys) =>
  connection.send(new TextEncoder().encode(keys.length > MAX_TYPED ? keys.slice(0, MAX_TYPED) + PASTE_END : keys)),
);
terminal.onResize(({ cols, rows }) => connection.send({ type: 'resize', size: { columns: cols, rows } }));
// Another table's link differs only in its fragment, so the browser would not load it.
addEventListener('hashchange', () => connection.open(null));
try {
  connection.open(null);
} catch {
  notice.show({
    text: 'This page keeps your seat in the browser. Allow it to store data, and load it again.',
    next: 'stop',
  });
}
