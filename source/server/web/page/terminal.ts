import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { SMALLEST_SIZES } from '../../../terminal/output/frame.ts';

/** In pixels. The letters shrink until the game fits, and grow in a window that would otherwise have very many. */
const FONT = { usual: 16, least: 7, step: 0.5, perWidth: 1 / 130, perHeight: 1 / 72 };

/** Opens a terminal that fills a box, and follows its size. */
export function openTerminal(box: HTMLElement): Terminal {
  const background = getComputedStyle(box).getPropertyValue('--screen');
  const terminal = new Terminal({
    allowProposedApi: true,
    scrollback: 0,
    fontFamily: 'Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace',
    theme: { background, cursor: background },
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  terminal.open(box);
  // Reloading, copying, pasting and zooming stay the browser's. Ctrl with Alt is how Windows reports AltGr.
  terminal.attachCustomKeyEventHandler(
    ({ ctrlKey, altKey, metaKey, key }) => !((ctrlKey && !altKey) || metaKey || /^F\d/.test(key)),
  );
  terminal.parser.registerOscHandler(52, copy);

  const refit = (): void => fitTo(box, terminal, fit);
  drawWithWebgl(terminal, refit);
  refit();
  new ResizeObserver(refit).observe(box);
  return terminal;
}

/** Only this renderer draws box and block characters itself, so that they meet. Without WebGL they come from the font. */
function drawWithWebgl(terminal: Terminal, onChange: () => void): void {
  try {
    const webgl = new WebglAddon();
    terminal.loadAddon(webgl);
    // A phone takes it away from a page in the background.
    webgl.onContextLoss(() => {
      webgl.dispose();
      drawWithWebgl(terminal, onChange);
      onChange();
    });
  } catch {
    // xterm.js keeps its other renderer.
  }
}

function fitTo({ clientWidth, clientHeight }: HTMLElement, terminal: Terminal, fit: FitAddon): void {
  const largest = Math.ceil(Math.max(FONT.usual, clientWidth * FONT.perWidth, clientHeight * FONT.perHeight));
  const fits = (): boolean => {
    const { cols = 0, rows = 0 } = fit.proposeDimensions() ?? {};
    return SMALLEST_SIZES.some((least) => cols >= least.columns && rows >= least.rows);
  };
  for (let size = largest; size >= FONT.least; size -= FONT.step) {
    terminal.options.fontSize = size;
    if (fits()) {
      fit.fit();
      return;
    }
  }
  // A keyboard can leave next to nothing. The game's own notice would close the field, so its middle is shown instead.
  terminal.resize(SMALLEST_SIZES[0].columns, SMALLEST_SIZES[0].rows);
}

/** Puts the text of OSC 52 on the clipboard. `navigator.clipboard` is not there over plain HTTP. */
function copy(request: string): boolean {
  const bytes = Uint8Array.from(atob(request.slice(request.indexOf(';') + 1)), (byte) => byte.charCodeAt(0));
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', new TextDecoder().decode(bytes));
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return true;
}
