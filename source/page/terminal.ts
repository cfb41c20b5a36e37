import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { SMALLEST_SIZES } from '../terminal/output/frame.ts';

/**
 * Font sizes in pixels. In a small window, the font shrinks from `usual` towards `least` until the game fits. In a
 * large window, the font grows with the window, so that the terminal does not get too many rows and columns.
 */
const FONT = { usual: 16, least: 7, step: 0.5, perWidth: 1 / 130, perHeight: 1 / 72 };

/** Opens an xterm.js terminal that fills a container element and resizes with it. */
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
  // Leave the shortcuts for reload, copy, paste and zoom to the browser. Windows reports AltGr as Ctrl+Alt.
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

/** Enables the WebGL renderer, which draws box and block characters without gaps. The fallback uses the font's. */
function drawWithWebgl(terminal: Terminal, onChange: () => void): void {
  try {
    const webgl = new WebglAddon();
    terminal.loadAddon(webgl);
    // Phones discard the WebGL context of a background page, so recreate the renderer when that happens.
    webgl.onContextLoss(() => {
      webgl.dispose();
      drawWithWebgl(terminal, onChange);
      onChange();
    });
  } catch {
    // Without WebGL, xterm.js keeps its default DOM renderer.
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
  // No font size fits, as when an on-screen keyboard leaves little space. Keep the game's minimum size and crop to the
  // middle, because the game's "window too small" notice would close the text field.
  terminal.resize(SMALLEST_SIZES[0].columns, SMALLEST_SIZES[0].rows);
}

/** Handles an OSC 52 request to copy text. It uses `execCommand`, as plain HTTP has no `navigator.clipboard`. */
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
